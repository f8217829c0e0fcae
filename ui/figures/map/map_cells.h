#pragma once

#include "ui/figures/labels/label_layout.h"
#include "ui/figures/map/map_colours.h"
#include "ui/figures/map/map_frame.h"

namespace caniwin {

/// Fills the plot. Where totals share a pixel it is split, with the two most unlike of them above
/// and below, so that a lone win or loss still shows.
void drawCellFills(QPainter& painter, const MapFrame& frame, const MapContent& content,
                   const MapColours& colours, const Style& style);

/// Lines between the cells once they are large enough, and round the plot.
void drawCellGrid(QPainter& painter, const MapFrame& frame, const GameMap& map, const Style& style);

/// Writes each cell's value in it, and returns true, if they all fit. One that a label would strike
/// through is left out.
bool drawCellValues(QPainter& painter, const MapFrame& frame, const MapContent& content,
                    const MapColours& colours, const Style& style, const LabelLayout& labels);

} // namespace caniwin
