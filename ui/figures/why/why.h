#pragma once

#include "core/solver/solution.h"
#include "ui/figures/figure.h"

namespace caniwin {

/// The explanation of a position as rich text, with lists laid out for `width` pixels. Each link is
/// the picks that lead on from the position, separated by commas.
QString whyHtml(const Solution& solution, const Position& position, const Style& style, int width);

/// The Why tab's explanation of the position after the picks, which the solution must cover.
FigurePtr whyFigure(const SolutionPtr& solution, const Picks& picks);

} // namespace caniwin
