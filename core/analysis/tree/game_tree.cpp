#include "core/analysis/tree/game_tree.h"

#include <algorithm>
#include <map>

namespace caniwin {

GameTree GameTree::of(const Solution& solution, const Picks& root, TreeForm form,
                      const std::set<Picks>& expanded) {
    std::set<Position> positions;
    if (form == TreeForm::Merged)
        for (const Picks& picks : expanded)
            if (const auto position = positionAfter(solution.rules(), picks))
                positions.insert(*position);
    return {solution, root, form, [&](const GameTree& tree, NodeId id) {
                return id == rootId ||
                       (form == TreeForm::Merged ? positions.contains(tree[id].position)
                                                 : expanded.contains(tree.picksTo(id)));
            }};
}

GameTree GameTree::toDepth(const Solution& solution, const Picks& root, TreeForm form, int depth) {
    return {solution, root, form,
            [depth](const GameTree& tree, NodeId id) { return tree[id].depth < depth; }};
}

GameTree GameTree::alongBestLine(const Solution& solution, const Picks& root, TreeForm form,
                                 int picks) {
    return {solution, root, form, [picks](const GameTree& tree, NodeId id) {
                return id == rootId || (tree[id].isOnBestLine && tree[id].depth <= picks);
            }};
}

GameTree GameTree::ofLines(const Solution& solution, const Picks& root,
                           const std::set<Picks>& lines) {
    GameTree tree(
        solution, root, TreeForm::Every,
        [](const GameTree& /*tree*/, NodeId /*id*/) { return true; },
        [&](const GameTree& soFar, NodeId id, int pick) {
            Picks line = soFar.picksTo(id);
            line.push_back(pick);
            return lines.contains({line.begin() + std::ssize(root), line.end()});
        });
    for (TreeNode& node : tree.nodes_)
        node.hasPicks = node.isExpanded();
    return tree;
}

GameTree::GameTree(const Solution& solution, Picks root, TreeForm form, const Expands& expands,
                   const Keeps& keeps)
    : rules_(solution.rules()), root_(std::move(root)), form_(form) {
    nodes_.push_back(nodeAt(solution, rules_.replay(root_)));
    nodes_.front().isOnBestLine = nodes_.front().value.picks.has_value();
    std::map<Position, NodeId> merged;

    for (NodeId id = rootId; id < nodes_.size(); ++id) {
        if (!nodes_[id].hasPicks || !expands(*this, id))
            continue;
        const TreeNode parent = nodes_[id];
        const bool showsOnePick =
            form == TreeForm::Strategy && parent.value.outcome == Outcome::Win;
        // No pool has the number 0.
        const int best =
            showsOnePick || parent.isOnBestLine ? solution.bestPick(parent.position).value() : 0;
        Picks picks = showsOnePick ? Picks{best} : rules_.legalPicks(parent.position);
        if (keeps)
            std::erase_if(picks, [&](int pick) { return !keeps(*this, id, pick); });

        const auto newNodes = std::ranges::count_if(
            picks, [&](int pick) { return !merged.contains(rules_.after(parent.position, pick)); });
        if (nodes_.size() + static_cast<std::size_t>(newNodes) > limits::treeNodes ||
            edges_.size() + picks.size() > limits::treeEdges) {
            isAtEdgeLimit_ = edges_.size() + picks.size() > limits::treeEdges;
            firstCutOff_ = id;
            break;
        }

        nodes_[id].firstEdge = edges_.size();
        nodes_[id].edgeCount = picks.size();
        for (const int pick : picks) {
            const Position position = rules_.after(parent.position, pick);
            const NodeId child = form == TreeForm::Merged
                                     ? merged.try_emplace(position, nodes_.size()).first->second
                                     : nodes_.size();
            if (child == nodes_.size()) {
                nodes_.push_back(nodeAt(solution, position));
                nodes_.back().depth = parent.depth + 1;
                nodes_.back().arrival = edges_.size();
            }
            const bool isBest = parent.isOnBestLine && pick == best;
            nodes_[child].isOnBestLine |= isBest;
            edges_.push_back({id, child, pick, isBest});
        }
    }
}

GameTree GameTree::withRepeatsMarked() && {
    std::map<Position, int> counts;
    for (const TreeNode& node : nodes_)
        ++counts[node.position];
    std::map<Position, int> groups;
    for (TreeNode& node : nodes_)
        if (counts[node.position] > 1)
            node.repeatGroup =
                groups.try_emplace(node.position, static_cast<int>(groups.size())).first->second;
    return std::move(*this);
}

TreeNode GameTree::nodeAt(const Solution& solution, const Position& position) const {
    return {.position = position,
            .value = solution.value(position),
            .hasPicks = rules_.isPlayable() && !rules_.isOver(position)};
}

std::span<const TreeEdge> GameTree::edgesFrom(NodeId id) const {
    return std::span(edges_).subspan(nodes_[id].firstEdge, nodes_[id].edgeCount);
}

std::optional<NodeId> GameTree::parentOf(NodeId id) const {
    const auto& arrival = nodes_[id].arrival;
    return arrival ? std::optional(edges_[*arrival].from) : std::nullopt;
}

Picks GameTree::picksTo(NodeId id) const {
    Picks picks = root_;
    picks.resize(root_.size() + static_cast<std::size_t>(nodes_[id].depth));
    for (auto pick = picks.rbegin(); id != rootId; ++pick) {
        const TreeEdge& edge = edges_[*nodes_[id].arrival];
        *pick = edge.pick;
        id = edge.from;
    }
    return picks;
}

NodeId GameTree::nearest(const Picks& picks) const {
    NodeId id = rootId;
    if (!startsWith(picks, root_))
        return id;
    for (const int pick : std::span(picks).subspan(root_.size())) {
        const auto edges = edgesFrom(id);
        const auto edge = std::ranges::find(edges, pick, &TreeEdge::pick);
        if (edge == edges.end())
            break;
        id = edge->to;
    }
    return id;
}

std::optional<NodeId> GameTree::find(const Picks& picks) const {
    const NodeId id = nearest(picks);
    const bool isThere =
        startsWith(picks, root_) && nodes_[id].position.picksMade() == std::ssize(picks);
    return isThere ? std::optional(id) : std::nullopt;
}

bool GameTree::isEvenlyExpanded() const {
    return std::ranges::none_of(
        nodes_, [this](const TreeNode& node) { return node.isFolded() && node.depth < depth(); });
}

std::int64_t GameTree::nodesSaved() const {
    std::vector<std::int64_t> orders(size());
    orders[rootId] = 1;
    for (const TreeEdge& edge : edges_)
        orders[edge.to] = std::min(orders[edge.to] + orders[edge.from], countless + 1);
    std::int64_t saved = 0;
    for (const std::int64_t count : orders)
        saved = std::min(saved + count - 1, countless);
    return saved;
}

bool startsWith(const Picks& picks, const Picks& start) {
    return picks.size() >= start.size() && std::equal(start.begin(), start.end(), picks.begin());
}

} // namespace caniwin
