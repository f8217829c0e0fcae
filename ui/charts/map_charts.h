#pragma once

#include "ui/charts/bar_chart.h"

/// Charts of what a map holds. They leave out what is unsolved or may not be shown.
namespace caniwin {

struct WinCount {
    int wins = 0;
    int reachable = 0;
};

/// Over the row's totals from 1 up. Empty unless all of them are solved and may be shown.
std::optional<WinCount> countWins(const GameMap& map, int max);

/// A numeric layer along the game's row, near its total, or else the wins by max.
BarChart chartOf(const LayerInfo& layer, const Shown<GameMap>& map, Cell game);
QString chartHeading(const LayerInfo& layer, const Rules& rules);

} // namespace caniwin
