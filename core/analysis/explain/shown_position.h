#pragma once

#include "core/game/answers.h"
#include "core/solver/solution.h"

#include <map>

namespace caniwin {

/// What may be shown of a position and of the picks from it. A game that was played out is no
/// secret.
struct ShownPosition {
    /// The solution is null while the position is unsolved.
    ShownPosition(const Rules& rules, const Solution* solution, const Position& position,
                  const Answers& answers) {
        const std::set<Position> revealed = answers.revealedPositions(rules);
        const auto shows = [&](const Position& each) {
            return answers.showsGame() || revealed.contains(each);
        };
        isHidden = !shows(position) && !(rules.isPlayable() && rules.isOver(position));
        if (solution == nullptr)
            return;
        if (!isHidden)
            value = solution->value(position);
        for (const PickValue& move : solution->moves(position))
            if (shows(rules.after(position, move.number)))
                moves.emplace(move.number, move.value);
    }

    bool isHidden = false;
    std::optional<Value> value;
    std::map<int, Value> moves;
};

} // namespace caniwin
