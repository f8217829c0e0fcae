#include "core/analysis/tree/tree_layout.h"

#include <algorithm>

namespace caniwin {
namespace {

constexpr double cousinDistance = 1.3;

/// The outline of one or more subtrees, as in Reingold and Tilford's method. Joining two costs only
/// the height of the lower, which makes the layout linear.
class Contour {
public:
    void addTop(double column) { levels_.push_back({column - shift_, column - shift_}); }
    void move(double columns) { shift_ += columns; }

    /// Puts `next` as near as it can go on the right, and returns how far it moved.
    double append(Contour next) {
        const std::size_t shared = std::min(levels_.size(), next.levels_.size());
        double distance = 0;
        for (std::size_t depth = 0; depth < shared; ++depth)
            distance = std::max(distance, at(depth).right - next.at(depth).left +
                                              (depth == 0 ? 1 : cousinDistance));
        next.move(distance);

        Contour& taller = next.levels_.size() > levels_.size() ? next : *this;
        for (std::size_t depth = 0; depth < shared; ++depth)
            taller.set(depth, {at(depth).left, next.at(depth).right});
        if (&taller != this)
            *this = std::move(next);
        return distance;
    }

private:
    struct Extent {
        double left;
        double right;
    };

    Extent at(std::size_t depth) const {
        const Extent& level = levels_[levels_.size() - 1 - depth];
        return {level.left + shift_, level.right + shift_};
    }
    void set(std::size_t depth, Extent extent) {
        levels_[levels_.size() - 1 - depth] = {extent.left - shift_, extent.right - shift_};
    }

    /// Deepest first.
    std::vector<Extent> levels_;
    double shift_ = 0;
};

/// Packing leaves the childless nodes between two wide siblings huddled at the left.
void spreadLeaves(const GameTree& tree, std::span<const TreeEdge> edges,
                  std::vector<NodePlace>& places) {
    std::size_t last = 0;
    for (std::size_t next = 1; next < edges.size(); ++next) {
        if (!tree[edges[next].to].isExpanded())
            continue;
        const double start = places[edges[last].to].column;
        const double step =
            (places[edges[next].to].column - start) / static_cast<double>(next - last);
        for (std::size_t leaf = last + 1; leaf < next; ++leaf)
            places[edges[leaf].to].column = start + step * static_cast<double>(leaf - last);
        last = next;
    }
}

} // namespace

std::vector<NodePlace> tidyLayout(const GameTree& tree, LastLevel lastLevel) {
    std::vector<NodePlace> places(tree.size());
    std::vector<Contour> contours(tree.size());

    // Children come before their parents here, and are placed relative to them.
    for (NodeId id = tree.size(); id-- > 0;) {
        const auto edges = tree.edgesFrom(id);
        if (lastLevel == LastLevel::Stacks && tree[id].depth == tree.depth() - 1) {
            int row = 0;
            for (const TreeEdge& edge : edges)
                places[edge.to].stackRow = ++row;
        } else if (!edges.empty()) {
            for (const TreeEdge& edge : edges)
                places[edge.to].column = contours[id].append(std::move(contours[edge.to]));
            spreadLeaves(tree, edges, places);
            const double middle = places[edges.back().to].column / 2;
            for (const TreeEdge& edge : edges)
                places[edge.to].column -= middle;
            contours[id].move(-middle);
        }
        contours[id].addTop(0);
    }

    for (const TreeEdge& edge : tree.edges())
        places[edge.to].column += places[edge.from].column;
    return places;
}

} // namespace caniwin
