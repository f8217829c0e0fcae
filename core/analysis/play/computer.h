#pragma once

#include "core/base/random.h"
#include "core/solver/solution.h"

namespace caniwin {

/// Wins fastest and loses slowest. Among equals it follows the game's proven strategy, which a
/// class can learn from. The game must not be over.
int perfectPick(const Solution& solution, const Picks& picks);

/// Its own pick, the reply, and its own again.
inline constexpr int lookaheadPicks = 3;

/// Takes the quickest win that it can see, avoids any loss that it can see, and otherwise picks at
/// random. The game must not be over.
int lookaheadPick(const Rules& rules, const Position& position, Random& random);

} // namespace caniwin
