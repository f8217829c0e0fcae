#pragma once

#include "core/solver/cells.h"

namespace caniwin::sweep {

/// Solves cells of a family with single copies. Cells with the same slack share one table.
CellPlan planBatch(const CellJob& job);

} // namespace caniwin::sweep
