#include "ui/figures/map/map_painter.h"

#include "ui/figures/drawing/text.h"
#include "ui/figures/labels/label_geometry.h"
#include "ui/figures/labels/label_painter.h"
#include "ui/figures/map/map_cells.h"
#include "ui/figures/map/map_description.h"
#include "ui/figures/map/map_marks.h"

#include <QMarginsF>
#include <QPainter>

#include <cmath>

namespace caniwin {
namespace {

/// Labels go where the map has no game to play, and in the band above it. That turns on the rules
/// alone, so they stay put as cells are solved or revealed.
LabelStage mapStage(const MapContent& content, const MapFrame& frame, double band,
                    const Style& style) {
    const GameFamily& family = content.map->family();
    LabelStage stage{frame.plot().adjusted(style.em * 0.2, style.em * 0.2 - band, style.em * -0.2,
                                           style.em * -0.2)};
    stage.hasTextInContents = false;
    const auto visible = [least = style.em * 0.3](const QRectF& rect) {
        const QPointF more(std::max(0.0, least - rect.width()) / 2,
                           std::max(0.0, 1 - rect.height()) / 2);
        return QRectF(rect.topLeft() - more, rect.bottomRight() + more);
    };
    const Range maxes = content.map->range().maxes;
    for (int max = maxes.first; max <= maxes.last; ++max)
        if (const auto row = frame.rectOf(max, {anyTotal.first, family.largestReachable(max)}))
            stage.contents.push_back(visible(*row));
    for (const std::set<Cell>& cells :
         {content.marked, content.graded.value_or(GradedCells()).wrong})
        for (const Cell cell : cells)
            if (frame.shows(cell))
                stage.contents.push_back(visible(frame.rectOf(cell)));
    for (const Label& label : content.labels) {
        const auto& region = std::get<MapRegion>(label.at);
        std::vector<QRectF>& target = stage.targets.emplace_back();
        for (int max = region.maxes.first; max <= region.maxes.last; ++max)
            if (const auto totals = region.totalsAt(max, family))
                if (const auto row = frame.rectOf(max, *totals))
                    target.push_back(visible(*row) + QMarginsF(1, 1, 1, 1) * (style.em * 0.13));
    }
    return stage;
}

} // namespace

MapPainter::MapPainter(Shown<MapContent> content, Style style)
    : content_(std::move(content)), style_(std::move(style)), found_(content_.finding()),
      caption_(
          found_ && style_.showsCount
              ? conditionCaption(content_.where, *found_, content_.map->family(), style_.notation)
              : QString()),
      colours_(content_, style_, found_) {}

std::vector<LegendItem> MapPainter::legendItems(const MapFrame& frame) const {
    std::vector<LegendItem> items = colours_.legendItems(style_.notation);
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
    if (frame.projection().across() == Across::Slack && style_.notation.xLabel.isEmpty())
        items.push_back({translate("Map", "Slack = the pool’s sum − total")});
    if (frame.isCrowded())
        items.push_back(
            {translate("Map", "Totals share pixels, which are split where they differ")});
    return items;
}

MapPainter::Layout MapPainter::layOut(const QRectF& area, const MapWindow& window, double pixel,
                                      QSizeF largestCell) const {
    const auto staging = [&](const LabelRoom& room) {
        const Layout tried = layOutIn(room, window, pixel, largestCell);
        LabelStage stage = mapStage(content_, tried.frame, room.band, style_);
        stage.legend = tried.legendBox;
        return stage;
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
    const Layout bare = layOutOver({{}, style_, 0}, area, window, pixel, largestCell);
    // On a page that is short of height. In the window it would jump about with the zoom.
    if (style_.pageWords && !style_.isOnSlide() && style_.showsLegend &&
        (area.height() < style_.em * 24 || style_.leastPlot > 0))
        if (const auto cornered = withLegendInCorner(bare))
            return *cornered;
    const QRectF plot = area.marginsRemoved(bare.axes.margins());
    return layOutOver(
        {legendItems({plot, window, pixel, content_.projection}), style_, area.width()}, area,
        window, pixel, largestCell);
}

std::optional<MapPainter::Layout> MapPainter::withLegendInCorner(const Layout& bare) const {
    // Where the corner begins is an answer too.
    if (content_.map->hidesAny())
        return std::nullopt;
    const LabelStage stage = mapStage(content_, bare.frame, 0, style_);
    std::vector<QRectF> taken = stage.contents;
    for (const std::vector<QRectF>& target : stage.targets)
        taken.insert(taken.end(), target.begin(), target.end());
    const std::vector<LegendItem> items = legendItems(bare.frame);
    const QRectF room = grown(bare.frame.plot(), style_.em * -0.4);
    const QSizeF padding = QSizeF(1, 0.5) * style_.em;
    const double widest = Legend(items, style_, 1e9, Legend::Flow::Column).width();
    for (const double share : {0.0, 0.45, 0.6, 0.75}) {
        const Legend legend(items, style_, std::max(widest, room.width() * share),
                            share == 0 ? Legend::Flow::Column : Legend::Flow::Rows);
        QRectF box(QPointF(), QSizeF(legend.width(), legend.height()) + padding);
        box.moveBottomRight(room.bottomRight());
        if (box.top() >= room.top() && box.left() >= room.left() &&
            std::ranges::none_of(taken,
                                 [&box](const QRectF& rect) { return rect.intersects(box); }))
            return Layout{
                bare.frame,    bare.axes,
                legend,        box.topLeft() + QPointF(padding.width(), padding.height()) / 2,
                bare.caption,  {},
                bare.plotRoom, box};
    }
    return std::nullopt;
}

MapPainter::Layout MapPainter::layOutOver(const Legend& legend, const QRectF& area,
                                          const MapWindow& window, double pixel,
                                          QSizeF largestCell) const {
    const MapAxes axes(content_.map->family(), style_, area.height());
    const QMarginsF margins = axes.margins();
    QRectF plot = area.marginsRemoved(margins);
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
    drawCellGrid(painter, frame, *content_.map, style_);
    const bool hasValues = style_.showsCellText && drawCellValues(painter, frame, content_,
                                                                  colours_, style_, layout.labels);
    layout.axes.draw(painter, frame);
    if (content_.hasOverlay())
        drawPatternOverlay(painter, frame, *content_.map, colours_,
                           hasValues ? SignPlace::Corner : SignPlace::Middle, style_);
    for (const Cell cell : content_.marked)
        drawCellRing(painter, frame, cell, style_.theme.accent, style_);
    painter.setPen(QPen(style_.theme.line, style_.em * 0.05));
    painter.setBrush(style_.theme.background);
    if (!layout.legendBox.isEmpty())
        painter.drawRoundedRect(layout.legendBox, style_.em * 0.2, style_.em * 0.2);
    layout.legend.draw(painter, layout.legendPlace);
    drawWrappedText(painter, layout.caption, caption_, style_.font(), style_.theme.text,
                    Qt::AlignHCenter);
    for (const PlacedLabel& label : layout.labels.placed)
        drawRegionOutline(painter, label.target, style_);
    drawLabels(painter, layout.labels, style_);
    painter.restore();
}

} // namespace caniwin
