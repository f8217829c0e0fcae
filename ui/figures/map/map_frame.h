#pragma once

#include "core/game/game_map.h"

#include <QRectF>

namespace caniwin {

/// A part of the map, which may cut through cells: x is the total and y is max, and a cell is the
/// unit square from its own two numbers.
using MapWindow = QRectF;

MapWindow windowOf(const MapRange& range);
/// The cells of which some part is in the window.
MapRange rangeOf(const MapWindow& window);

/// Where the cells of a window fall in a plot, with max running up. Edges fall on whole pixels.
class MapFrame {
public:
    /// `pixel` is the size of one, in the painter's units.
    MapFrame(const QRectF& plot, const MapWindow& window, double pixel = 1);

    const QRectF& plot() const { return plot_; }
    const MapRange& range() const { return range_; }
    double pixel() const { return pixel_; }
    QSizeF cellSize() const { return cellSize_; }
    /// Whether several totals have to share a pixel.
    bool isCrowded() const { return cellSize_.width() < pixel_ * 0.9999; }

    /// Of a column's left edge and a row's lower edge, kept within the plot.
    double x(int total) const;
    double y(int max) const;
    /// The part that is in the plot.
    QRectF rectOf(Cell cell) const;
    /// May be outside the plot.
    QPointF centreOf(Cell cell) const;
    /// The cell, but at least `side` wide and tall so that it can be seen.
    QRectF visibleRectOf(Cell cell, double side) const;

    /// In the window's coordinates.
    QPointF mapPointAt(QPointF point) const;
    std::optional<Cell> cellAt(QPointF point) const;
    Cell cellNearest(QPointF point) const;

private:
    double snapped(double position) const;
    QPointF middleOfPixel(QPointF point) const;

    double pixel_;
    QRectF plot_;
    MapWindow window_;
    MapRange range_;
    QSizeF cellSize_;
};

} // namespace caniwin
