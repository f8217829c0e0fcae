#pragma once

#include "core/game/rules.h"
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
    /// The sum of the numbers left minus the total still needed, which no pick changes.
    int slack = 0;
};

/// What the tables of one list of numbers share, whatever their shape.
///
/// A position is live when its *weight* is above the dead weight. Under Goal::Reach the weight
/// leaves out the largest number, so that wins in one pick are dead too; otherwise it is the sum.
class Layout {
public:
    /// The numbers are distinct and ascending.
    Layout(std::vector<int> numbers, Goal goal, Entry entry);
    Layout(const Layout&) = delete;
    Layout& operator=(const Layout&) = delete;

    Entry entry() const { return entry_; }
    Goal goal() const { return goal_; }
    /// How many of a set's bits choose an entry within a tile.
    int tileBits() const { return lineBits_ + tileLineBits; }
    std::size_t linesPerTile(Shape shape) const { return std::size_t{1} << lineIndexBits(shape); }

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
    enum class Largest { Counted, LeftOut };

    int lineIndexBits(Shape shape) const;
    int deadWeight(Shape shape) const { return shape.slack - (goal_ == Goal::Exact ? 1 : 0); }
    Largest largestRule() const;
    int weightOf(Set set, Largest largest) const;
    bool isLiveTile(Shape shape, TileId tile) const;
    std::vector<int> weightsOfSubsets(int firstBit, int bitCount, Largest largest) const;
    std::vector<Line> makeDeadMasks(Largest largest) const;
    std::vector<LineOrder> makeLineOrders(Largest largest) const;

    std::vector<int> numbers_;
    Goal goal_;
    Entry entry_;
    int lineBits_;
    // Only the lowest line and the lowest tile can hold a set's largest number themselves.
    std::vector<Line> deadMasks_;
    std::vector<Line> deadMasksOfLowestLine_;
    /// By the number of bits in a line's index.
    std::vector<LineOrder> lineOrders_;
    std::vector<LineOrder> lineOrdersOfLowestTile_;
};

} // namespace caniwin::sweep
