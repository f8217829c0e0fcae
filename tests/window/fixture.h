#pragma once

#include "ui/document/document.h"

#include <QAbstractEventDispatcher>
#include <QTest>
#include <QWidget>

namespace caniwin::test {

inline void waitUntil(const std::function<bool()>& isDone) {
    if (!QTest::qWaitFor(isDone, 120'000))
        throw std::runtime_error("waited in vain");
}

/// Waits until the game and the map are solved.
inline void settle(const Document& document) {
    waitUntil([&document] { return !document.isBusy(); });
}

/// Runs the event loop until nothing is waiting in it: every layout, repaint and timer that is due.
inline void drainEvents() {
    waitUntil(
        [] { return !QAbstractEventDispatcher::instance()->processEvents(QEventLoop::AllEvents); });
}

/// The child with this object name. Throws if there is none.
template <class Child = QWidget>
Child& child(const QObject& parent, QAnyStringView name) {
    // Qt's own search by class needs Q_OBJECT, which a widget without signals lacks.
    for (QObject* named : parent.findChildren<QObject*>(name.toString()))
        if (auto* found = dynamic_cast<Child*>(named))
            return *found;
    throw std::runtime_error(QString("no child is called " + name.toString()).toStdString());
}

inline void click(const QObject& parent, const QString& name) {
    QTest::mouseClick(&child(parent, name), Qt::LeftButton);
}

} // namespace caniwin::test
