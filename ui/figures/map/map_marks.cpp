#include "ui/figures/map/map_marks.h"

#include "core/analysis/explain/wording.h"

#include <QPainter>

namespace caniwin {
namespace {

void drawRuleSign(QPainter& painter, MultiplesRule rule, QPointF centre, double radius,
                  const QColor& colour) {
    if (rule == MultiplesRule::MissesLoss) {
        painter.fillRect(QRectF(centre.x() - radius * 0.8, centre.y() - radius * 0.2, radius * 1.6,
                                radius * 0.4),
                         colour);
    } else if (rule == MultiplesRule::Holds) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(colour);
        painter.drawEllipse(centre, radius, radius);
    } else {
        const QPointF down(radius * 0.85, radius * 0.85);
        const QPointF up(down.x(), -down.y());
        const std::array cross{QLineF(centre - down, centre + down),
                               QLineF(centre - up, centre + up)};
        painter.setPen(QPen(colour, radius * 0.55, Qt::SolidLine, Qt::FlatCap));
        painter.drawLines(cross.data(), 2);
    }
}

/// With a rim of the background's colour, so that it shows on dark and pale cells alike.
void strokeWithRim(QPainter& painter, const QPainterPath& path, const QColor& colour, double width,
                   const Style& style) {
    QPen pen(style.theme.background, width + std::max(2.0, style.em * 0.09), Qt::SolidLine,
             Qt::SquareCap, Qt::MiterJoin);
    painter.strokePath(path, pen);
    pen.setColor(colour);
    pen.setWidthF(width);
    painter.strokePath(path, pen);
}

void drawPatternOutline(QPainter& painter, const QPainterPath& path, double cellWidth,
                        const Style& style) {
    const double width = std::max(1.0, std::round(std::min(style.em * 0.14, cellWidth / 5)));
    // Moved so that the line covers whole pixels.
    strokeWithRim(painter, path.translated(-width / 2, -width / 2), style.theme.text, width, style);
}

void drawRingRound(QPainter& painter, const QRectF& rect, const QColor& colour,
                   const Style& style) {
    const double width = style.em * 0.17;
    QPainterPath ring;
    ring.addRoundedRect(rect.adjusted(-width, -width, width, width), width * 1.5, width * 1.5);
    strokeWithRim(painter, ring, colour, width, style);
}

QPainterPath outlineRound(std::span<const QRectF> rows) {
    QPainterPath path;
    path.setFillRule(Qt::WindingFill);
    for (const QRectF& row : rows)
        path.addRect(row);
    return path.simplified();
}

QPainterPath patternOutlines(const MapFrame& frame) {
    std::vector<QRectF> onePick;
    QPainterPath wholePool;
    for (int max = anyMax.first; max <= anyMax.last; ++max) {
        if (const auto row = frame.rectOf(max, {1, max}))
            onePick.push_back(*row);
        if (frame.shows({max, sumUpTo(max)}))
            wholePool.addRect(frame.rectOf({max, sumUpTo(max)}));
    }
    wholePool.addPath(outlineRound(onePick));
    return wholePool;
}

LegendItem ruleSignItem(MultiplesRule rule, const QString& label) {
    return {label,
            [rule](QPainter& painter, const QRectF& key, const Style& style) {
                drawRuleSign(painter, rule, key.center(), style.em * 0.3, style.theme.text);
            },
            0.7};
}

} // namespace

void drawPatternOverlay(QPainter& painter, const MapFrame& frame, const GameMap& map,
                        const MapColours& colours, SignPlace place, const Style& style) {
    drawPatternOutline(painter, patternOutlines(frame), frame.cellSize().width(), style);

    const QSizeF size = frame.cellSize();
    const double side = std::min(size.width(), size.height());
    const bool isInCorner = place == SignPlace::Corner;
    const double radius =
        std::clamp(side * (isInCorner ? 0.12 : 0.4), frame.pixel(), frame.pixel() + style.em * 0.4);
    const QPointF offset =
        isInCorner ? QPointF(size.width() / 2 - radius * 1.7, radius * 1.6 - size.height() / 2)
                   : QPointF();
    for (const Cell cell : frame.shownCells()) {
        const auto outcome = map.at(cell).outcome;
        if (!outcome)
            continue;
        const MultiplesRule rule = judgeMultiplesRule(cell, *outcome);
        if (rule == MultiplesRule::Silent)
            continue;
        const QPointF centre = frame.rectOf(cell).center() + offset;
        if (!frame.plot().contains(frame.centreOf(cell) + offset))
            continue;
        const CellPaint& paint = colours.paintAt(cell);
        if (style.theme.usesPatterns())
            painter.fillRect(
                QRectF(centre, centre).adjusted(-radius, -radius * 1.5, radius, radius * 1.5),
                paint.fill);
        drawRuleSign(painter, rule, centre, radius, paint.ink);
    }
}

std::vector<LegendItem> patternOverlayLegend(const std::set<MultiplesRule>& signs) {
    const auto drawSteps = [](QPainter& painter, const QRectF& key, const Style& style) {
        QPainterPath steps(key.bottomLeft());
        for (int step = 1; step <= 3; ++step) {
            steps.lineTo(key.left() + key.width() * step / 3, steps.currentPosition().y());
            steps.lineTo(steps.currentPosition().x(), key.bottom() - key.height() * step / 3);
        }
        steps.lineTo(key.topLeft());
        steps.closeSubpath();
        drawPatternOutline(painter, steps, key.height() / 2, style);
    };
    const auto drawBox = [](QPainter& painter, const QRectF& key, const Style& style) {
        QPainterPath box;
        box.addRect(key);
        drawPatternOutline(painter, box, key.height() / 2, style);
    };
    std::vector<LegendItem> items{{translate("Map", "Total ≤ max"), drawSteps},
                                  {translate("Map", "The pool’s sum"), drawBox, 0.55}};
    for (const auto& [rule, label] :
         {std::pair(MultiplesRule::Holds, translate("Map", "“Multiples of max + 1 lose” holds")),
          std::pair(MultiplesRule::Fails, translate("Map", "It fails", "the rule about multiples")),
          std::pair(MultiplesRule::MissesLoss,
                    translate("Map", "A loss that it misses", "the rule about multiples"))})
        if (signs.contains(rule))
            items.push_back(ruleSignItem(rule, label));
    return items;
}

void drawRegionOutline(QPainter& painter, std::span<const QRectF> rows, const Style& style) {
    strokeWithRim(painter, outlineRound(rows), style.theme.accent, std::max(1.0, style.em * 0.11),
                  style);
}

void drawCellRing(QPainter& painter, const MapFrame& frame, Cell cell, const QColor& colour,
                  const Style& style) {
    if (frame.shows(cell))
        drawRingRound(painter, frame.visibleRectOf(cell, style.em * 0.3), colour, style);
}

LegendItem markedCellsLegend(std::span<const Cell> cells, const GameFamily& family) {
    QStringList names;
    for (const Cell cell : cells)
        names.push_back(
            family.isList()
                ? phrase(translate("Map", "total %1", "a marked game"), grouped(cell.total))
            : cells.size() == 1 ? phrase(translate("Map", "max %1, total %2", "a marked game"),
                                         cell.max, grouped(cell.total))
                                : cellName(cell));
    return {cells.size() > 4 ? translate("Map", "Marked", "cells with a ring")
                             : phrase(translate("Map", "Marked: %1"), withCommas(names)),
            [](QPainter& painter, const QRectF& key, const Style& style) {
                const double inset = style.em * 0.22;
                drawRingRound(painter, key.adjusted(inset, inset, -inset, -inset),
                              style.theme.accent, style);
            }};
}

} // namespace caniwin
