#pragma once

#include "core/jobs/worker.h"
#include "core/solver/solution.h"

namespace caniwin {

struct PositionRequest {
    Rules rules;
    Picks picks;
    SolveOptions options;
    /// The root of the winners that the caller already has, if any.
    std::optional<Position> knownWinners;
    /// Runs on the worker's owner, once or twice.
    std::function<void(Detail, SolutionPtr)> onSolved;
};

/// Solves from the earliest position along the picks that fits the memory budget, so that undo is a
/// lookup too. For a large game the winners come first, and the picks after them if they fit.
Worker::Job positionJob(PositionRequest request);

} // namespace caniwin
