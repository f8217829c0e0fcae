#pragma once

#include "core/cases/case_list.h"

namespace caniwin::cases {

/// A run of lines of bare numbers: the judge format with or without its count, and CSV with no
/// header. What a number means depends on the shape of the whole run, so it is read at its end.
class NumberLines {
public:
    /// Whether the line is one of these, or is an empty row.
    static bool takes(std::string_view line);

    void add(Piece line);
    /// Adds the cases of the lines so far, and starts afresh.
    void flush(CaseList& list);

private:
    struct Line {
        std::size_t size = 0;
        /// A row of a sheet with a cell left empty, as in "10,".
        bool hasEmptyCell = false;
    };

    void readInPairs(CaseList& list) const;
    void readByLine(CaseList& list) const;

    std::vector<Piece> values_;
    std::vector<Line> lines_;
    /// How many empty cells the last line starts with.
    std::size_t indent_ = 0;
};

} // namespace caniwin::cases
