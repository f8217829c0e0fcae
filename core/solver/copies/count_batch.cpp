#include "core/solver/copies/count_batch.h"

#include "core/base/parallel.h"
#include "core/solver/copies/count_table.h"
#include "core/solver/copies/slack_table.h"

#include <mutex>
#include <utility>

namespace caniwin {
namespace {

/// How much longer a CountTable takes to fill than a SlackTable of the same size, roughly.
constexpr double slownessOfCounting = 100;

/// The last cell's table answers them all, so several must be of one row with unlimited copies.
std::vector<CellValue> solveByCounts(const GameFamily& family, std::span<const Cell> cells,
                                     const Monitor& monitor) {
    const Rules rules = family.rulesAt(cells.back());
    const bool isUnlimited = family.copies.isUnlimited();
    CountTable table(rules, {});
    table.fill(monitor);

    std::vector<CellValue> values;
    for (const Cell cell : cells) {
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

int slackOf(const GameFamily& family, Cell cell) {
    return family.largestReachable(cell.max) - cell.total;
}

/// What is left after each first pick, and then at the start.
std::vector<CopiesLeft> openingsOf(const Pool& pool) {
    const auto size = static_cast<std::size_t>(pool.size());
    std::vector openings(size + 1, CopiesLeft(size, pool.copies().count()));
    for (std::size_t pick = 0; pick < size; ++pick)
        --openings[pick][pick];
    return openings;
}

/// The table for cells in row order whose slacks one entry spans.
template <class Entry>
SlackTable<Entry> slackTableFor(const GameFamily& family, std::span<const Cell> cells) {
    int firstSlack = slackOf(family, cells.back());
    std::vector<CopiesLeft> toKeep;
    for (int row = 0; const Cell cell : cells) {
        firstSlack = std::min(firstSlack, slackOf(family, cell));
        if (std::exchange(row, cell.max) != cell.max)
            std::ranges::move(openingsOf(family.poolAt(row)), std::back_inserter(toKeep));
    }
    const Pool pool = family.poolAt(cells.back().max);
    return {pool.numbers(), toKeep.back(), family.goal, firstSlack, toKeep};
}

template <class Entry>
std::vector<CellValue> solveBySlacks(const GameFamily& family, std::span<const Cell> cells,
                                     const Monitor& monitor) {
    SlackTable<Entry> table = slackTableFor<Entry>(family, cells);
    table.fill(monitor);

    const Pool largestPool = family.poolAt(cells.back().max);
    std::vector<CellValue> values;
    std::vector<CopiesLeft> openings;
    for (int row = 0; const Cell cell : cells) {
        if (std::exchange(row, cell.max) != cell.max)
            openings = openingsOf(family.poolAt(row));
        const int slack = slackOf(family, cell);
        std::uint8_t winningPicks = 0;
        for (std::size_t pick = 0; pick + 1 < openings.size(); ++pick)
            if ((family.goal == Goal::Reach && largestPool.numbers()[pick] >= cell.total) ||
                table.valueAt(openings[pick], slack).outcome == Outcome::Loss)
                ++winningPicks;
        const Value value = table.valueAt(openings.back(), slack);
        values.push_back({value.outcome, winningPicks, value.picks});
    }
    return values;
}

} // namespace

CountBatch::CountBatch(const CellJob& job) : job_(job) {
    if (job.cells.size() == 1)
        plan<GamePicksEntry>();
    else if (job.layer == Layer::Picks)
        plan<RowPicksEntry>();
    else
        plan<WinnersEntry>();
}

template <class Entry>
void CountBatch::plan() {
    const GameFamily& family = job_.family;
    std::map<int, Group> byRunOfSlacks;
    for (std::span<const Cell> rest = job_.cells; !rest.empty();) {
        const auto row = std::span(
            rest.begin(), std::ranges::upper_bound(rest, rest.front().max, {}, &Cell::max));
        rest = rest.subspan(row.size());
        // A larger total never needs less, and sizing every cell would take as long as solving.
        const std::uint64_t countBytes = CountTable(family.rulesAt(row.back()), {}).bytesNeeded();
        if (family.copies.isUnlimited()) {
            addCountTables(row, countBytes);
            continue;
        }
        // One of these answers as many cells as an entry has slacks.
        const std::uint64_t slackBytes = slackTableFor<Entry>(family, row.last(1)).bytesNeeded();
        const bool isSmaller =
            slackBytes / std::min<std::uint64_t>(row.size(), Entry::slacks) <= countBytes;
        if (!isSmaller || slackBytes > std::max(countBytes, job_.options.memoryBudget())) {
            addCountTables(row, countBytes);
            continue;
        }
        largestTableBytes_ = std::max(largestTableBytes_, slackBytes);
        for (const Cell cell : row) {
            Group& group = byRunOfSlacks[slackOf(family, cell) / Entry::slacks];
            group.cells.push_back(cell);
            group.cost = static_cast<double>(slackBytes) * cell.total / row.back().total;
            group.solve = solveBySlacks<Entry>;
        }
    }
    for (auto& [run, group] : byRunOfSlacks)
        groups_.push_back(std::move(group));
}

void CountBatch::addCountTables(std::span<const Cell> row, std::uint64_t bytes) {
    largestTableBytes_ = std::max(largestTableBytes_, bytes);
    const std::size_t size = job_.family.copies.isUnlimited() ? row.size() : 1;
    for (std::size_t first = 0; first < row.size(); first += size) {
        const auto cells = row.subspan(first, size);
        groups_.push_back({{cells.begin(), cells.end()},
                           slownessOfCounting * static_cast<double>(bytes) * cells.back().total /
                               row.back().total,
                           solveByCounts});
    }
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
                group.solve(job_.family, group.cells,
                            threads > 1 ? monitor.withoutProgress() : monitor.part(done, share));
            const std::scoped_lock lock(mutex);
            for (std::size_t cell = 0; cell < values.size(); ++cell)
                job_.onSolved(group.cells[cell], values[cell]);
            done += share;
            monitor.report(done);
        }
    });
}

} // namespace caniwin
