#include "ui/figures/map/map_frame.h"

#include <cmath>

namespace caniwin {

MapWindow windowOf(const MapGrid& grid) {
    return QRect(grid.totals.first, grid.maxes.first, grid.totals.size(), grid.maxes.size());
}

MapGrid rangeOf(const MapWindow& window) {
    const auto touched = [](double from, double to) {
        constexpr double rounding = 1e-4;
        return Range{static_cast<int>(std::floor(from + rounding)),
                     static_cast<int>(std::ceil(to - rounding)) - 1};
    };
    return {touched(window.top(), window.bottom()), touched(window.left(), window.right())};
}

MapFrame::MapFrame(const QRectF& plot, const MapWindow& window, double pixel,
                   const MapProjection& projection, const MapRange& cells)
    : pixel_(pixel),
      plot_(snapped(plot.left()), snapped(plot.top()), std::max(pixel, snapped(plot.width())),
            std::max(pixel, snapped(plot.height()))),
      window_(window), range_(rangeOf(window)),
      cellSize_(plot_.width() / window.width(), plot_.height() / window.height()),
      projection_(projection), cells_(cells) {}

bool MapFrame::shows(Cell cell) const {
    return cells_.contains(cell) && projection_.hasRow(cell.max) &&
           range_.contains({projection_.rowOf(cell.max), projection_.columnOf(cell)});
}

std::vector<Cell> MapFrame::shownCells() const {
    std::vector<Cell> shown;
    shown.reserve(
        static_cast<std::size_t>(std::max(0, range_.maxes.size() * range_.totals.size())));
    for (int row = range_.maxes.first; row <= range_.maxes.last; ++row)
        for (int column = range_.totals.first; column <= range_.totals.last; ++column)
            if (const Cell cell = projection_.cellAt({row, column}); cells_.contains(cell))
                shown.push_back(cell);
    return shown;
}

double MapFrame::snapped(double position) const {
    return std::round(position / pixel_) * pixel_;
}

double MapFrame::x(int column) const {
    return std::clamp(snapped(plot_.left() + (column - window_.x()) * cellSize_.width()),
                      plot_.left(), plot_.right());
}

double MapFrame::y(int row) const {
    return std::clamp(snapped(plot_.bottom() - (row - window_.y()) * cellSize_.height()),
                      plot_.top(), plot_.bottom());
}

QRectF MapFrame::rectOf(Cell cell) const {
    const auto [row, column] = projection_.placeOf(cell);
    return {QPointF(x(column), y(row + 1)), QPointF(x(column + 1), y(row))};
}

std::optional<QRectF> MapFrame::rectOf(int max, Range totals) const {
    totals = {std::max(totals.first, cells_.totals.first),
              std::min(totals.last, cells_.totals.last)};
    const int row = projection_.rowOf(max);
    const Range columns = projection_.columnsOf(max, totals);
    if (totals.first > totals.last || !projection_.hasRow(max) || !range_.maxes.contains(row) ||
        columns.last < range_.totals.first || columns.first > range_.totals.last)
        return std::nullopt;
    return QRectF(QPointF(x(columns.first), y(row + 1)), QPointF(x(columns.last + 1), y(row)));
}

QPointF MapFrame::centreOf(Cell cell) const {
    return middleOf(projection_.placeOf(cell));
}

QPointF MapFrame::middleOf(GridPlace place) const {
    return {plot_.left() + (place.column + 0.5 - window_.x()) * cellSize_.width(),
            plot_.bottom() - (place.row + 0.5 - window_.y()) * cellSize_.height()};
}

QRectF MapFrame::visibleRectOf(Cell cell, double side) const {
    const QRectF rect = rectOf(cell);
    const double across = snapped(std::max(0.0, side - rect.width()) / 2);
    const double up = snapped(std::max(0.0, side - rect.height()) / 2);
    return rect.adjusted(-across, -up, across, up);
}

QPointF MapFrame::mapPointAt(QPointF point) const {
    return {window_.x() + (point.x() - plot_.left()) / cellSize_.width(),
            window_.y() + (plot_.bottom() - point.y()) / cellSize_.height()};
}

QPointF MapFrame::middleOfPixel(QPointF point) const {
    // Just short of the middle, to settle a tie the way that rounding an edge does.
    const auto middle = [this](double position) {
        return (std::floor(position / pixel_) + 0.4999) * pixel_;
    };
    return {middle(point.x()), middle(point.y())};
}

std::optional<Cell> MapFrame::cellAt(QPointF point) const {
    const Cell cell = projection_.cellAt(placeNearest(point));
    return plot_.contains(middleOfPixel(point)) && cells_.contains(cell) ? std::optional(cell)
                                                                         : std::nullopt;
}

GridPlace MapFrame::placeNearest(QPointF point) const {
    const QPointF place = mapPointAt(middleOfPixel(point));
    const auto nearest = [](double position, Range range) {
        return static_cast<int>(std::clamp<double>(std::floor(position), range.first, range.last));
    };
    return {nearest(place.y(), range_.maxes), nearest(place.x(), range_.totals)};
}

} // namespace caniwin
