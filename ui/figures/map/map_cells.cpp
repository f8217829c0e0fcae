#include "ui/figures/map/map_cells.h"

#include "ui/figures/drawing/text.h"

#include <QPaintEngine>
#include <QPainter>
#include <QStaticText>

#include <cmath>
#include <map>
#include <utility>

namespace caniwin {
namespace {

using Kind = MapColours::Kind;

/// The totals that share a stretch of pixels, counted from the map's first.
struct PixelColumn {
    std::size_t first = 0;
    std::size_t count = 0;
    double right = 0;
};

struct KindRun {
    Kind kind = 0;
    double left = 0;
    double right = 0;
};

/// A row of cells, or half of one.
struct Band {
    double top = 0;
    double bottom = 0;
    std::vector<KindRun> runs = {};

    void extend(Kind kind, double left, double right) {
        if (!runs.empty() && runs.back().kind == kind)
            runs.back().right = right;
        else
            runs.push_back({kind, left, right});
    }
};

std::vector<PixelColumn> pixelColumns(const MapFrame& frame, int firstOfMap) {
    std::vector<PixelColumn> columns;
    const Range totals = frame.range().totals;
    double left = frame.plot().left();
    std::size_t waiting = 0;
    for (int total = totals.first; total <= totals.last; ++total) {
        const double right = frame.x(total + 1);
        if (right > left) {
            columns.push_back(
                {static_cast<std::size_t>(total - firstOfMap) - waiting, waiting + 1, right});
            left = right;
            waiting = 0;
        } else if (frame.isCrowded()) {
            ++waiting;
        }
    }
    if (!columns.empty())
        columns.back().count += waiting;
    return columns;
}

/// From the top down.
std::vector<Band> bandsOf(const MapFrame& frame, const MapColours& colours, int firstOfMap) {
    const std::vector<PixelColumn> columns = pixelColumns(frame, firstOfMap);
    std::vector<Band> bands;
    for (int row = frame.range().maxes.last; row >= frame.range().maxes.first; --row) {
        const double top = frame.y(row + 1);
        const double bottom = frame.y(row);
        const double middle =
            frame.isCrowded() ? top + std::ceil((bottom - top) / 2 / frame.pixel()) * frame.pixel()
                              : bottom;
        Band upper{top, middle};
        Band lower{middle, bottom};
        const std::span<const Kind> kinds = colours.row(row);
        double left = frame.plot().left();
        for (const PixelColumn& column : columns) {
            const auto [lowest, highest] =
                std::ranges::minmax(kinds.subspan(column.first, column.count));
            upper.extend(highest, left, column.right);
            if (middle < bottom)
                lower.extend(lowest, left, column.right);
            left = column.right;
        }
        for (Band* band : {&upper, &lower})
            if (band->top < band->bottom)
                bands.push_back(std::move(*band));
    }
    return bands;
}

bool drawsOnWholePixels(const QPainter& painter, const MapFrame& frame) {
    return painter.paintEngine()->type() == QPaintEngine::Raster &&
           qFuzzyCompare(painter.deviceTransform().m11() * frame.pixel(), 1);
}

/// A viewer that smooths edges shows a seam wherever two shapes only touch. So each run reaches a
/// little under its neighbours that are painted later, and under the next band down to `bottom`.
void fillWithoutSeams(QPainter& painter, const Band& band, double bottom,
                      const MapColours& colours) {
    constexpr double overlap = 2;
    std::map<Kind, QPainterPath> shapes;
    for (std::size_t index = 0; index < band.runs.size(); ++index) {
        auto [kind, left, right] = band.runs[index];
        if (index > 0 && band.runs[index - 1].kind > kind)
            left = std::max(left - overlap, band.runs[index - 1].left);
        if (index + 1 < band.runs.size() && band.runs[index + 1].kind > kind)
            right = std::min(right + overlap, band.runs[index + 1].right);
        shapes[kind].addRect({QPointF(left, band.top), QPointF(right, bottom)});
    }
    for (auto& [kind, shape] : shapes) {
        shape.setFillRule(Qt::WindingFill);
        painter.setBrush(colours.paintOf(kind).fill);
        painter.drawPath(shape);
    }
}

void drawBandPatterns(QPainter& painter, const std::vector<Band>& bands, const MapColours& colours,
                      const Style& style) {
    std::map<Kind, QPainterPath> shapes;
    for (const Band& band : bands)
        for (const KindRun& run : band.runs)
            shapes[run.kind].addRect(
                {QPointF(run.left, band.top), QPointF(run.right, band.bottom)});
    for (const auto& [kind, shape] : shapes)
        if (!colours.paintOf(kind).isOutlined)
            colours.paintOf(kind).drawPatternOver(painter, shape, style);
    std::erase_if(shapes,
                  [&](const auto& each) { return !colours.paintOf(each.first).isOutlined; });
    // A narrow cell is widened a little, so that its fill shows within the line.
    for (auto& [kind, shape] : shapes) {
        for (const QPolygonF& run : std::exchange(shape, {}).toSubpathPolygons()) {
            const double more = std::max(0.0, style.em * 0.27 - run.boundingRect().width()) / 2;
            shape.addRect(run.boundingRect().adjusted(-more, 0, more, 0));
        }
        shape.setFillRule(Qt::WindingFill);
    }
    // Filling them again leaves only the outer half of each line.
    for (const auto& [kind, shape] : shapes)
        painter.strokePath(shape, QPen(style.theme.text, style.em * 0.11, Qt::SolidLine,
                                       Qt::SquareCap, Qt::MiterJoin));
    for (const auto& [kind, shape] : shapes) {
        painter.fillPath(shape, colours.paintOf(kind).fill);
        colours.paintOf(kind).drawPatternOver(painter, shape, style);
    }
}

QString valueText(const CellValue& value, Layer layer, const std::array<QString, 2>& marks) {
    if (!value.outcome || value.outcome == Outcome::Unreachable)
        return {};
    if (!infoOf(layer).hasNumbers())
        return marks.at(static_cast<std::size_t>(value.winner()));
    const auto number = value.numberOn(layer);
    return number ? QString::number(*number) : QString();
}

} // namespace

void drawCellFills(QPainter& painter, const MapFrame& frame, const MapContent& content,
                   const MapColours& colours, const Style& style) {
    const std::vector<Band> bands = bandsOf(frame, colours, content.grid().totals.first);
    painter.save();
    painter.setPen(Qt::NoPen);
    if (drawsOnWholePixels(painter, frame)) {
        painter.setRenderHint(QPainter::Antialiasing, false);
        for (const Band& band : bands)
            for (const KindRun& run : band.runs)
                painter.fillRect(
                    QRectF(QPointF(run.left, band.top), QPointF(run.right, band.bottom)),
                    colours.paintOf(run.kind).fill);
    } else {
        for (std::size_t index = 0; index < bands.size(); ++index)
            fillWithoutSeams(painter, bands[index],
                             bands[std::min(index + 1, bands.size() - 1)].bottom, colours);
    }
    painter.restore();
    if (style.theme.usesPatterns() || style.isForPrint())
        drawBandPatterns(painter, bands, colours, style);
}

void drawCellGrid(QPainter& painter, const MapFrame& frame, const GameMap& map,
                  const Style& style) {
    // Hidden cells are all alike, so only lines can tell them apart.
    const bool isEverywhere = map.hidesAny();
    const QRectF& plot = frame.plot();
    const double thickness =
        std::max(frame.pixel(), std::floor(style.em / (style.theme.usesPatterns() ? 22 : 11)));
    const double side = std::min(frame.cellSize().width(), frame.cellSize().height());

    if (side >= (isEverywhere ? thickness * 3 : style.em * 0.9)) {
        const QColor colour = style.theme.usesPatterns()
                                  ? style.theme.line
                                  : withAlpha(style.theme.background, isEverywhere ? 0.75F : 0.4F);
        const auto [rows, columns] = frame.range();
        const MapProjection& projection = frame.projection();
        std::vector<QRectF> lines;
        int nextColumn = columns.first + 1;
        for (int row = rows.first; row <= rows.last; ++row) {
            const int max = projection.maxAt(row);
            Range totals = frame.cells().totals;
            // The unreachable part stays quiet, unless its edge would give an answer away.
            if (!isEverywhere && projection.across() == Across::Total)
                totals = {-limits::total, map.family().largestReachable(max)};
            const int end = 1 + std::min(columns.last, projection.columnsOf(max, totals).last);
            if (row > rows.first)
                lines.emplace_back(plot.left(), frame.y(row) - thickness,
                                   frame.x(end) - plot.left(), thickness);
            for (; nextColumn <= std::min(end, columns.last); ++nextColumn)
                lines.emplace_back(frame.x(nextColumn) - thickness, plot.top(), thickness,
                                   frame.y(row) - plot.top());
        }
        std::erase_if(lines, [](const QRectF& line) { return line.isEmpty(); });
        painter.setPen(Qt::NoPen);
        painter.setBrush(colour);
        painter.drawRects(lines.data(), static_cast<int>(lines.size()));
    }
    const double out = thickness / 2;
    painter.setPen(QPen(style.isForPrint() ? style.theme.text : style.theme.line,
                        style.isForPrint() ? style.em / 20 : thickness, Qt::SolidLine,
                        Qt::SquareCap, Qt::MiterJoin));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(plot.adjusted(-out, -out, out, out));
}

bool drawCellValues(QPainter& painter, const MapFrame& frame, const MapContent& content,
                    const MapColours& colours, const Style& style, const LabelLayout& labels) {
    const QSizeF cell = frame.cellSize();
    // The overlay's signs need room above the value.
    if (cell.height() < style.em * (content.hasOverlay() ? 2 : 1.1) ||
        cell.width() < style.em * 1.2)
        return false;
    const double side = std::min(cell.width(), cell.height() * 1.5);
    const QFont font = style.font(std::clamp(side / style.em / 3.4, 0.78, 2.0), QFont::Medium);

    std::vector<std::pair<Cell, QString>> values;
    std::map<QString, QStaticText> texts;
    const std::array marks{style.notation.markOf(Player::First),
                           style.notation.markOf(Player::Second)};
    for (const Cell place : frame.shownCells()) {
        const QString text = valueText(content.map->at(place), content.drawnLayer(),
                                       colours.isFaded(place) ? decltype(marks)() : marks);
        if (text.isEmpty())
            continue;
        values.emplace_back(place, text);
        if (const auto [entry, isNew] = texts.try_emplace(text, text); isNew) {
            entry->second.prepare({}, font);
            if (entry->second.size().width() > cell.width() - style.em * 0.2)
                return false;
        }
    }

    const bool isRaster = drawsOnWholePixels(painter, frame);
    painter.setFont(font);
    for (const auto& [place, text] : values) {
        style.monitor.throwIfCancelled();
        const QStaticText& prepared = texts[text];
        QRectF rect(QPointF(), prepared.size());
        rect.moveCenter(frame.centreOf(place));
        if (const QRectF ink = rect.adjusted(0, style.em * 0.15, 0, -style.em * 0.15);
            !frame.plot().contains(ink) || labels.strikes(ink))
            continue;
        const CellPaint& paint = colours.paintAt(place);
        if (style.theme.usesPatterns())
            painter.fillRect(rect.adjusted(-style.em * 0.2, 0, style.em * 0.2, 0) &
                                 frame.rectOf(place).adjusted(1, 1, -2, -2),
                             paint.fill);
        if (isRaster) {
            painter.setPen(paint.ink);
            painter.drawStaticText(rect.topLeft(), prepared);
        } else {
            drawFittedText(painter, rect.adjusted(-1, 0, 1, 0), text, font, paint.ink);
        }
    }
    return true;
}

} // namespace caniwin
