#include "core/solver/copies/count_batch.h"

#include "core/solver/copies/count_table.h"
#include "core/solver/parallel.h"

#include <mutex>

namespace caniwin {

CountBatch::CountBatch(const CellJob& job) : job_(job) {
    for (std::span<const Cell> rest = job.cells; !rest.empty();) {
        const auto row = std::span(
            rest.begin(), std::ranges::upper_bound(rest, rest.front().max, {}, &Cell::max));
        rest = rest.subspan(row.size());
        // A larger total never needs less, and sizing every cell would take as long as solving.
        const std::uint64_t bytes = CountTable(job.family.rulesAt(row.back()), {}).bytesNeeded();
        largestTableBytes_ = std::max(largestTableBytes_, bytes);
        const std::size_t size = job.family.copies.isUnlimited() ? row.size() : 1;
        for (std::size_t first = 0; first < row.size(); first += size)
            groups_.push_back(
                {row.subspan(first, size),
                 static_cast<double>(bytes) * row[first + size - 1].total / row.back().total});
    }
}

std::vector<CellValue> CountBatch::solve(const Group& group, const Monitor& monitor) const {
    const Rules rules = job_.family.rulesAt(group.cells.back());
    const bool isUnlimited = job_.family.copies.isUnlimited();
    CountTable table(rules, {});
    table.fill(monitor);

    std::vector<CellValue> values;
    for (const Cell cell : group.cells) {
        const auto wins = [&](int number) {
            if (number >= cell.total)
                return rules.goal() == Goal::Reach ||
                       (rules.goal() == Goal::Exact && number == cell.total);
            const Value next = isUnlimited ? table.valueWhenNeeding(cell.total - number)
                                           : table.valueAt(rules.after({}, number));
            return next.outcome == Outcome::Loss;
        };
        const Value value = isUnlimited ? table.valueWhenNeeding(cell.total) : table.valueAt({});
        const auto winningPicks = std::ranges::count_if(rules.pool().numbers(), wins);
        values.push_back({value.outcome, static_cast<std::uint8_t>(winningPicks), value.picks});
    }
    return values;
}

void CountBatch::run(const Monitor& monitor) {
    double allCost = 0;
    for (const Group& group : groups_)
        allCost += group.cost;
    const std::uint64_t threads =
        std::min({static_cast<std::uint64_t>(job_.options.threadCount()),
                  static_cast<std::uint64_t>(groups_.size()),
                  job_.options.memoryBudget() / (largestTableBytes_ + 1)});

    std::atomic<std::size_t> next = 0;
    std::mutex mutex;
    double done = 0;
    runOnThreads(std::max(1, static_cast<int>(threads)), [&](int /*thread*/) {
        for (std::size_t index = next++; index < groups_.size(); index = next++) {
            const Group& group = groups_[index];
            const double share = group.cost / allCost;
            const auto values =
                solve(group, threads > 1 ? monitor.withoutProgress() : monitor.part(done, share));
            const std::scoped_lock lock(mutex);
            for (std::size_t cell = 0; cell < values.size(); ++cell)
                job_.onSolved(group.cells[cell], values[cell]);
            done += share;
            monitor.report(done);
        }
    });
}

} // namespace caniwin
