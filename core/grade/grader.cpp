#include "core/grade/grader.h"

#include "core/explain/explanation.h"
#include "core/grade/batch.h"
#include "core/grade/mistakes.h"
#include "core/grade/report_text.h"
#include "core/solver/solution.h"
#include "core/solver/solve.h"

#include <cmath>

namespace caniwin {
namespace {

std::string reasonForCell(Cell cell, const SolveOptions& options, const Monitor& monitor) {
    const auto solution =
        Solution::solve(Rules::ordinary(cell.max, cell.total), {}, options, monitor);
    return reasonFor(*solution, {});
}

/// Fills in what follows from the answers. `truth` has an outcome for each of them, or more.
void assess(GradeReport& report, std::span<const GivenAnswer> answers,
            std::span<const Outcome> truth, const SolveOptions& options, const Monitor& monitor) {
    report.checked = answers.size();
    for (std::size_t index = 0; index < answers.size(); ++index)
        if (answers[index].saysWin != (truth[index] == Outcome::Win))
            report.wrong.push_back(answers[index]);
    if (report.wrong.empty())
        return;
    std::ranges::sort(report.wrong);
    try {
        report.why = reasonForCell(report.wrong.front().cell, options, monitor);
        report.mistakes = mistakesBehind(answers, truth, options, monitor);
    } catch (const LimitError& error) {
        // The verdict stands without them.
        if (report.why.empty())
            report.why = concat("not worked out, as ", error.what());
    } catch (const Cancelled&) {
        report.wasInterrupted = true;
        if (report.why.empty())
            report.why = "not worked out, as grading was interrupted";
    }
}

std::vector<Cell> cellsIn(const MapRange& range) {
    checkRange({}, range);
    std::vector<Cell> cells;
    for (int max = range.maxes.first; max <= range.maxes.last; ++max)
        for (int total = range.totals.first; total <= range.totals.last; ++total)
            cells.push_back({max, total});
    return cells;
}

MapRange rangeAround(std::span<const Cell> cells) {
    const auto [lowest, highest] = std::ranges::minmax(cells, {}, &Cell::total);
    MapRange range{{std::ranges::min(cells).max, std::ranges::max(cells).max},
                   {lowest.total, highest.total}};
    if (std::int64_t{range.maxes.size()} * range.totals.size() > std::int64_t{limits::mapCells})
        range.totals = {0, sumUpTo(range.maxes.last) + 1};
    return range;
}

} // namespace

Seconds usualTimeLimit(int max) {
    return Seconds(10 + std::floor(std::ldexp(600, std::min(max, 20) - 20)));
}

GradeReport gradeProgram(const GradeJob& job, const Monitor& monitor) {
    const std::vector<Cell> cells = cellsIn(job.range);
    const std::vector<Outcome> truth = solveCases(cells, job.solving, monitor);
    GradeReport report;
    report.range = job.range;
    report.planned = cells.size();
    std::vector<GivenAnswer> answers;
    int wrong = 0;
    try {
        while (answers.size() < cells.size() && !report.fault) {
            const auto batch = std::span(cells).subspan(
                answers.size(), std::min(casesInBatch, cells.size() - answers.size()));
            const auto showProgress = [&](double /*shareOfTime*/) {
                if (job.onProgress)
                    job.onProgress(
                        static_cast<double>(answers.size()) / static_cast<double>(cells.size()),
                        concat("at ", cellName(batch.front()), ", ", grouped(wrong), " wrong"));
            };
            const BatchResult result = runBatch(
                job.program, batch, job.timeLimit.value_or(usualTimeLimit(batch.back().max)),
                {monitor.cancelFlag, showProgress});
            for (const bool saysWin : result.answers) {
                wrong += saysWin != (truth[answers.size()] == Outcome::Win) ? 1 : 0;
                answers.push_back({cells[answers.size()], saysWin});
            }
            const auto time = std::chrono::ceil<std::chrono::milliseconds>(result.time);
            if (!report.slowestBatch || time > report.slowestBatch->time)
                report.slowestBatch = {batch.front(), batch.back(), time};
            report.fault = result.fault;
        }
    } catch (const Cancelled&) {
        report.wasInterrupted = true;
    }
    // Up to the usual max, explaining takes a moment, so it is still done after an interrupt.
    const bool isQuick = answers.empty() || answers.back().cell.max <= MapRange().maxes.last;
    assess(report, answers, truth, job.solving, isQuick ? Monitor() : monitor.withoutProgress());
    return report;
}

GradeReport gradeAnswers(const std::vector<Case>& cases, const SolveOptions& options,
                         const Monitor& monitor) {
    const std::vector<Cell> cells = cellsOf(cases);
    std::vector<GivenAnswer> answers;
    answers.reserve(cases.size());
    for (const Case& each : cases)
        answers.push_back({each.cell, each.answer.value()});
    GradeReport report;
    report.range = rangeAround(cells);
    report.planned = cells.size();
    assess(report, answers, solveCases(cells, options, monitor), options, monitor);
    return report;
}

} // namespace caniwin
