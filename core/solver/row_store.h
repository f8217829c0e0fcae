#pragma once

#include "core/solver/cells.h"

#include <chrono>
#include <map>

namespace caniwin {

/// The solved cells of one row of a map, by total.
using RowValues = std::map<int, CellValue>;

/// Somewhere to keep rows that took long. Any thread may call it, and it never throws an Error: a
/// row that is lost is solved again.
class RowStore {
public:
    /// Quicker work is not kept.
    explicit RowStore(std::chrono::milliseconds longWork) : longWork_(longWork) {}
    RowStore(const RowStore&) = delete;
    RowStore& operator=(const RowStore&) = delete;
    virtual ~RowStore() = default;

    /// Answers what it can of the job, gives the rest to `solve`, and keeps the rows whose share of
    /// that took long.
    void answer(const CellJob& job, const std::function<void(const CellJob&)>& solve) const;

private:
    virtual RowValues load(const GameFamily& family, int max) const = 0;
    virtual void save(const GameFamily& family, int max, const RowValues& values) const = 0;

    std::chrono::milliseconds longWork_;
};

} // namespace caniwin
