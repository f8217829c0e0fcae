#include "ui/window/gesture_watch.h"

#include <QApplication>
#include <QKeyEvent>

namespace caniwin {

GestureWatch::GestureWatch(DeckDocument& slides, QObject* parent)
    : QObject(parent), slides_(slides) {
    wheel_.setSingleShot(true);
    wheel_.setInterval(1'000);
    connect(&wheel_, &QTimer::timeout, &slides, &DeckDocument::endGesture);
    // A press in the window may be released in a menu or a dialog.
    qApp->installEventFilter(this);
}

bool GestureWatch::eventFilter(QObject* target, QEvent* event) {
    if (target->isWidgetType())
        follow(*event);
    return false;
}

void GestureWatch::follow(const QEvent& event) {
    switch (event.type()) {
    case QEvent::KeyPress:
    case QEvent::KeyRelease:
        if (static_cast<const QKeyEvent&>(event).isAutoRepeat())
            return;
        break;
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonRelease:
        break;
    case QEvent::Wheel:
        if (!wheel_.isActive())
            slides_.beginGesture();
        wheel_.start();
        return;
    default:
        return;
    }
    wheel_.stop();
    if (event.type() == QEvent::KeyPress || event.type() == QEvent::MouseButtonPress)
        slides_.beginGesture();
    else
        slides_.endGesture();
}

} // namespace caniwin
