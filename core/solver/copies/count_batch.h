#pragma once

#include "core/solver/cells.h"

namespace caniwin {

/// Solves cells of a family with several copies. With unlimited copies a row shares one table.
class CountBatch final : public CellSolver {
public:
    explicit CountBatch(const CellJob& job);

    std::uint64_t bytesNeeded() const override { return largestTableBytes_; }
    void run(const Monitor& monitor) override;

private:
    /// The cells that the table of the last of them answers.
    struct Group {
        std::span<const Cell> cells;
        /// In proportion to its share of the work, roughly.
        double cost;
    };

    std::vector<CellValue> solve(const Group& group, const Monitor& monitor) const;

    const CellJob& job_;
    std::vector<Group> groups_;
    std::uint64_t largestTableBytes_ = 0;
};

} // namespace caniwin
