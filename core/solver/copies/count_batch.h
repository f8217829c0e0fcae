#pragma once

#include "core/solver/cells.h"

namespace caniwin {

/// Solves cells of a family with several copies, each row by the kind of table that is smaller.
CellPlan planCountBatch(const CellJob& job);

} // namespace caniwin
