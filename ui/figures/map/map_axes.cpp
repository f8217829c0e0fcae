#include "ui/figures/map/map_axes.h"

#include "core/io/maths.h"
#include "ui/figures/drawing/text.h"

#include <QPainter>

#include <cmath>

namespace caniwin {
namespace {

/// The multiples of 1, 2 or 5 times a power of ten that are at least `gap` apart; never none.
std::vector<int> ticksIn(Range range, double gap) {
    std::int64_t step = 1;
    for (int turn = 0; static_cast<double>(step) < gap && step < limits::total; ++turn)
        step = turn % 3 == 1 ? step / 2 * 5 : step * 2;
    std::vector<int> ticks;
    for (std::int64_t tick = range.first / step * step; tick <= range.last; tick += step)
        if (tick >= range.first)
            ticks.push_back(static_cast<int>(tick));
    return ticks.empty() ? std::vector{range.first} : ticks;
}

QString acrossName(Across across) {
    return across == Across::Total
               ? translate("Map", "total", "an axis")
               : translate("Map", "slack", "an axis: the pool's sum minus the total");
}

double roomForName(const Style& style) {
    const QFont font = style.font(0.95, QFont::Medium);
    return std::max({style.em * 2.7, textWidth(acrossName(Across::Total), font),
                     textWidth(acrossName(Across::Slack), font)});
}

} // namespace

MapAxes::MapAxes(const GameFamily& family, const Style& style, double areaHeight)
    : style_(style), font_(style.font(0.85)),
      ink_(style.isForPrint() ? style.theme.text : style.theme.mutedText),
      acrossName_(setMaths(style.notation.xLabel)), upName_(setMaths(style.notation.yLabel)),
      hasMaxes_(!family.isList()), isLow_(areaHeight < style.em * 24 && acrossName_.isEmpty()) {}

QMarginsF MapAxes::margins() const {
    return QMarginsF(hasMaxes_ ? 3.2 : 0.8, 0.4, isLow_ ? 1 + roomForName(style_) / style_.em : 0.8,
                     isLow_ ? 1.55 : 2.9) *
           style_.em;
}

QRectF MapAxes::totalLabelRect(const MapFrame& frame, int total) const {
    const QRectF& plot = frame.plot();
    const double width = textWidth(grouped(total), font_);
    const double left = std::min(frame.middleOf({1, total}).x() - width / 2,
                                 plot.right() + style_.em * 0.7 - width);
    return {std::max(left, plot.left() - margins().left()), plot.bottom() + style_.em * 0.4, width,
            style_.em * 1.1};
}

void MapAxes::draw(QPainter& painter, const MapFrame& frame) const {
    drawTotals(painter, frame);
    if (hasMaxes_)
        drawMaxes(painter, frame);
}

void MapAxes::drawTotals(QPainter& painter, const MapFrame& frame) const {
    const double em = style_.em;
    const QRectF& plot = frame.plot();
    const Range totals = frame.range().totals;
    const double widest =
        std::max(textWidth(grouped(totals.first), font_), textWidth(grouped(totals.last), font_));
    const double column = frame.cellSize().width();
    // Every column is numbered if that fits at all; otherwise the numbers get more air.
    const double gap = column >= widest + em * 0.4 ? 1 : (widest + em * 1.6) / column;
    const double thickness = std::max(frame.pixel(), std::round(em / 16));
    double taken = -1e9;
    for (const int total : ticksIn(totals, gap)) {
        const double x = frame.middleOf({1, total}).x();
        const QRectF label = totalLabelRect(frame, total);
        if (x < plot.left() || x > plot.right() || label.left() < taken)
            continue;
        taken = label.right() + em * 0.3;
        painter.fillRect(QRectF(x - thickness / 2, plot.bottom(), thickness, em * 0.3), ink_);
        drawFittedText(painter, label, grouped(total), font_, ink_);
    }
    const double room = roomForName(style_);
    const QRectF name =
        isLow_ ? QRectF(plot.right() + em, plot.bottom() + em * 0.4, room, em * 1.1)
               : QRectF(plot.center().x() - std::max(room, plot.width()) / 2,
                        plot.bottom() + em * 1.6, std::max(room, plot.width()), em * 1.2);
    drawFittedText(painter, name,
                   acrossName_.isEmpty() ? acrossName(frame.projection().across()) : acrossName_,
                   style_.font(0.95, QFont::Medium), style_.theme.text);
}

void MapAxes::drawMaxes(QPainter& painter, const MapFrame& frame) const {
    const double em = style_.em;
    const QRectF& plot = frame.plot();
    const double thickness = std::max(frame.pixel(), std::round(em / 16));
    for (const int row : ticksIn(frame.range().maxes, em * 1.05 / frame.cellSize().height())) {
        const double y = frame.middleOf({row, 0}).y();
        if (y < plot.top() || y > plot.bottom())
            continue;
        painter.fillRect(QRectF(plot.left() - em * 0.3, y - thickness / 2, em * 0.3, thickness),
                         ink_);
        drawFittedText(painter, {plot.left() - em * 2, y - em / 2, em * 1.45, em},
                       QString::number(frame.projection().maxAt(row)), font_, ink_, Qt::AlignRight);
    }
    painter.save();
    painter.translate(plot.left() - em * 2.6, plot.center().y());
    painter.rotate(-90);
    const Rows rows = frame.projection().rows();
    const double room = std::max(em * 8, plot.height());
    drawFittedText(painter, {-room / 2, -em * 0.6, room, em * 1.2},
                   !upName_.isEmpty() ? upName_
                   : rows == Rows::All || plot.height() < em * 5
                       ? translate("Map", "max", "an axis: the largest number")
                   : rows == Rows::Even ? translate("Map", "even max", "an axis")
                                        : translate("Map", "odd max", "an axis"),
                   style_.font(0.95, QFont::Medium), style_.theme.text);
    painter.restore();
}

} // namespace caniwin
