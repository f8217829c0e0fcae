#include "ui/charts/map_charts.h"

#include "core/analysis/explain/wording.h"
#include "core/io/text.h"

namespace caniwin {
namespace {

Range playableTotals(const GameMap& map, int max) {
    const Range totals = map.range().totals;
    return {std::max(1, totals.first), std::min(totals.last, map.family().largestReachable(max))};
}

BarChart winShareChart(const Shown<GameMap>& map) {
    BarChart chart{translate("Charts", "max", "an axis"),
                   translate("Charts", "share of reachable totals"),
                   map.range().maxes,
                   BarChart::Scale::Percent,
                   {}};
    for (int max = chart.xs.first; max <= chart.xs.last; ++max)
        if (const auto count = countWins(map, max))
            chart.bars.push_back({max, 100.0 * count->wins / count->reachable, Player::First});
    return chart;
}

BarChart rowChart(const Shown<GameMap>& map, Cell game, const LayerInfo& layer) {
    constexpr int mostBars = 700;
    Range totals = playableTotals(map, game.max);
    const bool isOnMap = map.range().maxes.contains(game.max) && totals.size() > 0;
    if (!isOnMap)
        totals = {1, 1};
    totals = totals.around(game.total, mostBars);
    BarChart chart{translate("Charts", "total", "an axis"),
                   layerText(layer.quantity),
                   totals,
                   BarChart::Scale::Count,
                   {}};
    for (int total = totals.first; isOnMap && total <= totals.last; ++total) {
        const Cell cell{game.max, total};
        const CellValue& value = map.at(cell);
        if (const auto number = value.numberOn(layer.layer); number)
            chart.bars.push_back({total, static_cast<double>(*number), value.winner()});
    }
    return chart;
}

} // namespace

std::optional<WinCount> countWins(const GameMap& map, int max) {
    const Range totals = playableTotals(map, max);
    if (!map.range().maxes.contains(max) || totals.size() <= 0)
        return std::nullopt;
    WinCount count{0, totals.size()};
    for (int total = totals.first; total <= totals.last; ++total) {
        const auto outcome = map.at({max, total}).outcome;
        if (!outcome)
            return std::nullopt;
        count.wins += outcome == Outcome::Win ? 1 : 0;
    }
    return count;
}

BarChart chartOf(const LayerInfo& layer, const Shown<GameMap>& map, Cell game) {
    return layer.hasNumbers() ? rowChart(map, game, layer) : winShareChart(map);
}

QString chartHeading(const LayerInfo& layer, const Rules& rules) {
    if (!layer.hasNumbers())
        return translate("Charts", "Totals that the first player wins, by max");
    const auto max = rules.pool().max();
    return phrase(max ? translate("Charts", "%1, by total, at max %2", "%1 is a quantity")
                      : translate("Charts", "%1, by total", "%1 is a quantity"),
                  layerText(layer.title), max.value_or(0));
}

} // namespace caniwin
