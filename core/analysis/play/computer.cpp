#include "core/analysis/play/computer.h"

#include "core/analysis/explain/strategy.h"
#include "core/solver/solve.h"

#include <algorithm>

namespace caniwin {
namespace {

/// Above 0 for a win within `picks`, below 0 for a loss; the sooner, the further from 0.
int foresee(const Rules& rules, const Position& position, int picks) {
    if (rules.isOver(position))
        return rules.goal() == Goal::Avoid ? picks + 1 : -picks - 1;
    if (picks == 0)
        return 0;
    int best = -lookaheadPicks - 1;
    for (const int number : rules.legalPicks(position))
        best = std::max(best, -foresee(rules, rules.after(position, number), picks - 1));
    return best;
}

} // namespace

int perfectPick(const Solution& solution, const Picks& picks) {
    const Rules& rules = solution.rules();
    const Position position = rules.replay(picks);
    const Value best = solution.value(position);
    for (const int pick : strategyPicks(rules, picks))
        if (!best.isBetterThan(solution.value(rules.after(position, pick)).forPreviousPlayer()))
            return pick;
    return solution.bestPick(position).value();
}

int lookaheadPick(const Rules& rules, const Position& position, Random& random) {
    std::vector<int> bestPicks;
    int best = 0;
    for (const int number : rules.legalPicks(position)) {
        const int score = -foresee(rules, rules.after(position, number), lookaheadPicks - 1);
        if (bestPicks.empty() || score > best) {
            best = score;
            bestPicks.clear();
        }
        if (score == best)
            bestPicks.push_back(number);
    }
    return random.oneOf(bestPicks);
}

Offer makeOffer(std::uint64_t seed, int goodCalls) {
    const int largest = std::min(5 + goodCalls / 2, 11);
    const Range maxes{std::max(4, largest - 3), largest};
    Random random(seed);
    const Outcome wanted = winIf(random.oneIn(2));
    while (true) {
        const int max = random.between(maxes.first, maxes.last);
        // Up to three quarters of its sum, max 4 has no lost game.
        const Cell cell{max, random.between(max + 2, max == 4 ? 9 : sumUpTo(max) * 3 / 4)};
        if (solveGame(Rules::ordinary(cell.max, cell.total)) == wanted)
            return {cell, wanted};
    }
}

} // namespace caniwin
