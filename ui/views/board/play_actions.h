#pragma once

#include "ui/activities/challenge.h"

#include <QAction>

namespace caniwin {

/// The commands of play, which the Game menu and the board's buttons share.
class PlayActions : public QObject {
    Q_OBJECT
public:
    PlayActions(Document& document, Challenge& challenge, QObject* parent);

    QAction* const undo;
    QAction* const redo;
    QAction* const restart;
    QAction* const pause;
    QAction* const swapSides;
    QAction* const hint;
    QAction* const playBest;
    QAction* const showValues;
    QAction* const review;

private:
    void followGame(const Game& game, const Challenge& challenge, bool isScored) const;
};

} // namespace caniwin
