#pragma once

#include "core/io/cases/case_list.h"

namespace caniwin::cases {

/// Reads all that is not a table with a header: lines of numbers, examples from a problem page,
/// source code and JSON, in any mixture.
void readFreeText(std::string_view text, CaseList& list);

} // namespace caniwin::cases
