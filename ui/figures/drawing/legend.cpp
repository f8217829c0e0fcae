#include "ui/figures/drawing/legend.h"

#include "ui/figures/drawing/text.h"

#include <QPainter>

namespace caniwin {

LegendItem legendItem(Shade shade, const QString& label) {
    return {label.isEmpty() ? labelOf(shade) : label,
            [shade](QPainter& painter, const QRectF& key, const Style& style) {
                fillShape(painter, key, shade, style, style.em * 0.18);
            }};
}

Legend::Legend(std::vector<LegendItem> items, const Style& style, double width, Flow flow)
    : items_(std::move(items)), style_(style), font_(style.font(0.92)) {
    if (!style.showsLegend)
        return;
    const double rowHeight = style.em * (flow == Flow::Rows ? 1.6 : 1.35);
    double oneRow = -style.em * 1.3;
    for (LegendItem& item : items_) {
        // A heading may be in the author's words.
        if (item.drawKey)
            item.label = style.notation.naming(item.label);
        oneRow += labelOffset(item) + textWidth(item.label, font_) + style.em * 1.3;
    }
    QPointF next;
    for (const LegendItem& item : items_) {
        const double itemWidth = std::min(width, labelOffset(item) + textWidth(item.label, font_));
        const bool startsGroup = item.headsGroup && (oneRow > width || flow == Flow::Column);
        if (next.x() > 0 && (next.x() + itemWidth > width || startsGroup || flow == Flow::Column))
            next = {0, next.y() + rowHeight +
                           (startsGroup && flow == Flow::Column ? style.em * 0.3 : 0)};
        places_.emplace_back(next, QSizeF(itemWidth, rowHeight));
        next.rx() += itemWidth + style.em * 1.3;
    }
}

double Legend::labelOffset(const LegendItem& item) const {
    return item.drawKey ? (item.keyWidth + 0.45) * style_.em : 0;
}

double Legend::width() const {
    double widest = 0;
    for (const QRectF& place : places_)
        widest = std::max(widest, place.right());
    return widest;
}

void Legend::draw(QPainter& painter, const QPointF& topLeft) const {
    for (std::size_t index = 0; index < places_.size(); ++index) {
        const LegendItem& item = items_[index];
        const QRectF place = places_[index].translated(topLeft);
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
        drawFittedText(painter, place.adjusted(labelOffset(item), 0, 0, 0), item.label, font_,
                       style_.theme.text, Qt::AlignLeft);
        if (item.drawKey)
            item.drawKey(painter,
                         {place.left(), place.center().y() - style_.em / 2,
                          std::min(item.keyWidth * style_.em, place.width()), style_.em},
                         style_);
        painter.restore();
    }
}

} // namespace caniwin
