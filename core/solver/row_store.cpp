#include "core/solver/row_store.h"

#include <set>

namespace caniwin {

void RowStore::answer(const CellJob& job, const std::function<void(const CellJob&)>& solve) const {
    std::map<int, RowValues> rows;
    std::set<int> incompleteRows;
    CellJob rest{job.family, job.layer, {}, job.options, [&](Cell cell, const CellValue& value) {
                     rows[cell.max][cell.total] = value;
                     job.onSolved(cell, value);
                 }};
    for (const Cell cell : job.cells) {
        if (!rows.contains(cell.max))
            rows[cell.max] = load(job.family, cell.max);
        if (const CellValue& kept = rows[cell.max][cell.total]; kept.isSolvedFor(job.layer)) {
            job.onSolved(cell, kept);
        } else {
            rest.cells.push_back(cell);
            incompleteRows.insert(cell.max);
        }
    }

    const auto start = std::chrono::steady_clock::now();
    solve(rest);
    if (std::chrono::steady_clock::now() - start >= longWork_)
        for (const int max : incompleteRows)
            save(job.family, max, rows[max]);
}

} // namespace caniwin
