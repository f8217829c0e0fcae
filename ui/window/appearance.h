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

    /// In pixels.
    struct Type {
        double em = 0;
        double smallest = 0;

        bool operator==(const Type&) const = default;
    };
    /// In place of the window's own, while presenting.
    void setStageType(std::optional<Type> type);

private:
    void apply();

    Document& document_;
    std::optional<Type> stageType_;
};

} // namespace caniwin
