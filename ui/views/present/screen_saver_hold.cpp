#include "ui/views/present/screen_saver_hold.h"

#include "core/io/text.h"

#include <QGuiApplication>

#if defined(_WIN32)
// As in winbase.h, whose macros would reach the files that are compiled with this one.
extern "C" __declspec(dllimport) unsigned long __stdcall SetThreadExecutionState(unsigned long);
#elif defined(Q_OS_MACOS)
#include <QProcess>
#elif defined(QT_DBUS_LIB)
#include <QDBusConnection>
#include <QDBusMessage>
#endif

namespace caniwin {

namespace {

#if defined(_WIN32)
constexpr unsigned long untilFurtherNotice = 0x80000000;
constexpr unsigned long systemAndDisplay = 0x3;
#elif defined(QT_DBUS_LIB)
/// A connection of its own, since the desktop lets go when that closes.
constexpr auto holdingConnection = "caniwin-presenting";
#endif

} // namespace

ScreenSaverHold::ScreenSaverHold() : isHeld_(QGuiApplication::platformName() != "offscreen") {
    if (!isHeld_)
        return;
#if defined(_WIN32)
    SetThreadExecutionState(untilFurtherNotice | systemAndDisplay);
#elif defined(Q_OS_MACOS)
    (new QProcess(this))
        ->start("/usr/bin/caffeinate",
                {"-d", "-w", QString::number(QGuiApplication::applicationPid())});
#elif defined(QT_DBUS_LIB)
    QDBusMessage inhibit = QDBusMessage::createMethodCall("org.freedesktop.ScreenSaver",
                                                          "/org/freedesktop/ScreenSaver",
                                                          "org.freedesktop.ScreenSaver", "Inhibit");
    inhibit << QString("Can I Win")
            << translate("Lesson", "Presenting a lesson", "why the screen stays awake");
    QDBusConnection::connectToBus(QDBusConnection::SessionBus, holdingConnection).send(inhibit);
#endif
}

ScreenSaverHold::~ScreenSaverHold() {
    if (!isHeld_)
        return;
#if defined(_WIN32)
    SetThreadExecutionState(untilFurtherNotice);
#elif defined(QT_DBUS_LIB) && !defined(Q_OS_MACOS)
    QDBusConnection::disconnectFromBus(holdingConnection);
#endif
}

} // namespace caniwin
