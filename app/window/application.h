#pragma once

#include "ui/window/main_window.h"

#include <QApplication>
#include <QPointer>

namespace caniwin {

/// Sees to it that neither an exception nor a request to end loses the window's work.
class Application : public QApplication {
    Q_DECLARE_TR_FUNCTIONS(caniwin::Application)
public:
    Application(int& argc, char** argv, int flags = ApplicationFlags);

    /// The window must keep a recovery copy, and outlive the event loop.
    void protect(MainWindow& window) { window_ = &window; }

    bool notify(QObject* receiver, QEvent* event) override;

private:
    void keepWork();

    QPointer<MainWindow> window_;
    bool isReporting_ = false;
};

} // namespace caniwin
