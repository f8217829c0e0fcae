#include "core/solver/cells.h"

#include "core/base/parallel.h"

#include <mutex>

namespace caniwin {

int groupsAtOnce(const SolveOptions& options, std::size_t groups, std::uint64_t bytesEach) {
    const auto most = std::min<std::uint64_t>(groups, options.memoryBudget() / (bytesEach + 1));
    return std::clamp(static_cast<int>(most), 1, options.threadCount());
}

void solveGroups(const CellJob& job, std::span<const CellGroup> groups, int threads,
                 const Monitor& monitor, const GroupSolver& solve) {
    double allCost = 0;
    for (const CellGroup& group : groups)
        allCost += group.cost;

    std::atomic<std::size_t> next = 0;
    std::mutex mutex;
    double doneCost = 0;
    runOnThreads(threads, [&](int thread) {
        for (std::size_t index = next++; index < groups.size(); index = next++) {
            const auto& [cells, cost] = groups[index];
            const std::vector<CellValue> values =
                solve(cells, thread,
                      threads > 1 ? monitor.withoutProgress()
                                  : monitor.part(doneCost / allCost, cost / allCost));
            const std::scoped_lock lock(mutex);
            for (std::size_t cell = 0; cell < cells.size(); ++cell)
                job.onSolved(cells[cell], values[cell]);
            doneCost += cost;
            monitor.report(doneCost / allCost);
        }
    });
}

} // namespace caniwin
