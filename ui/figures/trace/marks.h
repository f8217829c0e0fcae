#pragma once

#include "core/analysis/trace/moment.h"
#include "ui/figures/drawing/legend.h"

#include <QPen>

/// What the pictures of a trace have in common.
namespace caniwin {

/// Who wins from a call that has returned, unless that is hidden.
Shade resultShade(const Call& call);
/// "T" or "F" for what it returned, or "?".
QString resultLetter(const Call& call);
/// A box in the call's shade, with its letter if that can be read.
void drawResult(QPainter& painter, const QRectF& rect, const Call& call, const Style& style);
LegendItem letterLegend();

/// In binary. Where that is far too wide, the low bits stay, since they change most often.
QString maskLabel(textbook::Mask used, int max, const QFont& font, double width);

/// Around whatever the current step is about.
QPen currentPen(const Style& style);
/// The same colour, thin enough to go under text.
QColor currentWash(const Style& style);

/// In pixels: pictures drop text rather than set it smaller.
double smallestType(const Style& style);

} // namespace caniwin
