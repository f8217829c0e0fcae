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

/// What every engine makes of a job, which must outlive it. Planning is quick, and allocates no
/// table.
struct CellPlan {
    /// The memory that the job takes on one thread. Past the budget, the least that it can be done
    /// in.
    std::uint64_t bytesNeeded = 0;
    std::function<void(const Monitor&)> run = [](const Monitor& /*monitor*/) {};
};

/// The cells that one table answers.
struct CellGroup {
    /// In row order.
    std::vector<Cell> cells;
    /// In proportion to its share of the work, roughly.
    double cost = 0;
};

/// Gives a value for each cell of a group. `thread` counts from 0.
using GroupSolver =
    std::function<std::vector<CellValue>(std::span<const Cell>, int thread, const Monitor&)>;

/// How many groups the threads and the memory allow side by side. At least 1.
int groupsAtOnce(const SolveOptions& options, std::size_t groups, std::uint64_t bytesEach);

/// Starts the groups in order, hands their values to the job, and reports the progress.
void solveGroups(const CellJob& job, std::span<const CellGroup> groups, int threads,
                 const Monitor& monitor, const GroupSolver& solve);

} // namespace caniwin
