#pragma once

#include "ui/figures/drawing/legend.h"
#include "ui/figures/map/map_content.h"

#include <bitset>

namespace caniwin {

struct CellPaint {
    QColor fill;
    /// For text and marks on it.
    QColor ink;
    /// In black and white: whose pattern goes over the fill, or else how much hatching.
    std::optional<Shade> pattern = {};
    double hatching = 0;
    int slope = 1;
    /// On paper, a line round them makes a few narrow cells stand out.
    bool isOutlined = false;
    /// A thin line along each row, for faded cells in black and white.
    bool isThreaded = false;

    void drawPatternOver(QPainter& painter, const QPainterPath& shape, const Style& style) const;
};

/// Sorts a map's cells into the kinds that look alike, and says how each kind is painted.
class MapColours {
public:
    /// The first player's kinds are the lowest and the second player's the highest, below only a
    /// wrong cell, so that the extremes of several cells include whatever matters most. Faded kinds
    /// lie between them.
    using Kind = std::uint16_t;

    /// With a finding, the cells that it rules out are faded.
    MapColours(const MapContent& content, const Style& style,
               const std::optional<Finding>& found = {});

    /// The kinds in a row of the content's grid, from its first column.
    std::span<const Kind> row(int row) const;
    Kind kindAt(Cell cell) const { return kinds_[indexOf(cell)]; }
    const CellPaint& paintOf(Kind kind) const { return paints_[kind]; }
    const CellPaint& paintAt(Cell cell) const { return paints_[kindAt(cell)]; }

    bool isFaded(Cell cell) const;

    /// For the kinds that occur.
    std::vector<LegendItem> legendItems(const Notation& notation) const;

private:
    std::size_t indexOf(Cell cell) const;
    void findNumbers(const GameMap& map, std::span<const Cell> cells);
    void fadeAllBut(const Finding& found, const Style& style);
    Kind kindOf(Cell cell, const CellValue& value) const;
    Kind kindOf(Player winner, int number) const;
    void choosePaints(const Style& style);
    void chooseProofPaints(const Theme& theme);
    std::vector<LegendItem> proofItems() const;
    std::vector<LegendItem> fadedItems() const;
    LegendItem scaleItem(Player winner, Range numbers, const QString& label) const;
    LegendItem swatchItem(Kind kind, const QString& label) const;

    MapProjection projection_;
    MapGrid grid_;
    const LayerInfo* layer_;
    std::optional<std::size_t> wrongCount_;
    bool hasUnanswered_ = false;
    /// On a numeric layer, the numbers shown for each winner and the span of the scale.
    std::array<std::optional<Range>, 2> numbers_;
    Range scale_;
    bool hasOneScale_;
    std::vector<Kind> kinds_;
    std::bitset<512> occurs_;
    std::vector<CellPaint> paints_;
    /// What each kind fades to; empty without a condition.
    std::vector<Kind> fadedKinds_;
};

} // namespace caniwin
