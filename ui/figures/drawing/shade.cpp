#include "ui/figures/drawing/shade.h"

#include "ui/figures/drawing/text.h"

#include <QPainter>

#include <cmath>
#include <map>
#include <numbers>

namespace caniwin {
namespace {

bool hasPattern(Shade shade, const Theme& theme) {
    return theme.usesPatterns() && shade != Shade::Second && shade != Shade::Unreachable;
}

double patternSpacing(const Style& style) {
    return std::max(4.0, std::round(style.em * 0.42));
}

/// The parts inside the shape of the lines y + slope * x = k * spacing, each running left to right.
/// They are cut here because SVG output has neither clipping nor hatch brushes.
std::vector<QLineF> linesInside(const QPainterPath& shape, double slope, double spacing) {
    const auto level = [=](QPointF point) { return (point.y() + slope * point.x()) / spacing; };
    std::map<int, std::vector<double>> crossings;
    for (const QPolygonF& polygon : shape.toSubpathPolygons())
        for (qsizetype index = 0; index < polygon.size(); ++index) {
            QPointF from = polygon[index];
            QPointF to = polygon[(index + 1) % polygon.size()];
            if (level(from) > level(to))
                std::swap(from, to);
            for (auto line = static_cast<int>(std::ceil(level(from))); line < level(to); ++line)
                crossings[line].push_back(
                    std::lerp(from.x(), to.x(), (line - level(from)) / (level(to) - level(from))));
        }
    std::vector<QLineF> lines;
    for (auto& [line, xs] : crossings) {
        std::ranges::sort(xs);
        const double y = line * spacing;
        for (std::size_t index = 0; index + 1 < xs.size(); index += 2) {
            const double left = xs[index];
            while (index + 3 < xs.size() && xs[index + 2] - xs[index + 1] < 1e-6)
                index += 2;
            lines.emplace_back(left, y - slope * left, xs[index + 1], y - slope * xs[index + 1]);
        }
    }
    return lines;
}

} // namespace

QColor fillOf(Shade shade, const Theme& theme) {
    return shade == Shade::First         ? theme.first.fill
           : shade == Shade::Second      ? theme.second.fill
           : shade == Shade::Unreachable ? theme.unreachable
           : shade == Shade::Unsolved    ? theme.unsolved
                                         : theme.hidden;
}

QColor textOn(Shade shade, const Theme& theme) {
    if (shade == Shade::First)
        return theme.first.onFill;
    return shade == Shade::Second ? theme.second.onFill : theme.text;
}

QString labelOf(Shade shade) {
    return shade == Shade::First         ? translate("Game", "First player wins")
           : shade == Shade::Second      ? translate("Game", "Second player wins")
           : shade == Shade::Unreachable ? translate("Game", "Unreachable")
           : shade == Shade::Unsolved    ? translate("Game", "Not solved yet")
                                         : translate("Game", "Answer hidden");
}

void drawHatching(QPainter& painter, const QPainterPath& shape, double cover, const Style& style,
                  int slope) {
    const double spacing = patternSpacing(style);
    QPainterPath strokes;
    for (const QLineF& line : linesInside(shape, slope, spacing)) {
        strokes.moveTo(line.p1());
        strokes.lineTo(line.p2());
    }
    const double width = cover * spacing / std::numbers::sqrt2;
    painter.strokePath(strokes, QPen(style.theme.text, width, Qt::SolidLine, Qt::FlatCap));
}

void drawPattern(QPainter& painter, const QPainterPath& shape, Shade shade, const Style& style) {
    if (!hasPattern(shade, style.theme))
        return;
    if (shade == Shade::First) {
        drawHatching(painter, shape, 0.18, style);
        return;
    }
    const double spacing = patternSpacing(style);
    const double width = spacing * 0.15;
    QPainterPath strokes;
    for (const QLineF& line : linesInside(shape, 0, spacing)) {
        if (shade == Shade::Unsolved) {
            strokes.moveTo(line.p1());
            strokes.lineTo(line.p2());
            continue;
        }
        for (auto dot = static_cast<int>(std::ceil(line.x1() / spacing));
             dot * spacing + width < line.x2(); ++dot) {
            strokes.moveTo(dot * spacing, line.y1());
            strokes.lineTo(dot * spacing + width, line.y1());
        }
    }
    painter.strokePath(strokes, QPen(style.theme.text, width, Qt::SolidLine, Qt::FlatCap));
}

void fillShape(QPainter& painter, const QPainterPath& shape, Shade shade, const Style& style) {
    painter.fillPath(shape, fillOf(shade, style.theme));
    drawPattern(painter, shape, shade, style);
    if (style.theme.usesPatterns())
        painter.strokePath(shape, QPen(style.theme.text, style.em * 0.07));
}

void fillShape(QPainter& painter, const QRectF& rect, Shade shade, const Style& style,
               double cornerRadius) {
    QPainterPath shape;
    shape.addRoundedRect(rect, cornerRadius, cornerRadius);
    fillShape(painter, shape, shade, style);
}

void drawTextOn(QPainter& painter, const QRectF& rect, const QString& text, const QFont& font,
                Shade shade, const Style& style) {
    if (hasPattern(shade, style.theme) && !text.isEmpty()) {
        const double size = font.pixelSize();
        QRectF patch(0, 0, textWidth(text, font) + size * 0.3, size * 1.1);
        patch.moveCenter(rect.center());
        painter.fillRect(patch & rect, fillOf(shade, style.theme));
    }
    drawFittedText(painter, rect, text, font, textOn(shade, style.theme));
}

void drawBox(QPainter& painter, const QRectF& rect, double radius, const QPen& pen,
             const QBrush& brush) {
    painter.setPen(pen);
    painter.setBrush(brush);
    painter.drawRoundedRect(rect, radius, radius);
}

} // namespace caniwin
