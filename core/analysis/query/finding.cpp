#include "core/analysis/query/finding.h"

namespace caniwin {

std::optional<Cell> Finding::smallestException() const {
    if (std::max(firstWins, secondWins) < 3 * std::min(firstWins, secondWins) ||
        unknownWinners() > 0 || !undecided.empty())
        return std::nullopt;
    return firstWins > secondWins ? smallestLoss : smallestWin;
}

Finding findGames(const QString& condition, const GameMap& map) {
    return findGames(condition, map, {}, map.range());
}

Finding findGames(const QString& condition, const GameMap& map, const MapProjection& projection,
                  const MapGrid& part) {
    Condition asked(condition, map.family());
    Finding found;
    for (int row = part.maxes.first; row <= part.maxes.last; ++row) {
        const auto [maxes, totals] = projection.cellsAround({{row, row}, part.totals});
        const int last = std::min(totals.last, map.range().totals.last);
        for (Cell cell{maxes.first, std::max(totals.first, map.range().totals.first)};
             cell.total <= last; ++cell.total) {
            const CellValue& value = map.at(cell);
            const Match match = asked.test(cell, value);
            if (match == Match::No)
                continue;
            found.meetsHidden = found.meetsHidden || value.isHidden;
            (match == Match::Yes ? found.matches : found.undecided).push_back(cell);
            if (match == Match::Unknown || !value.outcome)
                continue;
            const bool isWin = value.outcome == Outcome::Win;
            if (++(isWin ? found.firstWins : found.secondWins) == 1)
                (isWin ? found.smallestWin : found.smallestLoss) = cell;
        }
    }
    return found;
}

} // namespace caniwin
