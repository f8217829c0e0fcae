#include "ui/figures/drawing/text.h"
#include "ui/figures/trace/marks.h"
#include "ui/figures/trace/painters.h"

#include <QPainter>

#include <cmath>

namespace caniwin {
namespace {

using textbook::Mask;

/// The mask that the step is about; between calls, that of the start of the game.
Mask maskInFocus(const Shown<TraceMoment>& moment) {
    if (moment.step().call)
        return moment.call(*moment.step().call).used;
    return moment.counts().calls == 0 && !moment.trace().calls().empty() ? moment.call(0).used : 0;
}

void ringEntry(QPainter& painter, const QRectF& rect, const Style& style,
               Qt::PenStyle dashes = Qt::SolidLine) {
    QPen pen = currentPen(style);
    const double gap = pen.widthF() * 0.6;
    QPainterPath ring;
    ring.addRoundedRect(rect.adjusted(-gap, -gap, gap, gap), gap * 2, gap * 2);
    painter.strokePath(ring, QPen(style.theme.background, pen.widthF() * 1.9));
    if (dashes != Qt::SolidLine)
        pen.setDashPattern({0.6, 1.7});
    painter.strokePath(ring, pen);
}

/// Takes a line off the bottom of the area to say which part of the table shows.
void drawPageNote(QPainter& painter, QRectF area, const QString& note, const Style& style) {
    area.setTop(area.bottom() - style.em * 1.2);
    drawFittedText(painter, area, note, style.font(0.85), style.theme.mutedText, Qt::AlignLeft);
}

/// Entries in columns, as "mask result".
struct EntryList {
    QFont font;
    QSizeF entry;
    std::size_t rows = 1;
    std::size_t columns = 1;

    EntryList(const QSizeF& area, int max, double type, const Style& style)
        : font(style.fixedFont(type / style.em)),
          entry(textWidth(QString(max, '0'), font) + type * 2.9, type * 1.6) {
        rows = static_cast<std::size_t>(std::max(1.0, area.height() / entry.height()));
        columns = static_cast<std::size_t>(std::max(1.0, area.width() / entry.width()));
        entry.setWidth(area.width() / static_cast<double>(columns));
    }
    std::size_t capacity() const { return rows * columns; }
};

CallSpots drawHashMemo(QPainter& painter, const QRectF& area, const Shown<TraceMoment>& moment,
                       const Style& style) {
    const std::span<const CallIndex> memo = moment.memo();
    if (memo.empty()) {
        drawFittedText(painter, area, translate("Algorithms", "The memo is empty"), style.font(),
                       style.theme.mutedText);
        return {};
    }
    const int max = moment.run().game.max;
    const double smallest = std::max({10.0, style.em * 0.5, std::ceil(style.smallestType * 1.03)});
    double type = std::round(style.em * 1.1);
    while (type > smallest && EntryList(area.size(), max, type, style).capacity() < memo.size())
        --type;
    const bool isPaged = EntryList(area.size(), max, type, style).capacity() < memo.size();
    const EntryList list(area.size() - QSizeF(0, isPaged ? style.em * 1.3 : 0), max, type, style);

    const std::optional<CallIndex> current =
        moment.step().call ? moment.storerOf(maskInFocus(moment)) : std::nullopt;
    const auto focus = static_cast<std::size_t>(
        std::ranges::find(memo, current.value_or(memo.back())) - memo.begin());
    // It scrolls by whole columns, so that entries keep their rows.
    const std::size_t lastColumn = std::max(focus / list.rows, list.columns - 1);
    const std::size_t first = (lastColumn + 1 - list.columns) * list.rows;
    const std::size_t end = std::min(memo.size(), first + list.capacity());

    CallSpots spots;
    for (std::size_t index = first; index < end; ++index) {
        const Call& call = moment.call(memo[index]);
        const std::size_t column = (index - first) / list.rows;
        const QRectF place(area.left() + static_cast<double>(column) * list.entry.width(),
                           area.top() +
                               static_cast<double>(index % list.rows) * list.entry.height(),
                           list.entry.width(), list.entry.height());
        const QString mask = maskLabel(call.used, max, list.font, place.width() - type * 2.4);
        const double maskWidth = std::min(textWidth(mask, list.font), place.width() - type * 2.4);
        const QRectF entry(place.left() + type * 0.2, place.top() + type * 0.12,
                           maskWidth + type * 2, type * 1.36);
        painter.fillRect(entry.adjusted(0, 0, -type * 0.3, 0),
                         memo[index] == current ? currentWash(style) : style.theme.surface);
        drawFittedText(painter, {entry.left() + type * 0.3, entry.top(), maskWidth, entry.height()},
                       mask, list.font, style.theme.text);
        drawResult(painter, entry.adjusted(entry.width() - entry.height(), 0, 0, 0), call, style);
        spots.push_back({entry, memo[index]});
    }
    if (current)
        ringEntry(painter, spots[focus - first].rect, style);
    if (isPaged)
        drawPageNote(painter, area,
                     phrase(translate("Algorithms", "Entries %1 to %2 of %3"),
                            grouped(static_cast<std::int64_t>(first + 1)),
                            grouped(static_cast<std::int64_t>(end)), grouped(std::ssize(memo))),
                     style);
    return spots;
}

/// A cell for each mask. Its row gives its high bits and its column the low ones; a table too large
/// to draw shows the masks that share their highest bits with the one in focus.
struct MaskGrid {
    int rowBits = 0;
    int columnBits = 0;
    QSizeF cell{0, 0};
    QPointF corner;

    double side() const { return std::min(cell.width(), cell.height()); }
    int bits() const { return rowBits + columnBits; }
    QRectF rectOf(Mask mask) const {
        const Mask row = (mask >> columnBits) % (Mask{1} << rowBits);
        const Mask column = mask % (Mask{1} << columnBits);
        const double gap = side() * 0.05;
        return QRectF(corner + QPointF(static_cast<double>(column) * cell.width(),
                                       static_cast<double>(row) * cell.height()),
                      cell)
            .adjusted(gap, gap, -gap, -gap);
    }
};

MaskGrid gridFor(const QRectF& area, int max, const QFont& labels, const Style& style) {
    constexpr int mostBits = 12;
    const double digit = textWidth("0", labels);
    const double head = labels.pixelSize() * 1.6;
    MaskGrid best;
    for (int bits = std::min(max, mostBits); bits > 0 && best.side() < style.em * 0.3; --bits) {
        best = {};
        const double height = area.height() - head - (bits < max ? style.em * 1.4 : 2);
        for (int rowBits = 0; rowBits < bits; ++rowBits) {
            const double margin = (rowBits + 1.6) * digit;
            const MaskGrid grid{
                rowBits,
                bits - rowBits,
                {std::min(std::ldexp(area.width() - margin - 2, rowBits - bits), style.em * 10),
                 std::min(std::ldexp(height, -rowBits), style.em * 7)},
                area.topLeft() + QPointF(margin, head)};
            if (grid.side() > best.side())
                best = grid;
        }
    }
    return best;
}

void drawGridLabels(QPainter& painter, const MaskGrid& grid, const QFont& font,
                    const Style& style) {
    const double type = font.pixelSize();
    const double digit = textWidth("0", font);
    const auto stride = [](double room, double cell) {
        return std::bit_ceil(static_cast<Mask>(std::ceil(room / cell)));
    };
    const double width = (grid.columnBits + 1) * digit;
    const Mask columns = Mask{1} << grid.columnBits;
    const Mask columnStride = stride(width + digit, grid.cell.width());
    for (Mask column = 0; column < columns && columnStride <= columns; column += columnStride) {
        const QRectF cell = grid.rectOf(column);
        drawFittedText(
            painter,
            {cell.left(), cell.top() - type * 1.6, std::max(width + 1, cell.width()), type * 1.4},
            "…" + binary(column, grid.columnBits), font, style.theme.mutedText);
    }
    for (Mask row = 0; grid.rowBits > 0 && row < Mask{1} << grid.rowBits;
         row += stride(type * 1.3, grid.cell.height())) {
        const QRectF cell = grid.rectOf(row << grid.columnBits);
        const double side = (grid.rowBits + 1.4) * digit;
        drawFittedText(painter, {grid.corner.x() - side, cell.top(), side, cell.height()},
                       binary(row, grid.rowBits) + "…", font, style.theme.mutedText, Qt::AlignLeft);
    }
}

CallSpots drawArrayMemo(QPainter& painter, const QRectF& area, const Shown<TraceMoment>& moment,
                        const Style& style) {
    const int max = moment.run().game.max;
    const QFont labels = style.fixedFont(0.78);
    const MaskGrid grid = gridFor(area, max, labels, style);
    if (grid.side() <= 0)
        return {};
    drawGridLabels(painter, grid, labels, style);
    const Mask page = maskInFocus(moment) >> grid.bits();
    const QColor empty = withAlpha(style.theme.mutedText, 0.14F);
    CallSpots spots;
    for (Mask mask = page << grid.bits(); mask >> grid.bits() == page; ++mask) {
        const QRectF cell = grid.rectOf(mask);
        if (const std::optional<CallIndex> storer = moment.storerOf(mask)) {
            drawResult(painter, cell, moment.call(*storer), style);
            spots.push_back({cell, *storer});
        } else {
            painter.fillRect(cell, empty);
        }
    }
    for (const CallIndex entry : moment.entriesRead())
        if (const Mask mask = moment.call(entry).used; mask >> grid.bits() == page)
            ringEntry(painter, grid.rectOf(mask), style, Qt::DotLine);
    if (moment.step().call)
        ringEntry(painter, grid.rectOf(maskInFocus(moment)), style);
    if (grid.bits() < max)
        drawPageNote(
            painter, area,
            phrase(translate("Algorithms", "Masks that start %1"), binary(page, max - grid.bits())),
            style);
    return spots;
}

LegendItem ringItem(const QString& label, Qt::PenStyle dashes) {
    return {label, [dashes](QPainter& painter, const QRectF& key, const Style& style) {
                const double inset = style.em * 0.15;
                ringEntry(painter, key.adjusted(inset, inset, -inset, -inset), style, dashes);
            }};
}

} // namespace

CallSpots drawMemoTable(QPainter& painter, const QRectF& area, const Shown<TraceMoment>& moment,
                        const Style& style) {
    painter.setRenderHint(QPainter::Antialiasing);
    return moment.run().engine == Engine::MemoHash ? drawHashMemo(painter, area, moment, style)
                                                   : drawArrayMemo(painter, area, moment, style);
}

std::vector<LegendItem> memoTableLegend(const Shown<TraceMoment>& moment, const Style& style) {
    std::vector<LegendItem> items{legendItem(Shade::First), legendItem(Shade::Second)};
    if (style.answers.areHidden)
        items.push_back(legendItem(Shade::Hidden));
    items.push_back(ringItem(translate("Algorithms", "This step's mask"), Qt::SolidLine));
    if (!moment.run().makesCalls())
        items.push_back(
            ringItem(translate("Algorithms", "Read for it", "entries read for this step's mask"),
                     Qt::DotLine));
    items.push_back(letterLegend());
    items.push_back({translate("Algorithms", "The last digit of a mask is the number 1")});
    return items;
}

} // namespace caniwin
