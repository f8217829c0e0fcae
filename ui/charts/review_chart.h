#pragma once

#include "core/analysis/play/review.h"
#include "ui/charts/bar_chart.h"
#include "ui/publish/catalogue.h"

namespace caniwin {

/// Of the slide's line of picks. Empty if there is none, or it is not solved.
std::optional<Review> reviewOf(const Slide& slide, const Solved& solved);

/// Who stood to win after each pick, around the board's position.
BarChart reviewChart(const Shown<Review>& review, const Slide& slide);

} // namespace caniwin
