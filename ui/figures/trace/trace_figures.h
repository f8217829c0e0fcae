#pragma once

#include "core/analysis/trace/moment.h"
#include "ui/figures/figure.h"

namespace caniwin {

/// Gives a run's trace when a figure is first drawn, on the thread that draws it.
using TraceSource = std::function<TracePtr(const TextbookRun&, const Monitor&)>;

/// The calls made by that step. Throws an InputError for `bottom-up`, which makes none.
FigurePtr callTreeFigure(const TextbookRun& run, std::size_t step, const TraceSource& source);
/// The memo as it stands at that step. Throws an InputError for `recursion`, which has none.
FigurePtr memoTableFigure(const TextbookRun& run, std::size_t step, const TraceSource& source);

/// As a slide shows it: the pseudocode, the calls and the memo.
FigurePtr runFigure(const TextbookRun& run, std::size_t step, const TraceSource& source);

/// Two bars: the work of another engine on the run's game, and then the run's own, which is the
/// answer that a style may hide. They are counted when it is first drawn or described.
FigurePtr workBarsFigure(const TextbookRun& run, Engine versus);

} // namespace caniwin
