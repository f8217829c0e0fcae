#pragma once

#include "ui/figures/style.h"

namespace caniwin {

/// Gives every standard widget of the application the style's colours and type size.
void applyLook(const Style& style);

} // namespace caniwin
