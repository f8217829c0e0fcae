#pragma once

#include "core/analysis/play/seats.h"
#include "core/game/answers.h"
#include "core/solver/solution.h"

#include <limits>

namespace caniwin {

/// A pick that turned a won position into a lost one.
struct Blunder {
    /// How many picks came before it.
    std::size_t index;
    int number;
    /// What would have kept the win, ascending.
    std::vector<int> winningPicks;
};

struct Review {
    /// Element i is the value after i picks; empty before the solution's root.
    std::vector<std::optional<Value>> standings;
    /// In order. The last is the one that decided the game.
    std::vector<Blunder> blunders;
    bool isHidden = false;

    Shown<Review> showing(const Answers& answers) const;

    /// The deciding blunder, or against the computer the human's last.
    std::optional<Blunder> blunderToRetry(Seats seats) const;
};

/// Only the last `explained` blunders get their winning picks, which are most of the work.
Review reviewOf(const Solution& solution, const Picks& picks,
                std::size_t explained = std::numeric_limits<std::size_t>::max());

} // namespace caniwin
