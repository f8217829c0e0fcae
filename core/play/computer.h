#pragma once

#include "core/game/random.h"
#include "core/game/rules.h"

namespace caniwin {

/// Its own pick, the reply, and its own again.
inline constexpr int lookaheadPicks = 3;

/// Takes the quickest win that it can see, avoids any loss that it can see, and otherwise picks at
/// random. The game must not be over.
int lookaheadPick(const Rules& rules, const Position& position, Random& random);

} // namespace caniwin
