#include "core/lesson/slide.h"

#include "core/analysis/query/condition.h"

namespace caniwin {

std::optional<MapGrid> MapState::zoomedGrid(const GameFamily& family) const {
    if (!zoom)
        return std::nullopt;
    const MapProjection laidOut = projection(family);
    const Range shown = laidOut.gridAround(*zoom).maxes;
    return MapGrid{{shown.first, std::max(shown.first, shown.last)}, zoom->totals};
}

void MapState::fillColumns(const GameFamily& family) {
    const MapProjection laidOut = projection(family);
    const Range playable{0, family.largestReachable(range.maxes.last)};
    const Range needed = laidOut.cellsAround(laidOut.wholeGrid(range)).totals;
    if (laidOut.across() == Across::Total || (range.totals.contains(playable.clamp(needed.first)) &&
                                              range.totals.contains(playable.clamp(needed.last))))
        return;
    // More totals make more columns, so only all of them are sure to be enough.
    const Range all{std::min(range.totals.first, 0), std::max(range.totals.last, playable.last)};
    if (std::int64_t{range.maxes.size()} * all.size() <= std::int64_t{limits::mapCells})
        range.totals = all;
}

MapRange MapState::cellsInView(const GameFamily& family) const {
    const MapProjection laidOut = projection(family);
    const MapGrid whole = laidOut.wholeGrid(range);
    return partWithin(laidOut.cellsAround(partWithin(zoomedGrid(family).value_or(whole), whole)),
                      range);
}

Layer MapState::depth(const GameFamily& family) const {
    const Layer drawn = infoOf(layer).depth;
    return where.isEmpty() ? drawn : std::max(drawn, Condition(where, family).depth());
}

QString Slide::shownNotes() const {
    if (markup == Markup::Markdown)
        return notes.trimmed().isEmpty() ? QString() : notes;
    const bool hasNotesInView =
        tab == Tab::Notes && (layout == Layout::All || layout == Layout::Tabs);
    return hasNotesInView ? notes.trimmed() : notes.trimmed().section('\n', 0, 0);
}

} // namespace caniwin
