#pragma once

#include "core/analysis/trace/moment.h"
#include "core/analysis/trace/pseudocode.h"
#include "ui/figures/drawing/legend.h"

/// The four pictures of a trace at one step, for the screen and for export alike. Each fits itself
/// into the area, and says so in the picture when it has to leave something out.
namespace caniwin {

/// Where a call, or the entry that it stored, was drawn.
struct CallSpot {
    QRectF rect;
    CallIndex call = 0;
    /// It stands for calls below that one, which are not drawn.
    bool isFold = false;
};
using CallSpots = std::vector<CallSpot>;

/// Not for `bottom-up`, which makes no calls.
CallSpots drawCallTree(QPainter& painter, const QRectF& area, const Shown<TraceMoment>& moment,
                       const Style& style);
std::vector<LegendItem> callTreeLegend(const Shown<TraceMoment>& moment, const Style& style);

/// The same for just the calls that were drawn, if they are known.
std::vector<LegendItem> legendOfCalls(const Shown<TraceMoment>& moment, const Style& style,
                                      const CallSpots* drawn);

/// Not for `recursion`, which has no memo.
CallSpots drawMemoTable(QPainter& painter, const QRectF& area, const Shown<TraceMoment>& moment,
                        const Style& style);
std::vector<LegendItem> memoTableLegend(const Shown<TraceMoment>& moment, const Style& style);

/// For `bottom-up`, the mask being filled and the entries read for it.
CallSpots drawCallStack(QPainter& painter, const QRectF& area, const Shown<TraceMoment>& moment,
                        const Style& style);

void drawCodeLines(QPainter& painter, const QRectF& area, const std::vector<CodeLine>& lines,
                   StepKind current, const Style& style);
CallSpots drawPseudocode(QPainter& painter, const QRectF& area, const Shown<TraceMoment>& moment,
                         const Style& style);

} // namespace caniwin
