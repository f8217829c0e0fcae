#include "ui/figures/drawing/text.h"

#include "core/io/language.h"
#include "core/io/maths.h"
#include "core/io/text.h"
#include "ui/figures/style.h"

#include <QFontMetricsF>
#include <QLocale>
#include <QPaintEngine>
#include <QPainter>
#include <QTextLayout>

namespace caniwin {
namespace {

constexpr QLatin1String codedLineMark("caniwinCodedLine");

/// `share` is how far along the line its anchor is: 0, a half or 1.
QString codedForSvg(const QString& line, double share) {
    // SVG's own direction attribute would also swap the anchors, though not in every viewer.
    const QString embedded = line.isRightToLeft() ? QChar(0x202B) + line + QChar(0x202C) : line;
    return codedLineMark +
           QString(share == 0   ? "s"
                   : share == 1 ? "z"
                                : "m") +
           embedded.toUtf8().toHex();
}

/// A font may swap a sign beside digits or capitals for a raised twin, or join two letters. Such a
/// glyph stands for no character, so it is lost when text is copied from a PDF.
bool hasNamelessGlyph(const QString& line, const QFont& font) {
    // These scripts cannot be read without such glyphs, and nor can many emoji.
    if (std::ranges::any_of(line, [](QChar letter) {
            return letter.script() > QChar::Script_Cyrillic || letter.isSurrogate();
        }))
        return false;
    return std::ranges::any_of(glyphRunsOf(line, font), [&line](const QGlyphRun& run) {
        const QList<quint32> named = run.rawFont().glyphIndexesForString(line);
        return std::ranges::any_of(run.glyphIndexes(),
                                   [&named](quint32 glyph) { return !named.contains(glyph); });
    });
}

/// One line of set text, in the styles that its marks stand for.
struct MathsLine {
    MathsLine(const QString& set, const QFont& font) {
        QString text;
        QList<QTextLayout::FormatRange> formats;
        for (const TextRun& run : runsOf(set)) {
            QTextCharFormat format;
            format.setFontItalic(run.isItalic || font.italic());
            format.setFontKerning(run.level == Level::Line);
            if (run.level != Level::Line)
                format.setVerticalAlignment(run.level == Level::Raised
                                                ? QTextCharFormat::AlignSuperScript
                                                : QTextCharFormat::AlignSubScript);
            formats.push_back(
                {static_cast<int>(text.size()), static_cast<int>(run.text.size()), format});
            text += run.text;
        }
        QTextOption option(Qt::AlignLeft | Qt::AlignAbsolute);
        option.setUseDesignMetrics(true);
        option.setFlags(QTextOption::IncludeTrailingSpaces);
        layout.setText(text);
        layout.setFont(font);
        layout.setTextOption(option);
        layout.setFormats(formats);
        layout.beginLayout();
        line = layout.createLine();
        layout.endLayout();
    }

    QTextLayout layout;
    QTextLine line;
};

/// Qt leaves a gap for each in a PDF.
void drawEmojiAsImages(QPainter& painter, QPointF start, const MathsLine& text) {
    constexpr int fineness = 4;
    for (const QGlyphRun& run : text.line.glyphRuns()) {
        const QRawFont font = run.rawFont();
        if (font.fontTable("CBLC").isEmpty() && font.fontTable("CPAL").isEmpty())
            continue;
        const double margin = text.line.height() / 4;
        const QRectF bounds = run.boundingRect().adjusted(-margin, -margin, margin, margin);
        QImage image((bounds.size() * fineness).toSize(), QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        QPainter inside(&image);
        inside.scale(fineness, fineness);
        inside.drawGlyphRun(-bounds.topLeft(), run);
        inside.end();
        painter.drawImage(bounds.translated(start - QPointF(0, text.line.ascent())), image);
    }
}

} // namespace

SvgLine decodedFromSvg(const QString& written) {
    if (!written.startsWith(codedLineMark))
        return {written, {}};
    const QString code = written.mid(codedLineMark.size());
    return {QString::fromUtf8(QByteArray::fromHex(code.mid(1).toLatin1())),
            code.startsWith('m')   ? "middle"
            : code.startsWith('z') ? "end"
                                   : ""};
}

QList<QGlyphRun> glyphRunsOf(const QString& text, const QFont& font) {
    QTextLayout layout(plainOfSetText(text).simplified(), font);
    layout.beginLayout();
    layout.createLine();
    layout.endLayout();
    return layout.glyphRuns();
}

bool canDraw(const QString& text, const QFont& font) {
    // With no font at all, Qt makes one up that has a box for every character and no tables.
    return std::ranges::none_of(glyphRunsOf(text, font), [](const QGlyphRun& run) {
        return run.glyphIndexes().contains(0U) || run.rawFont().fontTable("head").isEmpty();
    });
}

bool hasFontFor(const QString& language) {
    return language == "en" || canDraw(QLocale(language).nativeLanguageName(), Style().font());
}

void requireFonts() {
    if (!canDraw("Wins 0123456789", Style().font()))
        throw WriteError(
            translate("Export", "no font is installed, so text cannot be drawn; install one, such "
                                "as Debian's fonts-inter or fonts-dejavu-core"));
    if (!hasFontFor(languageTag()))
        throw WriteError(phrase(
            translate("Export",
                      "no installed font can show %1; install one, such as Debian's fonts-noto-cjk",
                      "%1 is a language, in English"),
            QLocale::languageToString(QLocale(languageTag()).language())));
}

double textWidth(const QString& text, const QFont& font) {
    return hasMathsMarks(text) ? MathsLine(text, font).line.naturalTextWidth()
                               : QFontMetricsF(font).horizontalAdvance(text);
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
    const QPaintEngine::Type output = painter.paintEngine()->type();
    if (output == QPaintEngine::Pdf && hasNamelessGlyph(shown, font))
        font.setStyleStrategy(QFont::PreferNoShaping);
    painter.setFont(font);
    painter.setPen(colour);
    // On a widget, a painter takes the window's direction.
    const Qt::LayoutDirection before = painter.layoutDirection();
    painter.setLayoutDirection(Qt::LayoutDirectionAuto);
    // Capitals and digits are about 0.72 of the size tall.
    const QPointF start(rect.left() +
                            (rect.width() - (output == QPaintEngine::SVG ? 0 : width)) * share,
                        rect.center().y() + font.pixelSize() * 0.36);
    if (output == QPaintEngine::SVG) {
        painter.drawText(start, codedForSvg(shown, share));
    } else if (hasMathsMarks(shown)) {
        const MathsLine maths(shown, font);
        maths.line.draw(&painter, start - QPointF(0, maths.line.ascent()));
    } else {
        painter.drawText(start, shown);
    }
    if (output == QPaintEngine::Pdf && shown != QString::fromLatin1(shown.toLatin1()))
        drawEmojiAsImages(painter, start, {shown, font});
    painter.setLayoutDirection(before);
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
            if (const bool isRightToLeft = paragraph.isRightToLeft();
                lines.back().isRightToLeft() != isRightToLeft)
                lines.back().prepend(QChar(isRightToLeft ? 0x200F : 0x200E));
        }
        layout.endLayout();
    }
    return lines;
}

double drawTextLines(QPainter& painter, const QRectF& rect, const QStringList& lines,
                     const QFont& font, const QColor& colour, Qt::Alignment alignment) {
    QRectF row(rect.left(), rect.top(), rect.width(), lineHeight(font));
    for (const QString& line : lines) {
        drawFittedText(painter, row, line, font, colour,
                       alignment == Qt::AlignLeft && line.isRightToLeft() ? Qt::AlignRight
                                                                          : alignment);
        row.translate(0, row.height());
    }
    return row.top() - rect.top();
}

double drawWrappedText(QPainter& painter, const QRectF& rect, const QString& text,
                       const QFont& font, const QColor& colour, Qt::Alignment alignment) {
    QStringList lines = wrappedLines(text, font, rect.width());
    const auto room = static_cast<qsizetype>(rect.height() / lineHeight(font) + 0.01);
    if (room < 1)
        return 0;
    if (lines.size() > room) {
        lines[room - 1] = QFontMetricsF(font).elidedText(lines.mid(room - 1).join(' '),
                                                         Qt::ElideRight, rect.width());
        lines.resize(room);
    }
    return drawTextLines(painter, rect, lines, font, colour, alignment);
}

} // namespace caniwin
