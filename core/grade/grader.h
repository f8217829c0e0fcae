#pragma once

#include "core/cases/cases.h"
#include "core/grade/batch.h"
#include "core/grade/larger_games.h"
#include "core/grade/report.h"
#include "core/grade/source/own_files.h"
#include "core/solver/options.h"

namespace caniwin {

inline constexpr std::size_t casesInBatch = 50;

/// Each includes those before it.
enum class Coverage : std::uint8_t {
    Range,
    /// memoGames, for their time.
    Memo,
    /// largerGames(), until the budget is spent. This and the next are for a source file.
    LargerGames,
    /// Every game of the problem, until one is wrong.
    Problem
};

struct GradeJob {
    Program program;
    MapRange range;
    /// For each batch. Empty means one that grows with max.
    std::optional<Seconds> timeLimit;
    SolveOptions solving;
    /// Called many times a second, with the share done and a few words on the work.
    std::function<void(double, const QString&)> onProgress;
    AfterCrash afterCrash = AfterCrash::Stop;
    Coverage coverage = Coverage::Range;
    /// For all of memoGames.
    Seconds memoTimeLimit{9};
    Seconds budgetForLargerGames{4};
    Rights rights = Rights::Confined;
    /// For a source file, in bytes.
    std::uint64_t memoryCap = limits::solutionMemory;
    /// How many copies of the program may run side by side.
    int batchesAtOnce = 1;
    /// Told all that is known before each step that may take long, and how much that covers.
    std::function<void(const GradeReport&, Coverage)> onVerdict = {};
    /// Told at once, perhaps on another thread.
    std::function<void(const GradeReport&)> onFirstWrong = {};
    /// Somebody may ask about other games of a source file, so the report keeps it ready to run.
    bool isWatched = false;
};

/// For one source file alone. Each copy may use the whole cap on memory, so they are few.
int usualBatchesAtOnce(const SolveOptions& options);

/// From small max to large, until a fault stops it. Once the program is running, cancelling gives a
/// report of what was checked.
GradeReport gradeProgram(const GradeJob& job, const Monitor& monitor = {});

/// The same for a source file, in place of the job's program. Throws as WrappedSource does.
GradeReport gradeSource(const OwnFiles& files, GradeJob job, const Monitor& monitor = {});

/// One game of a watched solution, played alone.
GradeReport gradeOneGame(const Exhibits& exhibits, Cell game, GradeJob job,
                         const Monitor& monitor = {});

/// There must be cases, and each must have an answer.
GradeReport gradeAnswers(const std::vector<Case>& cases, const SolveOptions& options = {},
                         const Monitor& monitor = {});

} // namespace caniwin
