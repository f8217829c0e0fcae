#pragma once

#include "core/analysis/query/condition.h"
#include "core/game/map_projection.h"

namespace caniwin {

/// The games of a map that meet a condition. It knows no more than the map that it is given.
struct Finding {
    /// By max, then by total.
    std::vector<Cell> matches;
    /// Games that may or may not match, in the same order.
    std::vector<Cell> undecided;
    /// Of the matches. In the rest the winner is not known.
    std::int64_t firstWins = 0;
    std::int64_t secondWins = 0;
    /// The first match that each player wins.
    std::optional<Cell> smallestWin;
    std::optional<Cell> smallestLoss;
    /// Whether what is not known is hidden, and not just unsolved.
    bool meetsHidden = false;

    std::int64_t unknownWinners() const { return std::ssize(matches) - firstWins - secondWins; }
    std::optional<Cell> smallestWonBy(Player player) const {
        return player == Player::First ? smallestWin : smallestLoss;
    }
    /// Where every winner is known and one player wins at least three quarters, the smallest game
    /// that the other wins.
    std::optional<Cell> smallestException() const;
};

/// Throws a ConditionError.
Finding findGames(const QString& condition, const GameMap& map);
/// Among the cells that are drawn in that part of the grid.
Finding findGames(const QString& condition, const GameMap& map, const MapProjection& projection,
                  const MapGrid& part);

/// "4 games match: the first player wins 1, the second 3."
QString findingSummary(const Finding& found);
/// "Smallest exception: max 5, total 12".
QString exceptionText(Cell cell, const GameFamily& family);
/// Both, where there is an exception.
QString findingVerdict(const Finding& found, const GameFamily& family);

} // namespace caniwin
