#include "core/game/answers.h"

#include "core/game/game_map.h"

namespace caniwin {

bool Answers::shows(const Rules& rules, const Picks& picks) const {
    return showsGame() || revealedNodes.contains(picks) || (picks.empty() && shows(cellOf(rules)));
}

std::set<Position> Answers::revealedPositions(const Rules& rules) const {
    std::set<Position> positions;
    for (const Picks& picks : revealedNodes)
        if (const auto position = positionAfter(rules, picks))
            positions.insert(*position);
    if (revealedCells.contains(cellOf(rules)))
        positions.emplace();
    return positions;
}

} // namespace caniwin
