#pragma once

#include "core/solver/cells.h"

namespace caniwin {

/// Somewhere to keep rows that took long. Any thread may call it, and it never throws an Error: a
/// row that is lost is solved again.
class RowStore {
public:
    virtual ~RowStore() = default;

    /// Answers what it can of the job, gives the rest to `solve`, and keeps the rows whose share of
    /// that took long.
    virtual void answer(const CellJob& job,
                        const std::function<void(const CellJob&)>& solve) const = 0;
};

} // namespace caniwin
