#pragma once

#include "core/grade/run/confinement.h"

class QWidget;

namespace caniwin {

/// Confined where that holds. Elsewhere it asks each time, and is empty if the user declines.
std::optional<Rights> rightsToRunWith(QWidget* parent);

} // namespace caniwin
