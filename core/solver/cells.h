#pragma once

#include "core/base/monitor.h"
#include "core/game/game_map.h"
#include "core/solver/options.h"

namespace caniwin {

/// Games of one family to be solved together, so that they can share work.
struct CellJob {
    GameFamily family;
    Layer layer = Layer::Outcome;
    /// Distinct and in row order, each with a total from 1 to what its pool can reach.
    std::vector<Cell> cells;
    SolveOptions options;
    /// Called once for each cell, from any solver thread but never from two at once.
    std::function<void(Cell, const CellValue&)> onSolved;
};

/// What every engine offers. A solver refers to its job, which must outlive it.
class CellSolver {
public:
    CellSolver() = default;
    CellSolver(const CellSolver&) = delete;
    CellSolver& operator=(const CellSolver&) = delete;
    virtual ~CellSolver() = default;

    /// The memory that the job takes on one thread. Past the budget, the least that it can be done
    /// in. Quick, and allocates no table.
    virtual std::uint64_t bytesNeeded() const = 0;
    virtual void run(const Monitor& monitor) = 0;
};

} // namespace caniwin
