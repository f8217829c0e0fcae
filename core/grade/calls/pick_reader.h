#pragma once

#include "core/grade/calls/search.h"

namespace caniwin {

/// Fills in each call's pick, from what changes between it and its caller. False if no reading of
/// the variables is sure.
bool readPicks(Search& search);

} // namespace caniwin
