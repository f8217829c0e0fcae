#pragma once

#include "ui/document/document.h"

#include <QAction>

namespace caniwin {

/// The theme and the type size, remembered from one start to the next.
class Appearance : public QObject {
    Q_OBJECT
public:
    Appearance(Document& document, QObject* parent);

    QAction* const darkTheme;
    QAction* const largeType;

    /// In pixels, in place of the window's own while presenting.
    void setStageType(std::optional<double> em);

private:
    void apply();

    Document& document_;
    std::optional<double> stageType_;
};

} // namespace caniwin
