#include "core/solver/textbook_batch.h"

#include "core/solver/sweep/batch.h"
#include "core/solver/textbook.h"

#include <cmath>
#include <map>
#include <numeric>

namespace caniwin::textbook {
namespace {

struct CancelWatcher : Observer {
    const Monitor& monitor;
    void concluded(bool /*wins*/) const { monitor.throwIfCancelled(); }
};

/// The masks whose numbers sum to less than the total.
std::uint64_t unfinishedPositions(Cell game) {
    std::vector<std::uint64_t> withSum(static_cast<std::size_t>(game.total));
    withSum[0] = 1;
    for (std::size_t number = 1; number <= static_cast<std::size_t>(game.max); ++number)
        for (std::size_t sum = withSum.size() - 1; sum >= number; --sum)
            withSum[sum] += withSum[sum - number];
    return std::accumulate(withSum.begin(), withSum.end(), std::uint64_t{0});
}

/// These engines know only who wins, so the numbers of any other layer come from the sweep.
CellJob sweepJobFor(CellJob job) {
    if (job.layer == Layer::Outcome)
        job.cells.clear();
    return job;
}

void solveEach(const CellJob& job, int threads, const Monitor& monitor) {
    std::map<Cell, CellValue> swept;
    CellJob numbers = sweepJobFor(job);
    numbers.onSolved = [&swept](Cell cell, const CellValue& value) { swept[cell] = value; };
    sweep::planBatch(numbers).run(monitor.withoutProgress());

    std::vector<CellGroup> games;
    games.reserve(job.cells.size());
    for (const Cell cell : job.cells)
        games.push_back({{cell}, std::ldexp(1.0, cell.max)});
    const auto solve = [&](std::span<const Cell> game, int /*thread*/, const Monitor& part) {
        CancelWatcher watcher{{}, part};
        CellValue value = swept.contains(game.front()) ? swept.at(game.front()) : CellValue();
        value.outcome = canIWin(job.options.engine, game.front(), watcher);
        return std::vector{value};
    };
    solveGroups(job, games, threads, monitor, solve);
}

} // namespace

std::uint64_t memoBytes(Engine engine, Cell game) {
    if (engine == Engine::Recursion || game.total <= 0 || game.total > sumUpTo(game.max))
        return 0;
    if (engine == Engine::MemoHash)
        return unfinishedPositions(game) * bytesPerHashEntry;
    return TableMemory::footprint(Mask{1} << game.max);
}

double worstCaseSteps(Engine engine, Cell game) {
    if (engine == Engine::BottomUp)
        return std::ldexp(game.max, game.max);
    if (engine != Engine::Recursion)
        return static_cast<double>(unfinishedPositions(game)) * game.max;
    // Stopping at the first winning pick spares at best every other level of a typical game.
    const int typicalPicks = std::min(game.max, 2 * game.total / (game.max + 1) + 1);
    double steps = 1;
    for (int pick = 0; pick < typicalPicks; ++pick)
        steps *= std::pow(game.max - pick, 0.85);
    return steps;
}

CellPlan planBatch(const CellJob& job) {
    std::uint64_t bytes = sweep::planBatch(sweepJobFor(job)).bytesNeeded;
    for (const Cell cell : job.cells)
        bytes = std::max(bytes, memoBytes(job.options.engine, cell));
    const int threads = groupsAtOnce(job.options, job.cells.size(), bytes);
    return {bytes, [&job, threads](const Monitor& monitor) { solveEach(job, threads, monitor); }};
}

} // namespace caniwin::textbook
