#pragma once

#include "ui/document/document.h"

#include <QAbstractEventDispatcher>
#include <QTest>
#include <QWidget>

#include <source_location>

namespace caniwin::test {

using Caller = std::source_location;

inline void waitUntil(const std::function<bool()>& isDone,
                      const Caller& caller = Caller::current()) {
    constexpr int seconds = 120;
    if (!QTest::qWaitFor(isDone, seconds * 1'000))
        throw std::runtime_error(phrase("what %1:%2 waits for did not happen within %3 s",
                                        caller.file_name(), caller.line(), seconds)
                                     .toStdString());
}

/// Waits until the game and the map are solved.
inline void settle(const Document& document, const Caller& caller = Caller::current()) {
    waitUntil([&document] { return !document.isBusy(); }, caller);
}

/// Runs the event loop until nothing is waiting in it: every layout, repaint and timer that is due.
inline void drainEvents(const Caller& caller = Caller::current()) {
    waitUntil(
        [] { return !QAbstractEventDispatcher::instance()->processEvents(QEventLoop::AllEvents); },
        caller);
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

/// For a button that appears only once work has gone on for a while.
inline void clickOnceShown(const QObject& parent, const QString& name) {
    waitUntil([&] { return child(parent, name).isVisible(); });
    drainEvents();
    click(parent, name);
}

} // namespace caniwin::test
