#pragma once

#include "core/cases/case_list.h"

namespace caniwin::cases {

/// What it takes to believe a header: numbers under it, or its names alone.
enum class HeaderProof : std::uint8_t { FirstRow, Names };

/// Reads CSV and its kin. False, with nothing read, if no header names a max and a total.
bool readTable(std::string_view text, HeaderProof proof, CaseList& list);

} // namespace caniwin::cases
