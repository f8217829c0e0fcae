#include "app/window/application.h"

#include "ui/widgets/questions.h"

#include <QSocketNotifier>
#include <QTimer>

#include <array>
#include <csignal>

#if defined(Q_OS_UNIX)
#include <unistd.h>
#endif

namespace caniwin {

namespace {

#if defined(Q_OS_UNIX)
std::array<int, 2> signalPipe{};

/// Runs `beforeEnding` in the event loop, as a handler may do next to nothing, and then lets the
/// signal have its way. A second signal does not wait.
void catchEndingSignals(QObject* owner, const std::function<void()>& beforeEnding) {
    if (pipe(signalPipe.data()) != 0)
        return;
    for (const int number : {SIGTERM, SIGHUP, SIGINT, SIGQUIT}) {
        const auto forward = [](int caught) {
            std::signal(caught, SIG_DFL);
            [[maybe_unused]] const auto written = write(signalPipe[1], &caught, sizeof caught);
        };
        if (std::signal(number, forward) == SIG_IGN)
            std::signal(number, SIG_IGN);
    }
    auto* notifier = new QSocketNotifier(signalPipe[0], QSocketNotifier::Read, owner);
    QObject::connect(notifier, &QSocketNotifier::activated, owner, [beforeEnding] {
        int caught = 0;
        if (read(signalPipe[0], &caught, sizeof caught) <= 0)
            return;
        beforeEnding();
        std::raise(caught);
    });
}
#endif

} // namespace

Application::Application(int& argc, char** argv, int flags) : QApplication(argc, argv, flags) {
#if defined(Q_OS_UNIX)
    catchEndingSignals(this, [this] { keepWork(); });
#endif
#if !defined(QT_NO_SESSIONMANAGER)
    connect(this, &QGuiApplication::commitDataRequest, this, [this] { keepWork(); });
#endif
}

void Application::keepWork() {
    if (!window_ || window_->lessons().recovery() == nullptr)
        return;
    window_->document().finishTyping();
    window_->lessons().recovery()->keepNow();
}

bool Application::notify(QObject* receiver, QEvent* event) {
    bool isHandled = false;
    const auto failure = failureOf([&] { isHandled = QApplication::notify(receiver, event); });
    if (!failure || !window_ || std::exchange(isReporting_, true))
        return isHandled;
    // Later, since the failure may have come in the middle of painting.
    QTimer::singleShot(0, window_, [this, message = *failure] {
        keepWork();
        ask(window_,
            tr("That could not be finished: %1. Your work is still open, and can be saved.")
                .arg(message));
        isReporting_ = false;
    });
    return true;
}

} // namespace caniwin
