#include "core/solver/sweep/layout.h"

#include <algorithm>
#include <bit>
#include <numeric>

namespace caniwin::sweep {
namespace {

Set lowestBits(int count) {
    return (Set{1} << count) - 1;
}

/// With fewer, a table is smaller if it tells them apart and overwrites its lower half.
constexpr int fewestInterchangeable = 3;

} // namespace

Layout::Layout(std::vector<int> numbers, Goal goal, Entry entry)
    : numbers_(std::move(numbers)), goal_(goal), entry_(entry), lineBits_(lineBitsOf(entry)) {
    // A short list is padded to fill a line. No real set has a padded one as its successor.
    while (std::ssize(numbers_) < lineBits_)
        numbers_.push_back(numbers_.empty() ? 1 : numbers_.back() + 1);
    deadMasks_ = makeDeadMasks();
    lineOrders_ = makeLineOrders();
}

int Layout::lineIndexBits(Shape shape) const {
    return std::clamp(bitsOf(shape) - lineBits_, 0, tileLineBits);
}

int Layout::interchangeableBits(Shape shape) const {
    const auto end = numbers_.begin() + bitsOf(shape);
    const auto above = static_cast<int>(
        end - std::upper_bound(numbers_.begin(), end, deadWeightAt(shape.slack, goal_)));
    const int bits = std::min(above, tileIdBits(shape));
    return bits >= fewestInterchangeable ? bits : 0;
}

Set Layout::storedAs(Shape shape, Set left) const {
    if (leavesOutLargest(goal_))
        left ^= std::bit_floor(left);
    const int distinct = bitsOf(shape) - interchangeableBits(shape);
    return lowestBits(std::popcount(left >> distinct)) << distinct | (left & lowestBits(distinct));
}

int Layout::weightOf(Set set) const {
    int weight = 0;
    for (; set != 0; set &= set - 1)
        weight += numbers_[static_cast<std::size_t>(std::countr_zero(set))];
    return weight;
}

int Layout::deadTileWeight(Shape shape) const {
    return deadWeightAt(shape.slack, goal_) -
           weightOf(lowestBits(std::min(bitsOf(shape), tileBits())));
}

std::vector<int> Layout::weightsOfSubsets(int firstBit, int bitCount) const {
    std::vector<int> weights{0};
    for (int bit = firstBit; bit < firstBit + bitCount; ++bit)
        for (std::size_t rest = 0, count = weights.size(); rest < count; ++rest)
            weights.push_back(weights[rest] + numbers_[static_cast<std::size_t>(bit)]);
    return weights;
}

std::vector<Line> Layout::makeDeadMasks() const {
    const std::vector<int> weights = weightsOfSubsets(0, lineBits_);
    std::vector<Line> masks(static_cast<std::size_t>(weights.back()) + 2);
    for (std::size_t set = 0; set < weights.size(); ++set) {
        auto& bytes = masks[static_cast<std::size_t>(weights[set]) + 1].bytes;
        const std::size_t place = placeInLine(set, entry_);
        if (entry_ == Entry::Bit)
            bytes[place / 8] |= static_cast<std::uint8_t>(1U << (place % 8));
        else
            bytes[place] = 0xFF;
    }
    for (Line lighter{}; Line & mask : masks) {
        std::ranges::transform(mask.bytes, lighter.bytes, lighter.bytes.begin(), std::bit_or());
        mask = lighter;
    }
    return masks;
}

std::vector<Layout::LineOrder> Layout::makeLineOrders() const {
    const int mostBits = lineIndexBits({static_cast<int>(numbers_.size()), 0});
    const std::vector<int> weights = weightsOfSubsets(lineBits_, mostBits);
    std::vector<std::vector<LineStep>> levels(static_cast<std::size_t>(mostBits) + 1);
    for (std::size_t index = 1; index < weights.size(); ++index)
        levels[static_cast<std::size_t>(std::popcount(index))].push_back(
            {static_cast<std::uint16_t>(index), weights[index]});
    for (auto& level : levels)
        std::ranges::sort(level, std::greater{}, &LineStep::weight);

    std::vector<LineOrder> orders(levels.size());
    for (std::size_t bits = 0; bits < orders.size(); ++bits) {
        auto& steps = orders[bits].steps;
        steps.reserve(std::size_t{1} << bits); // The levels point into it.
        for (std::size_t level = 1; level <= bits; ++level) {
            const std::size_t start = steps.size();
            std::ranges::copy_if(levels[level], std::back_inserter(steps),
                                 [bits](LineStep step) { return step.index >> bits == 0; });
            orders[bits].levels.push_back(Level(steps).subspan(start));
        }
    }
    return orders;
}

std::uint64_t Layout::countLiveTiles(Shape shape) const {
    const int alike = interchangeableBits(shape);
    const int distinct = tileIdBits(shape) - alike;
    const int heaviestDead =
        std::min(deadTileWeight(shape), weightOf(lowestBits(distinct) << tileBits()));
    // One interchangeable number is enough to keep a tile alive.
    const std::uint64_t tiles = static_cast<std::uint64_t>(alike + 1) << distinct;
    if (heaviestDead < 0)
        return tiles;
    std::vector<std::uint64_t> deadOfWeight(static_cast<std::size_t>(heaviestDead) + 1);
    deadOfWeight[0] = 1;
    for (int bit = tileBits(); bit < tileBits() + distinct; ++bit) {
        const auto number = static_cast<std::size_t>(numbers_[static_cast<std::size_t>(bit)]);
        for (std::size_t weight = deadOfWeight.size() - 1; weight >= number; --weight)
            deadOfWeight[weight] += deadOfWeight[weight - number];
    }
    return tiles - std::reduce(deadOfWeight.begin(), deadOfWeight.end());
}

std::vector<TileId> Layout::liveTiles(Shape shape) const {
    const int heaviestDead = deadTileWeight(shape);
    std::vector<TileId> tiles;
    // Adding a number never kills a tile, so a branch is live exactly when its fullest tile is.
    const auto visit = [&](const auto& self, TileId chosen, int openBits) -> void {
        if (weightOf((chosen | lowestBits(openBits)) << tileBits()) <= heaviestDead)
            return;
        if (openBits == 0) {
            tiles.push_back(chosen);
            return;
        }
        self(self, chosen, openBits - 1);
        self(self, chosen | TileId{1} << (openBits - 1), openBits - 1);
    };
    const int alike = interchangeableBits(shape);
    const int distinct = tileIdBits(shape) - alike;
    for (int left = 0; left <= alike; ++left)
        visit(visit, static_cast<TileId>(lowestBits(left) << distinct), distinct);
    return tiles;
}

TileJob Layout::jobFor(Shape shape, TileId tile) const {
    const int weight = deadWeightAt(shape.slack, goal_) - weightOf(Set{tile} << tileBits());
    const int mask = std::clamp(weight + 1, 0, static_cast<int>(deadMasks_.size()) - 1);
    return {.tile = nullptr,
            .lineCount = linesPerTile(shape),
            .successors = {},
            .levels = lineOrders_[static_cast<std::size_t>(lineIndexBits(shape))].levels,
            .deadWeight = weight,
            .deadMasks = deadMasks_,
            .deadMaskOfLine0 = &deadMasks_[static_cast<std::size_t>(mask)]};
}

} // namespace caniwin::sweep
