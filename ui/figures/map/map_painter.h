#pragma once

#include "ui/figures/labels/label_layout.h"
#include "ui/figures/map/map_axes.h"
#include "ui/figures/map/map_colours.h"

namespace caniwin {

/// Draws any part of one map in one style, for the screen and for export alike. Making it reads
/// every cell, so keep it while only the window changes.
class MapPainter {
public:
    MapPainter(Shown<MapContent> content, Style style);

    /// Refers to the painter that made it.
    struct Layout {
        MapFrame frame;
        MapAxes axes;
        Legend legend;
        QPointF legendPlace;
        QRectF caption;
        LabelLayout labels = {};
        /// The height that the plot could have, were its cells of any size.
        double plotRoom = 0;
        /// Empty unless the legend stands in the plot's empty corner.
        QRectF legendBox = {};
    };

    /// The window must lie within the map. `pixel` is the size of one, in the painter's units. No
    /// cell gets more than `largestCell`, and a plot that is then too small is centred.
    Layout layOut(const QRectF& area, const MapWindow& window, double pixel = 1,
                  QSizeF largestCell = {1e9, 1e9}) const;
    void draw(QPainter& painter, const Layout& layout) const;

private:
    Layout layOutIn(const LabelRoom& room, const MapWindow& window, double pixel,
                    QSizeF largestCell) const;
    Layout layOutOver(const Legend& legend, const QRectF& area, const MapWindow& window,
                      double pixel, QSizeF largestCell) const;
    /// Empty if the corner has no room.
    std::optional<Layout> withLegendInCorner(const Layout& bare) const;
    std::vector<LegendItem> legendItems(const MapFrame& frame) const;

    MapContent content_;
    Style style_;
    std::optional<Finding> found_;
    QString caption_;
    MapColours colours_;
};

} // namespace caniwin
