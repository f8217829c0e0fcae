#pragma once

#include "ui/figures/map/map_frame.h"
#include "ui/figures/style.h"

#include <QMarginsF>

class QPainter;

namespace caniwin {

/// The ticks, numbers and names round a plot.
class MapAxes {
public:
    /// In a low area, the usual name of the totals goes beside their numbers instead of under them.
    MapAxes(const GameFamily& family, const Style& style, double areaHeight);

    /// The room that they take.
    QMarginsF margins() const;
    void draw(QPainter& painter, const MapFrame& frame) const;

private:
    QRectF totalLabelRect(const MapFrame& frame, int total) const;
    void drawTotals(QPainter& painter, const MapFrame& frame) const;
    void drawMaxes(QPainter& painter, const MapFrame& frame) const;

    const Style& style_;
    QFont font_;
    QColor ink_;
    /// Set as maths, and empty for the usual names.
    QString acrossName_;
    QString upName_;
    bool hasMaxes_;
    bool isLow_;
};

} // namespace caniwin
