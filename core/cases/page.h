#pragma once

#include "core/cases/case_list.h"

namespace caniwin::cases {

/// Reads the examples under Input labels, wherever they stand: in prose, markup, a comment or a
/// string. Then reads the cases in the rest, and skips what is none. False, with no case read,
/// unless the text has an example, an explanation of one, or a call of canIWin with a number.
bool readPageOrProgram(std::string_view text, CaseList& list);

} // namespace caniwin::cases
