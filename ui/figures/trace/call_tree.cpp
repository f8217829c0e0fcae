#include "ui/figures/drawing/text.h"
#include "ui/figures/trace/call_layout.h"
#include "ui/figures/trace/marks.h"
#include "ui/figures/trace/painters.h"

#include <QPainter>

#include <map>

namespace caniwin {
namespace {

QPainterPath diamondIn(const QRectF& rect) {
    const QPointF centre = rect.center();
    QPainterPath shape;
    shape.addPolygon(QPolygonF{{centre.x(), rect.top()},
                               {rect.right(), centre.y()},
                               {centre.x(), rect.bottom()},
                               {rect.left(), centre.y()}});
    shape.closeSubpath();
    return shape;
}

QPainterPath callShape(const QRectF& rect, bool isHit) {
    const double grow = rect.width() * 0.08;
    if (isHit)
        return diamondIn(rect.adjusted(-grow, -grow, grow, grow));
    QPainterPath shape;
    shape.addEllipse(rect);
    return shape;
}

/// A dashed curve that sags between two points and ends in an arrowhead.
void drawHitLink(QPainter& painter, QPointF from, QPointF to, double sag, QPen pen) {
    const double inward = (to.x() - from.x()) * 0.12;
    const QPointF approach = to + QPointF(-inward, sag);
    QPainterPath curve(from);
    curve.cubicTo(from + QPointF(inward, sag), approach, to);
    QLineF barb(to, approach);
    barb.setLength(pen.widthF() * 4.5);
    QPainterPath head(to);
    for (const double turn : {26, -52}) {
        barb.setAngle(barb.angle() + turn);
        head.lineTo(barb.p2());
    }
    painter.fillPath(head, pen.color());
    pen.setDashPattern({2, 2.2});
    painter.strokePath(curve, pen);
}

class CallTreePainter {
public:
    CallTreePainter(QPainter& painter, const QRectF& area, const Shown<TraceMoment>& moment,
                    const Style& style)
        : painter_(painter), moment_(moment), style_(style), stack_(moment.stack()) {
        const double deepest = moment.trace().deepest() + 1;
        const double smallest = std::max(std::min(area.height() / deepest * 0.72, style.em * 1.35),
                                         std::ceil(style.smallestType) / typePerSize);
        layout_ = layOutCalls(moment, area.width() / (std::max(smallest, 3.0) * slotPerSize) - 0.5);
        const double rows = std::max(3, layout_.rows);
        slot_ = area.width() / (layout_.width + 0.5);
        size_ = std::min(
            {std::max(smallest, area.height() / rows * 0.56), style.em * 3.6, slot_ / slotPerSize});
        slot_ = std::min(slot_, size_ * 5);
        rowPitch_ = (area.height() - size_ * 1.4) / (rows - 0.75);
        origin_ = {area.center().x() - layout_.width * slot_ / 2, area.top() + size_ * 0.7};
    }

    CallSpots draw() {
        for (const CallNode& node : layout_.nodes)
            if (node.parent)
                drawEdge(node);
        drawHitLinks();
        CallSpots spots;
        for (const CallNode& node : layout_.nodes) {
            node.folded > 0 ? drawFold(node) : drawCall(node);
            spots.push_back({rectOf(node), node.call, node.folded > 0});
        }
        return spots;
    }

private:
    static constexpr double slotPerSize = 1.22;
    /// In a small circle; a large one has room to spare.
    static constexpr double typePerSize = 0.6;

    QRectF rectOf(const CallNode& node) const {
        QRectF rect(0, 0, size_, size_);
        if (node.folded > 0)
            rect.setSize({(node.width() - 0.08) * size_ * slotPerSize, size_ * 0.8});
        rect.moveCenter(origin_ + QPointF(node.x * slot_, node.depth * rowPitch_));
        return rect;
    }

    bool isOnStack(CallIndex call) const { return std::ranges::binary_search(stack_, call); }

    QPen accentPen(double weight) const {
        QPen pen = currentPen(style_);
        pen.setWidthF(std::clamp(size_ * 0.1, 1.0, std::max(1.0, pen.widthF())) * weight);
        return pen;
    }

    void drawEdge(const CallNode& node) {
        const QPointF from = rectOf(layout_.nodes[*node.parent]).center();
        const QRectF to = rectOf(node);
        const QColor colour = withAlpha(style_.theme.mutedText, node.folded > 0 ? 0.16F : 0.6F);
        if (node.folded > 0) {
            QPainterPath wedge(from);
            wedge.lineTo(to.left() + to.width() * 0.12, to.top());
            wedge.lineTo(to.right() - to.width() * 0.12, to.top());
            painter_.fillPath(wedge, colour);
            return;
        }
        painter_.setPen(isOnStack(node.call) ? accentPen(1.1) : QPen(colour, style_.em * 0.07));
        painter_.drawLine(from, to.center());
    }

    void drawHitLinks() {
        std::map<CallIndex, QPointF> feet;
        for (const CallNode& node : layout_.nodes)
            if (node.folded == 0)
                feet[node.call] = rectOf(node).center() + QPointF(0, size_ * 0.56);
        for (const auto& [call, foot] : feet) {
            if (!moment_.isHit(call) || !feet.contains(*moment_.call(call).storedBy))
                continue;
            const QPointF target = feet.at(*moment_.call(call).storedBy);
            QPen pen = accentPen(isOnStack(call) ? 1 : 0.55);
            pen.setColor(withAlpha(pen.color(), isOnStack(call) ? 1 : 0.5F));
            const double deepest = std::max(size_ * 0.45, (rowPitch_ - size_) * 0.6);
            drawHitLink(painter_, foot, target,
                        std::min(deepest, size_ * 0.3 + (foot.x() - target.x()) * 0.15), pen);
        }
    }

    void drawFold(const CallNode& node) {
        if (size_ * typePerSize >= smallestType(style_) - 0.5)
            drawFittedText(painter_, rectOf(node), node.foldLabel(),
                           style_.font(std::min(0.95, size_ * typePerSize / style_.em)),
                           style_.theme.mutedText);
    }

    void drawCall(const CallNode& node) {
        const Call& call = moment_.call(node.call);
        const QRectF rect = rectOf(node);
        const bool isHit = moment_.isHit(node.call);
        const QPainterPath shape = callShape(rect, isHit);
        const double type = std::clamp(style_.em, size_ * 0.48, size_ * typePerSize);
        const QFont font = style_.font(type / style_.em, QFont::DemiBold);
        const QString label = type < smallestType(style_) - 0.5 ? ""
                              : call.parent                     ? QString::number(call.pick)
                                                                : "∅";
        const std::optional<CallIndex> current = moment_.step().call;
        if (node.call == current ||
            (current && moment_.isHit(*current) && moment_.call(*current).storedBy == node.call)) {
            const double halo = size_ * 0.17;
            const QPainterPath ring = callShape(rect.adjusted(-halo, -halo, halo, halo), isHit);
            painter_.fillPath(ring, style_.theme.background);
            painter_.strokePath(ring, accentPen(1));
        }
        if (!moment_.hasReturned(node.call)) {
            painter_.fillPath(shape, style_.theme.background);
            painter_.strokePath(shape, accentPen(0.8));
            drawFittedText(painter_, rect, label, font, style_.theme.text);
            return;
        }
        const Shade shade = resultShade(call);
        fillShape(painter_, shape, shade, style_);
        drawTextOn(painter_, rect, label, font, shade, style_);
        if (size_ * 0.42 >= smallestType(style_))
            drawBadge(rect, call);
    }

    void drawBadge(const QRectF& node, const Call& call) {
        const double type = std::max(size_ * 0.34, std::ceil(smallestType(style_)));
        QRectF badge(0, 0, type * 1.3, type * 1.3);
        badge.moveCenter(node.center() + QPointF(size_ * 0.4, -size_ * 0.4));
        const QPainterPath disc = callShape(badge, false);
        painter_.fillPath(disc, style_.theme.background);
        painter_.strokePath(disc, QPen(style_.theme.line, style_.em * 0.06));
        drawFittedText(painter_, badge, resultLetter(call),
                       style_.font(type / style_.em, QFont::DemiBold), style_.theme.text);
    }

    QPainter& painter_;
    const Shown<TraceMoment>& moment_;
    const Style& style_;
    std::vector<CallIndex> stack_;
    CallLayout layout_;
    /// Of a call's circle.
    double size_ = 0;
    double slot_ = 0;
    double rowPitch_ = 0;
    QPointF origin_;
};

} // namespace

CallSpots drawCallTree(QPainter& painter, const QRectF& area, const Shown<TraceMoment>& moment,
                       const Style& style) {
    if (area.isEmpty())
        return {};
    painter.setRenderHint(QPainter::Antialiasing);
    if (moment.counts().calls > 0)
        return CallTreePainter(painter, area, moment, style).draw();
    drawFittedText(painter, area,
                   moment.isLast() ? translate("Algorithms", "No call is needed")
                                   : translate("Algorithms", "No call yet"),
                   style.font(), style.theme.mutedText);
    return {};
}

std::vector<LegendItem> callTreeLegend(const Shown<TraceMoment>& moment, const Style& style) {
    return legendOfCalls(moment, style, nullptr);
}

std::vector<LegendItem> legendOfCalls(const Shown<TraceMoment>& moment, const Style& style,
                                      const CallSpots* drawn) {
    const auto isAnyDrawn = [drawn](const auto& isOfKind) {
        return drawn == nullptr || std::ranges::any_of(*drawn, isOfKind);
    };
    std::vector<LegendItem> items;
    for (const Shade shade : {Shade::First, Shade::Second, Shade::Hidden})
        if ((shade != Shade::Hidden || style.answers.areHidden) &&
            isAnyDrawn([&](const CallSpot& spot) {
                return moment.hasReturned(spot.call) &&
                       resultShade(moment.call(spot.call)) == shade;
            }))
            items.push_back(legendItem(shade));
    const bool hasResults = !items.empty();
    if (drawn == nullptr || !moment.stack().empty())
        items.push_back({translate("Algorithms", "On the stack"),
                         [](QPainter& painter, const QRectF& key, const Style& look) {
                             painter.strokePath(callShape(key.adjusted(1, 1, -1, -1), false),
                                                QPen(look.theme.accent, look.em * 0.12));
                         }});
    const auto drawHit = [](QPainter& painter, const QRectF& key, const Style& look) {
        const QRectF hit(key.right() - key.height(), key.top(), key.height(), key.height());
        painter.fillPath(diamondIn(hit), look.theme.mutedText);
        drawHitLink(painter, {hit.left(), key.center().y()}, {key.left(), key.center().y()}, 0,
                    QPen(look.theme.accent, look.em * 0.1));
    };
    if (moment.run().hasMemo() &&
        isAnyDrawn([&](const CallSpot& spot) { return moment.isHit(spot.call); }))
        items.push_back(
            {style.isOnSlide() || drawn != nullptr
                 ? translate("Algorithms", "Memo hit")
                 : translate("Algorithms", "Memo hit, pointing to the call that stored it"),
             drawHit, 2.4});
    if (isAnyDrawn(&CallSpot::isFold))
        items.push_back({translate("Algorithms", "+n: so many calls are not drawn")});
    if (hasResults)
        items.push_back(letterLegend());
    return items;
}

} // namespace caniwin
