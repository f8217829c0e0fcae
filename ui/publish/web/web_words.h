#pragma once

#include "core/io/json.h"

namespace caniwin {

/// All that the page's script says of itself. A pair is for the first player and the second.
Json webWords();

} // namespace caniwin
