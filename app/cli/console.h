#pragma once

#include "core/base/monitor.h"
#include "core/io/text.h"

#include <chrono>

namespace caniwin::cli {

/// A result, on standard output. Throws a WriteError if it does not all get there.
void print(const QString& text);
/// The same for what is UTF-8 already.
void printBytes(const QByteArray& bytes);
/// A line on standard error, after the program's name.
void tell(const QString& message);

/// A bar on standard error, once work has run for a moment, and only on a terminal.
class ProgressBar {
public:
    ProgressBar();
    ~ProgressBar();
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;

    void show(double share, const QString& note = {});
    Monitor monitor();
    /// Frees its line for a message. It comes back when it is next shown.
    void clear();

private:
    using Clock = std::chrono::steady_clock;
    bool isTerminal_;
    bool isShown_ = false;
    Clock::time_point start_ = Clock::now();
    Clock::time_point lastDrawn_ = start_;
};

/// Ctrl-C normally ends the program at once. While one of these lives it only sets a flag, as do
/// the signals for termination and hang-up, so that work can be wound up.
class InterruptGuard {
public:
    InterruptGuard();
    ~InterruptGuard();
    InterruptGuard(const InterruptGuard&) = delete;
    InterruptGuard& operator=(const InterruptGuard&) = delete;

private:
    std::vector<void (*)(int)> previous_;
};

} // namespace caniwin::cli
