#pragma once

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

} // namespace caniwin::cases
