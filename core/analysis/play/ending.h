#pragma once

#include "core/analysis/play/review.h"
#include "core/game/game_map.h"

#include <QString>

namespace caniwin {

/// What is said when a game is over, and what is offered next.
struct Ending {
    /// A position to go on from, and who plays it.
    struct Step {
        QString title;
        Rules rules;
        Picks picks;
        Seats seats;
    };

    QString why;
    /// Never empty. The first is the natural one.
    std::vector<Step> steps;
};

/// The picks must end the game. Other games are chosen from the map.
Ending endingOf(const Rules& rules, const Picks& picks, Seats seats, const Shown<Review>& review,
                const Shown<GameMap>& map);

} // namespace caniwin
