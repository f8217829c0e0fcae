#include "ui/widgets/icons.h"

#include "core/io/text.h"

#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPainterPath>
#include <QPalette>

namespace caniwin {
namespace {

using Stroke = std::initializer_list<QPointF>;

QPainterPath strokes(std::initializer_list<Stroke> all, QPainterPath path = {}) {
    for (const Stroke& stroke : all)
        path.addPolygon(QPolygonF(QList<QPointF>(stroke)));
    return path;
}

QPainterPath arc(const QRectF& box, double start, double sweep) {
    QPainterPath path;
    path.arcMoveTo(box, start);
    path.arcTo(box, start, sweep);
    return path;
}

QPainterPath mirrored(const QPainterPath& path) {
    return QTransform(-1, 0, 0, 1, 16, 0).map(path);
}

/// On a grid of 16 by 16.
QPainterPath outlineOf(Icon icon) {
    switch (icon) {
    case Icon::Play:
        return strokes({{{4.5, 2.5}, {13, 8}, {4.5, 13.5}, {4.5, 2.5}}});
    case Icon::Pause:
        return strokes({{{5.5, 3}, {5.5, 13}}, {{10.5, 3}, {10.5, 13}}});
    case Icon::StepBack:
        return mirrored(outlineOf(Icon::StepForward));
    case Icon::StepForward:
        return strokes({{{4, 3.5}, {8.5, 8}, {4, 12.5}}, {{12, 3.5}, {12, 12.5}}});
    case Icon::StepOver:
        return strokes({{{10, 8}, {13.5, 9}, {14.5, 5.5}}, {{7.5, 12.5}, {8.5, 12.5}}},
                       arc({2.5, 3.5, 11, 11}, 0, 180));
    case Icon::Undo:
        return strokes({{{5.5, 2.5}, {2.5, 5.5}, {5.5, 8.5}},
                        {{2.5, 5.5}, {9.5, 5.5}},
                        {{9.5, 13.5}, {6, 13.5}}},
                       arc({5.5, 5.5, 8, 8}, 90, -180));
    case Icon::Redo:
        return mirrored(outlineOf(Icon::Undo));
    case Icon::Restart:
        return strokes({{{2.5, 2}, {2.8, 5.8}, {6.5, 5.5}}}, arc({2.5, 2.5, 11, 11}, 155, -325));
    case Icon::ZoomIn:
        return strokes({{{7, 5}, {7, 9}}}, outlineOf(Icon::ZoomOut));
    case Icon::ZoomOut:
        return strokes({{{5, 7}, {9, 7}}, {{10.7, 10.7}, {14, 14}}}, arc({2, 2, 10, 10}, 0, 360));
    case Icon::Fit:
        return strokes({{{2.5, 6}, {2.5, 2.5}, {6, 2.5}},
                        {{10, 2.5}, {13.5, 2.5}, {13.5, 6}},
                        {{13.5, 10}, {13.5, 13.5}, {10, 13.5}},
                        {{6, 13.5}, {2.5, 13.5}, {2.5, 10}}});
    case Icon::Enlarge:
        return strokes({{{9.5, 2.5}, {13.5, 2.5}, {13.5, 6.5}},
                        {{13.5, 2.5}, {9.5, 6.5}},
                        {{6.5, 13.5}, {2.5, 13.5}, {2.5, 9.5}},
                        {{2.5, 13.5}, {6.5, 9.5}}});
    case Icon::Shrink:
        return strokes({{{9.5, 2.5}, {9.5, 6.5}, {13.5, 6.5}},
                        {{13.5, 2.5}, {9.5, 6.5}},
                        {{6.5, 13.5}, {6.5, 9.5}, {2.5, 9.5}},
                        {{2.5, 13.5}, {6.5, 9.5}}});
    case Icon::Hide: {
        QPainterPath eye({1.5, 8});
        eye.quadTo(8, -0.5, 14.5, 8);
        eye.quadTo(8, 16.5, 1.5, 8);
        return strokes({{{3, 13.5}, {13, 2.5}}}, eye);
    }
    case Icon::Export:
        return strokes({{{8, 10}, {8, 2}},
                        {{5, 5}, {8, 2}, {11, 5}},
                        {{2.5, 9.5}, {2.5, 13.5}, {13.5, 13.5}, {13.5, 9.5}}});
    }
    return {};
}

class OutlineEngine : public QIconEngine {
public:
    explicit OutlineEngine(Icon icon) : icon_(icon) {}

    QIconEngine* clone() const override { return new OutlineEngine(icon_); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode,
               QIcon::State /*state*/) override {
        const QColor colour = QGuiApplication::palette().color(
            mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active, QPalette::Text);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->translate(rect.topLeft());
        painter->scale(rect.width() / 16.0, rect.height() / 16.0);
        painter->strokePath(outlineOf(icon_),
                            QPen(colour, 1.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter->restore();
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        QPixmap pixmap(size);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        paint(&painter, pixmap.rect(), mode, state);
        return pixmap;
    }

private:
    Icon icon_;
};

} // namespace

QIcon iconOf(Icon icon) {
    return QIcon(new OutlineEngine(icon));
}

} // namespace caniwin
