#include "app/cli/console.h"
#include "app/cli/shared_options.h"
#include "core/analysis/explain/explanation.h"
#include "core/analysis/explain/strategy.h"
#include "core/analysis/explain/wording.h"
#include "core/io/json.h"

namespace caniwin::cli {
namespace {

QString analysisJson(const Analysis& analysis) {
    std::vector<Json> moves(analysis.moves.size());
    std::ranges::transform(analysis.moves, moves.begin(), [](const PickValue& move) {
        return Json::object({{"number", move.number},
                             {"outcome", move.value.outcome},
                             {"picks", move.value.picks}});
    });
    return Json::object({{"outcome", analysis.value.outcome},
                         {"picks", analysis.value.picks},
                         {"best_line", analysis.bestLine},
                         {"moves", moves}})
        .text();
}

QString analysisText(const Solution& solution, const Picks& picks) {
    const Rules& rules = solution.rules();
    const Position& position = solution.root();
    const Analysis analysis = solution.analyze(position);
    QString text = gameTitle(rules);
    if (!picks.empty())
        text += concat(", after ", listed(picks), " (sum ", grouped(position.runningTotal()), ")");
    text += concat("\n",
                   rules.total() <= 0 ? verdict(valueWithoutSearch(0, 0))
                                      : verdict(analysis.value, position.toMove()),
                   ".\n", reasonFor(solution, position), "\n");
    if (rules.settledValue(position))
        return text;

    text += byPlayer(position.toMove(), "\nIf the first player picks\n",
                     "\nIf the second player picks\n");
    for (const PickValue& move : analysis.moves)
        text += concat(QString::number(move.number).rightJustified(5), "  ",
                       verdict(move.value, position.toMove()), "\n");
    if (const Picks line = strategyLine(solution, position);
        !line.empty() && line != analysis.bestLine)
        text += concat("\nBy the proof: ", joined(line, ", "));
    if (!analysis.value.picks)
        return text + "\nPicks to the end are left out: they would pass the memory budget.\n";
    return concat(text, "\nBest line: ", joined(analysis.bestLine, ", "), "\n");
}

} // namespace

Command analyzeCommand() {
    const auto run = [](const Arguments& arguments) {
        const SolutionPtr solution = solvedPositionFrom(arguments);
        print(arguments.has("--json") ? analysisJson(solution->analyze(solution->root()))
                                      : analysisText(*solution, picksFrom(arguments)));
        return ExitCode::Success;
    };
    return {"analyze", "Print the verdict, every pick's value and the best line",
            positionOptions() + Options{{"--json", "", "Print JSON"}}, run};
}

} // namespace caniwin::cli
