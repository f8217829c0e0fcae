#include "core/analysis/tree/unfolding.h"

namespace caniwin {

Shown<GameTree> GameTree::showing(const Answers& answers) const {
    GameTree shown = *this;
    const std::set<Position> revealed = answers.revealedPositions(rules());
    for (NodeId id = rootId; answers.areHidden && id < size(); ++id) {
        TreeNode& node = shown.nodes_[id];
        node.isOnBestLine = false;
        for (TreeEdge& edge : std::span(shown.edges_).subspan(node.firstEdge, node.edgeCount))
            edge.isOnBestLine = false;
        if (!answers.showsGame() &&
            (!revealed.contains(node.position) ||
             (form_ != TreeForm::Merged && !answers.shows(rules(), picksTo(id))))) {
            node.value = {};
            node.isHidden = true;
        }
    }
    return Shown<GameTree>(std::move(shown));
}

TreeForm formToShow(TreeForm form, const Answers& answers) {
    return form == TreeForm::Strategy && answers.areHidden ? TreeForm::Every : form;
}

namespace {

GameTree openShape(const Solution& solution, const Picks& root, const TreeState& state) {
    const TreeForm form = state.form;

    if (state.depth)
        return GameTree::toDepth(solution, root, form, *state.depth);
    const auto below = state.expanded.lower_bound(root);
    if (below != state.expanded.end() && startsWith(*below, root))
        return GameTree::of(solution, root, form, state.expanded);

    // As much as stays readable in a small panel.
    const std::size_t breadth = solution.rules().legalPicks(solution.rules().replay(root)).size();
    return GameTree::alongBestLine(solution, root, form, breadth <= 7 ? 2 : breadth <= 12 ? 1 : 0);
}

GameTree marked(GameTree tree, const TreeState& state) {
    return state.marksRepeats ? std::move(tree).withRepeatsMarked() : tree;
}

} // namespace

GameTree discreetTree(const Solution& solution, const Picks& root, const TreeState& state) {
    const TreeForm form = formToShow(state.form, {.areHidden = true});
    if (state.depth)
        return marked(GameTree::toDepth(solution, root, form, *state.depth), state);
    // What was expanded in a strategy traces that strategy in any form.
    const std::set<Picks> expanded = form == state.form ? state.expanded : std::set<Picks>();
    return marked(GameTree::of(solution, root, form, expanded), state);
}

Shown<GameTree> treeToShow(const Solution& solution, const Picks& root, const TreeState& state,
                           const Answers& answers) {
    return (answers.areHidden ? discreetTree(solution, root, state)
                              : marked(openShape(solution, root, state), state))
        .showing(answers);
}

TreeState stateShowing(const GameTree& tree, TreeState state) {
    state.form = tree.form();
    state.depth.reset();
    std::set<Position> shown;
    if (tree.form() == TreeForm::Merged)
        for (const TreeNode& node : tree.nodes())
            shown.insert(node.position);
    std::erase_if(state.expanded, [&](const Picks& picks) {
        const auto position = positionAfter(tree.rules(), picks);
        return !position || startsWith(picks, tree.root()) || shown.contains(*position);
    });
    for (NodeId id = 0; id < tree.size(); ++id)
        if (tree[id].isExpanded())
            state.expanded.insert(tree.picksTo(id));
    return state;
}

TreeState stateToggling(const GameTree& tree, NodeId id, TreeState state) {
    state = stateShowing(tree, std::move(state));
    if (tree[id].isFolded())
        state.expanded.insert(tree.picksTo(id));
    else if (id != GameTree::rootId)
        state.expanded.erase(tree.picksTo(id));
    return state;
}

} // namespace caniwin
