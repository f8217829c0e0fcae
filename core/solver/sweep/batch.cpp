#include "core/solver/sweep/batch.h"

#include "core/solver/sweep/table.h"

#include <map>

namespace caniwin::sweep {
namespace {

/// Up to this size each thread fills tables of its own; beyond it they share one table.
constexpr std::uint64_t privateTableBytes = std::uint64_t{40} << 20;
/// However many threads there are, their private tables stay within this.
constexpr std::uint64_t allPrivateTablesBytes = std::uint64_t{160} << 20;
/// Filling less than this takes about as long as starting a thread.
constexpr std::uint64_t bytesWorthAThread = std::uint64_t{512} << 10;

int countAt(const GameFamily& family, Cell cell) {
    return family.isList() ? static_cast<int>(family.list.size()) : cell.max;
}

/// Cells with the same slack make a diagonal of the map, and the last one's table answers them all.
Shape shapeFor(const GameFamily& family, std::span<const Cell> diagonal) {
    return {countAt(family, diagonal.back()), family.slackAt(diagonal.back())};
}

CellValue readCell(const CellJob& job, const Layout& layout, const Table& table, Cell cell) {
    const auto count = static_cast<std::size_t>(countAt(job.family, cell));
    const Set all = (Set{1} << count) - 1;
    const Value value = table.valueAt(all);
    if (job.layer == Layer::Outcome)
        return {value.outcome, std::nullopt, std::nullopt};

    std::uint8_t winningPicks = 0;
    for (std::size_t index = 0; index < count; ++index) {
        const bool winsAtOnce =
            job.family.goal == Goal::Reach && layout.numbers()[index] >= cell.total;
        if (winsAtOnce || table.valueAt(all ^ Set{1} << index).outcome == Outcome::Loss)
            ++winningPicks;
    }
    return {value.outcome, winningPicks, value.picks};
}

void solveDiagonals(const CellJob& job, const Layout& layout, std::span<const CellGroup> diagonals,
                    int tableCount, const Monitor& monitor) {
    std::vector<Table> tables;
    while (std::ssize(tables) < tableCount)
        tables.emplace_back(layout, Keep::Openings);
    const int threadsEach = job.options.threadCount() / tableCount;
    const auto solve = [&](std::span<const Cell> cells, int thread, const Monitor& part) {
        Table& table = tables[static_cast<std::size_t>(thread)];
        table.fill(shapeFor(job.family, cells), threadsEach, part);
        std::vector<CellValue> values;
        for (const Cell cell : cells)
            values.push_back(readCell(job, layout, table, cell));
        return values;
    };
    solveGroups(job, diagonals, tableCount, monitor, solve);
}

/// There must be cells.
CellPlan planDiagonals(const CellJob& job, std::span<const Cell> cells) {
    std::map<int, std::vector<Cell>> bySlack;
    for (const Cell cell : cells)
        bySlack[job.family.slackAt(cell)].push_back(cell);
    const std::vector<int> numbers = job.family.poolAt(cells.back().max).numbers();
    const auto layout = std::make_shared<const Layout>(
        numbers, job.family.goal, job.layer == Layer::Picks ? Entry::Byte : Entry::Bit);

    std::vector<CellGroup> diagonals;
    std::uint64_t largestBytes = 0;
    std::uint64_t allBytes = 0;
    for (auto& [slack, diagonal] : bySlack) {
        const auto bytes =
            Table::bytesNeeded(*layout, shapeFor(job.family, diagonal), Keep::Openings);
        largestBytes = std::max(largestBytes, bytes);
        allBytes += bytes;
        diagonals.push_back({std::move(diagonal), static_cast<double>(bytes)});
        // From here a list's tables only shrink, and sizing thousands more would delay a refusal.
        if (job.family.isList() && slack > numbers.back() &&
            largestBytes > job.options.memoryBudget())
            break;
    }
    // Largest table first, so that the later ones fit in its memory.
    std::ranges::stable_sort(diagonals, std::greater{}, &CellGroup::cost);

    const auto mostTables = std::min<std::uint64_t>(
        {diagonals.size(), allPrivateTablesBytes / largestBytes, allBytes / bytesWorthAThread});
    const int tableCount =
        largestBytes > privateTableBytes ? 1 : groupsAtOnce(job.options, mostTables, largestBytes);
    return {largestBytes, [=, &job](const Monitor& monitor) {
                solveDiagonals(job, *layout, diagonals, tableCount, monitor);
            }};
}

} // namespace

CellPlan planBatch(const CellJob& job) {
    const bool patternsSuffice = job.family.isOrdinary() && job.layer == Layer::Outcome;
    std::vector<Cell> settled;
    std::vector<Cell> searched;
    for (const Cell cell : job.cells)
        (patternsSuffice && outcomeByPattern(cell) ? settled : searched).push_back(cell);

    const CellPlan search = searched.empty() ? CellPlan() : planDiagonals(job, searched);
    return {search.bytesNeeded, [=, &job](const Monitor& monitor) {
                for (const Cell cell : settled)
                    job.onSolved(cell, {outcomeByPattern(cell), std::nullopt, std::nullopt});
                search.run(monitor);
            }};
}

} // namespace caniwin::sweep
