#include "core/solver/row_store.h"

namespace caniwin {

void RowStore::answer(const CellJob& job, const std::function<void(const CellJob&)>& solve) const {
    std::map<int, RowValues> rows;
    std::map<int, double> workByRow;
    double allWork = 0;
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
            const double work = positionsIn(job.family, cell.max);
            workByRow[cell.max] += work;
            allWork += work;
        }
    }

    const auto start = std::chrono::steady_clock::now();
    solve(rest);
    const auto elapsed = std::chrono::steady_clock::now() - start;
    for (const auto& [max, work] : workByRow)
        if (elapsed * (work / allWork) >= longWork_)
            save(job.family, max, rows[max]);
}

} // namespace caniwin
