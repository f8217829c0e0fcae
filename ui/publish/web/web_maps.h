#pragma once

#include "ui/figures/map/map_figure.h"
#include "ui/publish/web/shared_items.h"

namespace caniwin {

/// Where the cells of a web page's maps are, and what each says, as resources/web/map.js reads it.
struct WebMaps {
    /// The index in `maps` of the figure as it is drawn at that size.
    std::size_t add(const MapFigure& figure, QSize size, const Style& style);

    SharedItems maps;
    /// A row's cells, as runs of [count, index in `cells`].
    SharedItems runs;
    /// Patterns: %1 is the max, %2 the total and %3 the slack.
    SharedItems cells;
};

} // namespace caniwin
