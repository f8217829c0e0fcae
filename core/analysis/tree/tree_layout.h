#pragma once

#include "core/analysis/tree/game_tree.h"

namespace caniwin {

/// How the deepest level of a true tree is arranged.
enum class LastLevel : std::uint8_t {
    Row,
    Stacks, ///< In a column under each parent, which lets a wide tree fill a page.
};

/// Where a node goes. Its level is its depth.
struct NodePlace {
    /// Of its centre, from any origin. Neighbours on a level are at least 1 apart.
    double column = 0;
    /// From 1 in a stack, where the column is the parent's; otherwise 0.
    int stackRow = 0;
};

/// A place for each node. In a true tree a parent is centred over its children, which keep their
/// order, so no edges cross.
std::vector<NodePlace> tidyLayout(const GameTree& tree, LastLevel lastLevel = LastLevel::Row);

/// For the merged form: a node gets at least `edgeWidth` columns for each edge that leads to it,
/// as room for their labels.
std::vector<NodePlace> layeredLayout(const GameTree& tree, double edgeWidth = 0);

} // namespace caniwin
