#pragma once

#include "core/solver/solution.h"

#include <limits>

namespace caniwin {

/// A rule by which one player answers every pick, and is proven to win.
struct Strategy {
    enum class Kind : std::uint8_t { SmallTotal, Mirror, OddMirror, Wedge };

    Kind kind;
    Player winner;
    /// What a pick and its partner add up to. In a wedge, the slack.
    int pairSum = 0;
    /// Where the winner is to pick: the pick that sets it up, or that keeps to it.
    std::optional<int> opening = {};

    /// What it allows at the position that `pick` has led to, the usual reply first. It must have
    /// been kept to until then.
    Picks replies(const Rules& rules, const Position& position, int pick) const;
    /// A wedge's numbers that are left, have no partner and are not above the slack.
    Picks spares(const Rules& rules, const Position& position) const;
};

/// The one that holds from here, with the loser to pick or with an opening.
std::optional<Strategy> strategyAt(const Rules& rules, const Position& position);

/// What the whole game's strategy allows next; nothing on the loser's turn, or once it was left.
Picks strategyPicks(const Rules& rules, const Picks& picks);

/// The winner keeps to the position's strategy, which can be slower than best play, and the loser
/// delays. Empty without a strategy.
Picks strategyLine(const Solution& solution, Position position,
                   std::size_t longest = std::numeric_limits<std::size_t>::max());

} // namespace caniwin
