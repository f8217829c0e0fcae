#pragma once

#include "core/cases/case_list.h"
#include "core/cases/cursor.h"

namespace caniwin::cases {

constexpr std::size_t deepestNesting = 100;

/// Decides what becomes of text that may be a case but cannot be read as one.
enum class Setting : std::uint8_t {
    List,            ///< It is an error.
    UnderInputLabel, ///< So it is here, and bare numbers are surely cases.
    PageOrProgram,   ///< It is skipped, unless it is a call of canIWin.
};

/// Reads lines of numbers, source code and JSON, in any mixture.
void readFreeText(Cursor text, Setting setting, CaseList& list);

/// What it takes to believe a header: numbers under it, or its names alone.
enum class HeaderProof : std::uint8_t { FirstRow, Names };

/// Reads CSV and its kin. False, with nothing read, if no header names a max and a total.
bool readTable(std::string_view text, HeaderProof proof, CaseList& list);

/// Reads the examples under Input labels, wherever they stand: in prose, markup, a comment or a
/// string. Then reads the cases in the rest, and skips what is none. False, with no case read,
/// unless the text has an example, an explanation of one, or a call of canIWin with a number.
bool readPageOrProgram(std::string_view text, CaseList& list);

} // namespace caniwin::cases
