#pragma once

#include "core/solver/cells.h"

namespace caniwin {

/// Solves cells of a family with several copies, each row by the kind of table that is smaller.
class CountBatch final : public CellSolver {
public:
    explicit CountBatch(const CellJob& job);

    std::uint64_t bytesNeeded() const override { return largestTableBytes_; }
    void run(const Monitor& monitor) override;

private:
    /// The cells that one table answers.
    struct Group {
        /// In row order.
        std::vector<Cell> cells;
        /// In proportion to its share of the work, roughly.
        double cost;
        std::vector<CellValue> (*solve)(const GameFamily&, std::span<const Cell>, const Monitor&);
    };

    template <class Entry>
    void plan();
    void addCountTables(std::span<const Cell> row, std::uint64_t bytes);

    const CellJob& job_;
    std::vector<Group> groups_;
    std::uint64_t largestTableBytes_ = 0;
};

} // namespace caniwin
