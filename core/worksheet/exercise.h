#pragma once

#include "core/game/game_map.h"
#include "core/tree/game_tree.h"

namespace caniwin {

enum class ExerciseKind : std::uint8_t { WhoWins, WinningPick, MapStrip, MarkTree };

constexpr auto namesOf(ExerciseKind /*tag*/) {
    return std::to_array<Named<ExerciseKind>>({{ExerciseKind::WhoWins, "who-wins"},
                                               {ExerciseKind::WinningPick, "winning-pick"},
                                               {ExerciseKind::MapStrip, "strip"},
                                               {ExerciseKind::MarkTree, "tree"}});
}

/// "Who wins?", "Mark the winners".
std::string exerciseTitle(ExerciseKind kind);

/// A question and its answer. The first player is always the one to pick.
struct Exercise {
    ExerciseKind kind = ExerciseKind::WhoWins;
    /// For a strip, with its first total.
    Rules rules;
    /// Made before the exercise starts.
    Picks picks = {};

    /// "Max 6, total 14, after the picks 2 and 5."
    std::string setting = {};
    std::string question = {};
    std::string answer = {};

    /// What goes in the blanks: the winner of each node of the tree, or of each total of the strip.
    std::vector<Player> winners = {};
    std::shared_ptr<const GameTree> tree = {};
};

/// "F" or "S", as a student writes it in a blank.
std::string_view letterFor(Player player);

/// Of any kind but a strip. The solution must have picks.
Exercise positionExercise(ExerciseKind kind, const Solution& solution, const Picks& picks);
/// The totals must be positive and within reach.
Exercise stripExercise(const Pool& pool, Range totals);

} // namespace caniwin
