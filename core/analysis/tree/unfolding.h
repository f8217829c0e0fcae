#pragma once

#include "core/analysis/tree/game_tree.h"
#include "core/game/answers.h"

/// From a TreeState to the tree on show, and from a gesture on that tree to the next state.
namespace caniwin {

/// The form that may be shown: the shape of a strategy tells who wins, and how.
TreeForm formToShow(TreeForm form, const Answers& answers);

/// Until something at or below the root is expanded, the best line is unfolded for a pick or two.
Shown<GameTree> treeToShow(const Solution& solution, const Picks& root, const TreeState& state,
                           const Answers& answers);

/// The tree whose shape gives nothing away, before any value is taken out.
GameTree discreetTree(const Solution& solution, const Picks& root, const TreeState& state);

/// The state with the tree's form, in which just what the tree expands is expanded below its root.
TreeState stateShowing(const GameTree& tree, TreeState state);

/// Expands a folded node, or folds an expanded one. The root stays expanded.
TreeState stateToggling(const GameTree& tree, NodeId id, TreeState state);

} // namespace caniwin
