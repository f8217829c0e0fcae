#pragma once

#include "ui/figures/figure.h"

namespace caniwin {

/// The figure as it is drawn in that area and style, which any thread can draw again.
FigurePtr recordingOf(const Figure& figure, const QRectF& area, const Style& style);

/// Draws the figure. If it needs the interface thread and this is another, it is recorded there
/// while this one waits, until the style's monitor is cancelled.
void drawOnAnyThread(const FigurePtr& figure, QPainter& painter, const QRectF& area,
                     const Style& style);

} // namespace caniwin
