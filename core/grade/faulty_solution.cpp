#include "core/grade/faulty_solution.h"

#include <bit>
#include <utility>

namespace caniwin {

namespace {

constexpr int largestSearchedMax = 26;
constexpr int deepestSearch = 400;
constexpr std::size_t mostHashedEntries = 4'000'000;

/// Each solution so far, with each value of one switch.
template <class Value>
void vary(std::vector<FaultySolution>& all, Value FaultySolution::*member,
          std::initializer_list<Value> values) {
    for (const FaultySolution& solution : std::exchange(all, {}))
        for (const Value value : values)
            all.emplace_back(solution).*member = value;
}

} // namespace

std::optional<bool> FaultySolution::answerBeforeSearch(Cell cell) const {
    using enum Mistake;
    const auto [max, total] = cell;
    const int sum = sumUpTo(max);
    if (has(AlwaysTrue) || has(AlwaysFalse))
        return has(AlwaysTrue);
    if (total <= 0 && atZero != AtZero::IsSearched)
        return atZero == AtZero::Wins || (atZero == AtZero::Loses && total < 0);
    if (knowsOnePick && total <= max)
        return true;
    if (total > (has(SumNotHalved) ? 2 * sum : sum) && !has(NoUnreachableCheck))
        return false;
    if (total == sum && has(StrictlyGreater) && strictAt != Comparison::Search)
        return false;
    if (total == sum && knowsWholePool)
        return max % 2 == 1;
    return std::nullopt;
}

std::vector<FaultySolution> waysToMake(const std::vector<Mistake>& mistakes) {
    using Self = FaultySolution;
    using enum Mistake;
    using enum Self::WinTest;
    const Self plain{mistakes};
    std::vector<Self> all{plain};
    vary(all, &Self::knowsOnePick, {false, true});
    if (plain.has(TotalZero))
        vary(all, &Self::atZero, {Self::AtZero::Loses, Self::AtZero::LosesBelowToo});
    if (plain.has(StrictlyGreater))
        vary(all, &Self::strictAt, {Comparison::Search, Comparison::Sum, Comparison::Both});
    if (plain.has(MemoOnNeed) || plain.has(SharedMemo) || plain.has(Greedy)) {
        vary(all, &Self::order, {Self::Order::Ascending, Self::Order::Descending});
        vary(all, &Self::winTest,
             {LargestFirst, LargestAfterMemo, BeforeCall, OnEntry, OnEntryAfterMemo});
    } else if (plain.has(IndexSubtracted) || plain.has(ResultNotNegated)) {
        vary(all, &Self::winTest, {LargestFirst, OnEntry});
    }
    if (!plain.has(StrictlyGreater))
        vary(all, &Self::knowsWholePool, {false, true});
    if (plain.has(SharedMemo)) {
        vary(all, &Self::looksUpStart, {true, false});
        if (!plain.has(MemoOnNeed))
            vary(all, &Self::memoKey,
                 {Self::MemoKey::Used, Self::MemoKey::Left, Self::MemoKey::UsedAndNeed});
        // A search that looks for the end on entry needs the check for 0, and any other does not.
        for (Self way : std::vector(all))
            if (plain.has(TotalZero) ==
                (way.winTest == OnEntry || way.winTest == OnEntryAfterMemo)) {
                way.atZero = Self::AtZero::IsSearched;
                all.push_back(way);
            }
    }
    return all;
}

FaultySearch::FaultySearch(const FaultySolution& solution, std::int64_t& callsLeft)
    : solution_(solution), callsLeft_(callsLeft), strictness_(solution.searchesStrictly() ? 1 : 0),
      indexSlip_(solution.has(Mistake::IndexSubtracted) ? 1 : 0),
      reuses_(solution.has(Mistake::NumbersReused)),
      negates_(!solution.has(Mistake::ResultNotNegated)), isGreedy_(solution.has(Mistake::Greedy)),
      keysOnNeed_(solution.has(Mistake::MemoOnNeed) || reuses_),
      keepsMemo_(solution.has(Mistake::SharedMemo)) {}

std::optional<bool> FaultySearch::answer(Cell cell) {
    if (cell.max > largestSearchedMax)
        return std::nullopt;
    pool_ = (Mask{1} << (cell.max - (solution_.has(Mistake::LargestLeftOut) ? 1 : 0))) - 1;
    if (!keepsMemo_) {
        byMask_.clear();
        byNeed_.clear();
    }
    if (!keysOnNeed_ && byMask_.size() <= pool_) {
        // Clearing an entry costs far less than a call.
        callsLeft_ -= pool_ / 256;
        if (callsLeft_ < 0)
            return std::nullopt;
        byMask_.resize(std::size_t{pool_} + 1);
    }
    const bool result = wins(pool_, cell.total, 0);
    return hasGivenUp_ ? std::nullopt : std::optional(result);
}

FaultySearch::Entry& FaultySearch::entryFor(Mask left, int need) {
    using enum FaultySolution::MemoKey;
    if (keysOnNeed_)
        return byNeed_[need];
    if (solution_.memoKey == UsedAndNeed)
        return byNeed_[need * (std::int64_t{1} << 32) + (pool_ ^ left)];
    return byMask_[solution_.memoKey == Left ? left : pool_ ^ left];
}

bool FaultySearch::wins(Mask left, int need, int depth) {
    using enum FaultySolution::WinTest;
    hasGivenUp_ = hasGivenUp_ || --callsLeft_ < 0 || depth > deepestSearch ||
                  byNeed_.size() > mostHashedEntries;
    const auto test = solution_.winTest;
    const bool isOver = reaches(0, need);
    const bool largestWins = left != 0 && reaches(static_cast<int>(std::bit_width(left)), need);
    if (hasGivenUp_ || (test == OnEntry && isOver))
        return false;
    if (test == LargestFirst && largestWins)
        return true;
    Entry& entry = entryFor(left, need);
    if (entry != Entry::Unknown && (depth > 0 || solution_.looksUpStart))
        return entry == Entry::Wins;
    if (test == OnEntryAfterMemo && isOver)
        return false;
    if (test == LargestAfterMemo && largestWins)
        return true;
    const bool result = tryPicks(left, need, depth);
    entry = result ? Entry::Wins : Entry::Loses;
    return result;
}

bool FaultySearch::tryPicks(Mask left, int need, int depth) {
    for (Mask untried = left; untried != 0 && !hasGivenUp_;) {
        const int pick = solution_.order == FaultySolution::Order::Ascending
                             ? std::countr_zero(untried) + 1
                             : static_cast<int>(std::bit_width(untried));
        const Mask bit = Mask{1} << (pick - 1);
        untried = isGreedy_ ? 0 : untried ^ bit;
        if ((solution_.winTest == FaultySolution::WinTest::BeforeCall && reaches(pick, need)) ||
            wins(reuses_ ? left : left ^ bit, need - pick + indexSlip_, depth + 1) != negates_)
            return true;
    }
    return false;
}

} // namespace caniwin
