#pragma once

#include "core/game/map_projection.h"

#include <QRectF>

namespace caniwin {

/// A part of the map's grid, which may cut through cells: x is the column and y is the row, and a
/// cell is the unit square from those two numbers.
using MapWindow = QRectF;

MapWindow windowOf(const MapGrid& grid);
/// The cells of which some part is in the window.
MapGrid rangeOf(const MapWindow& window);

/// Where the cells of a window fall in a plot, with max running up. Edges fall on whole pixels.
class MapFrame {
public:
    /// `pixel` is the size of one, in the painter's units. The grid is blank outside `cells`.
    MapFrame(const QRectF& plot, const MapWindow& window, double pixel = 1,
             const MapProjection& projection = {}, const MapRange& cells = {anyMax, anyTotal});

    const QRectF& plot() const { return plot_; }
    const MapGrid& range() const { return range_; }
    const MapProjection& projection() const { return projection_; }
    const MapRange& cells() const { return cells_; }
    bool shows(Cell cell) const;
    /// In row order.
    std::vector<Cell> shownCells() const;
    double pixel() const { return pixel_; }
    QSizeF cellSize() const { return cellSize_; }
    /// Whether several totals have to share a pixel.
    bool isCrowded() const { return cellSize_.width() < pixel_ * 0.9999; }

    /// Of a column's left edge and a row's lower edge, kept within the plot.
    double x(int column) const;
    double y(int row) const;
    /// The part that is in the plot.
    QRectF rectOf(Cell cell) const;
    /// What shows of those totals in that row; empty if nothing does.
    std::optional<QRectF> rectOf(int max, Range totals) const;
    /// May be outside the plot.
    QPointF centreOf(Cell cell) const;
    QPointF middleOf(GridPlace place) const;
    /// The cell, but at least `side` wide and tall so that it can be seen.
    QRectF visibleRectOf(Cell cell, double side) const;

    /// In the window's coordinates.
    QPointF mapPointAt(QPointF point) const;
    std::optional<Cell> cellAt(QPointF point) const;
    GridPlace placeNearest(QPointF point) const;

private:
    double snapped(double position) const;
    QPointF middleOfPixel(QPointF point) const;

    double pixel_;
    QRectF plot_;
    MapWindow window_;
    MapGrid range_;
    QSizeF cellSize_;
    MapProjection projection_;
    MapRange cells_;
};

} // namespace caniwin
