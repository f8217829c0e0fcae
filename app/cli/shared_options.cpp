#include "app/cli/shared_options.h"

#include "app/cli/console.h"
#include "core/analysis/query/condition.h"
#include "core/io/parse.h"
#include "core/solver/solve.h"

namespace caniwin::cli {
namespace {

bool hasListForMax(const Arguments& arguments) {
    return arguments.has("--max") && arguments["--max"].contains(',');
}

Option memoryOption() {
    return {"--memory", "SIZE",
            "The memory budget, as 512M or 4G (default: half of what is allowed)"};
}

} // namespace

Options resourceOptions() {
    return {{"--threads", "N", "How many threads to use (default: one for each core)"},
            memoryOption()};
}

Options engineOptions() {
    return Options{{"--engine", "NAME", allNames<Engine>("|") + " (default: sweep)"}} +
           resourceOptions();
}

SolveOptions solveOptionsFrom(const Arguments& arguments) {
    SolveOptions options;
    options.engine = arguments.choice("--engine", Engine::Sweep);
    options.threads = arguments.integer("--threads", {1, limits::threads});
    if (arguments.has("--memory"))
        options.memory = parseByteSize(arguments["--memory"], "--memory");
    return options;
}

Options positionOptions() {
    return gameOptions() + Options{movesOption()} + resourceOptions();
}

SolutionPtr solvedPositionFrom(const Arguments& arguments) {
    const Rules rules = rulesFrom(arguments);
    return Solution::solve(rules, rules.replay(picksFrom(arguments)), solveOptionsFrom(arguments),
                           ProgressBar().monitor());
}

Options mapOptions() {
    return Options{{"--max", "A..B", "The rows (default: 1..20), or a list such as 2,3,5,7"},
                   {"--total", "A..B", "The columns (default: 0..300)"},
                   {"--layer", "LAYER", allNames<Layer>("|") + " (default: outcome)"}} +
           relatedGameOptions() + engineOptions();
}

GameFamily familyFrom(const Arguments& arguments) {
    return {hasListForMax(arguments) ? parsePool(arguments["--max"]).numbers() : std::vector<int>(),
            copiesFrom(arguments), arguments.choice("--goal", Goal::Reach)};
}

MapRange rangeFrom(const Arguments& arguments) {
    MapRange range;
    if (hasListForMax(arguments))
        range.maxes = {GameFamily::listRow, GameFamily::listRow};
    else if (arguments.has("--max"))
        range.maxes = parseRange(arguments["--max"], parseMax);
    if (arguments.has("--total"))
        range.totals = parseRange(arguments["--total"], parseTotal);
    return range;
}

Layer layerFrom(const Arguments& arguments) {
    const Layer layer = arguments.choice("--layer", Layer::Outcome);
    if (layer == Layer::Proofs && !familyFrom(arguments).isOrdinary())
        throw InputError("--layer proofs is for the ordinary game, where they hold");
    return layer;
}

GameMap solvedMapFrom(const Arguments& arguments, const MapRange& range, Layer depth) {
    GameMap map(familyFrom(arguments), range);
    const SolveOptions options = solveOptionsFrom(arguments);
    if (map.family().isOrdinary())
        warnIfSlow(options.engine, map.unsolvedCells(Layer::Outcome));
    solveMap(map, depth, options, ProgressBar().monitor());
    return map;
}

std::vector<Case> casesIn(const QString& path, AnswerNeed need) {
    CaseFile file = readCaseFile(caseFileContents(path), need);
    for (const QString& warning : file.warnings)
        tell("warning: " + warning);
    return std::move(file.cases);
}

void warnIfSlow(Engine engine, std::span<const Cell> cells) {
    if (const auto warning = slownessWarning(engine, cells))
        tell(phrase("warning: %1", *warning));
}

Layer depthOfCondition(const QString& text, const GameFamily& family) {
    try {
        return Condition(text, family).depth();
    } catch (const ConditionError& error) {
        if (error.length == 0)
            throw;
        const int skipped = std::max(0, error.start - 40);
        QString line = text.mid(skipped, 72);
        std::ranges::replace_if(
            line, [](QChar letter) { return !letter.isPrint(); }, ' ');
        throw InputError(concat(
            error.what(), "\n  ", line, "\n  ",
            (QString(error.start - skipped, ' ') + QString(std::min(error.length, 30), '^'))));
    }
}

Options textbookRunOptions() {
    return {{"MAX", "", "The largest number"},
            {"TOTAL", "", "The total to reach"},
            {"--engine", "NAME", "recursion|memo-hash|memo-array|bottom-up (default: memo-hash)"},
            {"--order", "ORDER", allNames<textbook::Order>("|") + " (default: ascending)"},
            memoryOption()};
}

TextbookRun textbookRunFrom(const Arguments& arguments) {
    return TextbookRun::of(rulesFrom(arguments), arguments.choice("--engine", Engine::MemoHash),
                           arguments.choice("--order", textbook::Order::Ascending));
}

} // namespace caniwin::cli
