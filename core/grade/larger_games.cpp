#include "core/grade/larger_games.h"

namespace caniwin {

std::vector<Cell> largerGames() {
    constexpr Range maxes{13, 20};
    const int farthest = MapRange().totals.last;
    std::vector<Cell> games;
    // Each round goes up by max, so that a table of all masks gets far before its time is up.
    const auto addRound = [&games](Range rows, const auto& totalsOf) {
        for (int max = rows.first; max <= rows.last; ++max)
            for (const int total : totalsOf(max, sumUpTo(max)))
                if (std::ranges::count(games, Cell{max, total}) == 0)
                    games.push_back({max, total});
    };
    // Just past two picks, the search is short and yet needs every bit of a mask.
    addRound(maxes, [&](int max, int sum) {
        return std::array{2 * max + 1, 2 * max + 2, 0, sum + 1, farthest};
    });
    addRound({1, maxes.first - 1}, [&](int /*max*/, int /*sum*/) { return std::array{farthest}; });
    addRound(maxes, [](int max, int sum) { return std::array{max, max + 1, max + 2, sum}; });
    // The last multiple of max + 1 in reach, where a guess from the game with reuse goes wrong.
    addRound(maxes, [](int max, int sum) {
        return std::array{2 * max + 6, sum - sum % (max + 1), 256};
    });
    // The middle of a row is costly, so only the first rows have theirs tried.
    addRound({maxes.first, 15}, [](int max, int sum) {
        std::vector<int> totals;
        for (int total = 3 * max; total < sum; total += 7)
            totals.push_back(total);
        return totals;
    });
    addRound(maxes, [](int max, int sum) { return std::array{2 * max + 3, 2 * max + 5, sum - 1}; });
    return games;
}

} // namespace caniwin
