#include "core/analysis/explain/claims.h"

#include "core/analysis/explain/explanation.h"
#include "core/analysis/query/finding.h"

namespace caniwin {

namespace {

constexpr std::array readyClaims{
    Claim{translatable("Claims", "A total up to max wins"), "total <= max", Player::First,
          Claim::Basis::Proof},
    Claim{translatable("Claims", "A total of max + 1 loses"), "total == max + 1", Player::Second,
          Claim::Basis::Proof},
    Claim{translatable("Claims", "From max 3, totals from max + 2 to 2·max win"),
          "max >= 3 and total >= max + 2 and total <= 2 * max", Player::First, Claim::Basis::Proof},
    Claim{translatable("Claims", "An even max loses at multiples of max + 1"),
          "max % 2 == 0 and total % (max + 1) == 0", Player::Second, Claim::Basis::Proof},
    Claim{translatable("Claims", "An odd max loses at max + 1, 2·max + 1 and so on"),
          "max % 2 == 1 and total > max and total % max == 1", Player::Second, Claim::Basis::Proof},
    Claim{translatable("Claims", "An even max loses where slack < max − 2"),
          "max % 2 == 0 and slack < max - 2", Player::Second, Claim::Basis::Proof},
    Claim{translatable("Claims", "An odd max wins where slack < max − 1"),
          "max % 2 == 1 and slack < max - 1", Player::First, Claim::Basis::Proof},
    Claim{translatable("Claims", "Multiples of max + 1 lose"), "total % (max + 1) == 0",
          Player::Second, Claim::Basis::Guess},
    Claim{translatable("Claims", "Every other total wins"), "total % (max + 1) != 0", Player::First,
          Claim::Basis::Guess},
    Claim{translatable("Claims", "An even max from 12 loses at slacks from max + 5 to 2·max − 4"),
          "max % 2 == 0 and max >= 12 and slack >= max + 5 and slack <= 2 * max - 4",
          Player::Second, Claim::Basis::Observation},
    Claim{translatable("Claims", "An even max from 12 loses at 2·max + 6"),
          "max % 2 == 0 and max >= 12 and total == 2 * max + 6", Player::Second,
          Claim::Basis::Observation},
    Claim{translatable("Claims", "An even max from 4 wins at slacks max − 1 and max"),
          "max % 2 == 0 and max >= 4 and slack >= max - 1 and slack <= max", Player::First,
          Claim::Basis::Observation},
    Claim{translatable("Claims", "An odd max from 3 wins at slacks from max to 2·max − 2"),
          "max % 2 == 1 and max >= 3 and slack >= max and slack < 2 * max - 1", Player::First,
          Claim::Basis::Observation}};

/// The last max up to which the map has solved every game; 0 if there is none.
int rowsSolved(const GameMap& map) {
    const auto isSolved = [&map](int max) {
        for (Cell cell{max, 1}; cell.total <= map.family().largestReachable(max); ++cell.total)
            if (!map.range().contains(cell) || !map.at(cell).outcome)
                return false;
        return true;
    };
    int rows = 0;
    while (!map.family().isList() && isSolved(rows + 1))
        ++rows;
    return rows;
}

} // namespace

std::span<const Claim> claims() {
    return readyClaims;
}

std::optional<QString> standingOf(const Claim& claim, const GameMap& map) {
    if (claim.basis == Claim::Basis::Proof && map.family().isOrdinary())
        return translate("Claims", "proven");
    Finding found;
    try {
        found = findGames(claim.condition, map);
    } catch (const ConditionError&) {
        return std::nullopt;
    }
    if (const auto exception = found.smallestWonBy(opponentOf(claim.winner)))
        return phrase(map.family().isList() ? translate("Claims", "false at total %2")
                                            : translate("Claims", "false at max %1, total %2"),
                      exception->max, grouped(exception->total));
    const auto smallest = found.smallestWonBy(claim.winner);
    if (!smallest)
        return translate("Claims", "no solved game on this map tests it");
    const int rows = rowsSolved(map);
    const std::int64_t games = found.firstWins + found.secondWins;
    return rows >= smallest->max
               ? phrase(translate("Claims", "no exception found up to max %1"), rows)
               : translate("Claims", "no exception found in %n games",
                           "no exception found in %n game", games);
}

std::optional<QString> observationOn(const Rules& rules, const Position& position,
                                     Outcome outcome) {
    if (!rules.isOrdinary() || position.picksMade() > 0 || provenPattern(rules, position))
        return std::nullopt;
    const Cell cell = cellOf(rules);
    for (const Claim& claim : readyClaims) {
        if (claim.basis != Claim::Basis::Observation ||
            Condition(claim.condition, {}).test(cell, {}) != Match::Yes)
            continue;
        if (winnerOf(outcome, Player::First) != claim.winner)
            return phrase(
                translate("Claims",
                          "“%1” has been observed elsewhere, and this game is an exception."),
                claim.text());
        const bool namesSlack = QString(claim.condition).contains(nameOf(Quantity::Slack));
        return phrase(
            namesSlack
                ? translate("Claims",
                            "%1. This game fits: its slack, the pool’s sum minus the total, is %2.")
                : translate("Claims", "%1. This game fits."),
            claim.text(), sumUpTo(cell.max) - cell.total);
    }
    return std::nullopt;
}

} // namespace caniwin
