#include "ui/figures/labels/label_layout.h"

#include "core/io/maths.h"
#include "ui/figures/drawing/text.h"
#include "ui/figures/labels/label_geometry.h"
#include "ui/figures/labels/label_placer.h"

#include <cmath>

namespace caniwin {

namespace {

LabelShape shapeWithin(const QString& text, double width, const Style& style) {
    const QFont font = LabelLayout::font(style);
    LabelShape shape{wrappedLines(text.trimmed(), font, std::max(width, style.em)), {}};
    double widest = 0;
    for (const QString& line : shape.lines)
        widest = std::max(widest, textWidth(line, font));
    shape.size = {widest + style.em * 0.8,
                  lineHeight(font) * static_cast<double>(shape.lines.size()) + style.em * 0.3};
    return shape;
}

/// The best first.
std::vector<LabelShape> shapesOf(const QString& text, const Style& style) {
    std::vector<LabelShape> shapes;
    for (const double ems : {17, 11, 34}) {
        LabelShape shape = shapeWithin(text, ems * style.em, style);
        // Lines of even length, if that takes no more of them.
        if (const auto count = static_cast<double>(shape.lines.size()); count > 1)
            if (LabelShape even = shapeWithin(
                    text,
                    std::min(ems * style.em,
                             textWidth(text, LabelLayout::font(style)) / count + style.em * 2),
                    style);
                even.lines.size() == shape.lines.size())
                shape = std::move(even);
        if (std::ranges::count(shapes, shape.lines, &LabelShape::lines) == 0)
            shapes.push_back(std::move(shape));
    }
    return shapes;
}

/// Entries in rows that wrap, at the foot of an area, of whose height they take `most` at most.
struct LabelKey {
    LabelKey(const QStringList& texts, const QRectF& area, double most, const Style& style) {
        QPointF next;
        double bottom = 0;
        for (const QString& text : texts) {
            const double indent =
                LabelLayout::badgeSize(static_cast<int>(entries.size()) + 1, style).width();
            const LabelShape shape = shapeWithin(text, area.width() - indent - style.em, style);
            const QSizeF size = shape.size + QSizeF(indent, 0);
            if (next.x() > 0 && next.x() + size.width() > area.width())
                next = {0, bottom};
            entries.emplace_back(QRectF(next, size), shape.lines);
            bottom = std::max(bottom, next.y() + size.height());
            next.rx() += size.width() + style.em * 0.5;
        }
        const auto isOutside = [&](const auto& entry) {
            return entry.first.bottom() > bottom || entry.first.right() > area.width();
        };
        if (bottom > most || std::ranges::any_of(entries, isOutside)) {
            const double note = std::min(style.em * 1.4, most);
            bottom = std::min(bottom, most - note);
            entries.erase(std::ranges::find_if(entries, isOutside), entries.end());
            overflow = {area.left(), area.bottom() - note, area.width(), note};
            bottom += note;
        }
        top = area.bottom() - bottom;
        for (auto& entry : entries)
            entry.first.translate(area.left(), top);
    }

    std::vector<std::pair<QRectF, QStringList>> entries;
    QRectF overflow;
    double top = 0;
};

} // namespace

LabelLayout::LabelLayout(const Labels& labels, const QRectF& area, const Style& style,
                         const Staging& staging, double spare)
    : room{area} {
    if (labels.empty())
        return;
    std::vector<std::vector<LabelShape>> shapes;
    for (const Label& label : labels)
        shapes.push_back(shapesOf(setMaths(label.text), style));

    // The words of all, with as narrow a band as will do.
    std::set<std::size_t> numbered;
    for (const double ems : {0.0, 2.8, 4.2, 6.0}) {
        if (ems * style.em > std::max(0.0, std::min(spare, area.height() * 0.3)))
            break;
        room.band = ems * style.em;
        LabelPlacer placer(labels, shapes, staging(room), style);
        const std::set<std::size_t> failed = placer.placeWords({});
        if (failed.empty()) {
            placer.untangle();
            bounds = placer.bounds();
            placed = std::move(placer.placed);
            return;
        }
        if (ems == 0)
            numbered = failed;
    }

    // The key takes room, which may cost more labels their words, and so lengthen the key.
    room.band = 0;
    std::set<std::size_t> unmarked;
    for (;;) {
        QStringList texts;
        for (const std::size_t index : numbered)
            texts.push_back((unmarked.contains(index) ? anchorText(labels[index].at) + ": " : "") +
                            setMaths(labels[index].text));
        const double gap = std::clamp(spare, 0.0, style.em * 0.3);
        const LabelKey key(texts, area,
                           std::max(0.0, std::min(area.height() / 2, spare - room.band - gap)),
                           style);
        room.area.setBottom(std::max(area.top(), key.top - gap));
        LabelPlacer placer(labels, shapes, staging(room), style);
        const std::size_t known = numbered.size() + unmarked.size();
        if (!placer.placeNumbers(numbered) && room.band == 0 && room.area.height() > style.em * 9 &&
            spare > style.em * 6) {
            room.band = style.em * 2.4;
            continue;
        }
        numbered.merge(placer.placeWords(numbered));
        for (const PlacedLabel& label : placer.placed)
            if (label.number > 0 && label.box.isEmpty())
                unmarked.insert(label.index);
        if (numbered.size() + unmarked.size() > known)
            continue;

        placer.untangle();
        bounds = placer.bounds();
        placed = std::move(placer.placed);
        overflow = key.overflow;
        for (PlacedLabel& label : placed) {
            const auto rank = static_cast<std::size_t>(
                std::distance(numbered.begin(), numbered.find(label.index)));
            if (label.number > 0 && rank < key.entries.size())
                std::tie(label.keyEntry, label.lines) = key.entries[rank];
        }
        return;
    }
}

QSizeF LabelLayout::badgeSize(int number, const Style& style) {
    return QSizeF(number < 10 ? 1.4 : number < 100 ? 1.8 : 2.3, 1.4) * style.em;
}

const PlacedLabel* LabelLayout::at(QPointF point) const {
    const auto found = std::ranges::find_if(placed, [point](const PlacedLabel& label) {
        return label.box.contains(point) || label.keyEntry.contains(point);
    });
    return found == placed.end() ? nullptr : &*found;
}

bool LabelLayout::strikes(const QRectF& rect) const {
    return std::ranges::any_of(placed, [&rect](const PlacedLabel& label) {
        return !label.box.isEmpty() &&
               (label.box.intersects(rect) || rect.contains(label.leader.p2()) ||
                crosses(label.leader, rect));
    });
}

QPointF LabelLayout::offsetFor(const PlacedLabel& label, QPointF middle) const {
    const QPointF way = nearestIn(bounds, middle) - middleOf(label.target);
    const auto share = [](double part, double whole) {
        return std::round(std::clamp(part / std::max(1.0, whole), -1.0, 1.0) * 1'000) / 1'000;
    };
    return {share(way.x(), bounds.width()), share(way.y(), bounds.height())};
}

std::size_t LabelLayout::leftOut() const {
    return static_cast<std::size_t>(std::ranges::count_if(
        placed, [](const PlacedLabel& label) { return label.lines.isEmpty(); }));
}

} // namespace caniwin
