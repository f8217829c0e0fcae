#pragma once

#include "core/game/outcome.h"
#include "core/game/pool.h"

namespace caniwin {

/// One cell of the map: in the ordinary game, a whole case.
struct Cell {
    int max = 1;
    int total = 0;

    auto operator<=>(const Cell&) const = default;
};

/// The proven reasons that settle a cell of the ordinary game without any search.
enum class Pattern : std::uint8_t {
    NothingToReach, ///< total ≤ 0.
    OutOfReach,     ///< The pool sums to less than the total.
    OnePick,        ///< total ≤ max.
    JustOutOfReach, ///< total = max + 1: any pick lets the opponent finish.
    WholePool,      ///< total = the pool's sum: every number is taken, so parity decides.
    Mirror,         ///< Even max, total a multiple of max + 1: x is answered by max + 1 − x.
};

constexpr std::optional<Pattern> patternAt(Cell cell) {
    if (cell.total <= 0)
        return Pattern::NothingToReach;
    if (cell.total > sumUpTo(cell.max))
        return Pattern::OutOfReach;
    if (cell.total <= cell.max)
        return Pattern::OnePick;
    if (cell.total == cell.max + 1)
        return Pattern::JustOutOfReach;
    if (cell.total == sumUpTo(cell.max))
        return Pattern::WholePool;
    if (cell.max % 2 == 0 && cell.total % (cell.max + 1) == 0)
        return Pattern::Mirror;
    return std::nullopt;
}

constexpr Outcome outcomeOf(Pattern pattern, int max) {
    switch (pattern) {
    case Pattern::NothingToReach:
    case Pattern::OnePick:
        return Outcome::Win;
    case Pattern::JustOutOfReach:
    case Pattern::Mirror:
        return Outcome::Loss;
    case Pattern::WholePool:
        return winIf(max % 2 == 1);
    case Pattern::OutOfReach:
        break;
    }
    return Outcome::Unreachable;
}

/// How the tempting rule "multiples of max + 1 lose" fares on a cell.
enum class MultiplesRule : std::uint8_t { Silent, Holds, Fails, MissesLoss };

constexpr MultiplesRule judgeMultiplesRule(Cell cell, Outcome outcome) {
    if (cell.total <= 0 || outcome == Outcome::Unreachable)
        return MultiplesRule::Silent;
    if (cell.total % (cell.max + 1) == 0)
        return outcome == Outcome::Loss ? MultiplesRule::Holds : MultiplesRule::Fails;
    return outcome == Outcome::Loss ? MultiplesRule::MissesLoss : MultiplesRule::Silent;
}

} // namespace caniwin
