#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/shared_options.h"
#include "core/analysis/trace/narration.h"
#include "core/io/json.h"
#include "core/solver/textbook_batch.h"

#include <utility>

namespace caniwin::cli {
namespace {

void printSteps(const TextbookRun& run, const SolveOptions& options) {
    constexpr qsizetype chunkBytes = 1 << 16;
    const TracePtr trace = Trace::record(run, options);
    QString text;
    for (std::size_t step = 0; step <= trace->lastStep(); ++step) {
        text += stepLine(TraceMoment(trace, step).showing({})) + '\n';
        if (text.size() >= chunkBytes)
            print(std::exchange(text, {}));
    }
    text += countsLine(run, TraceMoment(trace, trace->lastStep()).counts());
    const QString steps = grouped(std::ssize(trace->steps()));
    print(phrase(trace->isCutShort() ? "%1, then cut short at the limit of %2 steps\n" : "%1\n",
                 text, steps));
    if (trace->isCutShort())
        tell(phrase("the trace was cut short at the limit of %1 steps; --json counts a longer run",
                    steps));
}

CountedRun countWholeRun(const TextbookRun& run, const SolveOptions& options) {
    const QString pastLimit =
        concat("the limit of ", grouped(limits::countedWork),
               run.makesCalls() ? " counted calls" : " counted masks and reads");
    if (Rules::ordinary(run.game.max, run.game.total).isPlayable()) {
        if (!run.makesCalls() && textbook::bitOf(run.game.max + 1) > limits::countedWork)
            throw LimitError(concat(run.name(), " is past ", pastLimit));
        run.checkMemory(options, limits::countedWork);
        if (textbook::worstCaseSteps(run.engine, run.game) > limits::countedWork)
            tell(concat("warning: ", run.name(), " may take minutes and pass ", pastLimit));
    }
    ProgressBar bar;
    const auto show = [&bar](double share) { bar.show(share, "of the limit on counting"); };
    const CountedRun result = countRun(run, limits::countedWork, options, {nullptr, show});
    if (!result.outcome)
        throw LimitError(concat(run.name(), " is past ", pastLimit));
    return result;
}

void printCounts(const TextbookRun& run, const SolveOptions& options) {
    const auto [counts, outcome] = countWholeRun(run, options);
    print(Json::object({{"result", outcome == Outcome::Win},
                        {run.makesCalls() ? "calls" : "masks", counts.calls},
                        {"memo_hits", Json(counts.memoHits).onlyIf(run.makesCalls())},
                        {"memo_entries", Json(counts.memoEntries).onlyIf(run.makesCalls())},
                        {"reads", Json(counts.reads).onlyIf(!run.makesCalls())}})
              .text());
}

} // namespace

Command traceCommand() {
    const auto run = [](const Arguments& arguments) {
        const TextbookRun traced = textbookRunFrom(arguments);
        (arguments.has("--json") ? printCounts : printSteps)(traced, solveOptionsFrom(arguments));
        return ExitCode::Success;
    };
    return {"trace", "Print the steps of a textbook algorithm, or count them",
            textbookRunOptions() + Options{{"--json", "", "Print only the counts, as JSON"}}, run};
}

} // namespace caniwin::cli
