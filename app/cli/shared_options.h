#pragma once

#include "app/cli/commands.h"
#include "app/shared/game_options.h"
#include "core/analysis/trace/run.h"
#include "core/cases/cases.h"
#include "core/game/game_map.h"
#include "core/solver/solution.h"

/// Options that several commands take: each list beside the function that reads it.
namespace caniwin::cli {

/// --threads and --memory.
Options resourceOptions();
/// Those and --engine.
Options engineOptions();
SolveOptions solveOptionsFrom(const Arguments& arguments);

/// The game's options, --moves and the resource options.
Options positionOptions();
/// Solves from the position after the moves, with a progress bar.
SolutionPtr solvedPositionFrom(const Arguments& arguments);

/// --max, --total, --layer, --copies, --goal and the engine options.
Options mapOptions();
GameFamily familyFrom(const Arguments& arguments);
/// By default 1..20 × 0..300.
MapRange rangeFrom(const Arguments& arguments);
Layer layerFrom(const Arguments& arguments);
/// Solves with a progress bar.
GameMap solvedMapFrom(const Arguments& arguments, const MapRange& range, Layer depth);

/// What a map must be solved for to settle the condition. For a slip in it, throws an InputError
/// that shows the place.
Layer depthOfCondition(const QString& text, const GameFamily& family);

/// MAX, TOTAL, --engine, --order and --memory, for every command that traces.
Options textbookRunOptions();
TextbookRun textbookRunFrom(const Arguments& arguments);

/// The cases of a file, or of standard input for "-". Warnings go to standard error.
std::vector<Case> casesIn(const QString& path, AnswerNeed need);

void warnIfSlow(Engine engine, std::span<const Cell> cells);

} // namespace caniwin::cli
