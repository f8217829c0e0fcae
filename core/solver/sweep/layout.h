#pragma once

#include "core/solver/slack.h"
#include "core/solver/sweep/kernel.h"

#include <vector>

namespace caniwin::sweep {

/// Bit i is set when the layout's i-th number is left.
using Set = std::uint64_t;

/// A set's high bits: which of the numbers too large for one tile are left.
using TileId = std::uint32_t;

/// One table: the sets of the `count` smallest numbers at one slack.
struct Shape {
    int count = 0;
    int slack = 0;
};

/// What the tables of one list of numbers share, whatever their shape.
class Layout {
public:
    /// The numbers are distinct and ascending.
    Layout(std::vector<int> numbers, Goal goal, Entry entry);
    Layout(const Layout&) = delete;
    Layout& operator=(const Layout&) = delete;

    /// A short list has padding after them.
    const std::vector<int>& numbers() const { return numbers_; }
    Entry entry() const { return entry_; }
    Goal goal() const { return goal_; }
    /// How many of a set's bits choose an entry within a tile.
    int tileBits() const { return lineBits_ + tileLineBits; }
    /// How many choose a tile.
    int tileIdBits(Shape shape) const { return std::max(0, bitsOf(shape) - tileBits()); }
    /// The highest of those whose numbers are above the slack. It only matters how many of them are
    /// left, so of the tiles with equally many, the one with the lowest stands for all.
    int interchangeableBits(Shape shape) const;
    std::size_t linesPerTile(Shape shape) const { return std::size_t{1} << lineIndexBits(shape); }

    /// The set whose entry holds the value of this one.
    Set storedAs(Shape shape, Set left) const;

    /// Counts without listing, so that a refusal is immediate.
    std::uint64_t countLiveTiles(Shape shape) const;
    /// Ascending.
    std::vector<TileId> liveTiles(Shape shape) const;

    /// All of a job but its `tile` and `successors`.
    TileJob jobFor(Shape shape, TileId tile) const;

private:
    struct LineOrder {
        std::vector<LineStep> steps;
        std::vector<Level> levels;
    };

    int bitsOf(Shape shape) const { return shape.count - (leavesOutLargest(goal_) ? 1 : 0); }
    int lineIndexBits(Shape shape) const;
    int weightOf(Set set) const;
    /// A tile is live when its own numbers weigh more than this.
    int deadTileWeight(Shape shape) const;
    std::vector<int> weightsOfSubsets(int firstBit, int bitCount) const;
    std::vector<Line> makeDeadMasks() const;
    std::vector<LineOrder> makeLineOrders() const;

    std::vector<int> numbers_;
    Goal goal_;
    Entry entry_;
    int lineBits_;
    std::vector<Line> deadMasks_;
    /// By the number of bits in a line's index.
    std::vector<LineOrder> lineOrders_;
};

} // namespace caniwin::sweep
