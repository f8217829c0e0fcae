#include "core/analysis/explain/explanation.h"
#include "core/analysis/explain/strategy.h"
#include "core/analysis/explain/wording.h"

namespace caniwin {
namespace {

std::optional<QString> wholePoolPattern(const Rules& rules, const Position& position) {
    const Pool& pool = rules.pool();
    if (rules.goal() != Goal::Reach || pool.sum() != rules.total())
        return std::nullopt;
    const int left = pool.size() * pool.copies().count() - position.picksMade();
    const Player last = left % 2 == 1 ? position.toMove() : opponentOf(position.toMove());
    const QString count =
        left % 2 == 1
            ? byPlayer(
                  last,
                  translate(
                      "Why",
                      "The %1 left are an odd count, so the first player makes the last pick."),
                  translate(
                      "Why",
                      "The %1 left are an odd count, so the second player makes the last pick."))
            : byPlayer(
                  last,
                  translate(
                      "Why",
                      "The %1 left are an even count, so the first player makes the last pick."),
                  translate(
                      "Why",
                      "The %1 left are an even count, so the second player makes the last pick."));
    return paragraph(
        {translate("Why", "The total is the sum of the whole pool, so every number gets picked."),
         phrase(count, left)});
}

std::optional<QString> justOutOfReachPattern(const Rules& rules, const Position& position) {
    if (rules.goal() != Goal::Reach)
        return std::nullopt;
    const int needed = rules.needed(position);
    for (const int number : rules.legalPicks(position)) {
        const std::vector<int> replies = rules.legalPicks(rules.after(position, number));
        if (replies.empty() || number + replies.back() < needed)
            return std::nullopt;
    }
    return phrase(
        byPlayer(
            position.toMove(),
            translate("Why", "No number covers the %1 still needed, but whatever the first player "
                             "picks leaves the total within one pick for the second player."),
            translate("Why", "No number covers the %1 still needed, but whatever the second player "
                             "picks leaves the total within one pick for the first player.")),
        needed);
}

QString mirrorPattern(const Strategy& mirror, int needed) {
    const int rounds = needed / mirror.pairSum;
    return phrase(
        byPlayer(mirror.winner,
                 translate("Why",
                           "The mirror strategy: the first player answers every x with %1 − x, so "
                           "each round adds %1, and %n rounds make exactly the %2 needed.",
                           "The mirror strategy: the first player answers every x with %1 − x, "
                           "which makes exactly the %2 needed.",
                           rounds),
                 translate("Why",
                           "The mirror strategy: the second player answers every x with %1 − x, so "
                           "each round adds %1, and %n rounds make exactly the %2 needed.",
                           "The mirror strategy: the second player answers every x with %1 − x, "
                           "which makes exactly the %2 needed.",
                           rounds)),
        mirror.pairSum, grouped(needed));
}

QString oddMirrorPattern(const Strategy& mirror) {
    return paragraph(
        {byPlayer(mirror.winner,
                  translate("Why", "The odd mirror: the first player answers by one rule."),
                  translate("Why", "The odd mirror: the second player answers by one rule.")),
         phrase(translate("Why", "Finish when you can. Otherwise answer x with %1 − x, or with the "
                                 "smallest number if that is gone."),
                mirror.pairSum),
         phrase(translate("Why", "After each answer the largest number left falls short by 1 plus "
                                 "a multiple of %1, so the opponent never finishes."),
                mirror.pairSum)});
}

QString wedgePattern(const Strategy& wedge, const Rules& rules, const Position& position) {
    const int slack = wedge.pairSum;
    const Position start = wedge.opening ? rules.after(position, *wedge.opening) : position;
    const Picks spares = wedge.spares(rules, start);
    const bool hasPairs = 2 * rules.legalPicks(start).front() < slack;
    QString rule;
    if (spares.empty())
        rule = hasPairs
                   ? translate("Why", "Finish when you can. Otherwise answer x with %1 − x, or "
                                      "with the largest number if there is no such number.")
                   : translate("Why", "Finish when you can. Otherwise take the largest number.");
    else
        rule = hasPairs ? translate("Why", "Finish when you can. Otherwise answer x with %1 − x if "
                                           "that is left. Answer a number above %1 with %2 while "
                                           "you can, and anything else with the largest number.")
                        : translate("Why",
                                    "Finish when you can. Otherwise answer a number above %1 with "
                                    "%2 while you can, and anything else with the largest number.");
    return paragraph(
        {wedge.opening
             ? phrase(
                   translate(
                       "Why",
                       "The wedge: after opening with %1, the first player answers by one rule."),
                   *wedge.opening)
             : byPlayer(wedge.winner,
                        translate("Why", "The wedge: the first player answers by one rule."),
                        translate("Why", "The wedge: the second player answers by one rule.")),
         phrase(rule, slack, listed(spares, Conjunction::Or)),
         phrase(translate("Why", "To finish is to leave numbers that sum to %1 or less, and the "
                                 "opponent can never do so."),
                slack)});
}

std::optional<QString> patternWith(const std::optional<Strategy>& strategy, const Rules& rules,
                                   const Position& position) {
    if (rules.total() <= 0)
        return translate("Why", "A total of 0 or less is reached before anyone picks, which counts "
                                "as a win for the first player.");
    if (!rules.isReachable())
        return phrase(
            translate("Why", "All the numbers together make only %1, which is less than %2."),
            grouped(rules.pool().sum().value_or(0)), grouped(rules.total()));
    if (rules.isOver(position))
        return std::nullopt;

    const Player mover = position.toMove();
    const int needed = rules.needed(position);
    const int largest = rules.legalPicks(position).back();
    if (rules.goal() != Goal::Avoid && largest >= needed)
        return phrase(
            byPlayer(
                mover,
                translate("Why",
                          "Only %1 is needed, so the first player wins at once by picking %2."),
                translate("Why",
                          "Only %1 is needed, so the second player wins at once by picking %2.")),
            needed, rules.isLegal(position, needed) ? needed : largest);
    using enum Strategy::Kind;
    if (strategy && strategy->opening && position.picksMade() > 0)
        return wholePoolPattern(rules, position)
            .value_or(paragraph(
                {phrase(translate("Why", "Picking %1 leaves %2 needed."), *strategy->opening,
                        needed - *strategy->opening),
                 provenPattern(rules, rules.after(position, *strategy->opening)).value_or("")}));
    if (strategy && strategy->kind == Mirror)
        return mirrorPattern(*strategy, needed);
    if (strategy && strategy->kind == SmallTotal && strategy->opening)
        return phrase(translate("Why", "Picking %1 leaves %2 needed, which no number covers. Any "
                                       "reply then brings the total within one pick for the first "
                                       "player: %3, or any number if the reply took it."),
                      *strategy->opening, largest + 1, largest);
    if (auto pattern = justOutOfReachPattern(rules, position))
        return pattern;
    if (auto pattern = wholePoolPattern(rules, position); pattern || !strategy)
        return pattern;
    return strategy->kind == OddMirror ? oddMirrorPattern(*strategy)
                                       : wedgePattern(*strategy, rules, position);
}

} // namespace

std::optional<QString> provenPattern(const Rules& rules, const Position& position) {
    return patternWith(strategyAt(rules, position), rules, position);
}

std::optional<QString> simplePattern(const Rules& rules, const Position& position) {
    using enum Strategy::Kind;
    const std::optional<Strategy> strategy = strategyAt(rules, position);
    const bool isSimple = strategy && (strategy->kind == Mirror || strategy->kind == SmallTotal);
    return patternWith(isSimple ? strategy : std::nullopt, rules, position);
}

} // namespace caniwin
