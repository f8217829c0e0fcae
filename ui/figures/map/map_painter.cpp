#include "ui/figures/map/map_painter.h"

#include "ui/figures/drawing/text.h"
#include "ui/figures/labels/label_painter.h"
#include "ui/figures/map/map_cells.h"
#include "ui/figures/map/map_description.h"
#include "ui/figures/map/map_labels.h"
#include "ui/figures/map/map_marks.h"

#include <QPainter>

#include <cmath>

namespace caniwin {

MapPainter::MapPainter(Shown<MapContent> content, Style style, Verdict verdict)
    : content_(std::move(content)), style_(std::move(style)), found_(content_.finding()),
      caption_(found_ && verdict == Verdict::Stated && style_.showsCount
                   ? conditionCaption(content_.where, *found_, content_.map->family())
                   : QString()),
      colours_(content_, style_, found_) {}

std::vector<LegendItem> MapPainter::legendItems(const MapFrame& frame) const {
    std::vector<LegendItem> items = colours_.legendItems();
    if (content_.hasOverlay()) {
        std::set<MultiplesRule> signs;
        for (const Cell cell : frame.shownCells())
            if (content_.map->range().contains(cell) && content_.map->at(cell).outcome)
                signs.insert(judgeMultiplesRule(cell, *content_.map->at(cell).outcome));
        std::ranges::move(patternOverlayLegend(signs), std::back_inserter(items));
    }
    std::vector<Cell> marked;
    std::ranges::copy_if(content_.marked, std::back_inserter(marked), [this](Cell cell) {
        return content_.map->range().contains(cell) && content_.projection.hasRow(cell.max);
    });
    if (!marked.empty())
        items.push_back(markedCellsLegend(marked, content_.map->family()));
    if (frame.projection().across() == Across::Slack)
        items.push_back({translate("Map", "Slack = the pool’s sum − total")});
    if (frame.isCrowded())
        items.push_back(
            {translate("Map", "Totals share pixels, which are split where they differ")});
    return items;
}

MapPainter::Layout MapPainter::layOut(const QRectF& area, const MapWindow& window, double pixel,
                                      QSizeF largestCell) const {
    const auto staging = [&](const LabelRoom& room) {
        return mapStage(content_, layOutIn(room, window, pixel, largestCell).frame, room.band,
                        style_);
    };
    const double spare =
        style_.leastPlot > 0
            ? layOutIn({area}, window, pixel, largestCell).plotRoom - style_.leastPlot
            : area.height();
    LabelLayout labels(content_.labels, area, style_, staging, spare);
    Layout layout = layOutIn(labels.room, window, pixel, largestCell);
    layout.labels = std::move(labels);
    return layout;
}

MapPainter::Layout MapPainter::layOutIn(const LabelRoom& room, const MapWindow& window,
                                        double pixel, QSizeF largestCell) const {
    const QRectF area = room.area.adjusted(0, room.band, 0, 0);
    const MapAxes axes(content_.map->family(), style_, area.height());
    const QMarginsF margins = axes.margins();
    QRectF plot = area.marginsRemoved(margins);

    const Legend legend(legendItems({plot, window, pixel, content_.projection}), style_,
                        area.width());
    const double gap = legend.height() > 0 && area.height() > style_.em * 24 ? style_.em * 0.5 : 0;
    const double line = lineHeight(style_.font());
    // Revealing makes the caption longer, and must not move a slide's map.
    const qsizetype lines =
        std::max<qsizetype>(wrappedLines(caption_, style_.font(), area.width()).size(),
                            style_.isOnSlide() && !caption_.isEmpty() ? 2 : 0);
    const double captionHeight =
        line *
        std::min(static_cast<double>(lines), std::max(1.0, std::floor(area.height() / 3 / line)));
    plot.setBottom(plot.bottom() - legend.height() - gap - captionHeight);

    const double plotRoom = plot.height();
    const QPointF centre = plot.center();
    plot.setSize(plot.size().boundedTo(
        {window.width() * largestCell.width(), window.height() * largestCell.height()}));
    plot.moveCenter(centre);
    const MapFrame frame(plot, window, pixel, content_.projection, content_.map->range());
    const double foot = frame.plot().bottom() + margins.bottom() + gap;
    const double legendLeft = std::max(area.left(), centre.x() - legend.width() / 2);
    return {frame,
            axes,
            legend,
            QPointF(std::min(legendLeft, area.right() - legend.width()), foot),
            QRectF(area.left(), foot + legend.height(), area.width(), captionHeight),
            {},
            plotRoom};
}

void MapPainter::draw(QPainter& painter, const Layout& layout) const {
    const MapFrame& frame = layout.frame;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    drawCellFills(painter, frame, content_, colours_, style_);
    drawCellGrid(painter, frame, content_.map->family(), style_,
                 content_.map->hidesAny() ? Grid::Everywhere : Grid::Quiet);
    const bool hasValues = style_.showsCellText && drawCellValues(painter, frame, content_,
                                                                  colours_, style_, layout.labels);
    layout.axes.draw(painter, frame);
    if (content_.hasOverlay())
        drawPatternOverlay(painter, frame, *content_.map, colours_,
                           hasValues ? SignPlace::Corner : SignPlace::Middle, style_);
    for (const Cell cell : content_.marked)
        drawCellRing(painter, frame, cell, style_.theme.accent, style_);
    layout.legend.draw(painter, layout.legendPlace);
    drawWrappedText(painter, layout.caption, caption_, style_.font(), style_.theme.text,
                    Qt::AlignHCenter);
    for (const PlacedLabel& label : layout.labels.placed)
        drawRegionOutline(painter, label.target, style_);
    drawLabels(painter, layout.labels, style_);
    painter.restore();
}

} // namespace caniwin
