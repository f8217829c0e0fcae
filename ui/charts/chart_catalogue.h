#pragma once

#include "ui/publish/catalogue.h"

namespace caniwin {

/// The catalogue, and after it the charts, which only the window can draw.
const std::vector<FigureKind>& catalogueWithCharts();

} // namespace caniwin
