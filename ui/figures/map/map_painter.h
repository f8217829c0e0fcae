#pragma once

#include "ui/figures/map/map_axes.h"
#include "ui/figures/map/map_colours.h"

namespace caniwin {

/// Draws any part of one map in one style, for the screen and for export alike. Making it reads
/// every cell, so keep it while only the window changes.
class MapPainter {
public:
    MapPainter(MapContent content, Style style);

    /// Refers to the painter that made it.
    struct Layout {
        MapFrame frame;
        MapAxes axes;
        Legend legend;
        QPointF legendPlace;
    };

    /// The window must lie within the map. `pixel` is the size of one, in the painter's units. No
    /// cell gets more than `largestCell` a side, and a plot that is then too small is centred.
    Layout layOut(const QRectF& area, const MapWindow& window, double pixel = 1,
                  double largestCell = 1e9) const;
    void draw(QPainter& painter, const Layout& layout) const;

private:
    std::vector<LegendItem> legendItems(const MapFrame& frame) const;

    MapContent content_;
    Style style_;
    MapColours colours_;
};

} // namespace caniwin
