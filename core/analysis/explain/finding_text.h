#pragma once

#include "core/analysis/query/finding.h"

namespace caniwin {

/// "4 games match: the first player wins 1, the second 3."
std::string findingSummary(const Finding& found);
/// "Smallest exception: max 5, total 12".
std::string exceptionText(Cell cell, const GameFamily& family);
/// Both, where there is an exception.
std::string findingVerdict(const Finding& found, const GameFamily& family);

} // namespace caniwin
