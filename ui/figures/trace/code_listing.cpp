#include "ui/figures/drawing/text.h"
#include "ui/figures/trace/marks.h"
#include "ui/figures/trace/painters.h"

#include <QPainter>

#include <cmath>

namespace caniwin {

void drawCodeLines(QPainter& painter, const QRectF& area, const std::vector<CodeLine>& lines,
                   StepKind current, const Style& style) {
    const double count = static_cast<double>(lines.size());
    const double margin = style.em * 0.4;
    double widest = 0;
    for (const CodeLine& line : lines)
        widest = std::max(widest, textWidth(line.text, style.fixedFont()));
    const double type = std::floor(std::min({style.em * (area.width() - margin) / widest,
                                             area.height() / count / 1.2, style.em * 1.15}));
    const QFont font = style.fixedFont(type / style.em);

    QRectF row(area.topLeft(), QSizeF(area.width(), std::min(area.height() / count, type * 1.65)));
    for (const CodeLine& line : lines) {
        if (line.step == current) {
            painter.fillRect(row, currentWash(style));
            painter.fillRect(QRectF(row.topLeft(), QSizeF(margin * 0.4, row.height())),
                             style.theme.accent);
        }
        drawFittedText(painter, row.adjusted(margin, 0, 0, 0), line.text, font, style.theme.text,
                       Qt::AlignLeft);
        row.translate(0, row.height());
    }
}

CallSpots drawPseudocode(QPainter& painter, const QRectF& area, const Shown<TraceMoment>& moment,
                         const Style& style) {
    drawCodeLines(painter, area, pseudocode(moment.run()), moment.step().kind, style);
    return {};
}

} // namespace caniwin
