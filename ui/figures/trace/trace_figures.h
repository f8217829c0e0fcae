#pragma once

#include "core/trace/moment.h"
#include "ui/figures/figure.h"

namespace caniwin {

/// The calls made by that step. Throws an InputError for `bottom-up`, which makes none.
FigurePtr callTreeFigure(const TraceMoment& moment);

/// The memo as it stands at that step. Throws an InputError for `recursion`, which has none.
FigurePtr memoTableFigure(const TraceMoment& moment);

} // namespace caniwin
