#pragma once

#include "core/game/game_map.h"

#include <memory>
#include <set>

namespace caniwin {

/// What a picture of the map shows.
struct MapContent {
    std::shared_ptr<const GameMap> map;
    Layer layer = Layer::Outcome;
    /// The proven patterns, which only the ordinary game has.
    bool showsPatterns = false;
    /// Cells to point at.
    std::set<Cell> marked = {};
    /// Where a graded solution is wrong. If given, these stand out over the outcomes, whatever the
    /// layer.
    std::optional<std::set<Cell>> wrong = {};

    Layer shownLayer() const { return wrong ? Layer::Outcome : layer; }
    bool hasOverlay() const { return showsPatterns && map->family().isOrdinary(); }
};

} // namespace caniwin
