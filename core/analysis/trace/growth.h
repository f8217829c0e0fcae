#pragma once

#include "core/analysis/trace/run.h"

namespace caniwin {

/// Asks how the engines' work grows with max, for games like one that is given.
struct GrowthQuestion {
    Cell game;
    textbook::Order order = textbook::Order::Ascending;
    int largestMax = 20;
    std::uint64_t workLimit = limits::comparedWork;

    /// The share of the pool's sum that every total is: that of `game`, or all of it if `game`
    /// needs no search.
    double share() const;

    bool operator==(const GrowthQuestion&) const = default;
};

struct WorkSample {
    TextbookRun run;
    std::uint64_t work = 0;
    /// Then the real work is more, and the engine is not run on any larger max.
    bool isCutShort = false;
};

/// Runs every textbook engine on each max in turn, and reports the samples of one max at a time.
void measureGrowth(const GrowthQuestion& question,
                   const std::function<void(std::vector<WorkSample>)>& onMeasured,
                   const Monitor& monitor = {});

/// "Calls in all: 1,147, against 11,453 with plain recursion". Empty if the game needs no search.
QString workAgainstRecursion(const TextbookRun& run, const SolveOptions& options = {},
                             const Monitor& monitor = {});

} // namespace caniwin
