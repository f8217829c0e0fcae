#pragma once

#include "core/game/answers.h"
#include "core/game/layers.h"
#include "core/game/patterns.h"
#include "core/game/rules.h"

#include <algorithm>
#include <set>

namespace caniwin {

/// Both ends included.
struct Range {
    int first = 0;
    int last = 0;

    int size() const { return last - first + 1; }
    bool contains(int value) const { return first <= value && value <= last; }
    int clamp(int value) const { return std::clamp(value, first, last); }
    /// At most `count` of its values, with `value` as near their middle as can be.
    Range around(int value, int count) const {
        const int start = std::clamp(value - count / 2, first, std::max(first, last - count + 1));
        return {start, std::min(last, start + count - 1)};
    }
    bool operator==(const Range&) const = default;
};

inline constexpr Range anyMax{1, limits::poolSize};
inline constexpr Range anyTotal{-limits::total, limits::total};

struct MapRange {
    Range maxes{1, 20};
    Range totals{0, 300};

    bool contains(Cell cell) const {
        return maxes.contains(cell.max) && totals.contains(cell.total);
    }
    /// In row order.
    std::vector<Cell> cells() const;
    bool operator==(const MapRange&) const = default;
};

/// Where a graded solution is wrong.
struct GradedCells {
    std::set<Cell> wrong = {};
    /// Empty where that is not known.
    std::optional<std::set<Cell>> tried = {};
    /// Some of `wrong` got no answer at all.
    bool hasUnanswered = false;

    bool isUntried(Cell cell) const { return tried && !tried->contains(cell); }
};

/// What the games of one map share. The default is the ordinary game.
struct GameFamily {
    /// When not empty, the pool of the map's only row, which is numbered `listRow`.
    std::vector<int> list;
    Copies copies;
    Goal goal = Goal::Reach;

    static constexpr int listRow = 1;
    static GameFamily of(const Rules& rules);

    bool isOrdinary() const { return *this == GameFamily{}; }
    bool isList() const { return !list.empty(); }
    Pool poolAt(int max) const;
    Rules rulesAt(Cell cell) const { return {poolAt(cell.max), cell.total, goal}; }
    /// The largest total that the row's pool can make.
    int largestReachable(int max) const;
    int slackAt(Cell cell) const { return largestReachable(cell.max) - cell.total; }

    bool operator==(const GameFamily&) const = default;
};

Cell cellOf(const Rules& rules);

/// The values of a rectangle of games.
class GameMap {
public:
    /// Settles the cells that need no search and leaves the rest unsolved. Throws past a limit.
    GameMap(GameFamily family, MapRange range);

    const GameFamily& family() const { return family_; }
    const MapRange& range() const { return range_; }
    const CellValue& at(Cell cell) const { return values_[indexOf(cell)]; }
    void set(Cell cell, const CellValue& value) { values_[indexOf(cell)] = value; }

    /// In row order.
    std::vector<Cell> unsolvedCells(Layer layer) const;
    /// Takes over what another map of the same family has solved.
    void adopt(const GameMap& other);

    /// With no value in the cells that are hidden.
    Shown<GameMap> showing(const Answers& answers) const;
    bool hidesAny() const { return std::ranges::any_of(values_, &CellValue::isHidden); }

private:
    std::size_t indexOf(Cell cell) const {
        const int index = (cell.max - range_.maxes.first) * range_.totals.size() +
                          (cell.total - range_.totals.first);
        return static_cast<std::size_t>(index);
    }

    GameFamily family_;
    MapRange range_;
    std::vector<CellValue> values_;
};

/// Throws unless the range is in order and within the limits.
void checkRange(const GameFamily& family, const MapRange& range);

/// The range without the totals that none of its rows can reach, unless that leaves nothing.
MapRange croppedToReachable(const GameFamily& family, MapRange range);

/// How many positions the games of a row have at most: a rough measure of its cost.
double positionsIn(const GameFamily& family, int max);
/// Whether a row's picks to the end are worth solving before anyone asks.
bool arePicksCheap(const GameFamily& family, int max);

enum class RangeUse : std::uint8_t {
    Window,
    /// For a lesson file that names none. It never grows, so that the slide stays as it was made.
    File,
};

/// A range for the game's family that is quick to solve, and holds the game if that stays so.
MapRange mapRangeFor(const Rules& rules, RangeUse use = RangeUse::Window);

/// The value of a cell whose total is 0 or less, or out of reach; otherwise all empty.
CellValue valueWithoutSearch(int total, int largestReachable);

} // namespace caniwin
