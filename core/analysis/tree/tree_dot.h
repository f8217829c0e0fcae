#pragma once

#include "core/analysis/tree/game_tree.h"
#include "core/game/answers.h"

namespace caniwin {

struct DotOptions {
    bool showsMasks = false;
    /// For the nodes that each player wins, as "#rrggbb". Text on them is black.
    std::string firstFill = "white";
    std::string secondFill = "lightgrey";
};

/// The tree in Graphviz's language.
std::string treeDot(const Shown<GameTree>& tree, const DotOptions& options = {});

} // namespace caniwin
