#pragma once

#include "core/solver/cells.h"

/// The way in to every engine. Work past the memory budget throws a LimitError before anything is
/// allocated, and a cancelled monitor throws Cancelled. For a position's picks, see solution.h.
namespace caniwin {

Outcome solveGame(const Rules& rules, const SolveOptions& options = {},
                  const Monitor& monitor = {});

/// Ordinary games, in any order and with any repeats; one outcome for each.
std::vector<Outcome> solveCases(std::span<const Cell> cases, const SolveOptions& options = {},
                                const Monitor& monitor = {});

/// Solves the cells that the layer still lacks.
void solveMap(GameMap& map, Layer layer, const SolveOptions& options = {},
              const Monitor& monitor = {});

void solveCells(const CellJob& job, const Monitor& monitor = {});

std::uint64_t bytesNeeded(const CellJob& job);

/// A warning, if a textbook engine may need hours or more for these ordinary games.
std::optional<std::string> slownessWarning(Engine engine, std::span<const Cell> cells);

} // namespace caniwin
