#include "core/grade/grader.h"

#include "core/base/parallel.h"
#include "core/grade/diagnosis.h"
#include "core/grade/report_text.h"
#include "core/grade/source/source_file.h"
#include "core/solver/solve.h"

#include <cmath>
#include <map>
#include <mutex>

namespace caniwin {
namespace {

std::vector<Cell> cellsIn(const MapRange& range) {
    checkRange({}, range);
    return range.cells();
}

MapRange rangeAround(std::span<const Cell> cells) {
    const auto [lowest, highest] = std::ranges::minmax(cells, {}, &Cell::total);
    MapRange range{{std::ranges::min(cells).max, std::ranges::max(cells).max},
                   {lowest.total, highest.total}};
    if (std::int64_t{range.maxes.size()} * range.totals.size() > std::int64_t{limits::mapCells})
        range.totals = {0, sumUpTo(range.maxes.last) + 1};
    return range;
}

class Examination {
public:
    /// With no source, the job's program is a command.
    Examination(const GradeJob& job, const std::shared_ptr<const WrappedSource>& source,
                const Monitor& monitor)
        : job_(job), source_(source), monitor_(monitor), cells_(cellsIn(job.range)),
          truth_(solveCases(cells_, job.solving, monitor)) {
        report_.range = job.range;
        report_.planned = cells_.size();
        report_.wasConfined = source != nullptr && job.rights == Rights::Confined;
        if (source != nullptr && source->candidates().size() > 1)
            report_.notes.push_back(choiceNote(source->candidates()));
        if (source != nullptr)
            report_.exhibits.sourcePath = source->path();
    }

    GradeReport run() {
        unlessInterrupted([this] {
            askAll();
            if (report_.hasFault(FaultKind::MissingTool))
                throw MissingTool(report_.fault->detail);
            askWrongCasesAfresh();
        });
        if (!report_.isGraded())
            return report_;
        diagnose();
        if (job_.coverage == Coverage::Range || report_.wasInterrupted || hangsOnASmallGame())
            return report_;
        announce(Coverage::Range);
        const bool hadPassed = report_.passes();
        unlessInterrupted([this] {
            checkMemo();
            if (job_.coverage >= Coverage::LargerGames)
                askLargerGames();
            if (job_.coverage == Coverage::Problem)
                askTheRest();
        });
        if (hadPassed)
            diagnose();
        return report_;
    }

private:
    void announce(Coverage covered) const {
        if (job_.onVerdict)
            job_.onVerdict(report_, covered);
    }

    void unlessInterrupted(const std::function<void()>& work) {
        try {
            if (!report_.wasInterrupted)
                work();
        } catch (const Cancelled&) {
            report_.wasInterrupted = true;
        }
    }

    /// No memo would cure that: plain recursion is quick there.
    bool hangsOnASmallGame() const {
        constexpr int smallMax = 7;
        return report_.hasFault(FaultKind::Timeout) &&
               (report_.fault->cell.max <= smallMax || report_.fault->cell.total <= smallMax);
    }

    void diagnose() {
        if (report_.failedCells().empty())
            return;
        std::ranges::sort(report_.wrong);
        std::set<bool> given;
        for (const Sitting& sitting : sittings_)
            for (const GivenAnswer& answer : sitting)
                given.insert(answer.saysWin);
        report_.exhibits.givesOneAnswer = given.size() == 1;
        std::set<Mistake> ruledOut{Mistake::ResultNotNegated};
        unlessInterrupted([&] {
            ruledOut = investigate(report_, source_.get(), sittings_, job_.solving,
                                   monitor_.withoutProgress());
        });
        // Up to the usual max, explaining takes a moment, so it is still done after an interrupt.
        const bool isQuick = report_.wasInterrupted && largestAsked_ <= MapRange().maxes.last;
        // A mistake that does not fit mostly shows it where the solution is wrong.
        std::vector<Sitting> sittings = sittings_;
        std::ranges::stable_partition(sittings, [this](const Sitting& sitting) {
            return std::ranges::any_of(sitting, [this](const GivenAnswer& answer) {
                return std::ranges::binary_search(report_.wrong, answer);
            });
        });
        explain(report_, sittings, job_.solving, isQuick ? Monitor() : monitor_.withoutProgress(),
                ruledOut);
        if (job_.isWatched)
            unlessInterrupted([this] {
                report_.exhibits.printed =
                    source_->printedIn(*report_.gameToShow(), monitor_.withoutProgress());
                report_.exhibits.source = source_;
            });
    }

    void show(const QString& note) const {
        if (job_.onProgress)
            job_.onProgress(std::min(1.0, static_cast<double>(report_.tried()) /
                                              static_cast<double>(expected_)),
                            note);
    }

    /// For while the program runs.
    Monitor showing(const QString& note) const {
        return {monitor_.cancelFlag, [this, note](double /*shareOfTime*/) { show(note); }};
    }

    Seconds timeLimitAt(Cell cell) const {
        // Ample for correct Python, whose time doubles with each max.
        const Seconds usual(10 + std::floor(std::ldexp(600, std::min(cell.max, 20) - 20)));
        return job_.timeLimit.value_or(usual);
    }

    std::span<const Cell> batchAt(std::size_t start) const {
        return std::span(cells_).subspan(start, std::min(casesInBatch, cells_.size() - start));
    }

    /// However many batches run at once, they count in order, and none counts after one that stops.
    void askAll() {
        std::mutex mutex;
        std::map<std::size_t, Replies> waiting;
        std::atomic<std::size_t> next = 0;
        std::size_t taken = 0;
        std::atomic<bool> isStopped = false;
        const Monitor watching{
            monitor_.cancelFlag, [&](double /*shareOfTime*/) {
                const std::scoped_lock lock(mutex);
                if (isStopped)
                    throw Cancelled();
                show(phrase(translate("Grading", "at %1, %2 wrong", "Beside a progress bar"),
                            cellName(cells_[taken]), grouped(std::ssize(report_.wrong))));
            }};
        runOnThreads(job_.batchesAtOnce, [&](int /*thread*/) {
            try {
                for (std::size_t start = next.fetch_add(casesInBatch);
                     start < cells_.size() && !isStopped; start = next.fetch_add(casesInBatch)) {
                    const auto batch = batchAt(start);
                    Replies replies = askProgram(job_.program, batch, timeLimitAt(batch.back()),
                                                 job_.afterCrash, watching);
                    const std::scoped_lock lock(mutex);
                    waiting.emplace(start, std::move(replies));
                    for (; !isStopped && waiting.contains(taken); taken += casesInBatch)
                        isStopped = !takeBatch(batchAt(taken), waiting.extract(taken).mapped());
                }
            } catch (...) {
                if (!isStopped.exchange(true))
                    throw;
            }
        });
    }

    /// False if grading must stop.
    bool takeBatch(std::span<const Cell> batch, const Replies& replies) {
        largestAsked_ = batch.back().max;
        for (const Sitting& sitting : replies.sittings) {
            sittings_.push_back(sitting);
            report_.checked += sitting.size();
            for (const GivenAnswer& answer : sitting) {
                const auto index = static_cast<std::size_t>(
                    std::ranges::lower_bound(cells_, answer.cell) - cells_.begin());
                if (answer.saysWin == (truth_[index] == Outcome::Win))
                    continue;
                report_.wrong.push_back(answer);
                if (report_.wrong.size() == 1 && job_.onFirstWrong)
                    job_.onFirstWrong(report_);
            }
        }
        report_.unanswered.insert(report_.unanswered.end(), replies.unanswered.begin(),
                                  replies.unanswered.end());
        const auto time = std::chrono::ceil<std::chrono::milliseconds>(replies.time);
        if (!report_.slowestBatch || time > report_.slowestBatch->time)
            report_.slowestBatch = {batch.front(), batch.back(), time};
        if (!report_.fault)
            report_.fault = replies.fault;
        return !replies.isStopped;
    }

    /// A memo that is kept between games can look like another mistake, until a game is played
    /// alone.
    void askWrongCasesAfresh() {
        constexpr std::size_t mostAsked = 3;
        std::vector<GivenAnswer> wrong = report_.wrong;
        std::ranges::stable_partition(wrong, &GivenAnswer::isPlayable);
        for (std::size_t index = 0; index < std::min(mostAsked, wrong.size()); ++index) {
            // The smallest, which are quick.
            const GivenAnswer& before = wrong[index];
            const Replies alone =
                askOnce(job_.program, {&before.cell, 1}, timeLimitAt(before.cell),
                        showing(translate("Grading", "asking again", "Beside a progress bar")));
            sittings_.push_back(alone.sittings.front());
            if (!alone.fault && sittings_.back().front() != before) {
                report_.notes.push_back(
                    phrase(translate("Grading", "Asked about %1 alone, it is right: its answer "
                                                "depends on the games before."),
                           cellName(before.cell)));
                return;
            }
        }
    }

    void checkMemo() {
        const bool hadPassed = report_.passes();
        const Replies replies =
            askOnce(job_.program, memoGames, job_.memoTimeLimit,
                    showing(translate("Grading", "checking for a memo", "Beside a progress bar")));
        if (!replies.fault || replies.fault->kind == FaultKind::Timeout) {
            report_.isTooSlow = replies.fault.has_value();
        } else if (!report_.fault) {
            report_.fault = replies.fault;
        }
        // Right on every small game, it must still not pass with a wrong answer to a large one.
        if (hadPassed)
            takeLarger(replies);
    }

    /// With a range of the user's own, a larger game counts only if it is answered wrongly.
    void takeLarger(const Replies& replies) {
        for (const Sitting& sitting : replies.sittings) {
            std::vector<Cell> cells;
            for (const GivenAnswer& answer : sittings_.emplace_back(sitting))
                cells.push_back(answer.cell);
            const std::vector<Outcome> truth =
                solveCases(cells, job_.solving, monitor_.withoutProgress());
            for (std::size_t index = 0; index < cells.size(); ++index) {
                const bool isWrong = sitting[index].saysWin != (truth[index] == Outcome::Win);
                if (isWrong)
                    report_.wrong.push_back(sitting[index]);
                if (!isWrong && job_.coverage < Coverage::LargerGames)
                    continue;
                ++report_.checked;
                if (!report_.range.contains(cells[index]))
                    report_.largerGames.push_back(cells[index]);
            }
        }
        for (const Cell cell : replies.unanswered) {
            report_.unanswered.push_back(cell);
            report_.largerGames.push_back(cell);
        }
        report_.planned = report_.tried();
    }

    std::vector<Cell> untriedAmong(std::vector<Cell> cells) const {
        const GradedCells graded = report_.graded({});
        std::erase_if(cells, [&graded](Cell cell) { return !graded.isUntried(cell); });
        return cells;
    }

    /// The time ran out in this game. One that is no larger than memoGames must be as quick as they
    /// were, or the solution hangs.
    void settleUnfinished(Cell cell) {
        if (cell.max > memoGames.back().max || !GivenAnswer{cell}.isPlayable())
            return;
        const Replies alone =
            askOnce(job_.program, {&cell, 1}, job_.memoTimeLimit,
                    showing(translate("Grading", "asking again", "Beside a progress bar")));
        takeLarger(alone);
        report_.fault = alone.fault;
    }

    /// Takes a batch off the front of the list, and all of the list if there is no going on.
    Seconds askNextOf(std::vector<Cell>& cells, Seconds budget) {
        const std::size_t count = std::min(casesInBatch, cells.size());
        const Replies replies = askWithin(
            job_.program, std::span(cells).first(count), budget, job_.afterCrash,
            showing(translate("Grading", "trying larger games", "Beside a progress bar")));
        takeLarger(replies);
        if (!report_.fault)
            report_.fault = replies.fault;
        if (replies.isStopped && report_.passes())
            settleUnfinished(untriedAmong(cells).front());
        cells.erase(cells.begin(), replies.isStopped
                                       ? cells.end()
                                       : cells.begin() + static_cast<std::ptrdiff_t>(count));
        return replies.time;
    }

    void askLargerGames() {
        if (!report_.passes())
            return;
        std::vector<Cell> cells = untriedAmong(largerGames());
        for (Seconds left = job_.budgetForLargerGames; !cells.empty() && left > Seconds();)
            left -= askNextOf(cells, left);
        cells = untriedAmong(largerGames());
        if (!cells.empty() && report_.passes() && job_.coverage == Coverage::LargerGames)
            report_.notes.push_back(phrase(
                translate("Grading", "The time for larger games ran out at %1, which is no fault."),
                cellName(cells.front())));
    }

    void askTheRest() {
        std::vector<Cell> cells = untriedAmong(cellsIn({}));
        expected_ = report_.tried() + cells.size();
        while (!cells.empty() && report_.passes()) {
            announce(Coverage::LargerGames);
            askNextOf(cells, timeLimitAt(cells.back()));
        }
    }

    const GradeJob& job_;
    std::shared_ptr<const WrappedSource> source_;
    const Monitor& monitor_;
    std::vector<Cell> cells_;
    std::vector<Outcome> truth_;
    std::vector<Sitting> sittings_;
    std::size_t expected_ = cells_.size();
    int largestAsked_ = 0;
    GradeReport report_;
};

} // namespace

int usualBatchesAtOnce(const SolveOptions& options) {
    return std::min(options.threadCount(), 2);
}

GradeReport gradeProgram(const GradeJob& job, const Monitor& monitor) {
    return Examination(job, nullptr, monitor).run();
}

GradeReport gradeSource(const OwnFiles& files, GradeJob job, const Monitor& monitor) {
    const auto source = std::make_shared<const WrappedSource>(
        files, job.rights, monitor.withoutProgress(), job.memoryCap);
    job.program = source->program();
    return Examination(job, source, monitor).run();
}

GradeReport gradeOneGame(const Exhibits& exhibits, Cell game, GradeJob job,
                         const Monitor& monitor) {
    job.program = exhibits.source->program();
    job.range = {{game.max, game.max}, {game.total, game.total}};
    job.coverage = Coverage::Range;
    return Examination(job, exhibits.source, monitor).run();
}

GradeReport gradeAnswers(const std::vector<Case>& cases, const SolveOptions& options,
                         const Monitor& monitor) {
    const std::vector<Cell> cells = cellsOf(cases);
    const std::vector<Outcome> truth = solveCases(cells, options, monitor);
    GradeReport report;
    report.range = rangeAround(cells);
    report.planned = report.checked = cells.size();
    Sitting answers;
    answers.reserve(cases.size());
    for (std::size_t index = 0; index < cases.size(); ++index) {
        answers.push_back({cells[index], cases[index].answer.value()});
        if (answers.back().saysWin != (truth[index] == Outcome::Win))
            report.wrong.push_back(answers.back());
    }
    std::ranges::sort(report.wrong);
    explain(report, {&answers, 1}, options, monitor, {Mistake::ResultNotNegated});
    return report;
}

} // namespace caniwin
