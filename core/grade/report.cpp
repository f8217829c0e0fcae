#include "core/grade/report.h"

namespace caniwin {

std::optional<Cell> GradeReport::gameToShow() const {
    if (wrongCall)
        return wrongCall->game;
    if (firstSearched && !fault)
        return firstSearched->answer.cell;
    const std::set<Cell> failed = failedCells();
    return failed.empty() ? std::nullopt : std::optional(*failed.begin());
}

GradedCells GradeReport::graded(std::set<Cell> cells) const {
    const bool hasUnanswered = cells.size() > wrong.size();
    // A file of answers does not say which cases it had.
    if (!slowestBatch)
        return {std::move(cells), {}, hasUnanswered};
    std::set<Cell> asked(largerGames.begin(), largerGames.end());
    for (const Cell cell : range.cells())
        if (asked.size() < tried())
            asked.insert(cell);
    return {std::move(cells), std::move(asked), hasUnanswered};
}

MapRange GradeReport::rangeShowing(const std::set<Cell>& cells) const {
    MapRange shown = croppedToReachable({}, range);
    for (const Cell cell : cells) {
        if (!range.contains(cell) && std::ranges::count(largerGames, cell) == 0)
            continue;
        shown.maxes = {std::min(shown.maxes.first, cell.max), std::max(shown.maxes.last, cell.max)};
        shown.totals = {std::min(shown.totals.first, cell.total),
                        std::max(shown.totals.last, cell.total)};
    }
    return shown;
}

} // namespace caniwin
