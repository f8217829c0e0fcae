#pragma once

#include "core/game/patterns.h"
#include "core/game/rules.h"

#include <set>

namespace caniwin {

/// Which outcomes may be shown, so that a class can be asked to predict the rest.
struct Answers {
    bool areHidden = false;
    std::set<Cell> revealedCells = {};
    /// Of the open game, by the picks that lead to each.
    std::set<Picks> revealedNodes = {};
    bool isGameRevealed = false;
    bool isReviewRevealed = false;

    bool shows(Cell cell) const { return !areHidden || revealedCells.contains(cell); }
    bool showsGame() const { return !areHidden || isGameRevealed; }
    bool showsReview() const { return showsGame() || isReviewRevealed; }

    /// By this order of picks. A game's cell and its start are one answer.
    bool shows(const Rules& rules, const Picks& picks) const;
    /// Those that were revealed one by one, by any order of picks.
    std::set<Position> revealedPositions(const Rules& rules) const;

    bool operator==(const Answers&) const = default;
};

/// A map, tree, trace or review with the hidden answers taken out, which only its own showing()
/// makes. What draws or words one takes this type, and never asks what is hidden.
template <class Whole>
class Shown : public Whole {
    friend Whole;
    explicit Shown(Whole cleared) : Whole(std::move(cleared)) {}
};

} // namespace caniwin
