#include "core/game/map_projection.h"

#include "core/base/errors.h"
#include "core/base/plain_text.h"

namespace caniwin {

std::optional<Range> MapRegion::totalsAt(int max, const GameFamily& family) const {
    const MapProjection projection(family, {}, across, Rows::All);
    return projection.across() == across ? std::optional(projection.columnsOf(max, columns))
                                         : std::nullopt;
}

MapProjection::MapProjection(const GameFamily& family, const MapRange& range, Across across,
                             Rows rows)
    : across_(family.copies.isUnlimited() ? Across::Total : across), rows_(rows),
      copies_(family.copies.count()) {
    if (family.isList())
        listSum_ = family.largestReachable(GameFamily::listRow);
    if (family.isList() || (range.maxes.size() == 1 && !hasRow(range.maxes.first)))
        rows_ = Rows::All;
}

int MapProjection::rowOf(int max) const {
    return rows_ == Rows::All ? max : (max + (rows_ == Rows::Even ? 1 : 2)) / 2;
}

int MapProjection::maxAt(int row) const {
    return rows_ == Rows::All ? row : 2 * row - (rows_ == Rows::Even ? 0 : 1);
}

Cell MapProjection::cellAt(GridPlace place) const {
    const int max = maxAt(place.row);
    // Counting from the other end is its own inverse.
    return {max, columnOf({max, place.column})};
}

Range MapProjection::columnsOf(int max, Range totals) const {
    const int one = columnOf({max, totals.first});
    const int other = columnOf({max, totals.last});
    return {std::min(one, other), std::max(one, other)};
}

MapGrid MapProjection::gridAround(const MapRange& cells) const {
    const Range rows{rowOf(cells.maxes.first), rowOf(cells.maxes.last + 1) - 1};
    return {rows,
            {columnsOf(maxAt(rows.first), cells.totals).first,
             columnsOf(maxAt(rows.last), cells.totals).last}};
}

MapGrid MapProjection::wholeGrid(const MapRange& cells, const std::set<Cell>& kept) const {
    MapGrid grid = gridAround(cells);
    if (across_ == Across::Total || !grid.totals.contains(0))
        return grid;
    grid.totals.first = 0;
    for (const Cell cell : kept)
        if (cells.contains(cell) && hasRow(cell.max))
            grid.totals.first = std::min(grid.totals.first, columnOf(cell));
    return grid;
}

MapRange MapProjection::cellsAround(const MapGrid& grid) const {
    const Range maxes{maxAt(grid.maxes.first), maxAt(grid.maxes.last)};
    return {maxes,
            {columnsOf(maxes.first, grid.totals).first, columnsOf(maxes.last, grid.totals).last}};
}

void checkProjection(const GameFamily& family, const MapRange& range, Across across, Rows rows) {
    const MapProjection projection(family, range, across, rows);
    if (projection.across() != across)
        throw InputError(plain::translate(
            "Map",
            "with unlimited copies the pool has no sum, so the map cannot run across the slack"));
    if (projection.rows() != rows)
        throw InputError(
            family.isList()
                ? plain::translate("Map", "a list's map has one row, which is neither even nor odd")
                : plain::phrase(
                      rows == Rows::Even
                          ? plain::translate("Map", "the map's only row, max %1, is not even")
                          : plain::translate("Map", "the map's only row, max %1, is not odd"),
                      range.maxes.first));
}

MapGrid partWithin(const MapGrid& part, const MapGrid& whole) {
    const auto within = [](Range some, Range all) {
        return Range{all.clamp(some.first), all.clamp(some.last)};
    };
    return {within(part.maxes, whole.maxes), within(part.totals, whole.totals)};
}

} // namespace caniwin
