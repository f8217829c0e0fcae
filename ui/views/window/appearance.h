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

private:
    void apply();

    Document& document_;
};

} // namespace caniwin
