#pragma once

#include "core/analysis/tree/tree_state.h"
#include "core/game/answers.h"
#include "core/solver/solution.h"

#include <functional>

namespace caniwin {

using NodeId = std::size_t;
using EdgeId = std::size_t;

struct TreeEdge {
    NodeId from = 0;
    NodeId to = 0;
    int pick = 0;
    bool isOnBestLine = false;

    bool operator==(const TreeEdge&) const = default;
};

struct TreeNode {
    Position position;
    Value value;
    /// Picks below the root.
    int depth = 0;
    /// The first edge that leads here; only the merged form has others. Empty at the root.
    std::optional<EdgeId> arrival = {};
    EdgeId firstEdge = 0;
    std::size_t edgeCount = 0;
    bool hasPicks = false;
    bool isOnBestLine = false;
    /// Then it has no value.
    bool isHidden = false;
    /// Nodes of one position share a number, from 0, where repeats are marked and it has some.
    std::optional<int> repeatGroup = {};

    bool isExpanded() const { return edgeCount > 0; }
    bool isFolded() const { return hasPicks && !isExpanded(); }
    std::optional<Player> winner() const { return winnerOf(value.outcome, position.toMove()); }
};

/// The part of a game's tree that is on show, and no more, up to the limits of nodes and edges.
/// Nodes are stored level by level, so a loop can stand in for recursion, however deep the tree.
class GameTree {
public:
    static constexpr NodeId rootId = 0;

    /// The solution must cover the position after `root`.
    static GameTree of(const Solution& solution, const Picks& root, TreeForm form,
                       const std::set<Picks>& expanded);
    static GameTree toDepth(const Solution& solution, const Picks& root, TreeForm form, int depth);
    /// Every node of the first `picks` picks of the best line shows its children.
    static GameTree alongBestLine(const Solution& solution, const Picks& root, TreeForm form,
                                  int picks);

    /// With no value in the nodes that are hidden, and no best line while any may be.
    Shown<GameTree> showing(const Answers& answers) const;
    GameTree withRepeatsMarked() &&;

    /// Just these lines of picks from the root, such as the calls that a search makes. With each
    /// line comes every beginning of it.
    static GameTree ofLines(const Solution& solution, const Picks& root,
                            const std::set<Picks>& lines);

    const Rules& rules() const { return rules_; }
    const Picks& root() const { return root_; }
    TreeForm form() const { return form_; }

    const std::vector<TreeNode>& nodes() const { return nodes_; }
    const TreeNode& operator[](NodeId id) const { return nodes_[id]; }
    std::size_t size() const { return nodes_.size(); }
    const std::vector<TreeEdge>& edges() const { return edges_; }
    /// By ascending pick.
    std::span<const TreeEdge> edgesFrom(NodeId id) const;
    std::optional<NodeId> parentOf(NodeId id) const;
    int depth() const { return nodes_.back().depth; }

    /// From the start of the game.
    Picks picksTo(NodeId id) const;
    /// The node that the picks lead to or, if that is not on show, the last one on the way.
    NodeId nearest(const Picks& picks) const;
    std::optional<NodeId> find(const Picks& picks) const;

    /// Whether a limit kept a node from showing its children.
    bool isCutShort() const { return firstCutOff_.has_value(); }
    std::optional<NodeId> firstCutOff() const { return firstCutOff_; }
    bool isAtEdgeLimit() const { return isAtEdgeLimit_; }
    /// Whether every branch is shown to the same depth, or to its end.
    bool isEvenlyExpanded() const;
    /// How many more nodes the same picks need without merging, up to `countless`.
    std::int64_t nodesSaved() const;
    static constexpr std::int64_t countless = 1'000'000'000'000'000;

private:
    using Expands = std::function<bool(const GameTree&, NodeId)>;
    using Keeps = std::function<bool(const GameTree&, NodeId, int pick)>;
    GameTree(const Solution& solution, Picks root, TreeForm form, const Expands& expands,
             const Keeps& keeps = {});
    TreeNode nodeAt(const Solution& solution, const Position& position) const;

    Rules rules_;
    Picks root_;
    TreeForm form_;
    std::vector<TreeNode> nodes_;
    std::vector<TreeEdge> edges_;
    std::optional<NodeId> firstCutOff_;
    bool isAtEdgeLimit_ = false;
};

bool startsWith(const Picks& picks, const Picks& start);

} // namespace caniwin
