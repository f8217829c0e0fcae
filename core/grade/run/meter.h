#pragma once

#include <QString>

#include <chrono>
#include <vector>

namespace caniwin {

using Seconds = std::chrono::duration<double>;

/// The process and its descendants, even those that have left its group. On a system with no /proc
/// it is alone.
std::vector<qint64> familyOf(qint64 process);

/// What a running program has used.
class Meter {
public:
    enum class Scope : std::uint8_t { Process, Family };

    Meter(qint64 process, Scope scope) : process_(process), scope_(scope) {}

    /// Cheap to call often. Says whether it took a new reading.
    bool update();

    /// Processor time, and the time in which it did nothing but wait. Its wait for a turn on a busy
    /// machine is not counted. On a system with no /proc this is the time on the clock.
    Seconds time() const { return worked_ + waited_ + (Clock::now() - readAt_); }
    std::uint64_t residentBytes() const { return residentBytes_; }
    /// Whether it has more threads than any solution needs.
    bool isSwarming() const;
    /// Whether the folder, with what was deleted from it but is still held, is past its limits.
    bool hasOverfilled(const QString& folder) const;

private:
    using Clock = std::chrono::steady_clock;

    qint64 process_;
    Scope scope_;
    Clock::time_point readAt_ = Clock::now();
    Seconds worked_{};
    Seconds waited_{};
    std::uint64_t residentBytes_ = 0;
    qint64 threads_ = 0;
};

} // namespace caniwin
