#include "core/analysis/explain/explanation.h"

#include "core/analysis/explain/strategy.h"
#include "core/analysis/explain/wording.h"

#include <algorithm>

namespace caniwin {

QString howItEnded(const Rules& rules, const Position& position) {
    const Player last = opponentOf(position.toMove());
    if (rules.needed(position) > 0)
        return byPlayer(position.toMove(),
                        translate("Why", "First player has no pick that stays within the total."),
                        translate("Why", "Second player has no pick that stays within the total."));
    const QString sum = grouped(position.runningTotal());
    if (rules.goal() == Goal::Reach)
        return phrase(byPlayer(last, translate("Why", "First player brought the sum to %1."),
                               translate("Why", "Second player brought the sum to %1.")),
                      sum);
    if (rules.goal() == Goal::Exact)
        return phrase(byPlayer(last,
                               translate("Why", "First player brought the sum to exactly %1, which "
                                                "leaves the second player no pick."),
                               translate("Why", "Second player brought the sum to exactly %1, "
                                                "which leaves the first player no pick.")),
                      sum);
    return phrase(
        byPlayer(
            last,
            translate("Why", "First player brought the sum to %1, and so failed to stay below %2."),
            translate("Why",
                      "Second player brought the sum to %1, and so failed to stay below %2.")),
        sum, grouped(rules.total()));
}

std::vector<Refutation> refutations(const Solution& solution, const Position& position) {
    const Rules& rules = solution.rules();
    const std::optional<Strategy> strategy = strategyAt(rules, position);
    std::vector<Refutation> all;
    for (const PickValue& move : solution.moves(position)) {
        const Position next = rules.after(position, move.number);
        if (strategy && !strategy->opening) {
            const int reply = strategy->replies(rules, next, move.number).front();
            const Value value = solution.value(rules.after(next, reply));
            all.push_back({move.number, reply,
                           move.value.picks ? value.forPreviousPlayer().forPreviousPlayer().picks
                                            : std::nullopt});
        } else {
            all.push_back({move.number, solution.bestPick(next), move.value.picks});
        }
    }
    return all;
}

QString howEveryPickLoses(std::span<const Refutation> all, Player mover) {
    const auto replies =
        std::ranges::count_if(all, [](const Refutation& each) { return each.reply.has_value(); });
    if (replies == 0)
        return byPlayer(
            mover,
            translate("Why",
                      "Whatever the first player picks brings the sum to the total or past it"),
            translate("Why",
                      "Whatever the second player picks brings the sum to the total or past it"));
    if (replies < std::ssize(all))
        return byPlayer(mover,
                        translate("Why", "Whatever the first player picks loses, at once or to a "
                                         "reply from the second player"),
                        translate("Why", "Whatever the second player picks loses, at once or to a "
                                         "reply from the first player"));
    return byPlayer(
        mover,
        translate("Why", "Whatever the first player picks, the second player has a winning reply"),
        translate("Why", "Whatever the second player picks, the first player has a winning reply"));
}

QString reasonFor(const Solution& solution, const Position& position) {
    const auto pattern = provenPattern(solution.rules(), position);
    return pattern ? *pattern : simpleReasonFor(solution, position);
}

QString simpleReasonFor(const Solution& solution, const Position& position) {
    const Rules& rules = solution.rules();
    if (const auto pattern = simplePattern(rules, position))
        return *pattern;
    const Player mover = position.toMove();
    if (rules.isOver(position))
        return howItEnded(rules, position);
    const std::vector<int> winners = winningNumbers(solution.moves(position));
    if (!winners.empty())
        return phrase(
            byPlayer(mover,
                     translate("Why", "Picking %1 leaves the second player in a lost position."),
                     translate("Why", "Picking %1 leaves the first player in a lost position.")),
            listed(winners, Conjunction::Or));
    constexpr std::size_t shown = 6;
    const std::vector<Refutation> all = refutations(solution, position);
    QStringList pairs;
    for (const Refutation& each : std::span(all).first(std::min(shown, all.size())))
        pairs.push_back(each.reply ? concat(each.pick, "→", *each.reply)
                                   : phrase(translate("Why", "%1 loses at once"), each.pick));
    return phrase(all.size() > shown
                      ? translate("Why", "%1: %2 and so on.", "%1 leads into the list %2")
                      : translate("Why", "%1: %2.", "%1 leads into the list %2"),
                  howEveryPickLoses(all, mover), withCommas(pairs));
}

} // namespace caniwin
