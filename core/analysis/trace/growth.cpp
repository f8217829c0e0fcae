#include "core/analysis/trace/growth.h"

#include <algorithm>
#include <cmath>
#include <future>

namespace caniwin {

double GrowthQuestion::share() const {
    const int sum = sumUpTo(game.max);
    return game.total <= 0 || game.total > sum ? 1 : static_cast<double>(game.total) / sum;
}

void measureGrowth(const GrowthQuestion& question,
                   const std::function<void(std::vector<WorkSample>)>& onMeasured,
                   const Monitor& monitor) {
    std::vector<Engine> engines(textbookEngines.begin(), textbookEngines.end());
    for (int max = 1; max <= question.largestMax; ++max) {
        const int total =
            std::max(1, static_cast<int>(std::lround(question.share() * sumUpTo(max))));
        std::vector<WorkSample> samples;
        for (const Engine engine : engines) {
            const TextbookRun run{{max, total}, engine, question.order};
            const CountedRun result =
                countRun(run, question.workLimit, {}, monitor.withoutProgress());
            samples.push_back({run, result.counts.work(), !result.outcome});
        }
        for (const WorkSample& sample : samples)
            if (sample.isCutShort)
                std::erase(engines, sample.run.engine);
        onMeasured(std::move(samples));
    }
}

QString workAgainstRecursion(const TextbookRun& run, const SolveOptions& options,
                             const Monitor& monitor) {
    if (!Rules::ordinary(run.game.max, run.game.total).isPlayable())
        return {};
    const auto workOf = [&](Engine engine) {
        const CountedRun counted = countRun({run.game, engine, run.order}, limits::comparedWork,
                                            options, monitor.withoutProgress());
        return phrase(counted.outcome ? "%1"
                                      : translate("Algorithms", "over %1", "more than a number"),
                      grouped(static_cast<std::int64_t>(counted.counts.work())));
    };
    auto other = std::async(workOf, run.hasMemo() ? Engine::Recursion : Engine::MemoHash);
    const QString own = workOf(run.engine);
    if (!run.hasMemo())
        return phrase(translate("Algorithms", "Calls in all: %1, against %2 with a memo"), own,
                      other.get());
    return phrase(
        run.makesCalls()
            ? translate("Algorithms", "Calls in all: %1, against %2 with plain recursion")
            : translate("Algorithms",
                        "Masks and reads in all: %1, against %2 calls of plain recursion"),
        own, other.get());
}

} // namespace caniwin
