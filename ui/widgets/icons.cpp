#include "ui/widgets/icons.h"

#include "core/io/files.h"

#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QSvgRenderer>

namespace caniwin {
namespace {

class OutlineEngine : public QIconEngine {
public:
    explicit OutlineEngine(Icon icon) : icon_(icon) {}

    QIconEngine* clone() const override { return new OutlineEngine(icon_); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode,
               QIcon::State /*state*/) override {
        const QColor colour = QGuiApplication::palette().color(
            mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active, QPalette::Text);
        QSvgRenderer drawings(readFile(":/icons/controls.svg", 1 << 20, "the icons")
                                  .replace("currentColor", colour.name().toUtf8()));
        const QString id = QVariant::fromValue(icon_).toString();
        painter->save();
        painter->translate(rect.topLeft());
        painter->scale(rect.width() / 16.0, rect.height() / 16.0);
        drawings.render(painter, id, drawings.boundsOnElement(id));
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
