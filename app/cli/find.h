#pragma once

#include "app/cli/commands.h"
#include "core/game/game_map.h"

namespace caniwin::cli {

/// What a map must be solved for to settle the condition. For a slip in it, throws an InputError
/// that shows the place.
Layer depthOfCondition(const QString& text, const GameFamily& family);

} // namespace caniwin::cli
