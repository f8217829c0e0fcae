#pragma once

#include "core/game/game_map.h"
#include "ui/charts/chart_figure.h"

namespace caniwin {

/// Bars at whole values of x, each in the colour of the player who wins there.
struct BarChart {
    struct Bar {
        int x;
        double height;
        Player winner;

        bool operator==(const Bar&) const = default;
    };
    enum class Scale : std::uint8_t {
        Count,
        Percent,
        Sides, ///< Heights are 1 for the first player and −1 for the second.
    };

    QString xTitle;
    QString yTitle;
    Range xs;
    Scale scale = Scale::Count;
    /// Ascending by x. A bar of height 0 is drawn as a dot.
    std::vector<Bar> bars;
    /// One for each x, in place of the numbers along the axis. They must all differ.
    QStringList xLabels = {};
    /// An x to flag on the baseline, and what the legend calls the flag.
    std::optional<std::pair<int, QString>> flag = {};

    bool operator==(const BarChart&) const = default;
};

ChartBuilder builderOf(BarChart chart);

} // namespace caniwin
