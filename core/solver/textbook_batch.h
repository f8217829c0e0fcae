#pragma once

#include "core/solver/cells.h"

namespace caniwin::textbook {

/// Solves ordinary games with a textbook engine: one cell at a time, each with a fresh memo.
class Batch final : public CellSolver {
public:
    explicit Batch(const CellJob& job) : job_(job) {}

    std::uint64_t bytesNeeded() const override;
    void run(const Monitor& monitor) override;

private:
    /// These engines know only who wins, so the numbers of any other layer come from the sweep.
    CellJob sweepJob() const;

    const CellJob& job_;
};

/// A node and its share of the buckets.
inline constexpr std::uint64_t bytesPerHashEntry = 48;

/// An upper bound on the memory that the engine takes for one game.
std::uint64_t memoBytes(Engine engine, Cell game);

/// A rough upper bound on the picks that the engine tries for one game.
double worstCaseSteps(Engine engine, Cell game);

} // namespace caniwin::textbook
