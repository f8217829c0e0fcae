#include "core/solver/textbook_batch.h"

#include "core/base/parallel.h"
#include "core/solver/sweep/batch.h"
#include "core/solver/textbook.h"

#include <cmath>
#include <map>
#include <mutex>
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

CellJob Batch::sweepJob() const {
    CellJob job = job_;
    job.options.engine = Engine::Sweep;
    if (job.layer == Layer::Outcome)
        job.cells.clear();
    return job;
}

std::uint64_t Batch::bytesNeeded() const {
    const CellJob numbers = sweepJob();
    std::uint64_t bytes = sweep::Batch(numbers).bytesNeeded();
    for (const Cell cell : job_.cells)
        bytes = std::max(bytes, memoBytes(job_.options.engine, cell));
    return bytes;
}

void Batch::run(const Monitor& monitor) {
    std::map<Cell, CellValue> swept;
    CellJob numbers = sweepJob();
    numbers.onSolved = [&swept](Cell cell, const CellValue& value) { swept[cell] = value; };
    sweep::Batch(numbers).run(monitor.withoutProgress());

    const auto cost = [](Cell cell) { return std::ldexp(1.0, cell.max); };
    double totalCost = 0;
    for (const Cell cell : job_.cells)
        totalCost += cost(cell);

    const std::uint64_t threads = std::min({static_cast<std::uint64_t>(job_.options.threadCount()),
                                            static_cast<std::uint64_t>(job_.cells.size()),
                                            job_.options.memoryBudget() / (bytesNeeded() + 1)});
    std::atomic<std::size_t> next = 0;
    std::mutex mutex;
    double doneCost = 0;
    runOnThreads(std::max(1, static_cast<int>(threads)), [&](int /*thread*/) {
        CancelWatcher watcher{{}, monitor};
        for (std::size_t index = next++; index < job_.cells.size(); index = next++) {
            const Cell cell = job_.cells[index];
            const Outcome outcome = canIWin(job_.options.engine, cell, watcher);
            const std::scoped_lock lock(mutex);
            CellValue value = swept[cell];
            value.outcome = outcome;
            job_.onSolved(cell, value);
            doneCost += cost(cell);
            monitor.report(doneCost / totalCost);
        }
    });
}

} // namespace caniwin::textbook
