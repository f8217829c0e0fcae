#pragma once

#include "core/solver/cells.h"

namespace caniwin::textbook {

/// Solves ordinary games with a textbook engine: one cell at a time, each with a fresh memo.
CellPlan planBatch(const CellJob& job);

/// A node and its share of the buckets.
inline constexpr std::uint64_t bytesPerHashEntry = 48;

/// An upper bound on the memory that the engine takes for one game.
std::uint64_t memoBytes(Engine engine, Cell game);

/// A rough upper bound on the picks that the engine tries for one game.
double worstCaseSteps(Engine engine, Cell game);

} // namespace caniwin::textbook
