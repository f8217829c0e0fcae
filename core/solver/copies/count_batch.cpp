#include "core/solver/copies/count_batch.h"

#include "core/solver/copies/count_table.h"
#include "core/solver/copies/slack_table.h"

#include <set>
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
    int firstSlack = family.slackAt(cells.back());
    std::vector<CopiesLeft> toKeep;
    for (int row = 0; const Cell cell : cells) {
        firstSlack = std::min(firstSlack, family.slackAt(cell));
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
        const int slack = family.slackAt(cell);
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

/// A group for each CountTable of the row. The largest takes `bytes`.
void addCountTables(std::vector<CellGroup>& groups, const GameFamily& family,
                    std::span<const Cell> row, std::uint64_t bytes) {
    const std::size_t size = family.copies.isUnlimited() ? row.size() : 1;
    for (std::size_t first = 0; first < row.size(); first += size) {
        const auto cells = row.subspan(first, size);
        groups.push_back({{cells.begin(), cells.end()},
                          slownessOfCounting * static_cast<double>(bytes) * cells.back().total /
                              row.back().total});
    }
}

/// What a SlackTable takes for the row, if that is the better kind of table.
template <class Entry>
std::optional<std::uint64_t> bytesBySlacks(const CellJob& job, std::span<const Cell> row,
                                           std::uint64_t countBytes) {
    if (job.family.copies.isUnlimited())
        return std::nullopt;
    // One of these answers as many cells as an entry has slacks.
    const std::uint64_t bytes = slackTableFor<Entry>(job.family, row.last(1)).bytesNeeded();
    const bool isSmaller = bytes / std::min<std::uint64_t>(row.size(), Entry::slacks) <= countBytes;
    const bool fits = bytes <= std::max(countBytes, job.options.memoryBudget());
    return isSmaller && fits ? std::optional(bytes) : std::nullopt;
}

template <class Entry>
CellPlan planWith(const CellJob& job) {
    const GameFamily& family = job.family;
    std::vector<CellGroup> groups;
    std::set<int> countedRows;
    std::map<int, CellGroup> byRunOfSlacks;
    std::uint64_t largestBytes = 0;
    for (std::span<const Cell> rest = job.cells; !rest.empty();) {
        const auto row = std::span(
            rest.begin(), std::ranges::upper_bound(rest, rest.front().max, {}, &Cell::max));
        rest = rest.subspan(row.size());
        // A larger total never needs less, and sizing every cell would take as long as solving.
        const std::uint64_t countBytes = CountTable(family.rulesAt(row.back()), {}).bytesNeeded();
        const auto slackBytes = bytesBySlacks<Entry>(job, row, countBytes);
        largestBytes = std::max(largestBytes, slackBytes.value_or(countBytes));
        if (!slackBytes) {
            addCountTables(groups, family, row, countBytes);
            countedRows.insert(row.back().max);
            continue;
        }
        for (const Cell cell : row) {
            CellGroup& group = byRunOfSlacks[family.slackAt(cell) / Entry::slacks];
            group.cells.push_back(cell);
            group.cost = static_cast<double>(*slackBytes) * cell.total / row.back().total;
        }
    }
    for (auto& [run, group] : byRunOfSlacks)
        groups.push_back(std::move(group));

    const auto solve = [=](std::span<const Cell> cells, int /*thread*/, const Monitor& part) {
        return countedRows.contains(cells.back().max) ? solveByCounts(family, cells, part)
                                                      : solveBySlacks<Entry>(family, cells, part);
    };
    const int threads = groupsAtOnce(job.options, groups.size(), largestBytes);
    return {largestBytes, [=, &job](const Monitor& monitor) {
                solveGroups(job, groups, threads, monitor, solve);
            }};
}

} // namespace

CellPlan planCountBatch(const CellJob& job) {
    if (job.cells.size() == 1)
        return planWith<GamePicksEntry>(job);
    return job.layer == Layer::Picks ? planWith<RowPicksEntry>(job) : planWith<WinnersEntry>(job);
}

} // namespace caniwin
