#pragma once

#include "core/analysis/query/finding.h"

namespace caniwin {

/// "4 games match: the first player wins 1, the second 3."
QString findingSummary(const Finding& found);
/// "Smallest exception: max 5, total 12".
QString exceptionText(Cell cell, const GameFamily& family);
/// Both, where there is an exception.
QString findingVerdict(const Finding& found, const GameFamily& family);

} // namespace caniwin
