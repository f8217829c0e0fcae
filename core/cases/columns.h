#pragma once

#include "core/cases/case_list.h"

#include <span>

namespace caniwin::cases {

/// Empty past the end of the row.
Piece cellAt(std::span<const Piece> row, std::size_t index);

/// Where in a row the parts of a case are.
struct Columns {
    std::size_t max = 0;
    std::size_t total = 1;
    std::optional<std::size_t> answer;
    /// Why these names do not settle it, such as two columns for the total.
    QString doubt;

    /// Empty unless the names include a max and a total.
    static std::optional<Columns> namedBy(std::span<const Piece> names, bool needsAnswers);

    void addCase(std::span<const Piece> row, DecimalMark mark, CaseList& list) const;
};

} // namespace caniwin::cases
