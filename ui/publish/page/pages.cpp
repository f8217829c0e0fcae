#include "ui/publish/page/pages.h"

#include "core/io/maths.h"
#include "core/io/text.h"
#include "ui/figures/drawing/text.h"
#include "ui/figures/style.h"

#include <QBuffer>
#include <QGlyphRun>
#include <QPainter>
#include <QPdfWriter>

#include <map>

namespace caniwin {
namespace {

/// A font's family, and glyphs in it.
using GlyphKey = std::pair<QString, QList<quint32>>;

GlyphKey glyphOfLetter(QChar letter) {
    const QGlyphRun run = glyphRunsOf(letter, Style().font()).value(0);
    return {run.rawFont().familyName(), run.glyphIndexes()};
}

/// The ideograph that shares a radical's glyph. Any other letter stays as it is.
QChar ideographFor(QChar letter) {
    constexpr char16_t first = 0x4E00;
    constexpr char16_t last = 0x9FFF;
    if (letter.unicode() < 0x2E80 || letter.unicode() > 0x2FDF)
        return letter;
    if (const QChar plain = QString(letter).normalized(QString::NormalizationForm_KC)[0];
        plain != letter)
        return plain;
    // Unicode does not pair the simplified radicals with theirs.
    QString all;
    for (char16_t each = first; each <= last; ++each)
        all += each;
    const QGlyphRun run = glyphRunsOf(letter, Style().font()).value(0);
    const qsizetype index =
        run.rawFont().glyphIndexesForString(all).indexOf(run.glyphIndexes().value(0));
    return index < 0 ? letter : all[index];
}

/// Qt names each glyph by the first character that has it, so text copied from the PDF would get
/// Latin iota for Greek, radicals for ideographs, and Arabic letters in their joined forms. This
/// names them as they were `typed`.
QByteArray repairedPdf(QByteArray pdf, const QString& typed) {
    // Lower numbers may be a glyph's own, and are Latin in any case.
    constexpr char16_t lowest = 0x250;
    std::map<GlyphKey, QChar> typedWith;
    for (const QChar letter : typed)
        if (letter.unicode() >= lowest && !letter.isSurrogate())
            typedWith.emplace(glyphOfLetter(letter), letter);
    const auto asTyped = [&](QChar named) {
        const QString plain = QString(named).normalized(QString::NormalizationForm_KC);
        if (plain.size() == 1 && typed.contains(plain))
            return plain[0];
        const auto found = typedWith.find(glyphOfLetter(named));
        return found == typedWith.end() ? ideographFor(named) : found->second;
    };

    // Each replacement is the same length, which keeps the file's offsets true.
    constexpr qsizetype digits = 4;
    const QByteArray start = "beginbfrange";
    for (qsizetype at = pdf.indexOf(start); at >= 0; at = pdf.indexOf(start, at)) {
        const qsizetype end = pdf.indexOf("endbfrange", at);
        for (++at; at < end; ++at) {
            const QChar named(pdf.mid(at + 1, digits).toUShort(nullptr, 16));
            if (pdf.at(at) == '<' && named.unicode() >= lowest && !typed.contains(named))
                pdf.replace(
                    at + 1, digits,
                    QByteArray::number(asTyped(named).unicode(), 16).rightJustified(digits, '0'));
        }
    }
    return pdf;
}

} // namespace

QByteArray Pages::pdf(const Monitor& monitor) const {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setTitle(title);
    writer.setCreator("Can I Win");
    writer.setResolution(dpi);
    // A PDF page is a whole number of points, and at least 3.
    const QSize points = (QSizeF(size) * 72 / dpi).toSize().expandedTo({3, 3});
    writer.setPageLayout(
        {QPageSize(points, {}, QPageSize::ExactMatch), QPageLayout::Portrait, QMarginsF()});
    QPainter painter(&writer);
    for (std::size_t index = 0; index < count; ++index) {
        monitor.throwIfCancelled();
        if (index > 0)
            writer.newPage();
        draw(painter, index);
    }
    painter.end();
    // Our own sentences have these, and some fonts share their glyphs with other letters.
    return repairedPdf(buffer.data(), setMaths(typed) + "“”‘’");
}

QImage Pages::image(std::size_t index, double scale, const QColor& ground) const {
    const QSize pixels = (size * scale).expandedTo({1, 1});
    // On an image without alpha Qt may draw text with a screen's coloured fringes.
    QImage image(pixels, QImage::Format_ARGB32_Premultiplied);
    if (image.isNull())
        throw LimitError(
            phrase(translate("Export", "there is not enough memory for an image of %1x%2 pixels"),
                   pixels.width(), pixels.height()));
    image.fill(ground);
    QPainter painter(&image);
    painter.scale(scale, scale);
    draw(painter, index);
    painter.end();
    if (ground.alpha() == 255)
        image.reinterpretAsFormat(QImage::Format_RGB32);
    image.setDotsPerMeterX(qRound(dpi * scale / 0.0254));
    image.setDotsPerMeterY(image.dotsPerMeterX());
    return image;
}

} // namespace caniwin
