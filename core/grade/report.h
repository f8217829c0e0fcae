#pragma once

#include "core/game/game_map.h"

#include <chrono>
#include <set>

namespace caniwin {

/// Mistakes that widely copied solutions make.
enum class Mistake : std::uint8_t { NoUnreachableCheck, TotalZero, StrictlyGreater, NumbersReused };

constexpr auto namesOf(Mistake /*tag*/) {
    return std::to_array<Named<Mistake>>({{Mistake::NoUnreachableCheck, "no-unreachable-check"},
                                          {Mistake::TotalZero, "total-zero"},
                                          {Mistake::StrictlyGreater, "strictly-greater"},
                                          {Mistake::NumbersReused, "numbers-reused"}});
}

enum class FaultKind : std::uint8_t { Timeout, Crash, Flood, TooFew, TooMany, NotAnAnswer };

constexpr auto namesOf(FaultKind /*tag*/) {
    return std::to_array<Named<FaultKind>>({{FaultKind::Timeout, "timeout"},
                                            {FaultKind::Crash, "crash"},
                                            {FaultKind::Flood, "flood"},
                                            {FaultKind::TooFew, "too-few-answers"},
                                            {FaultKind::TooMany, "too-many-answers"},
                                            {FaultKind::NotAnAnswer, "not-an-answer"}});
}

/// A way in which a program failed to answer at all.
struct Fault {
    FaultKind kind = FaultKind::Crash;
    Cell cell;
    /// False if only the batch fails, in which case `cell` is where it did.
    bool happensAlone = true;
    /// Follows "the program": "exited with code 3".
    std::string detail;
    /// The last that it wrote to standard error.
    std::string errorOutput;

    bool operator==(const Fault&) const = default;
};

struct GivenAnswer {
    Cell cell;
    bool saysWin = false;

    auto operator<=>(const GivenAnswer&) const = default;
};

struct BatchTime {
    Cell first;
    Cell last;
    std::chrono::milliseconds time{};

    bool operator==(const BatchTime&) const = default;
};

struct GradeReport {
    /// A range for a map. Only a file of answers with vast totals has cases outside it.
    MapRange range;
    std::size_t planned = 0;
    std::size_t checked = 0;
    /// By max, then total.
    std::vector<GivenAnswer> wrong;
    /// Why the first wrong answer is wrong.
    std::string why;
    /// Together these give exactly the answers that were checked.
    std::vector<Mistake> mistakes;
    std::optional<BatchTime> slowestBatch;
    std::optional<Fault> fault;
    bool wasInterrupted = false;

    bool passes() const { return wrong.empty() && !fault && checked == planned; }
    std::set<Cell> wrongCells() const {
        std::set<Cell> cells;
        for (const GivenAnswer& answer : wrong)
            cells.insert(cells.end(), answer.cell);
        return cells;
    }
    bool operator==(const GradeReport&) const = default;
};

} // namespace caniwin
