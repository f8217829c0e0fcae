#pragma once

#include <QColor>
#include <QFont>
#include <QGlyphRun>
#include <QRectF>
#include <QStringList>

class QPainter;

/// Plain or set text that stays inside its place without clipping, which SVG output ignores.
namespace caniwin {

double textWidth(const QString& text, const QFont& font);

/// One line in its own direction, centred on the rect's height. If it is too wide it shrinks by up
/// to 30%, and is then elided. Leaves the painter's pen and font changed.
void drawFittedText(QPainter& painter, const QRectF& rect, const QString& text, QFont font,
                    const QColor& colour, Qt::Alignment alignment = Qt::AlignHCenter);

/// Broken between words where possible, and at line ends. A line that alone would read the other
/// way than its paragraph starts with an invisible mark of direction.
QStringList wrappedLines(const QString& text, const QFont& font, double width);

QList<QGlyphRun> glyphRunsOf(const QString& text, const QFont& font);

/// Whether the installed fonts have every character, with none left to be drawn as a box.
bool canDraw(const QString& text, const QFont& font);
/// Whether the installed fonts can write a language, given as its code.
bool hasFontFor(const QString& language);
/// Throws a WriteError if no font is installed, where Qt would silently draw boxes.
void requireFonts();

/// Whether it is that of a formula's raised or lowered part, which may be below the smallest type.
inline bool isScriptFont(const QFont& font) {
    return !font.kerning();
}

struct SvgLine {
    QString text;
    /// Empty for its start.
    QString anchor;
};
/// A line drawn into an SVG is coded with its anchor, for which Qt's generator has no place.
SvgLine decodedFromSvg(const QString& written);

/// From one wrapped line to the next.
inline double lineHeight(const QFont& font) {
    return font.pixelSize() * 1.35;
}

/// From the rect's top down. Returns the height used. Qt::AlignLeft stands for where a line begins:
/// at the right if it is in Arabic or Hebrew.
double drawTextLines(QPainter& painter, const QRectF& rect, const QStringList& lines,
                     const QFont& font, const QColor& colour, Qt::Alignment alignment);

/// The same, wrapped. The last line that fits is elided if more follow.
double drawWrappedText(QPainter& painter, const QRectF& rect, const QString& text,
                       const QFont& font, const QColor& colour,
                       Qt::Alignment alignment = Qt::AlignLeft);

} // namespace caniwin
