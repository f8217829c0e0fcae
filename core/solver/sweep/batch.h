#pragma once

#include "core/solver/cells.h"
#include "core/solver/sweep/table.h"

namespace caniwin::sweep {

/// Solves cells of a family with single copies. Cells with the same slack share one table.
class Batch final : public CellSolver {
public:
    explicit Batch(const CellJob& job);

    std::uint64_t bytesNeeded() const override { return largestTableBytes_; }
    void run(const Monitor& monitor) override;

private:
    /// The cells that one table answers: a diagonal of the map.
    struct Diagonal {
        Shape shape;
        std::uint64_t bytes = 0;
        std::vector<Cell> cells;
    };

    int countAt(Cell cell) const;
    CellValue read(const Table& table, Cell cell) const;

    const CellJob& job_;
    std::vector<std::pair<Cell, Outcome>> settledByPattern_;
    std::vector<int> numbers_;
    std::optional<Layout> layout_;
    /// Largest table first, so that the later ones fit in its memory.
    std::vector<Diagonal> diagonals_;
    std::uint64_t largestTableBytes_ = 0;
};

} // namespace caniwin::sweep
