#include "core/solver/solution.h"

#include "core/base/plain_text.h"
#include "core/solver/copies/count_table.h"
#include "core/solver/copies/slack_table.h"
#include "core/solver/sweep/table.h"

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
            if (position.taken(poolIndexes[bit]) == 0)
                left |= sweep::Set{1} << bit;
        return left;
    }

    std::vector<std::size_t> poolIndexes;
    std::vector<int> numbers;
    sweep::Shape shape;
    bool takesEveryNumber;
};

/// A game with a limited number of copies, seen from one position.
class CopiesRemainder {
public:
    CopiesRemainder(const Rules& rules, const Position& root)
        : pool_(rules.pool()), slack_(pool_.sum().value_or(0) - rules.total()),
          table_(pool_.numbers(), leftAt(root), rules.goal(), slack_) {}

    /// Empty where a CountTable is the smaller.
    static std::optional<CopiesRemainder> ifSmaller(const Rules& rules, const Position& root) {
        if (rules.pool().copies().isUnlimited())
            return std::nullopt;
        CopiesRemainder remainder(rules, root);
        if (remainder.bytesNeeded() > CountTable(rules, root).bytesNeeded())
            return std::nullopt;
        return remainder;
    }

    std::uint64_t bytesNeeded() const { return table_.bytesNeeded(); }
    void fill(const Monitor& monitor) { table_.fill(monitor); }
    Value valueAt(const Position& position) const {
        return table_.valueAt(leftAt(position), slack_);
    }

private:
    CopiesLeft leftAt(const Position& position) const {
        CopiesLeft left(pool_.numbers().size(), pool_.copies().count());
        for (std::size_t index = 0; index < left.size(); ++index)
            left[index] -= position.taken(index);
        return left;
    }

    Pool pool_;
    int slack_;
    SlackTable<GamePicksEntry> table_;
};

template <class Table>
std::function<Value(const Position&)> lookupIn(Table planned, const Monitor& monitor) {
    const auto table = std::make_shared<Table>(std::move(planned));
    table->fill(monitor);
    return [table](const Position& position) { return table->valueAt(position); };
}

sweep::Entry entryFor(Detail detail) {
    return detail == Detail::Picks ? sweep::Entry::Byte : sweep::Entry::Bit;
}

} // namespace

Solution::Solution(Rules rules, const Position& root, Lookup lookup)
    : rules_(std::move(rules)), root_(root), lookup_(std::move(lookup)) {}

std::uint64_t Solution::bytesNeeded(const Rules& rules, const Position& root, Detail detail) {
    if (rules.settledValue(root))
        return 0;
    if (!rules.pool().copies().isSingle()) {
        const auto bySlack = CopiesRemainder::ifSmaller(rules, root);
        return bySlack ? bySlack->bytesNeeded() : CountTable(rules, root).bytesNeeded();
    }
    const Remainder remainder(rules, root);
    if (remainder.takesEveryNumber)
        return 0;
    return sweep::Table::bytesNeeded({remainder.numbers, rules.goal(), entryFor(detail)},
                                     remainder.shape);
}

SolutionPtr Solution::solve(const Rules& rules, const Position& root, const SolveOptions& options,
                            const Monitor& monitor) {
    const bool picksFit = bytesNeeded(rules, root, Detail::Picks) <= options.memoryBudget();
    return solve(rules, root, picksFit ? Detail::Picks : Detail::Winners, options, monitor);
}

SolutionPtr Solution::solve(const Rules& rules, const Position& root, Detail detail,
                            const SolveOptions& options, const Monitor& monitor) {
    options.checkMemory(bytesNeeded(rules, root, detail),
                        plain::translate("Solver", "this game", "what needs memory"));
    const auto with = [&](Lookup lookup) {
        return SolutionPtr(new Solution(rules, root, std::move(lookup)));
    };
    if (rules.settledValue(root))
        return with({});

    if (!rules.pool().copies().isSingle()) {
        auto bySlack = CopiesRemainder::ifSmaller(rules, root);
        return with(bySlack ? lookupIn(std::move(*bySlack), monitor)
                            : lookupIn(CountTable(rules, root), monitor));
    }

    const Remainder remainder(rules, root);
    if (remainder.takesEveryNumber) {
        return with([size = rules.pool().size()](const Position& position) {
            const int picks = size - position.picksMade();
            return Value{winIf(picks % 2 == 1), picks};
        });
    }
    const auto layout =
        std::make_shared<sweep::Layout>(remainder.numbers, rules.goal(), entryFor(detail));
    const auto table = std::make_shared<sweep::Table>(*layout);
    table->fill(remainder.shape, options.threadCount(), monitor);
    // The table refers to the layout, so the lookup keeps that alive too.
    return with([remainder, layout, table](const Position& position) {
        return table->valueAt(remainder.leftAt(position));
    });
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
    std::optional<PickValue> best;
    for (const int number : rules_.legalPicks(position)) {
        const Value pick = value(rules_.after(position, number)).forPreviousPlayer();
        if (pick == Value{Outcome::Win, 1})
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
