#include "core/tree/unfolding.h"

namespace caniwin {

TreeForm formToShow(TreeForm form, const Answers& answers) {
    return form == TreeForm::Strategy && answers.areHidden ? TreeForm::Every : form;
}

GameTree treeToShow(const Solution& solution, const Picks& root, const TreeState& state,
                    const Answers& answers) {
    const TreeForm form = formToShow(state.form, answers);
    // What was expanded in a strategy traces that strategy in any form.
    if (form != state.form)
        return GameTree::of(solution, root, form, {});

    const auto below = state.expanded.lower_bound(root);
    const bool isUntouched = below == state.expanded.end() || !startsWith(*below, root);
    if (!isUntouched || answers.areHidden)
        return GameTree::of(solution, root, form, state.expanded);

    // As much as stays readable in a small panel.
    const std::size_t breadth = solution.rules().legalPicks(solution.rules().replay(root)).size();
    return GameTree::alongBestLine(solution, root, form, breadth <= 7 ? 2 : breadth <= 12 ? 1 : 0);
}

TreeState stateShowing(const GameTree& tree, TreeState state) {
    state.form = tree.form();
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
