#pragma once

#include "core/grade/report.h"
#include "core/grade/run/process.h"

namespace caniwin {

enum class AfterCrash : std::uint8_t { Stop, KeepGoing };

struct Replies {
    std::vector<Sitting> sittings;
    /// The cases that it crashed on, where the rest were still asked.
    std::vector<Cell> unanswered;
    Seconds time{};
    /// The first.
    std::optional<Fault> fault;
    /// A hang or a flood stops it whatever was asked for.
    bool isStopped = false;
};

QByteArray judgeFormat(std::span<const Cell> cells);

/// Gives the program these cases in the judge format, and finds the case behind a failure.
Replies askProgram(const Program& program, std::span<const Cell> cells, Seconds timeLimit,
                   AfterCrash afterCrash, const Monitor& monitor = {});

/// The same with no second try, so that it takes no longer than the limit.
Replies askOnce(const Program& program, std::span<const Cell> cells, Seconds timeLimit,
                const Monitor& monitor = {});

/// As many of the cases as a driver answers in the time. Running out of it is no fault.
Replies askWithin(const Program& program, std::span<const Cell> cells, Seconds budget,
                  AfterCrash afterCrash, const Monitor& monitor = {});

} // namespace caniwin
