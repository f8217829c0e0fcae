#include "ui/figures/trace/marks.h"

#include "ui/figures/drawing/text.h"

#include <QPainter>

namespace caniwin {

Shade resultShade(const Call& call) {
    return call.isHidden ? Shade::Hidden : shadeOf(call.winner());
}

QString resultLetter(const Call& call) {
    return call.isHidden ? "?"
           : call.wins   ? translate("Algorithms", "T", "true, in one letter")
                         : translate("Algorithms", "F", "false, in one letter");
}

void drawResult(QPainter& painter, const QRectF& rect, const Call& call, const Style& style) {
    const Shade shade = resultShade(call);
    const double side = std::min(rect.width(), rect.height());
    const double type = std::min(side * 0.72, style.em * 1.2);
    if (type < smallestType(style) && !style.theme.usesPatterns()) {
        painter.fillRect(rect, fillOf(shade, style.theme));
        return;
    }
    fillShape(painter, rect, shade, style, side * 0.16);
    if (type >= smallestType(style))
        drawTextOn(painter, rect, resultLetter(call), style.font(type / style.em, QFont::DemiBold),
                   shade, style);
}

LegendItem letterLegend() {
    return {translate("Algorithms", "T, F: true or false for the player to pick")};
}

QString maskLabel(textbook::Mask used, int max, const QFont& font, double width) {
    // drawFittedText() makes up the rest by shrinking the type.
    const int room = static_cast<int>(width * 1.25 / textWidth("0", font));
    return max <= room ? binary(used, max) : "…" + binary(used, room - 1);
}

QPen currentPen(const Style& style) {
    return {style.theme.accent, style.em * 0.16, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

QColor currentWash(const Style& style) {
    return withAlpha(style.theme.accent, style.theme.isDark ? 0.24F : 0.14F);
}

double smallestType(const Style& style) {
    return std::max({7.0, style.em * 0.45, style.smallestType});
}

} // namespace caniwin
