#pragma once

#include "core/analysis/query/finding.h"
#include "core/lesson/slide.h"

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
    std::optional<GradedCells> graded = {};
    MapProjection projection = {};
    /// A condition that can be read, or none.
    QString where = {};
    /// Those on the map.
    Labels labels = {};
    /// The part that is drawn, if not all.
    std::optional<MapGrid> part = {};

    Shown<MapContent> showing(const Answers& answers) const;
    /// A related game has no proofs.
    Layer drawnLayer() const {
        if (graded)
            return Layer::Wrong;
        return layer == Layer::Proofs && !map->family().isOrdinary() ? Layer::Outcome : layer;
    }
    MapGrid grid() const {
        return part     ? *part
               : graded ? projection.wholeGrid(map->range(), graded->wrong)
                        : projection.wholeGrid(map->range());
    }
    /// Among the cells that are drawn; empty without a condition.
    std::optional<Finding> finding() const {
        return where.isEmpty() ? std::nullopt
                               : std::optional(findGames(where, *map, projection, grid()));
    }
    bool hasOverlay() const { return showsPatterns && map->family().isOrdinary(); }
};

inline Shown<MapContent> MapContent::showing(const Answers& answers) const {
    Shown<MapContent> shown(*this);
    if (answers.areHidden)
        shown.map = std::make_shared<GameMap>(map->showing(answers));
    return shown;
}

inline MapContent mapContent(const MapState& state, std::shared_ptr<const GameMap> map,
                             const GradedCells& graded, const Labels& labels = {}) {
    const MapProjection projection = state.projection(map->family());
    return {std::move(map),
            state.layer,
            state.showsPatterns,
            state.marked,
            state.layer == Layer::Wrong ? std::optional(graded) : std::nullopt,
            projection,
            state.where,
            labelsOn(LabelHost::Map, labels)};
}

} // namespace caniwin
