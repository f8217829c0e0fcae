#include "core/solver/sweep/layout.h"

#include <algorithm>
#include <bit>
#include <numeric>

namespace caniwin::sweep {
namespace {

Set lowestBits(int count) {
    return (Set{1} << count) - 1;
}

const Line& deadMaskFor(const std::vector<Line>& masks, int deadWeight) {
    const int last = static_cast<int>(masks.size()) - 1;
    return masks[static_cast<std::size_t>(std::clamp(deadWeight + 1, 0, last))];
}

} // namespace

Layout::Layout(std::vector<int> numbers, Goal goal, Entry entry)
    : numbers_(std::move(numbers)), goal_(goal), entry_(entry), lineBits_(lineBitsOf(entry)) {
    // A short list is padded to fill a line. No real set has a padded one as its successor.
    while (std::ssize(numbers_) < lineBits_)
        numbers_.push_back(numbers_.empty() ? 1 : numbers_.back() + 1);
    deadMasks_ = makeDeadMasks(Largest::Counted);
    deadMasksOfLowestLine_ = makeDeadMasks(largestRule());
    lineOrders_ = makeLineOrders(Largest::Counted);
    lineOrdersOfLowestTile_ = makeLineOrders(largestRule());
}

Layout::Largest Layout::largestRule() const {
    return goal_ == Goal::Reach ? Largest::LeftOut : Largest::Counted;
}

int Layout::lineIndexBits(Shape shape) const {
    return std::clamp(shape.count - lineBits_, 0, tileLineBits);
}

int Layout::weightOf(Set set, Largest largest) const {
    if (largest == Largest::LeftOut)
        set ^= std::bit_floor(set);
    int weight = 0;
    for (; set != 0; set &= set - 1)
        weight += numbers_[static_cast<std::size_t>(std::countr_zero(set))];
    return weight;
}

std::vector<int> Layout::weightsOfSubsets(int firstBit, int bitCount, Largest largest) const {
    std::vector<int> sums{0};
    std::vector<int> weights{0};
    for (int bit = firstBit; bit < firstBit + bitCount; ++bit) {
        const int number = numbers_[static_cast<std::size_t>(bit)];
        for (std::size_t rest = 0, count = sums.size(); rest < count; ++rest) {
            sums.push_back(sums[rest] + number);
            weights.push_back(largest == Largest::LeftOut ? sums[rest] : sums.back());
        }
    }
    return weights;
}

std::vector<Line> Layout::makeDeadMasks(Largest largest) const {
    const std::vector<int> weights = weightsOfSubsets(0, lineBits_, largest);
    std::vector<Line> masks(static_cast<std::size_t>(weights.back()) + 2);
    for (std::size_t set = 0; set < weights.size(); ++set) {
        auto& bytes = masks[static_cast<std::size_t>(weights[set]) + 1].bytes;
        const std::size_t place = placeInLine(set, entry_);
        if (entry_ == Entry::Bit)
            bytes[place / 8] |= static_cast<std::uint8_t>(1U << (place % 8));
        else
            bytes[place] = 0xFF;
    }
    for (std::size_t mask = 1; mask < masks.size(); ++mask)
        for (std::size_t byte = 0; byte < sizeof(Line); ++byte)
            masks[mask].bytes[byte] |= masks[mask - 1].bytes[byte];
    return masks;
}

std::vector<Layout::LineOrder> Layout::makeLineOrders(Largest largest) const {
    const int mostBits = lineIndexBits({static_cast<int>(numbers_.size()), 0});
    const std::vector<int> weights = weightsOfSubsets(lineBits_, mostBits, largest);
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

bool Layout::isLiveTile(Shape shape, TileId tile) const {
    const Set fullest = Set{tile} << tileBits() | lowestBits(std::min(shape.count, tileBits()));
    return weightOf(fullest, largestRule()) > deadWeight(shape);
}

std::uint64_t Layout::countLiveTiles(Shape shape) const {
    std::uint64_t count = isLiveTile(shape, 0) ? 1 : 0;
    // Takes each number in turn as a tile's largest, knowing the sums that smaller ones make.
    std::vector<std::uint64_t> subsetsWithSum{1};
    for (int bit = tileBits(); bit < shape.count; ++bit) {
        const int base = weightOf(Set{1} << bit | lowestBits(tileBits()), largestRule());
        const auto firstLive =
            std::clamp<std::ptrdiff_t>(deadWeight(shape) - base + 1, 0, std::ssize(subsetsWithSum));
        count = std::accumulate(subsetsWithSum.begin() + firstLive, subsetsWithSum.end(), count);

        const auto number = static_cast<std::size_t>(numbers_[static_cast<std::size_t>(bit)]);
        subsetsWithSum.resize(subsetsWithSum.size() + number);
        for (std::size_t sum = subsetsWithSum.size() - 1; sum >= number; --sum)
            subsetsWithSum[sum] += subsetsWithSum[sum - number];
    }
    return count;
}

std::vector<TileId> Layout::liveTiles(Shape shape) const {
    std::vector<TileId> tiles;
    // Adding a number never kills a tile, so a branch is live exactly when its fullest tile is.
    const auto visit = [&](const auto& self, TileId chosen, int openBits) -> void {
        if (!isLiveTile(shape, chosen | static_cast<TileId>(lowestBits(openBits))))
            return;
        if (openBits == 0) {
            tiles.push_back(chosen);
            return;
        }
        self(self, chosen, openBits - 1);
        self(self, chosen | TileId{1} << (openBits - 1), openBits - 1);
    };
    visit(visit, 0, std::max(0, shape.count - tileBits()));
    return tiles;
}

TileJob Layout::jobFor(Shape shape, TileId tile) const {
    const int weight = deadWeight(shape) - weightOf(Set{tile} << tileBits(), largestRule());
    const auto& orders = tile == 0 ? lineOrdersOfLowestTile_ : lineOrders_;
    return {.tile = nullptr,
            .lineCount = linesPerTile(shape),
            .successors = {},
            .levels = orders[static_cast<std::size_t>(lineIndexBits(shape))].levels,
            .deadWeight = weight,
            .deadMasks = deadMasks_,
            .deadMaskOfLine0 =
                &deadMaskFor(tile == 0 ? deadMasksOfLowestLine_ : deadMasks_, weight)};
}

} // namespace caniwin::sweep
