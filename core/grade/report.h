#pragma once

#include "core/game/game_map.h"
#include "core/game/position.h"

#include <QStringList>

#include <chrono>
#include <memory>
#include <set>

namespace caniwin {

/// Mistakes that widely copied solutions make.
enum class Mistake : std::uint8_t {
    NoUnreachableCheck,
    TotalZero,
    StrictlyGreater,
    NumbersReused,
    MemoOnNeed,
    SharedMemo,
    SumNotHalved,
    LargestLeftOut,
    IndexSubtracted,
    ResultNotNegated,
    Greedy,
    AlwaysTrue,
    AlwaysFalse
};

constexpr auto namesOf(Mistake /*tag*/) {
    return std::to_array<Named<Mistake>>({{Mistake::NoUnreachableCheck, "no-unreachable-check"},
                                          {Mistake::TotalZero, "total-zero"},
                                          {Mistake::StrictlyGreater, "strictly-greater"},
                                          {Mistake::NumbersReused, "numbers-reused"},
                                          {Mistake::MemoOnNeed, "memo-on-need"},
                                          {Mistake::SharedMemo, "shared-memo"},
                                          {Mistake::SumNotHalved, "sum-not-halved"},
                                          {Mistake::LargestLeftOut, "largest-left-out"},
                                          {Mistake::IndexSubtracted, "index-subtracted"},
                                          {Mistake::ResultNotNegated, "result-not-negated"},
                                          {Mistake::Greedy, "greedy"},
                                          {Mistake::AlwaysTrue, "always-true"},
                                          {Mistake::AlwaysFalse, "always-false"}});
}

/// Which has > in place of ≥: that of the search, the check of the pool's sum, or both.
enum class Comparison : std::uint8_t { Search, Sum, Both };

constexpr auto namesOf(Comparison /*tag*/) {
    return std::to_array<Named<Comparison>>(
        {{Comparison::Search, "search"}, {Comparison::Sum, "sum"}, {Comparison::Both, "both"}});
}

enum class FaultKind : std::uint8_t {
    Timeout,
    Crash,
    Flood,
    TooFew,
    TooMany,
    NotAnAnswer,
    /// These two are rows of a class, where one solution alone would be an error.
    DoesNotLoad,
    MissingTool,
    /// A row too: the work is in no form that can be graded, or we had no room to.
    NotGraded
};

constexpr auto namesOf(FaultKind /*tag*/) {
    return std::to_array<Named<FaultKind>>({{FaultKind::Timeout, "timeout"},
                                            {FaultKind::Crash, "crash"},
                                            {FaultKind::Flood, "flood"},
                                            {FaultKind::TooFew, "too-few-answers"},
                                            {FaultKind::TooMany, "too-many-answers"},
                                            {FaultKind::NotAnAnswer, "not-an-answer"},
                                            {FaultKind::DoesNotLoad, "does-not-load"},
                                            {FaultKind::MissingTool, "missing-tool"},
                                            {FaultKind::NotGraded, "not-graded"}});
}

struct SourcePlace {
    /// From 1; 0 if it is not known.
    int line = 0;
    /// Of a notebook, from 1.
    int cell = 0;

    bool operator==(const SourcePlace&) const = default;
};

/// A way in which a program failed to answer at all.
struct Fault {
    FaultKind kind = FaultKind::Crash;
    /// Follows "the program": "exited with code 3".
    QString detail;
    /// The last that it wrote to standard error.
    QString errorOutput = {};
    SourcePlace place = {};
    Cell cell = {};
    /// False if only the batch fails, in which case `cell` is where it did.
    bool happensAlone = true;

    bool operator==(const Fault&) const = default;
};

/// `detail` says why, and what to do.
inline Fault notGraded(QString detail) {
    return {FaultKind::NotGraded, std::move(detail)};
}

struct GivenAnswer {
    Cell cell;
    bool saysWin = false;

    bool isPlayable() const { return Rules::ordinary(cell.max, cell.total).isPlayable(); }
    auto operator<=>(const GivenAnswer&) const = default;
};

struct WrongGame {
    GivenAnswer answer;
    QString why;

    bool operator==(const WrongGame&) const = default;
};

/// What one run of a program answered, in order. A memo may last from one answer to the next.
using Sitting = std::vector<GivenAnswer>;

struct BatchTime {
    Cell first;
    Cell last;
    std::chrono::milliseconds time{};

    bool operator==(const BatchTime&) const = default;
};

enum class CallFault : std::uint8_t { WrongResult, PickNotAllowed, PlayedPastTheEnd };

constexpr auto namesOf(CallFault /*tag*/) {
    return std::to_array<Named<CallFault>>({{CallFault::WrongResult, "wrong-result"},
                                            {CallFault::PickNotAllowed, "pick-not-allowed"},
                                            {CallFault::PlayedPastTheEnd, "played-past-the-end"}});
}

/// The first of the student's own calls that is wrong.
struct WrongCall {
    Cell game;
    Picks picks;
    /// Where it returned, or where it was made if it should not have been.
    SourcePlace place;
    CallFault kind = CallFault::WrongResult;
    /// What it did and what is true, in sentences.
    QString text;
    /// The line at that place.
    QString code = {};

    bool operator==(const WrongCall&) const = default;
};

/// Why a solution that fails has none.
enum class NoCall : std::uint8_t {
    NoRecorder,
    NoSearch,
    Unreadable,
    NotRecorded,
    PastTheLimit,
    OutsideTheSearch
};

constexpr auto namesOf(NoCall /*tag*/) {
    return std::to_array<Named<NoCall>>({{NoCall::NoRecorder, "no-recorder"},
                                         {NoCall::NoSearch, "no-search"},
                                         {NoCall::Unreadable, "unreadable"},
                                         {NoCall::NotRecorded, "not-recorded"},
                                         {NoCall::PastTheLimit, "past-the-limit"},
                                         {NoCall::OutsideTheSearch, "outside-the-search"}});
}

class Trace;
class WrappedSource;

/// What the window shows beside a report. It is not stored, and makes no two reports differ.
struct Exhibits {
    QString sourcePath;
    /// The student's calls, as far as the wrong one.
    std::shared_ptr<const Trace> calls;
    /// As a starter does.
    bool givesOneAnswer = false;
    /// These two are only for a job that is watched: the solution, ready to run again, and what it
    /// prints in the game to show.
    std::shared_ptr<const WrappedSource> source;
    QString printed;

    bool operator==(const Exhibits& /*other*/) const { return true; }
};

struct GradeReport {
    /// A range for a map. Only a file of answers with vast totals has cases outside it.
    MapRange range;
    std::size_t planned = 0;
    std::size_t checked = 0;
    /// By max, then total.
    std::vector<GivenAnswer> wrong;
    /// Why the first wrong answer is wrong.
    QString why;
    /// Together these give exactly the answers that were checked.
    std::vector<Mistake> mistakes;
    std::optional<BatchTime> slowestBatch;
    std::optional<Fault> fault;
    bool wasInterrupted = false;
    /// The cases that it crashed on where grading went on. They are not among those checked.
    std::vector<Cell> unanswered = {};
    /// Whether it ran out of time on games that need a memo. Empty if that was not checked.
    std::optional<bool> isTooSlow = {};
    /// Sentences for whoever reads the report, such as which of two functions was graded.
    QStringList notes = {};
    std::optional<WrongCall> wrongCall = {};
    std::optional<NoCall> noCall = {};
    /// The file that was graded, within the student's folder. Safe to print.
    QString file = {};
    /// The games outside the range that were tried, in that order. They count among the cases.
    std::vector<Cell> largerGames = {};
    /// Empty where nothing was run.
    std::optional<bool> wasConfined = {};
    /// The smallest wrong game that takes a search, if a smaller one takes none.
    std::optional<WrongGame> firstSearched = {};
    /// For StrictlyGreater, if the answers tell.
    std::optional<Comparison> strictComparison = {};
    Exhibits exhibits = {};

    bool passes() const {
        return wrong.empty() && !fault && checked == planned && isTooSlow != true &&
               !wasInterrupted;
    }
    bool hasFault(FaultKind kind) const { return fault && fault->kind == kind; }
    bool isGraded() const {
        return !hasFault(FaultKind::MissingTool) && !hasFault(FaultKind::NotGraded);
    }
    bool hasRun() const { return isGraded() && !hasFault(FaultKind::DoesNotLoad); }
    std::set<Cell> wrongCells() const {
        std::set<Cell> cells;
        for (const GivenAnswer& answer : wrong)
            cells.insert(cells.end(), answer.cell);
        return cells;
    }
    /// Those, and the cells that got no answer.
    std::set<Cell> failedCells() const {
        std::set<Cell> cells = wrongCells();
        cells.insert(unanswered.begin(), unanswered.end());
        if (fault && hasRun())
            cells.insert(fault->cell);
        return cells;
    }
    std::size_t tried() const { return checked + unanswered.size(); }
    /// The one that tells most of what is wrong.
    std::optional<Cell> gameToShow() const;
    /// Of the wrong call, or else of the fault.
    SourcePlace faultyPlace() const {
        return wrongCall ? wrongCall->place : fault ? fault->place : SourcePlace();
    }
    /// These cells, among those that were tried.
    GradedCells graded(std::set<Cell> cells) const;
    /// The range, with room for those of the cells that are larger games.
    MapRange rangeShowing(const std::set<Cell>& cells) const;
    bool operator==(const GradeReport&) const = default;
};

struct Student {
    /// Their file's or folder's, or the platform's for them. No two in a class are alike, and it is
    /// safe to print and to name a file with.
    QString name;
    /// The platform's own number or user name.
    QString id = {};

    bool operator==(const Student&) const = default;
};

struct MarkedSolution {
    Student student;
    GradeReport report;

    bool operator==(const MarkedSolution&) const = default;
};
using ClassReport = std::vector<MarkedSolution>;

} // namespace caniwin
