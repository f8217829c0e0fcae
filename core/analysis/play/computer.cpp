#include "core/analysis/play/computer.h"

#include "core/analysis/explain/strategy.h"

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

} // namespace caniwin
