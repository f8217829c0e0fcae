#include "core/solver/copies/slack_table.h"

#include "core/base/limits.h"
#include "core/solver/options.h"

#include <algorithm>
#include <limits>

namespace caniwin {
namespace {

constexpr std::int16_t bestPicksEntry = std::numeric_limits<std::int16_t>::max();
static_assert(limits::poolSize * limits::copies < bestPicksEntry / 2);

/// So many digits are filled by loops within loops, since a call would cost more than their work.
constexpr std::size_t lowestDigits = 3;
/// About a tenth of a millisecond's work.
constexpr std::uint64_t entriesBetweenChecks = std::uint64_t{1} << 15;

void keepBest(WinnersEntry& entry, const WinnersEntry& other) {
    entry.losses |= other.losses;
}

template <int count>
void keepBest(PicksEntry<count>& entry, PicksEntry<count> other) {
    for (std::size_t slack = 0; slack < entry.values.size(); ++slack)
        entry.values[slack] = std::max(entry.values[slack], other.values[slack]);
}

/// Turns a position's best successor into its own entry. It is dead from `liveSlacks` on.
void settle(WinnersEntry& entry, int liveSlacks) {
    const int live = std::max(liveSlacks, 0);
    entry.losses = ~(entry.losses | (live < WinnersEntry::slacks ? ~std::uint64_t{} << live : 0));
}

template <int count>
void settle(PicksEntry<count>& entry, int liveSlacks) {
    const auto live = static_cast<std::int16_t>(std::clamp(liveSlacks, 0, count));
    for (std::int16_t slack = 0; slack < std::int16_t{count}; ++slack) {
        // A loss in 2k becomes a win in 2k + 1, and a win becomes a loss one round longer.
        std::int16_t& value = entry.values[static_cast<std::size_t>(slack)];
        const auto flipped = static_cast<std::int16_t>(bestPicksEntry - value);
        const auto own =
            static_cast<std::int16_t>(flipped - (flipped > bestPicksEntry / 2 ? 1 : 0));
        value = slack < live ? own : std::int16_t{};
    }
}

Value valueIn(const WinnersEntry& entry, int slack, Goal /*goal*/) {
    return {winIf((entry.losses >> slack & 1U) == 0), std::nullopt};
}

template <int count>
Value valueIn(const PicksEntry<count>& entry, int slack, Goal goal) {
    return valueOfEntry(entry.values[static_cast<std::size_t>(slack)], bestPicksEntry, goal);
}

template <class Entry>
void keepBestOfEach(Entry* entries, const Entry* others, std::uint64_t count) {
    for (std::uint64_t index = 0; index < count; ++index)
        keepBest(entries[index], others[index]);
}

std::uint64_t cappedProduct(std::uint64_t large, std::uint64_t small) {
    return large >= beyondCounting / small ? beyondCounting : large * small;
}

} // namespace

template <class Entry>
SlackTable<Entry>::SlackTable(std::span<const int> numbers, const CopiesLeft& root, Goal goal,
                              int firstSlack, std::span<const CopiesLeft> toKeep)
    : goal_(goal), firstSlack_(firstSlack) {
    std::uint64_t stride = 1;
    int weight = 0;
    for (std::size_t index = 0; index < root.size(); ++index) {
        digits_.push_back({numbers[index], root[index], stride, weight});
        stride = cappedProduct(stride, static_cast<std::uint64_t>(root[index]) + 1);
        weight += numbers[index] * root[index];
    }
    while (digits_.back().largest == 0)
        digits_.pop_back();
    if (leavesOutLargest(goal))
        --digits_.back().largest;
    for (const CopiesLeft& left : toKeep)
        kept_[indexOf(left)] = {};
}

template <class Entry>
std::uint64_t SlackTable<Entry>::indexOf(const CopiesLeft& left) const {
    std::uint64_t index = 0;
    std::uint64_t largest = 0;
    for (std::size_t digit = 0; digit < std::min(left.size(), digits_.size()); ++digit) {
        index += static_cast<std::uint64_t>(left[digit]) * digits_[digit].stride;
        largest = left[digit] > 0 ? digits_[digit].stride : largest;
    }
    return leavesOutLargest(goal_) ? index - largest : index;
}

template <class Entry>
std::uint64_t SlackTable<Entry>::storedCount() const {
    const Digit& top = digits_.back();
    return cappedProduct(top.stride,
                         kept_.empty() ? static_cast<std::uint64_t>(top.largest) + 1 : 1);
}

template <class Entry>
std::uint64_t SlackTable<Entry>::bytesNeeded() const {
    return TableMemory::footprint(cappedProduct(storedCount(), sizeof(Entry)));
}

/// A block is the positions that share their higher digits, and comes holding each one's best
/// successor outside it. Its parts differ in one digit, and each follows from the part before.
template <class Entry>
template <class Fill>
void SlackTable<Entry>::fillParts(Entry* block, const Digit& digit, int deadWeight,
                                  const Fill& fillPart) {
    const auto [number, largest, stride, weightBelow] = digit;
    const Entry* before = nullptr;
    for (int left = 0; left <= largest; ++left, block += stride, deadWeight -= number) {
        // The successors of a dead part left it all 0.
        if (weightBelow <= deadWeight)
            continue;
        fillPart(block, before, deadWeight);
        before = block;
    }
}

template <class Entry>
template <std::size_t digitCount>
void SlackTable<Entry>::fillLowest(Entry* block, int deadWeight) const {
    if constexpr (digitCount == 0) {
        settle(*block, -deadWeight);
    } else {
        const Digit& digit = digits_[digitCount - 1];
        const std::uint64_t stride = digitCount == 1 ? 1 : digit.stride;
        fillParts(block, digit, deadWeight, [&](Entry* part, const Entry* before, int weight) {
            if (before != nullptr)
                keepBestOfEach(part, before, stride);
            fillLowest<digitCount - 1>(part, weight);
        });
    }
}

template <class Entry>
void SlackTable<Entry>::fillBlock(Entry* block, std::size_t digitCount, int deadWeight,
                                  const Monitor& monitor) const {
    if (digitCount == 0) {
        fillLowest<0>(block, deadWeight);
        return;
    }
    if (digitCount == lowestDigits) {
        fillLowest<lowestDigits>(block, deadWeight);
        return;
    }
    const Digit& digit = digits_[digitCount - 1];
    fillParts(block, digit, deadWeight, [&](Entry* part, const Entry* before, int weight) {
        for (std::uint64_t done = 0; before != nullptr && done < digit.stride;
             done += entriesBetweenChecks) {
            monitor.throwIfCancelled();
            keepBestOfEach(part + done, before + done,
                           std::min(entriesBetweenChecks, digit.stride - done));
        }
        if (digit.stride >= entriesBetweenChecks)
            monitor.report(static_cast<double>(part - entries()) /
                           static_cast<double>(storedCount()));
        fillBlock(part, digitCount - 1, weight, monitor);
    });
}

template <class Entry>
void SlackTable<Entry>::fill(const Monitor& monitor) {
    monitor.throwIfCancelled();
    memory_ = TableMemory(storedCount() * sizeof(Entry));
    const int deadWeight = deadWeightAt(firstSlack_, goal_);
    if (kept_.empty()) {
        fillBlock(entries(), digits_.size(), deadWeight, monitor);
        return;
    }

    // Each part of the whole table has no successors outside it but the part before.
    const Digit& top = digits_.back();
    const double share = 1.0 / (top.largest + 1);
    auto toKeep = kept_.begin();
    for (int left = 0; left <= top.largest; ++left) {
        fillBlock(entries(), digits_.size() - 1, deadWeight - left * top.number,
                  monitor.part(left * share, share));
        const std::uint64_t start = static_cast<std::uint64_t>(left) * top.stride;
        for (; toKeep != kept_.end() && toKeep->first < start + top.stride; ++toKeep)
            toKeep->second = entries()[toKeep->first - start];
    }
    memory_ = {};
}

template <class Entry>
Value SlackTable<Entry>::valueAt(const CopiesLeft& left, int slack) const {
    const std::uint64_t index = indexOf(left);
    return valueIn(kept_.empty() ? entries()[index] : kept_.at(index), slack - firstSlack_, goal_);
}

template class SlackTable<WinnersEntry>;
template class SlackTable<RowPicksEntry>;
template class SlackTable<GamePicksEntry>;

} // namespace caniwin
