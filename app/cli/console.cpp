#include "app/cli/console.h"

#include "core/analysis/explain/wording.h"

#include <array>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <system_error>

#if defined(_WIN32)
#include <io.h>
#else
#include <unistd.h>
#include <utility>
#endif

namespace caniwin::cli {
namespace {

#if defined(_WIN32)
constexpr std::array interruptSignals{SIGINT, SIGTERM};
#else
constexpr std::array interruptSignals{SIGINT, SIGTERM, SIGHUP};
#endif

std::atomic<bool> isInterrupted = false;

void putError(const QString& text) {
    std::fputs(text.toUtf8().constData(), stderr);
}

} // namespace

void print(const QString& text) {
    printBytes(text.toUtf8());
}

void printBytes(const QByteArray& bytes) {
    const auto size = static_cast<std::size_t>(bytes.size());
    if (std::fwrite(bytes.constData(), 1, size, stdout) != size || std::fflush(stdout) != 0)
        throw WriteError("cannot write to standard output: " +
                         std::generic_category().message(errno));
}

void tell(const QString& message) {
    putError(concat("caniwin-cli: ", message, "\n"));
}

ProgressBar::ProgressBar() : isTerminal_(isatty(fileno(stderr)) != 0) {}

ProgressBar::~ProgressBar() {
    clear();
}

void ProgressBar::clear() {
    if (std::exchange(isShown_, false))
        putError("\r\033[K");
}

void ProgressBar::show(double share, const QString& note) {
    using namespace std::chrono_literals;
    const auto now = Clock::now();
    if (!isTerminal_ || now - lastDrawn_ < (isShown_ ? 100ms : 400ms))
        return;
    lastDrawn_ = now;
    isShown_ = true;
    constexpr int width = 24;
    share = std::clamp(share, 0.0, 1.0);
    const auto filled = static_cast<int>(share * width);
    putError(concat("\r[", QString(filled, '#'), QString(width - filled, '-'), "] ",
                    static_cast<int>(share * 100), "%  ",
                    note.isEmpty() ? timeLeft(share, now - start_) : note, "\033[K"));
}

Monitor ProgressBar::monitor() {
    return {&isInterrupted, [this](double share) { show(share); }};
}

InterruptGuard::InterruptGuard() {
    for (const int signal : interruptSignals) {
        previous_.push_back(std::signal(signal, SIG_IGN));
        // What nohup or the shell told us to ignore stays ignored.
        if (previous_.back() != SIG_IGN)
            std::signal(signal, [](int /*signal*/) { isInterrupted = true; });
    }
}

InterruptGuard::~InterruptGuard() {
    for (std::size_t index = 0; index < interruptSignals.size(); ++index)
        std::signal(interruptSignals[index], previous_[index]);
}

} // namespace caniwin::cli
