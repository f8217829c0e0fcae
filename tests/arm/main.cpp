// Prints the solver's answers, for scripts/check-arm to compare between processors. It fails if
// the instruction sets of one processor disagree.
#include "core/base/plain_text.h"
#include "core/solver/solution.h"
#include "core/solver/solve.h"

#include <hwy/targets.h>

#include <iostream>

namespace caniwin {
namespace {

std::string mapAnswers(const GameFamily& family, int lastMax, Layer layer) {
    GameMap map(family, {{1, lastMax}, {1, family.largestReachable(lastMax)}});
    const std::vector<Cell> cells = map.unsolvedCells(layer);
    solveMap(map, layer, {.engine = Engine::Sweep, .threads = 2, .memory = {}});
    std::string lines;
    for (const Cell cell : cells)
        lines += plain::phrase("%1 copies, %2, max %3, total %4: %5, %6 %7\n",
                               family.copies.count(), nameOf(family.goal), cell.max, cell.total,
                               nameOf(map.at(cell).outcome.value()), infoOf(layer).name,
                               map.at(cell).numberOn(layer).value_or(0));
    return lines;
}

std::string bestLine(const Rules& rules) {
    std::string line = plain::phrase("best line to %1:", rules.total());
    for (const int pick : Solution::solve(rules)->bestLine({}))
        line += ' ' + std::to_string(pick);
    return line + '\n';
}

std::string allAnswers() {
    std::string lines = mapAnswers({}, 20, Layer::Outcome);
    // Many tiles, first with distinct numbers and then with interchangeable ones.
    for (const int total : {150, 221})
        lines += bestLine(Rules::ordinary(21, total));
    for (const auto& [goal, name] : namesOf(Goal{}))
        for (const auto& [copies, lastMax] : {std::pair(1, 14), {2, 8}, {4, 6}}) {
            const GameFamily family{{}, Copies(copies), goal};
            for (const Layer layer : {Layer::Outcome, Layer::WinningPicks, Layer::Picks})
                lines += mapAnswers(family, lastMax, layer);
            lines += bestLine(family.rulesAt({lastMax, family.largestReachable(lastMax) * 3 / 4}));
        }
    return lines;
}

} // namespace
} // namespace caniwin

int main() try {
    std::string first;
    for (const auto target : hwy::SupportedAndGeneratedTargets()) {
        hwy::SetSupportedTargetsForTest(target);
        const std::string answers = caniwin::allAnswers();
        if (first.empty())
            first = answers;
        const bool agrees = answers == first;
        std::cerr << hwy::TargetName(target) << (agrees ? " ran.\n" : " gave other answers.\n");
        if (!agrees)
            return 1;
    }
    std::cout << first;
    return first.empty() ? 1 : 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
