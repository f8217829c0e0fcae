#pragma once

#include "core/io/text.h"
#include "core/solver/solution.h"

namespace caniwin {

/// For a finished game: "First player brought the sum to 12."
QString howItEnded(const Rules& rules, const Position& position);

/// A losing pick beside what beats it.
struct Refutation {
    int pick = 0;
    /// Empty when the pick itself ends the game.
    std::optional<int> reply;
    /// Counting the pick.
    std::optional<int> picks;
};

/// For a lost position: every legal pick, ascending. The replies are the ones that the proven
/// pattern names, if there is one, and otherwise the best.
std::vector<Refutation> refutations(const Solution& solution, const Position& position);

/// What leads into a list of them, with no full stop. Under Goal::Avoid a pick may need no reply.
QString howEveryPickLoses(std::span<const Refutation> all, Player mover);

/// A proof in a few sentences, where a proven pattern settles the position.
std::optional<QString> provenPattern(const Rules& rules, const Position& position);
/// The same without the odd mirror and the wedges, which need a lesson of their own.
std::optional<QString> simplePattern(const Rules& rules, const Position& position);

/// Why the position has its value, in a sentence or two.
QString reasonFor(const Solution& solution, const Position& position);
/// The same for a beginner, by a simplePattern() or else by the picks.
QString simpleReasonFor(const Solution& solution, const Position& position);

} // namespace caniwin
