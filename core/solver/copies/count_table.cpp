#include "core/solver/copies/count_table.h"

#include "core/solver/options.h"

#include <limits>

namespace caniwin {
namespace {

/// Twice the picks, plus 1 for a win.
using CountEntry = std::uint32_t;

} // namespace

CountTable::CountTable(const Rules& rules, const Position& root)
    : root_(root), needed_(rules.needed(root)), goal_(rules.goal()),
      plan_(plan(rules, Plentiful::Summed)), bytesNeeded_(bytesFor(plan_)) {
    if (!plan_.hasSharedDigit || rules.pool().copies().isUnlimited())
        return;
    Plan counted = plan(rules, Plentiful::Counted);
    if (const std::uint64_t bytes = bytesFor(counted); bytes < bytesNeeded_) {
        plan_ = std::move(counted);
        bytesNeeded_ = bytes;
    }
}

CountTable::Plan CountTable::plan(const Rules& rules, Plentiful plentiful) const {
    const Pool& pool = rules.pool();
    Plan plan;
    std::vector<Move> summed;
    for (std::size_t index = 0; index < pool.numbers().size(); ++index) {
        const int number = pool.numbers()[index];
        const int left = pool.copies().count() - root_.taken(index);
        const bool cannotRunOut = pool.copies().isUnlimited() || left * number >= needed_;
        if (cannotRunOut && plentiful == Plentiful::Summed) {
            summed.push_back({index, 0, number, number});
        } else if (left > 0) {
            plan.moves.push_back({index, plan.digits.size(), number, 1});
            plan.digits.push_back({number, left});
        }
    }
    for (Move& move : summed) {
        move.digit = plan.digits.size();
        plan.moves.push_back(move);
    }
    plan.hasSharedDigit = !summed.empty();
    if (plan.hasSharedDigit)
        plan.digits.push_back({1, std::numeric_limits<int>::max()});
    return plan;
}

std::uint64_t CountTable::countStates(const Plan& plan,
                                      std::vector<std::vector<std::uint64_t>>* runningSums) const {
    // Element s: the states of the digits so far, last digit first, whose sum is at most s.
    std::vector<std::uint64_t> states(static_cast<std::size_t>(needed_), 1);
    for (std::size_t digit = plan.digits.size(); digit-- > 0;) {
        const auto unit = static_cast<std::size_t>(plan.digits[digit].unit);
        // A running sum may wrap around; the differences that are used never do.
        for (std::size_t sum = unit; sum < states.size(); ++sum)
            states[sum] += states[sum - unit];
        if (runningSums != nullptr)
            (*runningSums)[digit] = states;
        const std::size_t window =
            unit * (static_cast<std::size_t>(plan.digits[digit].largest) + 1);
        for (std::size_t sum = states.size() - 1; sum >= window; --sum)
            states[sum] -= states[sum - window];
        if (states.back() >= beyondCounting)
            return beyondCounting;
    }
    return states.back();
}

std::uint64_t CountTable::bytesFor(const Plan& plan) const {
    const std::uint64_t sums = (plan.digits.size() + 1) * static_cast<std::uint64_t>(needed_);
    return TableMemory::footprint(countStates(plan, nullptr) * sizeof(CountEntry)) +
           sums * sizeof(std::uint64_t);
}

std::uint64_t CountTable::rankOf(const State& state) const {
    std::uint64_t rank = 0;
    auto allowed = static_cast<std::size_t>(needed_ - 1);
    for (std::size_t digit = 0; digit < plan_.digits.size(); ++digit) {
        const std::size_t rest =
            allowed - static_cast<std::size_t>(state[digit] * plan_.digits[digit].unit);
        rank += runningSums_[digit][allowed] - runningSums_[digit][rest];
        allowed = rest;
    }
    return rank;
}

Value CountTable::valueAtRank(std::uint64_t rank) const {
    const CountEntry entry = reinterpret_cast<const CountEntry*>(entries_.data())[rank];
    return {winIf(entry % 2 == 1), static_cast<int>(entry / 2)};
}

Value CountTable::evaluate(State& state, int needed) const {
    Value best{Outcome::Loss, 0};
    for (const Move& move : plan_.moves) {
        if (state[move.digit] == plan_.digits[move.digit].largest ||
            (goal_ == Goal::Exact && move.number > needed))
            continue;
        Value value{winIf(goal_ != Goal::Avoid), 1};
        if (move.number < needed) {
            state[move.digit] += move.steps;
            value = valueAtRank(rankOf(state)).forPreviousPlayer();
            state[move.digit] -= move.steps;
        }
        if (value.isBetterThan(best))
            best = value;
    }
    return best;
}

void CountTable::fill(const Monitor& monitor) {
    runningSums_.resize(plan_.digits.size());
    const std::uint64_t count = countStates(plan_, &runningSums_);
    entries_ = TableMemory(count * sizeof(CountEntry));
    auto* const entries = reinterpret_cast<CountEntry*>(entries_.data());

    // A pick only raises a digit, so going down the ranks meets every state after its successors.
    State state{};
    std::uint64_t rank = count;
    const auto visit = [&](const auto& self, std::size_t digit, int needed) -> void {
        if (digit == plan_.digits.size()) {
            const Value value = evaluate(state, needed);
            entries[--rank] = static_cast<CountEntry>(2 * value.picks.value_or(0) +
                                                      (value.outcome == Outcome::Win ? 1 : 0));
            if (rank % 8192 == 0) {
                monitor.throwIfCancelled();
                monitor.report(1 - static_cast<double>(rank) / static_cast<double>(count));
            }
            return;
        }
        const auto [unit, largest] = plan_.digits[digit];
        for (int value = std::min(largest, (needed - 1) / unit); value >= 0; --value) {
            state[digit] = value;
            self(self, digit + 1, needed - value * unit);
        }
    };
    visit(visit, 0, needed_);
}

Value CountTable::valueAt(const Position& position) const {
    State state{};
    int uncounted = position.runningTotal() - root_.runningTotal();
    const std::size_t countedDigits = plan_.digits.size() - (plan_.hasSharedDigit ? 1 : 0);
    for (std::size_t digit = 0; digit < countedDigits; ++digit) {
        const Move& move = plan_.moves[digit];
        state[digit] = position.taken(move.poolIndex) - root_.taken(move.poolIndex);
        uncounted -= state[digit] * move.number;
    }
    if (plan_.hasSharedDigit)
        state[countedDigits] = uncounted;
    return valueAtRank(rankOf(state));
}

Value CountTable::valueWhenNeeding(int needed) const {
    return valueAtRank(static_cast<std::uint64_t>(needed_ - needed));
}

} // namespace caniwin
