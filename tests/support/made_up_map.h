#pragma once

#include "core/game/game_map.h"

#include <random>

namespace caniwin::test {

inline constexpr MapRange largestMapRange{{1, 36}, {0, 666}};

/// Seeded noise in every cell that needs solving, which is harder to draw than the real map.
inline GameMap madeUpMap(const MapRange& range = largestMapRange, const GameFamily& family = {}) {
    GameMap map(family, range);
    std::mt19937 random(464);
    for (const Cell cell : map.unsolvedCells(Layer::Picks)) {
        const bool wins = random() % 3 != 0;
        const int count = 1 + static_cast<int>(random() % static_cast<unsigned>(cell.max));
        map.set(cell, {winIf(wins), static_cast<std::uint8_t>(wins ? count : 0),
                       (count + 1) / 2 * 2 - (wins ? 1 : 0)});
    }
    return map;
}

} // namespace caniwin::test
