#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/shared_options.h"
#include "core/analysis/query/finding.h"
#include "core/io/json.h"
#include "core/io/text.h"
#include "core/solver/solve.h"

namespace caniwin::cli {

namespace {

/// The playable games of the range that was asked for, if it has any.
std::optional<MapRange> rangeToSearch(const Arguments& arguments, const GameFamily& family) {
    const MapRange asked = rangeFrom(arguments);
    const int largest = family.largestReachable(asked.maxes.last);
    if (asked.maxes.first > asked.maxes.last || asked.totals.first > asked.totals.last ||
        family.copies.isUnlimited())
        checkRange(family, asked);
    const bool isWhole = !arguments.has("--total") && !family.copies.isUnlimited();
    const Range totals{std::max(1, asked.totals.first),
                       isWhole ? largest : std::min(largest, asked.totals.last)};
    return totals.first <= totals.last ? std::optional(MapRange{asked.maxes, totals})
                                       : std::nullopt;
}

/// Only the games that the condition does not rule out by their numbers alone.
void solveCandidates(GameMap& map, const QString& condition, Layer depth,
                     const SolveOptions& options) {
    const Finding open = findGames(condition, map);
    std::vector<Cell> cells;
    std::ranges::merge(open.matches, open.undecided, std::back_inserter(cells));
    solveCells({map.family(), depth, cells, options,
                [&map](Cell cell, const CellValue& value) { map.set(cell, value); }},
               ProgressBar().monitor());
}

QString findingJson(const Finding& found, const GameMap& map) {
    std::vector<Json> cells;
    cells.reserve(found.matches.size());
    for (const Cell cell : found.matches)
        cells.emplace_back(
            std::vector<Json>{map.family().isList() ? Json(map.family().list) : cell.max,
                              cell.total, map.at(cell).outcome});
    return Json::object({{"games", found.matches.size()},
                         {"first_wins", found.firstWins},
                         {"second_wins", found.secondWins},
                         {"cells", cells}},
                        Json::Flow::LineEach)
        .text();
}

QString findingTable(const Finding& found, const GameMap& map, Layer depth) {
    const auto row = [&](const QString& max, const QString& total, const QString& winner,
                         const QString& winning, const QString& picks) {
        return concat(map.family().isList() ? "" : max.rightJustified(3),
                      (total.rightJustified(8) + winner.rightJustified(8)),
                      depth >= Layer::WinningPicks ? winning.rightJustified(9) : "",
                      depth >= Layer::Picks ? picks.rightJustified(7) : "", "\n");
    };
    QString text = found.matches.empty() ? "" : row("max", "total", "winner", "winning", "picks");
    for (const Cell cell : found.matches) {
        const CellValue& value = map.at(cell);
        text += row(QString::number(cell.max), QString::number(cell.total),
                    value.winner() == Player::First ? "first" : "second",
                    QString::number(value.winningPicks.value_or(0)),
                    QString::number(value.picks.value_or(0)));
    }
    return concat(text, findingVerdict(found, map.family()), "\n");
}

} // namespace

Command findCommand() {
    const auto run = [](const Arguments& arguments) {
        const GameFamily family = familyFrom(arguments);
        const QString& condition = arguments["CONDITION"];
        const Layer depth = depthOfCondition(condition, family);
        GameMap map(family, rangeToSearch(arguments, family).value_or(MapRange{{1, 1}, {0, 0}}));
        solveCandidates(map, condition, depth, solveOptionsFrom(arguments));
        const Finding found = findGames(condition, map);
        print(arguments.has("--json") ? findingJson(found, map) : findingTable(found, map, depth));
        return ExitCode::Success;
    };
    return {"find", "List the games that meet a condition, and who wins them",
            Options{{"CONDITION", "",
                     "About max, total, sum, slack, picks, winning and proven, such as 'total % "
                     "(max + 1) == 0'"},
                    {"--max", "A..B", "The rows (default: 1..20), or a list such as 2,3,5,7"},
                    {"--total", "A..B",
                     "The totals (default: 1 to the pool's sum, or to 300 with unlimited copies)"},
                    {"--json", "", "Print JSON"}} +
                relatedGameOptions() + resourceOptions(),
            run};
}

} // namespace caniwin::cli
