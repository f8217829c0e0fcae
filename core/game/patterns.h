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

/// Where a proven reason settles an ordinary game that can be played, without any search.
constexpr std::optional<Outcome> outcomeByPattern(Cell cell) {
    // One pick is enough.
    if (cell.total <= cell.max)
        return Outcome::Win;
    // Any pick lets the opponent finish.
    if (cell.total == cell.max + 1)
        return Outcome::Loss;
    // Every number is taken, so parity decides.
    if (cell.total == sumUpTo(cell.max))
        return winIf(cell.max % 2 == 1);
    // The mirror: x is answered by max + 1 − x.
    if (cell.max % 2 == 0 && cell.total % (cell.max + 1) == 0)
        return Outcome::Loss;
    return std::nullopt;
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
