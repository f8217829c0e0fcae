#include "ui/figures/map/map_frame.h"

#include <cmath>

namespace caniwin {

MapWindow windowOf(const MapRange& range) {
    return QRect(range.totals.first, range.maxes.first, range.totals.size(), range.maxes.size());
}

MapRange rangeOf(const MapWindow& window) {
    const auto touched = [](double from, double to) {
        constexpr double rounding = 1e-4;
        return Range{static_cast<int>(std::floor(from + rounding)),
                     static_cast<int>(std::ceil(to - rounding)) - 1};
    };
    return {touched(window.top(), window.bottom()), touched(window.left(), window.right())};
}

MapFrame::MapFrame(const QRectF& plot, const MapWindow& window, double pixel)
    : pixel_(pixel),
      plot_(snapped(plot.left()), snapped(plot.top()), std::max(pixel, snapped(plot.width())),
            std::max(pixel, snapped(plot.height()))),
      window_(window), range_(rangeOf(window)),
      cellSize_(plot_.width() / window.width(), plot_.height() / window.height()) {}

double MapFrame::snapped(double position) const {
    return std::round(position / pixel_) * pixel_;
}

double MapFrame::x(int total) const {
    return std::clamp(snapped(plot_.left() + (total - window_.x()) * cellSize_.width()),
                      plot_.left(), plot_.right());
}

double MapFrame::y(int max) const {
    return std::clamp(snapped(plot_.bottom() - (max - window_.y()) * cellSize_.height()),
                      plot_.top(), plot_.bottom());
}

QRectF MapFrame::rectOf(Cell cell) const {
    return {QPointF(x(cell.total), y(cell.max + 1)), QPointF(x(cell.total + 1), y(cell.max))};
}

QPointF MapFrame::centreOf(Cell cell) const {
    return {plot_.left() + (cell.total + 0.5 - window_.x()) * cellSize_.width(),
            plot_.bottom() - (cell.max + 0.5 - window_.y()) * cellSize_.height()};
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
    return plot_.contains(middleOfPixel(point)) ? std::optional(cellNearest(point)) : std::nullopt;
}

Cell MapFrame::cellNearest(QPointF point) const {
    const QPointF place = mapPointAt(middleOfPixel(point));
    const auto nearest = [](double position, Range range) {
        return static_cast<int>(std::clamp<double>(std::floor(position), range.first, range.last));
    };
    return {nearest(place.y(), range_.maxes), nearest(place.x(), range_.totals)};
}

} // namespace caniwin
