#include "core/game/game_map.h"

#include "core/base/errors.h"
#include "core/base/plain_text.h"

#include <cmath>

namespace caniwin {

std::vector<Cell> MapRange::cells() const {
    std::vector<Cell> all;
    for (int max = maxes.first; max <= maxes.last; ++max)
        for (int total = totals.first; total <= totals.last; ++total)
            all.push_back({max, total});
    return all;
}

GameFamily GameFamily::of(const Rules& rules) {
    const Pool& pool = rules.pool();
    return {pool.max() ? std::vector<int>{} : pool.numbers(), pool.copies(), rules.goal()};
}

Pool GameFamily::poolAt(int max) const {
    return isList() ? Pool::of(list, copies) : Pool::upTo(max, copies);
}

int GameFamily::largestReachable(int max) const {
    if (copies.isUnlimited())
        return limits::totalWithUnlimitedCopies;
    return isList() ? poolAt(max).sum().value_or(0) : sumUpTo(max) * copies.count();
}

Cell cellOf(const Rules& rules) {
    return {rules.pool().max().value_or(GameFamily::listRow), rules.total()};
}

CellValue valueWithoutSearch(int total, int largestReachable) {
    if (total <= 0)
        return {Outcome::Win, std::nullopt, 0};
    if (total > largestReachable)
        return {Outcome::Unreachable, std::nullopt, std::nullopt};
    return {};
}

void checkRange(const GameFamily& family, const MapRange& range) {
    if (range.maxes.first > range.maxes.last)
        throw InputError(
            plain::phrase(plain::translate("Game", "the max range %1..%2 runs backwards"),
                          range.maxes.first, range.maxes.last));
    if (range.totals.first > range.totals.last)
        throw InputError(
            plain::phrase(plain::translate("Game", "the total range %1..%2 runs backwards"),
                          range.totals.first, range.totals.last));
    checkMax(range.maxes.first);
    checkMax(range.maxes.last);
    checkTotal(range.totals.first, family.copies);
    checkTotal(range.totals.last, family.copies);
    const std::int64_t cells = std::int64_t{range.maxes.size()} * range.totals.size();
    if (cells > static_cast<std::int64_t>(limits::mapCells))
        throw LimitError(plain::phrase(
            plain::translate("Game", "a map holds at most %1 cells, and this one has %2"),
            plain::grouped(limits::mapCells), plain::grouped(cells)));
}

MapRange croppedToReachable(const GameFamily& family, MapRange range) {
    const int largest = family.largestReachable(range.maxes.last);
    if (range.totals.contains(largest))
        range.totals.last = largest;
    return range;
}

double positionsIn(const GameFamily& family, int max) {
    const int size = family.isList() ? static_cast<int>(family.list.size()) : max;
    return family.copies.isUnlimited() ? size : std::pow(family.copies.count() + 1, size);
}

bool arePicksCheap(const GameFamily& family, int max) {
    return positionsIn(family, max) <= positionsIn({}, 22);
}

MapRange mapRangeFor(const Rules& rules, RangeUse use) {
    const GameFamily family = GameFamily::of(rules);
    const Cell game = cellOf(rules);
    int rows = std::max(game.max, 20);
    if (family.isList()) {
        rows = GameFamily::listRow;
    } else if (family.copies.isSingle()) {
        rows = game.max > 26 ? 20 : rows;
    } else if (!family.copies.isUnlimited()) {
        const auto rowsWithin = [&family, use](double positions) {
            const double growth = use == RangeUse::Window ? 100 : 1;
            return static_cast<int>(std::log(positions * growth) /
                                    std::log(family.copies.count() + 1));
        };
        rows = std::clamp(game.max, rowsWithin(2e4), rowsWithin(5e5));
    }

    constexpr int widest = 700;
    const int reachable = family.largestReachable(rows);
    if (reachable <= widest)
        return {{1, rows}, {0, reachable}};
    const int last = std::clamp(game.total + 20, 120, reachable);
    return {{1, rows}, {last <= widest ? 0 : last - 200, last}};
}

GameMap::GameMap(GameFamily family, MapRange range) : family_(std::move(family)), range_(range) {
    if (family_.isList())
        range_.maxes = {GameFamily::listRow, GameFamily::listRow};
    checkRange(family_, range_);
    values_.reserve(indexOf({range_.maxes.last, range_.totals.last}) + 1);
    for (int max = range_.maxes.first; max <= range_.maxes.last; ++max) {
        const int largest = family_.largestReachable(max);
        for (int total = range_.totals.first; total <= range_.totals.last; ++total)
            values_.push_back(valueWithoutSearch(total, largest));
    }
}

std::vector<Cell> GameMap::unsolvedCells(Layer layer) const {
    std::vector<Cell> cells = range_.cells();
    std::erase_if(cells, [&](Cell cell) { return at(cell).isSolvedFor(layer); });
    return cells;
}

void GameMap::adopt(const GameMap& other) {
    if (other.family_ != family_)
        return;
    for (const Cell cell : unsolvedCells(Layer::Picks))
        if (other.range_.contains(cell) && other.at(cell).outcome)
            set(cell, other.at(cell));
}

Shown<GameMap> GameMap::showing(const Answers& answers) const {
    GameMap shown = *this;
    for (int max = range_.maxes.first; answers.areHidden && max <= range_.maxes.last; ++max)
        for (int total = range_.totals.first; total <= range_.totals.last; ++total)
            if (!answers.shows(Cell{max, total}))
                shown.set({max, total}, {{}, {}, {}, true});
    return Shown<GameMap>(std::move(shown));
}

} // namespace caniwin
