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
