#include "ui/figures/labels/label_painter.h"

#include "core/io/maths.h"
#include "ui/figures/drawing/shade.h"
#include "ui/figures/drawing/text.h"

#include <QPainter>

namespace caniwin {

namespace {

void drawBadge(QPainter& painter, const QRectF& rect, int number, const Style& style) {
    drawBox(painter, rect, rect.height() / 2, QPen(style.theme.background, style.em * 0.08),
            style.theme.accent);
    drawFittedText(painter, rect, QString::number(number), style.font(0.88, QFont::DemiBold),
                   style.theme.background);
}

void drawLabelLines(QPainter& painter, const QRectF& box, const QStringList& lines,
                    Qt::Alignment alignment, const Style& style) {
    const QRectF inside = box.adjusted(style.em * 0.35, style.em * 0.15, -style.em * 0.35, 0);
    drawTextLines(painter, inside, lines, LabelLayout::font(style), style.theme.text, alignment);
}

} // namespace

void drawLabels(QPainter& painter, const LabelLayout& layout, const Style& style) {
    const Theme& theme = style.theme;
    const double width = std::max(1.0, style.em * 0.08);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    // A rim of the background's colour keeps a line in sight over dark cells.
    for (const QPen& pen : {QPen(theme.background, width * 2.6), QPen(theme.accent, width)})
        for (const PlacedLabel& label : layout.placed)
            if (!label.box.isEmpty()) {
                painter.setPen(pen);
                painter.setBrush(pen.color());
                painter.drawLine(label.leader);
                painter.drawEllipse(label.leader.p2(), width * 1.3, width * 1.3);
            }
    for (const PlacedLabel& label : layout.placed) {
        if (label.number == 0) {
            drawBox(painter, label.box, style.em * 0.25, QPen(theme.accent, width),
                    theme.background);
            drawLabelLines(painter, label.box, label.lines, Qt::AlignHCenter, style);
            continue;
        }
        if (!label.box.isEmpty())
            drawBadge(painter, label.box, label.number, style);
        if (!label.keyEntry.isEmpty()) {
            const QRectF badge(label.keyEntry.topLeft() + QPointF(0, style.em * 0.09),
                               LabelLayout::badgeSize(label.number, style));
            drawBadge(painter, badge, label.number, style);
            drawLabelLines(painter, label.keyEntry.adjusted(badge.width(), 0, 0, 0), label.lines,
                           Qt::AlignLeft, style);
        }
    }
    if (layout.leftOut() > 0 && layout.overflow.height() >= style.em)
        drawFittedText(painter, layout.overflow,
                       translate("Labels", "No room for %n more labels",
                                 "No room for %n more label", layout.leftOut()),
                       style.font(0.92), theme.mutedText, Qt::AlignLeft);
    painter.restore();
}

QStringList labelWarnings(const Labels& labels, const LabelLayout& layout, const Style& style) {
    QStringList warnings;
    for (std::size_t index = 0; index < labels.size(); ++index) {
        const QString place = anchorText(labels[index].at);
        if (std::ranges::count(layout.placed, index, &PlacedLabel::index) == 0)
            warnings.push_back(phrase(
                translate(
                    "Labels",
                    "the label at %1 is left out, because the figure does not show that place"),
                place));
        else if (const auto warning = mathsWarning(labels[index].text))
            warnings.push_back(*warning);
        else if (!canDraw(setMaths(labels[index].text), LabelLayout::font(style)))
            warnings.push_back(phrase(
                translate(
                    "Labels",
                    "no installed font has every character of the label at %1, so some are boxes"),
                place));
    }
    if (layout.leftOut() > 0)
        warnings.push_back(translate(
            "Labels", "the key has no room for %n labels; use a larger size or smaller type",
            "the key has no room for %n label; use a larger size or smaller type",
            layout.leftOut()));
    return warnings;
}

QString describeLabels(const Labels& labels, const GameFamily& family) {
    QStringList sentences;
    for (const Label& label : labels)
        sentences << phrase(translate("Labels", "Label (%1): “%2”.", "%1 is its place"),
                            anchorName(label.at, family),
                            plainOfSetText(setMaths(label.text)).simplified());
    return paragraph(sentences);
}

} // namespace caniwin
