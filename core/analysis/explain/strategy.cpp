#include "core/analysis/explain/strategy.h"

#include "core/game/game_map.h"
#include "core/game/proofs.h"

#include <algorithm>

namespace caniwin {
namespace {

std::vector<int> numbersLeft(const Rules& rules, const Position& position) {
    std::vector<int> left;
    left.reserve(rules.pool().numbers().size());
    for (std::size_t index = 0; index < rules.pool().numbers().size(); ++index)
        if (rules.hasCopyLeft(position, index))
            left.push_back(rules.pool().numbers()[index]);
    return left;
}

/// The sum that every pick can be made up to by a reply, where enough such rounds land exactly on
/// the total and so win for the player who replies.
std::optional<int> mirrorSum(const Rules& rules, const Position& position) {
    const Pool& pool = rules.pool();
    const std::vector<int> left = numbersLeft(rules, position);
    if (rules.goal() == Goal::Avoid || rules.settledValue(position))
        return std::nullopt;
    const int sum = left.front() + left.back();
    if (rules.needed(position) % sum != 0)
        return std::nullopt;
    for (const int number : left) {
        const auto partner = pool.indexOf(sum - number);
        if (!partner)
            return std::nullopt;
        const int taken = position.taken(*pool.indexOf(number));
        // A number that is its own partner must go in twos.
        const bool isPaired = 2 * number == sum ? (pool.copies().count() - taken) % 2 == 0
                                                : position.taken(*partner) == taken;
        if (!pool.copies().isUnlimited() && !isPaired)
            return std::nullopt;
    }
    return sum;
}

bool areInPairs(const Picks& numbers, int sum) {
    return std::ranges::all_of(
        numbers, [&](int number) { return std::ranges::binary_search(numbers, sum - number); });
}

/// Pairs that sum to max, and a largest number that falls short by 1 and a multiple of max.
bool holdsOddMirror(const Rules& rules, const Position& position) {
    const int max = rules.pool().size();
    Picks left = numbersLeft(rules, position);
    const int shortfall = rules.needed(position) - left.back();
    left.pop_back();
    return shortfall > 0 && shortfall % max == 1 && areInPairs(left, max);
}

/// Whole pairs, and enough numbers above the slack that the loser never takes the last of them.
bool holdsWedge(int slack, const Rules& rules, const Position& position) {
    Picks paired = numbersLeft(rules, position);
    const auto big = std::erase_if(paired, [slack](int number) { return number > slack; });
    const auto spare = std::erase_if(
        paired, [slack](int number) { return number == slack || 2 * number == slack; });
    return areInPairs(paired, slack) && big % 2 == spare % 2 && (spare == 0 || big >= spare + 2);
}

std::optional<Strategy> strategyOfProof(const Rules& rules, const Position& position) {
    using enum Strategy::Kind;
    const Cell cell = cellOf(rules);
    const std::optional<Proof> proof = proofAt(cell);
    const Player waiter = opponentOf(position.toMove());
    const int slack = sumUpTo(cell.max) - cell.total;
    const int excess = rules.needed(position) - (cell.max + 1);
    if (proof == Proof::SmallTotal && position.picksMade() == 0 && excess > 0)
        return Strategy{SmallTotal, Player::First, 0, excess};
    if (proof == Proof::SmallTotal && position.picksMade() == 1 && excess == 0)
        return Strategy{SmallTotal, Player::First};
    if (proof == Proof::OddMirror && holdsOddMirror(rules, position))
        return Strategy{OddMirror, waiter, cell.max};
    if (proof == Proof::OddWedge && position.picksMade() == 0)
        return Strategy{Wedge, Player::First, slack, slack > 0 ? slack : cell.max};
    if ((proof == Proof::EvenWedge || proof == Proof::OddWedge) &&
        holdsWedge(slack, rules, position))
        return Strategy{Wedge, waiter, slack};
    return std::nullopt;
}

std::optional<Strategy> strategyHolding(const Rules& rules, const Position& position) {
    if (rules.settledValue(position))
        return std::nullopt;
    if (const auto strategy = rules.isOrdinary() ? strategyOfProof(rules, position) : std::nullopt)
        return strategy;
    if (const auto sum = mirrorSum(rules, position))
        return Strategy{Strategy::Kind::Mirror, opponentOf(position.toMove()), *sum};
    return std::nullopt;
}

/// What `whole` allows after the last of the picks; nothing if it did not hold before that one.
Picks repliesBy(const Strategy& whole, const Rules& rules, const Picks& picks) {
    const Position before = rules.replay(std::span(picks).first(picks.size() - 1));
    const std::optional<Strategy> kept = strategyHolding(rules, before);
    if (!kept || kept->kind != whole.kind || kept->pairSum != whole.pairSum)
        return {};
    return kept->replies(rules, rules.after(before, picks.back()), picks.back());
}

} // namespace

Picks Strategy::spares(const Rules& rules, const Position& position) const {
    Picks left;
    for (const int number : {pairSum, pairSum % 2 == 0 ? pairSum / 2 : 0})
        if (rules.isLegal(position, number))
            left.push_back(number);
    return left;
}

Picks Strategy::replies(const Rules& rules, const Position& position, int pick) const {
    const Picks left = rules.legalPicks(position);
    Picks answers{kind == Kind::OddMirror ? left.front() : left.back()};
    if (rules.isLegal(position, pairSum - pick))
        answers = {pairSum - pick};
    else if (kind == Kind::Wedge && pick > pairSum && !spares(rules, position).empty())
        answers = spares(rules, position);

    const int needed = rules.needed(position);
    if (answers.front() >= needed)
        return {answers.front()};
    return left.back() >= needed ? Picks{*std::ranges::lower_bound(left, needed)} : answers;
}

std::optional<Strategy> strategyAt(const Rules& rules, const Position& position) {
    if (!rules.isOrdinary() || rules.settledValue(position))
        return strategyHolding(rules, position);
    std::optional<Strategy> whole = strategyHolding(rules, {});
    if (whole && whole->winner == position.toMove()) {
        // A position forgets the order, so any of its picks may be the one that awaits its answer.
        // The largest is tried first, since a wedge's spare number is more likely an answer.
        Picks picks;
        for (int number = rules.pool().size(); number >= 1; --number)
            if (!rules.isLegal(position, number))
                picks.push_back(number);
        for (std::size_t turn = 0; turn < picks.size(); ++turn) {
            std::ranges::rotate(picks, picks.begin() + 1);
            if (const Picks replies = repliesBy(*whole, rules, picks); !replies.empty()) {
                whole->opening = replies.front();
                return whole;
            }
        }
    }
    return strategyHolding(rules, position);
}

Picks strategyPicks(const Rules& rules, const Picks& picks) {
    const std::optional<Strategy> whole = strategyAt(rules, {});
    if (!whole || whole->winner != playerAfter(picks.size()))
        return {};
    return picks.empty() ? Picks{*whole->opening} : repliesBy(*whole, rules, picks);
}

Picks strategyLine(const Solution& solution, Position position, std::size_t longest) {
    const Rules& rules = solution.rules();
    const std::optional<Strategy> strategy = strategyAt(rules, position);
    Picks line;
    while (strategy && line.size() < longest && !rules.isOver(position)) {
        line.push_back(position.toMove() != strategy->winner ? *solution.bestPick(position)
                       : line.empty()                        ? *strategy->opening
                                      : strategy->replies(rules, position, line.back()).front());
        position = rules.after(position, line.back());
    }
    return line;
}

} // namespace caniwin
