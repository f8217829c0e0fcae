#include "core/analysis/tree/tree_layout.h"

#include <algorithm>
#include <cmath>

namespace caniwin {
namespace {

struct TreeLevel {
    std::vector<NodeId> nodes;
    double width = 0;
};

/// In thousandths, so that equal means keep their order on every machine.
long meanColumnOf(const std::vector<NodeId>& nodes, const std::vector<NodePlace>& places) {
    double sum = 0;
    for (const NodeId id : nodes)
        sum += places[id].column;
    return std::lround(1000 * sum / static_cast<double>(nodes.size()));
}

} // namespace

std::vector<NodePlace> layeredLayout(const GameTree& tree, double edgeWidth) {
    std::vector<std::vector<NodeId>> parents(tree.size());
    for (const TreeEdge& edge : tree.edges())
        parents[edge.to].push_back(edge.from);
    const auto widthOf = [&](NodeId id) {
        return std::max(1.0, edgeWidth * static_cast<double>(parents[id].size()));
    };

    std::vector<TreeLevel> levels(static_cast<std::size_t>(tree.depth()) + 1);
    for (NodeId id = 0; id < tree.size(); ++id) {
        TreeLevel& level = levels[static_cast<std::size_t>(tree[id].depth)];
        level.nodes.push_back(id);
        level.width += widthOf(id);
    }
    const double widest = std::ranges::max(levels, {}, &TreeLevel::width).width;

    // Sugiyama's barycentre method puts each node under the middle of its parents. Levels that
    // are whole, or as full as the limit allows, tend to cross less in the order of their picks.
    const bool needsSorting = !tree.isEvenlyExpanded() && !tree.isCutShort();
    std::vector<NodePlace> places(tree.size());
    for (TreeLevel& level : levels) {
        if (needsSorting)
            std::ranges::stable_sort(level.nodes, {},
                                     [&](NodeId id) { return meanColumnOf(parents[id], places); });

        // A narrow level is stretched part of the way to the widest, which keeps its edges steep.
        const double stretch = std::pow(widest / level.width, 0.7);
        double left = (widest - level.width * stretch - 1) / 2;
        for (const NodeId id : level.nodes) {
            places[id].column = left + widthOf(id) * stretch / 2;
            left += widthOf(id) * stretch;
        }
    }
    return places;
}

} // namespace caniwin
