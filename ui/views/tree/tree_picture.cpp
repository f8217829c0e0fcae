#include "ui/views/tree/tree_picture.h"

#include <QPainter>
#include <QWidget>

namespace caniwin {

const QPixmap& TreePicture::of(const TreeScene& scene, const TreeLook& look, const Style& style,
                               const QWidget& widget) {
    const double ratio = widget.devicePixelRatioF();
    const QSize size = widget.size() * ratio;
    const QPoint origin = (look.origin * ratio).toPoint();
    QRegion missing;
    if (pixels_.size() != size || pixels_.devicePixelRatio() != ratio || scale_ != look.scale) {
        pixels_ = QPixmap(size);
        pixels_.setDevicePixelRatio(ratio);
        pixels_.fill(Qt::transparent);
        missing = pixels_.rect();
    } else if (const QPoint way = origin - origin_; !way.isNull()) {
        pixels_.scroll(way.x(), way.y(), pixels_.rect(), &missing);
    }
    scale_ = look.scale;
    origin_ = origin;

    // Each has a pixmap of its own, because under a clip Qt still walks the whole of every line.
    for (const QRect& part : missing) {
        QPixmap partPixels(part.size());
        partPixels.setDevicePixelRatio(ratio);
        partPixels.fill(Qt::transparent);
        QPainter onPart(&partPixels);
        drawTree(onPart, scene,
                 {look.scale, QPointF(origin - part.topLeft()) / ratio, look.detail,
                  QRectF(QPointF(), partPixels.deviceIndependentSize())},
                 style);
        onPart.end();
        QPainter onWhole(&pixels_);
        onWhole.setCompositionMode(QPainter::CompositionMode_Source);
        onWhole.drawPixmap(QPointF(part.topLeft()) / ratio, partPixels);
    }
    return pixels_;
}

} // namespace caniwin
