#pragma once

#include "core/analysis/tree/game_tree.h"
#include "core/game/answers.h"
#include "core/io/text.h"

namespace caniwin {

struct DotOptions {
    bool showsMasks = false;
    /// For the nodes that each player wins, as "#rrggbb". Text on them is black.
    QString firstFill = "white";
    QString secondFill = "lightgrey";
};

/// The tree in Graphviz's language.
QString treeDot(const Shown<GameTree>& tree, const DotOptions& options = {});

} // namespace caniwin
