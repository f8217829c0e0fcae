#include "core/solver/solution.h"

#include "core/base/plain_text.h"
#include "core/solver/copies/count_table.h"
#include "core/solver/copies/slack_table.h"
#include "core/solver/sweep/table.h"

#include <algorithm>
#include <numeric>

namespace caniwin {
namespace {

/// A game with single copies, seen from one position: the numbers left are all that matter.
struct Remainder {
    Remainder(const Rules& rules, const Position& root) {
        for (std::size_t index = 0; index < rules.pool().numbers().size(); ++index) {
            if (rules.hasCopyLeft(root, index)) {
                poolIndexes.push_back(index);
                numbers.push_back(rules.pool().numbers()[index]);
            }
        }
        shape = {static_cast<int>(numbers.size()),
                 std::accumulate(numbers.begin(), numbers.end(), 0) - rules.needed(root)};
        takesEveryNumber = rules.goal() == Goal::Reach && shape.slack < numbers.front();
    }

    sweep::Set leftAt(const Position& position) const {
        sweep::Set left = 0;
        for (std::size_t bit = 0; bit < poolIndexes.size(); ++bit)
            left |= sweep::Set{position.taken(poolIndexes[bit]) == 0} << bit;
        return left;
    }

    std::vector<std::size_t> poolIndexes;
    std::vector<int> numbers;
    sweep::Shape shape;
    bool takesEveryNumber;
};

/// The table that a game needs. Planning it is quick, and allocates no entries.
struct TablePlan {
    std::uint64_t bytesNeeded = 0;
    /// Empty where there is nothing to search.
    std::function<void(int threads, const Monitor&)> fill = {};
    std::function<Value(const Position&)> lookup = {};
};

TablePlan sweepPlan(const Rules& rules, const Position& root, Detail detail) {
    const Remainder remainder(rules, root);
    if (remainder.takesEveryNumber) {
        return {.lookup = [size = rules.pool().size()](const Position& position) {
            const int picks = size - position.picksMade();
            return Value{winIf(picks % 2 == 1), picks};
        }};
    }
    const sweep::Entry entry = detail == Detail::Picks ? sweep::Entry::Byte : sweep::Entry::Bit;
    const auto layout = std::make_shared<sweep::Layout>(remainder.numbers, rules.goal(), entry);
    const auto table = std::make_shared<sweep::Table>(*layout);
    return {sweep::Table::bytesNeeded(*layout, remainder.shape),
            [table, shape = remainder.shape](int threads, const Monitor& monitor) {
                table->fill(shape, threads, monitor);
            },
            // The table refers to the layout, so the lookup keeps that alive too.
            [remainder, layout, table](const Position& position) {
                return table->valueAt(remainder.leftAt(position));
            }};
}

TablePlan countPlan(const Rules& rules, const Position& root) {
    const auto table = std::make_shared<CountTable>(rules, root);
    return {table->bytesNeeded(),
            [table](int /*threads*/, const Monitor& monitor) { table->fill(monitor); },
            [table](const Position& position) { return table->valueAt(position); }};
}

CopiesLeft copiesLeftAt(const Pool& pool, const Position& position) {
    CopiesLeft left(pool.numbers().size(), pool.copies().count());
    for (std::size_t index = 0; index < left.size(); ++index)
        left[index] -= position.taken(index);
    return left;
}

/// The copies must be limited.
TablePlan slackPlan(const Rules& rules, const Position& root) {
    const Pool& pool = rules.pool();
    const int slack = pool.sum().value() - rules.total();
    const auto table = std::make_shared<SlackTable<GamePicksEntry>>(
        pool.numbers(), copiesLeftAt(pool, root), rules.goal(), slack);
    return {table->bytesNeeded(),
            [table](int /*threads*/, const Monitor& monitor) { table->fill(monitor); },
            [table, pool, slack](const Position& position) {
                return table->valueAt(copiesLeftAt(pool, position), slack);
            }};
}

TablePlan smallestPlan(const Rules& rules, const Position& root, Detail detail) {
    if (rules.settledValue(root))
        return {};
    if (rules.pool().copies().isSingle())
        return sweepPlan(rules, root, detail);
    if (rules.pool().copies().isUnlimited())
        return countPlan(rules, root);
    return std::ranges::min(slackPlan(rules, root), countPlan(rules, root), {},
                            &TablePlan::bytesNeeded);
}

} // namespace

Solution::Solution(Rules rules, const Position& root, Lookup lookup)
    : rules_(std::move(rules)), root_(root), lookup_(std::move(lookup)) {}

std::uint64_t Solution::bytesNeeded(const Rules& rules, const Position& root, Detail detail) {
    return smallestPlan(rules, root, detail).bytesNeeded;
}

SolutionPtr Solution::solve(const Rules& rules, const Position& root, const SolveOptions& options,
                            const Monitor& monitor) {
    const bool picksFit = bytesNeeded(rules, root, Detail::Picks) <= options.memoryBudget();
    return solve(rules, root, picksFit ? Detail::Picks : Detail::Winners, options, monitor);
}

SolutionPtr Solution::solve(const Rules& rules, const Position& root, Detail detail,
                            const SolveOptions& options, const Monitor& monitor) {
    TablePlan plan = smallestPlan(rules, root, detail);
    options.checkMemory(plan.bytesNeeded,
                        plain::translate("Solver", "this game", "what needs memory"));
    if (plan.fill)
        plan.fill(options.threadCount(), monitor);
    return SolutionPtr(new Solution(rules, root, std::move(plan.lookup)));
}

bool Solution::covers(const Position& position) const {
    for (std::size_t index = 0; index < rules_.pool().numbers().size(); ++index)
        if (position.taken(index) < root_.taken(index))
            return false;
    return position.runningTotal() >= root_.runningTotal();
}

Value Solution::value(const Position& position) const {
    if (const auto settled = rules_.settledValue(position))
        return *settled;
    return lookup_(position);
}

std::vector<PickValue> Solution::moves(const Position& position) const {
    const bool hasPicks = value(position).picks.has_value();
    std::vector<PickValue> moves;
    for (const int number : rules_.legalPicks(position)) {
        moves.push_back({number, value(rules_.after(position, number)).forPreviousPlayer()});
        if (!hasPicks)
            moves.back().value.picks.reset();
    }
    return moves;
}

std::optional<int> Solution::bestPick(const Position& position) const {
    const Value own = value(position);
    std::optional<PickValue> best;
    for (const int number : rules_.legalPicks(position)) {
        const Value pick = value(rules_.after(position, number)).forPreviousPlayer();
        if (pick == (own.picks ? own : Value{Outcome::Win, 1}))
            return number;
        if (!best || pick.isBetterThan(best->value))
            best = {number, pick};
    }
    return best ? std::optional(best->number) : std::nullopt;
}

std::vector<int> Solution::bestLine(const Position& position) const {
    std::vector<int> line;
    if (!value(position).picks)
        return line;
    Position current = position;
    while (const auto pick = bestPick(current)) {
        line.push_back(*pick);
        current = rules_.after(current, *pick);
    }
    return line;
}

Analysis Solution::analyze(const Position& position) const {
    return {value(position), moves(position), bestLine(position)};
}

} // namespace caniwin
