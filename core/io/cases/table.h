#pragma once

#include "core/io/cases/case_list.h"

namespace caniwin::cases {

/// Reads CSV and its kin. False, with nothing read, if no header names a max and a total.
bool readTable(std::string_view text, CaseList& list);

} // namespace caniwin::cases
