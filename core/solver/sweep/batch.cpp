#include "core/solver/sweep/batch.h"

#include "core/base/parallel.h"

#include <map>
#include <mutex>

namespace caniwin::sweep {
namespace {

/// Up to this size each thread fills tables of its own; beyond it they share one table.
constexpr std::uint64_t privateTableBytes = std::uint64_t{40} << 20;
/// However many threads there are, their private tables stay within this.
constexpr std::uint64_t allPrivateTablesBytes = std::uint64_t{160} << 20;
/// Filling less than this takes about as long as starting a thread.
constexpr std::uint64_t bytesWorthAThread = std::uint64_t{512} << 10;

} // namespace

Batch::Batch(const CellJob& job) : job_(job) {
    const bool patternsSuffice = job.family.isOrdinary() && job.layer == Layer::Outcome;
    std::map<int, Diagonal> bySlack;
    int largestMax = 0;
    for (const Cell cell : job.cells) {
        if (const auto outcome = patternsSuffice ? outcomeByPattern(cell) : std::nullopt) {
            settledByPattern_.emplace_back(cell, *outcome);
            continue;
        }
        const int slack = job.family.largestReachable(cell.max) - cell.total;
        Diagonal& diagonal = bySlack[slack];
        diagonal.shape = {std::max(diagonal.shape.count, countAt(cell)), slack};
        diagonal.cells.push_back(cell);
        largestMax = std::max(largestMax, cell.max);
    }
    if (bySlack.empty())
        return;

    numbers_ = job.family.poolAt(largestMax).numbers();
    const Layout& layout = layout_.emplace(numbers_, job.family.goal,
                                           job.layer == Layer::Picks ? Entry::Byte : Entry::Bit);
    for (auto& [slack, diagonal] : bySlack) {
        diagonal.bytes = Table::bytesNeeded(layout, diagonal.shape, Keep::Openings);
        largestTableBytes_ = std::max(largestTableBytes_, diagonal.bytes);
        diagonals_.push_back(std::move(diagonal));
        // From here a list's tables only shrink, and sizing thousands more would delay a refusal.
        if (job.family.isList() && slack > numbers_.back() &&
            largestTableBytes_ > job.options.memoryBudget())
            break;
    }
    std::ranges::stable_sort(diagonals_, std::greater{}, &Diagonal::bytes);
}

int Batch::countAt(Cell cell) const {
    return job_.family.isList() ? static_cast<int>(job_.family.list.size()) : cell.max;
}

CellValue Batch::read(const Table& table, Cell cell) const {
    const auto count = static_cast<std::size_t>(countAt(cell));
    const Set all = (Set{1} << count) - 1;
    const Value value = table.valueAt(all);
    if (job_.layer == Layer::Outcome)
        return {value.outcome, std::nullopt, std::nullopt};

    std::uint8_t winningPicks = 0;
    for (std::size_t index = 0; index < count; ++index) {
        const bool winsAtOnce = job_.family.goal == Goal::Reach && numbers_[index] >= cell.total;
        if (winsAtOnce || table.valueAt(all ^ Set{1} << index).outcome == Outcome::Loss)
            ++winningPicks;
    }
    return {value.outcome, winningPicks, value.picks};
}

void Batch::run(const Monitor& monitor) {
    for (const auto& [cell, outcome] : settledByPattern_)
        job_.onSolved(cell, {outcome, std::nullopt, std::nullopt});
    if (!layout_)
        return;

    std::uint64_t allBytes = 0;
    for (const Diagonal& diagonal : diagonals_)
        allBytes += diagonal.bytes;
    const auto threads = static_cast<std::uint64_t>(job_.options.threadCount());
    const std::uint64_t room = std::min(job_.options.memoryBudget(), allPrivateTablesBytes);
    const std::uint64_t tables =
        largestTableBytes_ > privateTableBytes
            ? 1
            : std::max<std::uint64_t>(
                  1, std::min({threads, static_cast<std::uint64_t>(diagonals_.size()),
                               room / largestTableBytes_, allBytes / bytesWorthAThread}));

    std::atomic<std::size_t> next = 0;
    std::mutex mutex;
    std::uint64_t doneBytes = 0;
    const auto share = [allBytes](std::uint64_t bytes) {
        return static_cast<double>(bytes) / static_cast<double>(allBytes);
    };
    runOnThreads(static_cast<int>(tables), [&](int /*thread*/) {
        Table table(*layout_, Keep::Openings);
        for (std::size_t index = next++; index < diagonals_.size(); index = next++) {
            const Diagonal& diagonal = diagonals_[index];
            table.fill(diagonal.shape, static_cast<int>(threads / tables),
                       tables == 1 ? monitor.part(share(doneBytes), share(diagonal.bytes))
                                   : monitor.withoutProgress());
            const std::scoped_lock lock(mutex);
            for (const Cell cell : diagonal.cells)
                job_.onSolved(cell, read(table, cell));
            doneBytes += diagonal.bytes;
            monitor.report(share(doneBytes));
        }
    });
}

} // namespace caniwin::sweep
