#include "core/analysis/query/finding.h"

namespace caniwin {
namespace {

QString matchesAndWinners(const Finding& found) {
    const std::int64_t count = std::ssize(found.matches);
    if (count == 0)
        return translate("Map", "No game matches.");
    if (found.firstWins == count)
        return translate("Map", "%n games match, and the first player wins them all.",
                         "%n game matches, and the first player wins it.", count);
    if (found.secondWins == count)
        return translate("Map", "%n games match, and the second player wins them all.",
                         "%n game matches, and the second player wins it.", count);
    if (found.unknownWinners() == count)
        return found.meetsHidden ? translate("Map", "%n games match. Who wins them?",
                                             "%n game matches. Who wins it?", count)
                                 : translate("Map", "%n games match, and none is solved yet.",
                                             "%n game matches, and it is not solved yet.", count);
    const QString split =
        found.unknownWinners() == 0
            ? translate("Map", "%n games match: the first player wins %1, the second %2.",
                        "%n game matches: the first player wins %1, the second %2.", count)
        : found.meetsHidden
            ? translate(
                  "Map",
                  "%n games match: the first player wins %1, the second %2, with %3 still hidden.",
                  "%n game matches: the first player wins %1, the second %2, with %3 still hidden.",
                  count)
            : translate("Map",
                        "%n games match: the first player wins %1, the second %2, with %3 still "
                        "unsolved.",
                        "%n game matches: the first player wins %1, the second %2, with %3 still "
                        "unsolved.",
                        count);
    return phrase(split, grouped(found.firstWins), grouped(found.secondWins),
                  grouped(found.unknownWinners()));
}

} // namespace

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

QString findingSummary(const Finding& found) {
    if (found.undecided.empty())
        return matchesAndWinners(found);
    const std::size_t count = found.undecided.size();
    const QString open =
        found.meetsHidden ? translate("Map", "For %n games it depends on a hidden answer.",
                                      "For %n game it depends on a hidden answer.", count)
                          : translate("Map", "For %n games it depends on what is not solved yet.",
                                      "For %n game it depends on what is not solved yet.", count);
    return found.matches.empty() ? open : paragraph({matchesAndWinners(found), open});
}

QString exceptionText(Cell cell, const GameFamily& family) {
    return phrase(family.isList() ? translate("Map", "Smallest exception: total %2")
                                  : translate("Map", "Smallest exception: max %1, total %2"),
                  cell.max, grouped(cell.total));
}

QString findingVerdict(const Finding& found, const GameFamily& family) {
    const auto exception = found.smallestException();
    return exception
               ? paragraph({findingSummary(found), sentence(exceptionText(*exception, family))})
               : findingSummary(found);
}

} // namespace caniwin
