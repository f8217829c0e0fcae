#pragma once

#include "ui/figures/map/map_colours.h"
#include "ui/figures/map/map_frame.h"

/// What is drawn over the cells.
namespace caniwin {

/// A sign moves to its cell's corner when a value is written in the middle.
enum class SignPlace : std::uint8_t { Middle, Corner };

/// Outlines of the proven patterns, and a sign wherever "multiples of max + 1 lose" holds, fails
/// or misses a loss.
void drawPatternOverlay(QPainter& painter, const MapFrame& frame, const GameMap& map,
                        const MapColours& colours, SignPlace place, const Style& style);
std::vector<LegendItem> patternOverlayLegend(const std::set<MultiplesRule>& signs);

/// Round rows of cells that a label points at.
void drawRegionOutline(QPainter& painter, std::span<const QRectF> rows, const Style& style);

/// A ring that shows on any cell, however small.
void drawCellRing(QPainter& painter, const MapFrame& frame, Cell cell, const QColor& colour,
                  const Style& style);
/// Names the cells if there are few. There must be at least one.
LegendItem markedCellsLegend(std::span<const Cell> cells, const GameFamily& family);

} // namespace caniwin
