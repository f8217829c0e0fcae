#include "core/solver/solve.h"

#include "core/base/errors.h"
#include "core/base/plain_text.h"
#include "core/solver/copies/count_batch.h"
#include "core/solver/sweep/batch.h"
#include "core/solver/textbook_batch.h"

namespace caniwin {
namespace {

CellPlan planFor(const CellJob& job) {
    if (job.options.engine != Engine::Sweep) {
        if (!job.family.isOrdinary())
            throw InputError(plain::phrase(
                plain::translate("Solver", "only the sweep engine solves related games, not %1"),
                nameOf(job.options.engine)));
        return textbook::planBatch(job);
    }
    return job.family.copies.isSingle() ? sweep::planBatch(job) : planCountBatch(job);
}

std::string describe(const CellJob& job) {
    if (job.family.isList() || job.cells.empty())
        return plain::translate("Solver", "this game", "what needs memory");
    const Cell last = job.cells.back();
    return job.cells.size() == 1 ? plain::phrase(plain::translate("Solver", "max %1 with total %2",
                                                                  "what needs memory"),
                                                 last.max, last.total)
                                 : plain::phrase(plain::translate("Solver", "solving up to max %1",
                                                                  "what needs memory"),
                                                 last.max);
}

void solveAfresh(const CellJob& job, const Monitor& monitor) {
    const CellPlan plan = planFor(job);
    job.options.checkMemory(plan.bytesNeeded, describe(job));
    try {
        plan.run(monitor);
    } catch (const std::bad_alloc&) {
        throw LimitError(plain::phrase(
            plain::translate("Solver", "the system ran out of memory for %1"), describe(job)));
    }
}

} // namespace

std::uint64_t bytesNeeded(const CellJob& job) {
    return planFor(job).bytesNeeded;
}

void solveCells(const CellJob& job, const Monitor& monitor) {
    // A row with unlimited copies is solved about as fast as it could be read.
    if (job.options.keptRows && job.options.engine == Engine::Sweep &&
        !job.family.copies.isUnlimited())
        job.options.keptRows(job, [&](const CellJob& rest) { solveAfresh(rest, monitor); });
    else
        solveAfresh(job, monitor);
}

void solveMap(GameMap& map, Layer layer, const SolveOptions& options, const Monitor& monitor) {
    solveCells({map.family(), infoOf(layer).depth, map.unsolvedCells(layer), options,
                [&map](Cell cell, const CellValue& value) { map.set(cell, value); }},
               monitor);
}

Outcome solveGame(const Rules& rules, const SolveOptions& options, const Monitor& monitor) {
    const Cell cell = cellOf(rules);
    GameMap map(GameFamily::of(rules), {{cell.max, cell.max}, {cell.total, cell.total}});
    solveMap(map, Layer::Outcome, options, monitor);
    return map.at(cell).outcome.value();
}

std::vector<Outcome> solveCases(std::span<const Cell> cases, const SolveOptions& options,
                                const Monitor& monitor) {
    int largestMax = 1;
    for (const Cell cell : cases) {
        checkMax(cell.max);
        largestMax = std::max(largestMax, cell.max);
    }
    // Every total beyond the ends of this map has the same outcome as the nearer end.
    GameMap map({}, {{1, largestMax}, {0, sumUpTo(largestMax) + 1}});
    const auto onMap = [&map](Cell cell) {
        return Cell{cell.max, map.range().totals.clamp(cell.total)};
    };

    CellJob job{{}, Layer::Outcome, {}, options, [&map](Cell cell, const CellValue& value) {
                    map.set(cell, value);
                }};
    for (const Cell cell : cases) {
        if (!map.at(onMap(cell)).outcome) {
            job.cells.push_back(cell);
            map.set(cell, {Outcome::Unreachable, {}, {}}); // Marks it as asked for.
        }
    }
    std::ranges::sort(job.cells);
    solveCells(job, monitor);

    std::vector<Outcome> outcomes;
    outcomes.reserve(cases.size());
    for (const Cell cell : cases)
        outcomes.push_back(map.at(onMap(cell)).outcome.value());
    return outcomes;
}

std::optional<std::string> slownessWarning(Engine engine, std::span<const Cell> cells) {
    constexpr double tooManySteps = 1e12;
    double steps = 0;
    for (const Cell cell : cells)
        if (engine != Engine::Sweep && cell.total > 0 && cell.total <= sumUpTo(cell.max))
            steps += textbook::worstCaseSteps(engine, cell);
    if (steps < tooManySteps)
        return std::nullopt;
    return plain::phrase(
        plain::translate("Solver",
                         "%1 may need hours or far longer for this; sweep is much faster"),
        nameOf(engine));
}

} // namespace caniwin
