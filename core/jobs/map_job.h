#pragma once

#include "core/game/game_map.h"
#include "core/jobs/worker.h"
#include "core/solver/options.h"

namespace caniwin {

using SolvedCells = std::vector<std::pair<Cell, CellValue>>;

struct MapRequest {
    /// What it already holds is not solved again.
    GameMap map;
    Layer layer;
    SolveOptions options;
    /// These two run on the worker's owner. A note tells of rows left out, or of a long wait.
    std::function<void(const SolvedCells&)> onSolved;
    std::function<void(const QString&)> onNote;
};

/// Solves from the bottom row up, delivering cells as they come. Rows past the memory budget are
/// left out. Cheap rows get every layer, so that switching layers is instant.
Worker::Job mapJob(MapRequest request);

} // namespace caniwin
