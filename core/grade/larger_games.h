#pragma once

#include "core/game/game_map.h"

#include <array>

namespace caniwin {

/// A memo needs under 600,000 calls for these in either loop order, and a table has under 700,000
/// masks, while plain recursion needs over four billion calls.
inline constexpr std::array memoGames{Cell{17, 140}, Cell{18, 158}, Cell{18, 159}};

/// Games of the problem beyond max 12, the cheap and telling ones first.
std::vector<Cell> largerGames();

} // namespace caniwin
