#pragma once

#include "ui/document/document.h"

#include <QWidget>

namespace caniwin {

/// The fields that choose the game: max and total, and the way to the other rules.
class GameBar : public QWidget {
    Q_OBJECT
public:
    GameBar(Document& document, QAction* editRules);

signals:
    /// Enter was pressed in the total: the next digits are meant as picks.
    void entered();
};

} // namespace caniwin
