#include "ui/views/export/page_preview.h"

#include "core/io/text.h"
#include "ui/figures/drawing/shade.h"
#include "ui/figures/style.h"

#include <QPainter>

namespace caniwin {
namespace {

/// The usual sign of a transparent background.
QBrush chequeredBrush() {
    QImage tile(16, 16, QImage::Format_RGB32);
    tile.fill(Qt::white);
    QPainter painter(&tile);
    for (const int corner : {0, 8})
        painter.fillRect(corner, corner, 8, 8, QColor(0xE4E4E4));
    painter.end();
    return {tile};
}

} // namespace

PagePreview::PagePreview() {
    setObjectName("exportPreview");
    setAccessibleName(translate("Export", "Preview"));
    setMinimumSize(320, 240);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void PagePreview::showContents(const QImage& image, const QString& text) {
    image_ = image;
    fitted_ = {};
    text_ = text;
    update();
}

void PagePreview::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QColor well = withAlpha(palette().color(QPalette::Text), 0.09F);
    drawBox(painter, rect(), 8, Qt::NoPen, well);

    const QRect room = rect().adjusted(16, 16, -16, -16);
    if (image_.isNull()) {
        painter.setPen(palette().color(QPalette::Text));
        painter.setFont(Style().fixedFont());
        painter.drawText(room, Qt::AlignLeft | Qt::AlignTop, text_);
        return;
    }
    QRect place(QPoint(),
                image_.size().scaled(room.size(), Qt::KeepAspectRatio).expandedTo({1, 1}));
    place.moveCenter(room.center());
    if (const QSize pixels = place.size() * devicePixelRatioF(); fitted_.size() != pixels)
        fitted_ = image_.scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    painter.fillRect(place.adjusted(-1, -1, 1, 2), QColor(0, 0, 0, 40));
    painter.fillRect(place, chequeredBrush());
    painter.drawImage(place, fitted_);
}

} // namespace caniwin
