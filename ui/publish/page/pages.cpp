#include "ui/publish/page/pages.h"

#include "core/io/maths.h"
#include "core/io/text.h"
#include "ui/publish/page/pdf_text.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>

namespace caniwin {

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
    return repairedPdf(buffer.data(), setMaths(typed));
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
