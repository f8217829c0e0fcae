#include "core/analysis/tree/tree_layout.h"

#include <algorithm>
#include <cmath>

namespace caniwin {
namespace {

using Level = std::vector<NodeId>;

std::vector<Level> levelsOf(const GameTree& tree) {
    std::vector<Level> levels(static_cast<std::size_t>(tree.depth()) + 1);
    for (NodeId id = 0; id < tree.size(); ++id)
        levels[static_cast<std::size_t>(tree[id].depth)].push_back(id);
    return levels;
}

/// Sugiyama's barycentre method: sweep down and up, sorting each level by where its neighbours are.
class Layers {
public:
    Layers(const GameTree& tree, double edgeWidth)
        : levels_(levelsOf(tree)), parents_(tree.size()), children_(tree.size()),
          places_(tree.size()), means_(tree.size()), edgeWidth_(edgeWidth) {
        for (const TreeEdge& edge : tree.edges()) {
            parents_[edge.to].push_back(edge.from);
            children_[edge.from].push_back(edge.to);
        }
        for (const Level& level : levels_)
            widest_ = std::max(widest_, widthOf(level));
        for (const Level& level : levels_)
            spread(level);
    }

    const std::vector<NodePlace>& places() const { return places_; }

    void sweepDown() {
        for (Level& level : levels_)
            sortBy(parents_, level);
    }

    /// The root's children stay in the order of their picks, which is how people look for them.
    void sweepUp() {
        for (std::size_t depth = levels_.size() - 1; depth-- > 2;)
            sortBy(children_, levels_[depth]);
    }

private:
    double widthOf(NodeId id) const {
        return std::max(1.0, edgeWidth_ * static_cast<double>(parents_[id].size()));
    }

    double widthOf(const Level& level) const {
        double width = 0;
        for (const NodeId id : level)
            width += widthOf(id);
        return width;
    }

    /// A narrow level is stretched part of the way to the widest, which keeps its edges steep.
    void spread(const Level& level) {
        const double width = widthOf(level);
        const double stretch = std::pow(widest_ / width, 0.7);
        double left = (widest_ - width * stretch - 1) / 2;
        for (const NodeId id : level) {
            places_[id].column = left + widthOf(id) * stretch / 2;
            left += widthOf(id) * stretch;
        }
    }

    void sortBy(const std::vector<Level>& neighbours, Level& level) {
        for (const NodeId id : level) {
            double sum = 0;
            for (const NodeId neighbour : neighbours[id])
                sum += places_[neighbour].column;
            means_[id] = neighbours[id].empty() ? places_[id].column
                                                : sum / static_cast<double>(neighbours[id].size());
        }
        // Rounded, so that equal means keep their order on every machine.
        std::stable_sort(level.begin(), level.end(), [this](NodeId a, NodeId b) {
            return std::lround(means_[a] * 1000) < std::lround(means_[b] * 1000);
        });
        spread(level);
    }

    std::vector<Level> levels_;
    std::vector<Level> parents_;
    std::vector<Level> children_;
    std::vector<NodePlace> places_;
    std::vector<double> means_;
    double edgeWidth_;
    double widest_ = 0;
};

/// Counts pairs that are out of order, by merge sort.
std::int64_t countInversions(std::span<double> values) {
    if (values.size() < 2)
        return 0;
    const auto first = values.first(values.size() / 2);
    const auto second = values.subspan(first.size());
    std::int64_t count = countInversions(first) + countInversions(second);
    for (const double value : second)
        count += first.end() - std::upper_bound(first.begin(), first.end(), value);
    std::inplace_merge(values.begin(), values.begin() + std::ssize(first), values.end());
    return count;
}

} // namespace

std::vector<NodePlace> layeredLayout(const GameTree& tree, double edgeWidth) {
    constexpr int rounds = 3;
    Layers layers(tree, edgeWidth);
    std::vector<NodePlace> best = layers.places();
    std::int64_t fewest = countCrossings(tree, best);
    for (int round = 0; round < rounds && fewest > 0; ++round) {
        layers.sweepDown();
        if (const auto crossings = countCrossings(tree, layers.places()); crossings < fewest) {
            fewest = crossings;
            best = layers.places();
        }
        layers.sweepUp();
    }
    return best;
}

std::int64_t countCrossings(const GameTree& tree, const std::vector<NodePlace>& places) {
    std::int64_t crossings = 0;
    for (Level& level : levelsOf(tree)) {
        std::ranges::sort(level, {}, [&](NodeId id) { return places[id].column; });
        std::vector<double> ends;
        for (const NodeId id : level) {
            const auto first = std::ssize(ends);
            for (const TreeEdge& edge : tree.edgesFrom(id))
                if (places[edge.to].stackRow == 0)
                    ends.push_back(places[edge.to].column);
            std::sort(ends.begin() + first, ends.end());
        }
        crossings += countInversions(ends);
    }
    return crossings;
}

} // namespace caniwin
