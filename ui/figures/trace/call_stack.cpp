#include "ui/figures/drawing/text.h"
#include "ui/figures/trace/marks.h"
#include "ui/figures/trace/painters.h"

#include <QPainter>

namespace caniwin {
namespace {

/// Where the parts of a frame go. A long mask takes a line of its own.
struct FrameColumns {
    QRectF mask;
    QRectF used;
    QRectF needed;
    QRectF result;
    double height = 0;

    FrameColumns(double width, int max, const QFont& fixed) {
        const double type = fixed.pixelSize();
        const double line = type * 1.5;
        const double pad = type * 0.35;
        const double maskWidth = std::max(textWidth(QString(max, '0'), fixed), type * 2.6);
        const bool isTall = maskWidth > width * 0.45;
        const double top = isTall ? type * 1.15 : 0;
        mask = {pad, 0, std::min(maskWidth, width - 2 * pad), line};
        result = {width - pad - type * 1.2, top + type * 0.15, type * 1.2, type * 1.2};
        needed = {result.left() - type * 2.5, top, type * 2.2, line};
        used = {QPointF(isTall ? pad : mask.right() + type * 0.6, top), needed.bottomLeft()};
        height = top + line;
    }
};

/// The largest numbers give way, since the mask has them too.
QString usedLabel(textbook::Mask used, const QFont& font, double width) {
    std::vector<int> numbers = numbersIn(used);
    QString label = numbers.empty() ? translate("Algorithms", "none", "no number is used")
                                    : joined(numbers, ",");
    while (numbers.size() > 1 && textWidth(label, font) > width * 1.25) {
        numbers.pop_back();
        label = joined(numbers, ",") + "…";
    }
    return label;
}

} // namespace

CallSpots drawCallStack(QPainter& painter, const QRectF& area, const Shown<TraceMoment>& moment,
                        const Style& style) {
    const Theme& theme = style.theme;
    std::vector<CallIndex> frames = moment.stack();
    if (frames.empty()) {
        drawFittedText(painter, area,
                       moment.run().makesCalls() ? translate("Algorithms", "The stack is empty")
                                                 : translate("Algorithms", "No mask"),
                       style.font(), theme.mutedText);
        return {};
    }
    const std::vector<CallIndex> reads = moment.entriesRead();
    frames.insert(frames.end(), reads.begin(), reads.end());

    painter.setRenderHint(QPainter::Antialiasing);
    const int max = moment.run().game.max;
    const double scale = std::min(
        std::max({area.width() / 18, 10.0, std::ceil(style.smallestType)}) / style.em, 1.0);
    const QFont fixed = style.fixedFont(scale);
    const QFont plain = style.font(scale);
    const FrameColumns columns(area.width(), max, fixed);
    QPointF corner = area.topLeft();
    const auto put = [&](const QRectF& column, const QString& text, const QFont& font,
                         const QColor& colour, Qt::Alignment alignment = Qt::AlignLeft) {
        drawFittedText(painter, column.translated(corner), text, font, colour, alignment);
    };
    put(columns.mask, translate("Algorithms", "mask", "a narrow column"), plain, theme.mutedText);
    put(columns.used, translate("Algorithms", "used", "a narrow column: the used numbers"), plain,
        theme.mutedText);
    put(columns.needed, translate("Algorithms", "need", "a narrow column: what is still needed"),
        plain, theme.mutedText, Qt::AlignRight);
    corner.ry() += columns.height;

    // The first row always shows. Those after it give way to the latest.
    const auto room = static_cast<std::size_t>(std::max(4.0, area.height() / columns.height)) - 1;
    const std::size_t skipped = frames.size() > room ? frames.size() - room + 1 : 0;
    CallSpots spots;
    for (std::size_t index = 0; index < frames.size(); ++index, corner.ry() += columns.height) {
        const QRectF row(corner, QSizeF(area.width(), columns.height));
        if (index == 1 && skipped > 0) {
            drawFittedText(
                painter, row,
                phrase(translate("Algorithms", "⋮ %1 more", "rows that are left out"), skipped),
                plain, theme.mutedText);
            index += skipped - 1;
            continue;
        }
        const Call& call = moment.call(frames[index]);
        if (frames[index] == moment.step().call) {
            QPainterPath mark;
            mark.addRoundedRect(row, style.em * 0.25, style.em * 0.25);
            painter.fillPath(mark, currentWash(style));
        }
        put(columns.mask, maskLabel(call.used, max, fixed, columns.mask.width()), fixed,
            theme.text);
        put(columns.used, usedLabel(call.used, plain, columns.used.width()), plain, theme.text);
        put(columns.needed, QString::number(call.needed), plain, theme.text, Qt::AlignRight);
        if (moment.hasReturned(frames[index]))
            drawResult(painter, columns.result.translated(corner), call, style);
        spots.push_back({row, frames[index]});
    }
    return spots;
}

} // namespace caniwin
