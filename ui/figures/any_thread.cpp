#include "ui/figures/any_thread.h"

#include <QCoreApplication>
#include <QPainter>
#include <QPicture>
#include <QThread>

#include <future>

namespace caniwin {

namespace {

class RecordedFigure final : public Figure {
public:
    RecordedFigure(const Figure& figure, const QRectF& area, const Style& style)
        : Figure(figure.title(), figure.subtitle()) {
        QPainter painter(&recording_);
        painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
        figure.draw(painter, area, style);
    }

    void draw(QPainter& painter, const QRectF& /*area*/, const Style& /*style*/) const override {
        // Qt scales a recording to the device's resolution.
        const double scale = 1.0 * recording_.logicalDpiX() / painter.device()->logicalDpiX();
        painter.save();
        painter.scale(scale, scale);
        painter.drawPicture(0, 0, recording_);
        painter.restore();
    }

private:
    QPicture recording_;
};

} // namespace

FigurePtr recordingOf(const Figure& figure, const QRectF& area, const Style& style) {
    return std::make_shared<RecordedFigure>(figure, area, style);
}

void drawOnAnyThread(const FigurePtr& figure, QPainter& painter, const QRectF& area,
                     const Style& style) {
    if (!figure->needsInterfaceThread() || QThread::currentThread() == qApp->thread()) {
        figure->draw(painter, area, style);
        return;
    }
    Style unwatched = style;
    unwatched.monitor = {};
    const auto record = std::make_shared<std::packaged_task<FigurePtr()>>(
        [figure, area, unwatched] { return recordingOf(*figure, area, unwatched); });
    std::future<FigurePtr> recorded = record->get_future();
    QMetaObject::invokeMethod(
        qApp, [record] { (*record)(); }, Qt::QueuedConnection);
    // The interface thread may itself be waiting for this one to be cancelled.
    while (recorded.wait_for(std::chrono::milliseconds(5)) != std::future_status::ready)
        style.monitor.throwIfCancelled();
    recorded.get()->draw(painter, area, style);
}

} // namespace caniwin
