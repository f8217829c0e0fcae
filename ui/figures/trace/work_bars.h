#pragma once

#include "core/analysis/trace/run.h"
#include "ui/figures/figure.h"

namespace caniwin {

/// Two bars: the work of another engine on the run's game, and then the run's own, which is the
/// answer that a style may hide. They are counted when it is first drawn or described.
FigurePtr workBarsFigure(const TextbookRun& run, Engine versus);

} // namespace caniwin
