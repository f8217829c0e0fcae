#include "ui/figures/drawing/text.h"

#include <QFontMetricsF>
#include <QPainter>
#include <QTextLayout>

namespace caniwin {

double textWidth(const QString& text, const QFont& font) {
    return QFontMetricsF(font).horizontalAdvance(text);
}

void drawFittedText(QPainter& painter, const QRectF& rect, const QString& text, QFont font,
                    const QColor& colour, Qt::Alignment alignment) {
    if (text.isEmpty() || rect.width() <= 0)
        return;
    // A rect made from textWidth() may have lost a little to rounding.
    const double room = rect.width() + 0.1;
    QString shown = text;
    double width = textWidth(text, font);
    if (width > room) {
        const double size = font.pixelSize();
        font.setPixelSize(std::max({1, static_cast<int>(size * room / width), qRound(size * 0.7)}));
        shown = QFontMetricsF(font).elidedText(text, Qt::ElideRight, room);
        width = textWidth(shown, font);
    }
    const double share = alignment.testFlag(Qt::AlignRight)     ? 1
                         : alignment.testFlag(Qt::AlignHCenter) ? 0.5
                                                                : 0;
    painter.setFont(font);
    painter.setPen(colour);
    // Capitals and digits are about 0.72 of the size tall.
    painter.drawText(QPointF(rect.left() + (rect.width() - width) * share,
                             rect.center().y() + font.pixelSize() * 0.36),
                     shown);
}

QStringList wrappedLines(const QString& text, const QFont& font, double width) {
    QStringList lines;
    if (text.isEmpty())
        return lines;
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    option.setUseDesignMetrics(true);
    for (const QString& paragraph : text.split('\n')) {
        QTextLayout layout(paragraph, font);
        layout.setTextOption(option);
        layout.beginLayout();
        for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
            line.setLineWidth(width);
            lines << paragraph.mid(line.textStart(), line.textLength()).trimmed();
        }
        layout.endLayout();
    }
    return lines;
}

double drawWrappedText(QPainter& painter, const QRectF& rect, const QString& text,
                       const QFont& font, const QColor& colour, Qt::Alignment alignment) {
    QStringList lines = wrappedLines(text, font, rect.width());
    const double height = lineHeight(font);
    const auto room = static_cast<qsizetype>(rect.height() / height + 0.01);
    if (room < 1)
        return 0;
    if (lines.size() > room) {
        lines[room - 1] = QFontMetricsF(font).elidedText(lines.mid(room - 1).join(' '),
                                                         Qt::ElideRight, rect.width());
        lines.resize(room);
    }
    QRectF row(rect.left(), rect.top(), rect.width(), height);
    for (const QString& line : lines) {
        drawFittedText(painter, row, line, font, colour, alignment);
        row.translate(0, height);
    }
    return row.top() - rect.top();
}

} // namespace caniwin
