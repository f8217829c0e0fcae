#pragma once

#include "core/io/json.h"
#include "core/lesson/slide_task.h"
#include "ui/figures/map/map_content.h"

#include <map>

namespace caniwin {

/// The games that a web page can play, each kept once, as resources/web/game.js reads them.
class WebGames {
public:
    /// The largest max whose cells open a board. The tables double with each step up.
    static constexpr int largestOpened = 10;

    /// Its index, unless it is settled. Throws a LimitError if it is too large for a table.
    std::optional<std::size_t> add(const Rules& rules, const Picks& start,
                                   const SolutionSource& source, const Monitor& monitor);
    /// Adds the games of the cells that open a board, and says whether there are any.
    bool addCells(const MapContent& content, const SolveOptions& options, const Monitor& monitor);

    const std::vector<Json>& games() const { return games_; }
    /// [max, total, index of its game] for each of those cells.
    Json cells() const { return std::views::values(cells_); }

private:
    std::vector<Json> games_;
    /// One for each game.
    std::vector<std::pair<Rules, Picks>> starts_;
    std::map<Cell, Json> cells_;
};

} // namespace caniwin
