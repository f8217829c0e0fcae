#include "ui/publish/page/render.h"

#include "core/io/language.h"
#include "core/io/maths.h"
#include "ui/figures/drawing/text.h"
#include "ui/publish/page/pages.h"
#include "ui/publish/page/svg.h"

#include <QBuffer>
#include <QFileInfo>
#include <QPagedPaintDevice>
#include <QPainter>

namespace caniwin {
namespace {

/// Refuses further bytes once the work is cancelled, which is the only way to stop Qt's encoder.
class CancellableBuffer : public QBuffer {
public:
    explicit CancellableBuffer(const Monitor& monitor) : monitor_(monitor) { open(WriteOnly); }

protected:
    qint64 writeData(const char* bytes, qint64 count) override {
        return monitor_.isCancelled() ? -1 : QBuffer::writeData(bytes, count);
    }

private:
    const Monitor& monitor_;
};

QByteArray svgBytes(const Figure& figure, const FittedPage& page) {
    const QString title = page.asked.titleFor(figure);
    QByteArray svg;
    QXmlStreamWriter out(&svg);
    out.setAutoFormatting(true);
    out.setAutoFormattingIndent(0);
    out.writeStartDocument();
    writeSvg(
        out, page.pixels(), page.asked.dpi,
        [&](QPainter& painter) { drawPage(painter, figure, page); },
        [&](SvgElement& element) {
            if (element.name == u"title")
                element.text = plainOfSetText(title.isEmpty() ? figure.title() : setMaths(title));
            else if (element.name == u"desc")
                element.text = altText(figure, page.asked);
            // A viewer chooses the forms of Chinese characters by it.
            else if (element.name == u"svg" && languageTag() != "en")
                element.attributes.prepend({"xml:lang", languageTag()});
            return true;
        });
    out.writeEndDocument();
    return svg;
}

/// Refers to the figure and the page.
Pages onePage(const Figure& figure, const FittedPage& page) {
    checkPage(page.asked);
    requireFonts();
    return {plainOfSetText(setMaths(page.asked.titleFor(figure))),
            page.pixels(),
            page.asked.dpi,
            1,
            [&](QPainter& painter, std::size_t /*index*/) { drawPage(painter, figure, page); },
            page.asked.wordsFor(figure)};
}

} // namespace

std::vector<FileFormat> picturesAnd(std::vector<FileFormat> dataFormats) {
    dataFormats.insert(dataFormats.begin(), pictureFormats.begin(), pictureFormats.end());
    return dataFormats;
}

bool isPicture(FileFormat format) {
    return std::ranges::count(pictureFormats, format) > 0;
}

FileFormat formatOfPath(const QString& path, std::span<const FileFormat> allowed) {
    const QString extension = QFileInfo(path).suffix().toLower();
    QStringList choices;
    for (const FileFormat format : allowed) {
        if (nameOf(format) == extension)
            return format;
        choices.push_back(concat(".", nameOf(format)));
    }
    throw InputError(phrase(translate("Export", "the file's name must end in %1, and %2 does not"),
                            listed(choices, Conjunction::Or), excerpt(QFileInfo(path).fileName())));
}

QImage renderImage(const Figure& figure, const FittedPage& page, double scale) {
    return onePage(figure, page)
        .image(0, scale, page.asked.isTransparent ? Qt::transparent : Qt::white);
}

QByteArray pngBytes(const QImage& image, const Monitor& monitor) {
    CancellableBuffer buffer(monitor);
    const bool isEncoded = image.save(&buffer, "PNG");
    monitor.throwIfCancelled();
    if (!isEncoded)
        throw WriteError(translate("Export", "the image could not be encoded as PNG"));
    return buffer.data();
}

void printPage(QPagedPaintDevice& printer, const Figure& figure, const FittedPage& page) {
    const Pages pages = onePage(figure, page);
    QPainter painter;
    if (!painter.begin(&printer))
        throw WriteError(translate("Export", "the printer could not be started"));
    const QRect paper = painter.viewport();
    QRect place(QPoint(), page.pixels().scaled(paper.size(), Qt::KeepAspectRatio));
    place.moveCenter(paper.center());
    painter.setViewport(place);
    painter.setWindow(QRect(QPoint(), page.pixels()));
    pages.draw(painter, 0);
    if (!painter.end())
        throw WriteError(translate("Export", "the page could not be printed"));
}

QByteArray renderFile(const Figure& figure, const FittedPage& page, FileFormat format) {
    if (!isPicture(format))
        return figure.data(format, page.style());
    if (format == FileFormat::Png)
        return pngBytes(renderImage(figure, page), page.asked.monitor);
    Pages pages = onePage(figure, page);
    if (format == FileFormat::Svg)
        return svgBytes(figure, page);
    // The description has the words of any labels.
    pages.typed += figure.description(page.style());
    return pages.pdf();
}

} // namespace caniwin
