#pragma once

#include "core/analysis/trace/run.h"

#include <limits>
#include <memory>

namespace caniwin {

class Trace;
using TracePtr = std::shared_ptr<const Trace>;

/// Calls are numbered from 0 in the order that they are made.
using CallIndex = std::uint32_t;

enum class StepKind : std::uint8_t {
    CheckTotal,
    CheckSum,
    Enter,
    Recall,
    ReachTotal,
    Try,
    HearBack,
    Read,
    Conclude,
    Answer,
};

struct Step {
    StepKind kind = StepKind::CheckTotal;
    /// The pick in question, or 0.
    std::uint8_t number = 0;
    /// Empty for the two checks and the answer.
    std::optional<CallIndex> call;
};

/// One entry into the recursive function, or one mask of `bottom-up`.
struct Call {
    static constexpr std::uint32_t never = std::numeric_limits<std::uint32_t>::max();

    textbook::Mask used = 0;
    int needed = 0;
    std::optional<CallIndex> parent;
    /// For a memo hit, the call that stored the entry.
    std::optional<CallIndex> storedBy;
    /// The steps at which it starts and ends.
    std::uint32_t entered = 0;
    std::uint32_t returned = never;
    /// Its descendants are the calls after it and before this one.
    CallIndex subtreeEnd = never;
    /// The pick that led to it, or 0.
    std::uint8_t pick = 0;
    std::uint8_t depth = 0;
    /// What it returns: whether the player to move wins.
    bool wins = false;
    /// Then `wins` says nothing.
    bool isHidden = false;

    Player toMove() const { return playerAfter(static_cast<std::size_t>(std::popcount(used))); }
    Player winner() const { return wins ? toMove() : opponentOf(toMove()); }
};

/// Every step of one run, as its engine reported them. Behind a TracePtr it never changes, so any
/// thread may read it. TraceMoment looks at it from one step.
class Trace {
public:
    /// Stops at the limit of steps. Throws a LimitError if the memo is past the memory budget.
    static TracePtr record(const TextbookRun& run, const SolveOptions& options = {},
                           const Monitor& monitor = {}, std::size_t stepLimit = limits::traceSteps);

    /// To be written by the recorder, or from the calls of a student's solution.
    explicit Trace(const TextbookRun& run,
                   std::size_t stepLimit = std::numeric_limits<std::size_t>::max())
        : run_(run), stepLimit_(std::max<std::size_t>(stepLimit, 1)) {}
    /// Starts a call within the one that is open.
    CallIndex enter(textbook::Mask used, int needed, int pick);
    /// Ends the open call, as a memo hit if another had stored its result.
    CallIndex leave(bool wins, std::optional<CallIndex> storedBy = {});

    const TextbookRun& run() const { return run_; }
    /// Never empty.
    const std::vector<Step>& steps() const { return steps_; }
    const std::vector<Call>& calls() const { return calls_; }
    std::size_t lastStep() const { return steps_.size() - 1; }
    int deepest() const { return deepest_; }

    /// Empty when the run was cut short.
    std::optional<Outcome> outcome() const { return outcome_; }
    bool isCutShort() const { return !outcome_; }

private:
    friend class TraceMoment;
    friend struct OppositeAnswers;
    class Recorder;

    /// Returns its index. Throws RunCutShort at the limit.
    std::uint32_t add(StepKind kind, int number = 0);

    TextbookRun run_;
    std::size_t stepLimit_;
    std::optional<CallIndex> open_;
    std::vector<Step> steps_;
    std::vector<Call> calls_;
    std::optional<Outcome> outcome_;
    int deepest_ = 0;

    // In the order of the run, so that a count at any step is a binary search.
    std::vector<CallIndex> stores_;
    std::vector<std::size_t> hitSteps_;
    std::vector<std::size_t> readSteps_;
    std::unordered_map<textbook::Mask, CallIndex> storerOf_;
};

/// The numbers of a mask, ascending.
std::vector<int> numbersIn(textbook::Mask used);

} // namespace caniwin
