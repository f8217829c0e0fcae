#include "core/analysis/tree/tree_wording.h"

#include "core/analysis/explain/wording.h"

namespace caniwin {

QString formTitle(TreeForm form) {
    return form == TreeForm::Strategy ? translate("Tree", "Winning strategy")
           : form == TreeForm::Merged ? translate("Tree", "Merged", "a form of the tree")
                                      : translate("Tree", "Every pick", "a form of the tree");
}

QString picksText(const Picks& picks) {
    constexpr std::size_t shownAtEachEnd = 5;
    constexpr auto arrow = " → ";
    if (picks.empty())
        return translate("Tree", "Start", "the position before any pick");
    if (picks.size() <= 2 * shownAtEachEnd + 2)
        return joined(picks, arrow);
    return concat(joined(std::span(picks).first(shownAtEachEnd), arrow), arrow, "…", arrow,
                  joined(std::span(picks).last(shownAtEachEnd), arrow));
}

QString shortVerdict(const TreeNode& node) {
    if (!node.winner())
        return node.isHidden ? "?" : translate("Tree", "nobody", "who wins");
    const Player winner = *node.winner();
    if (!node.value.picks)
        return byPlayer(winner, translate("Tree", "1st wins", "in a small box"),
                        translate("Tree", "2nd wins", "in a small box"));
    if (node.value.picks == 0)
        return byPlayer(winner, translate("Tree", "1st won", "in a small box"),
                        translate("Tree", "2nd won", "in a small box"));
    return phrase(
        byPlayer(winner, translate("Tree", "1st in %1", "wins in that many picks; in a small box"),
                 translate("Tree", "2nd in %1", "wins in that many picks; in a small box")),
        *node.value.picks);
}

QString shortestVerdict(const TreeNode& node) {
    if (!node.winner())
        return shortVerdict(node);
    if (!node.value.picks)
        return translate("Tree", "wins", "in a small box of the winner's colour");
    if (node.value.picks == 0)
        return translate("Tree", "won", "in a small box of the winner's colour");
    return phrase(byPlayer(*node.winner(),
                           translate("Tree", "in %1",
                                     "the first player wins in that many picks; in a small box"),
                           translate("Tree", "in %1",
                                     "the second player wins in that many picks; in a small box")),
                  *node.value.picks);
}

QString repeatName(int group) {
    return (group >= 26 ? repeatName(group / 26 - 1) : "") + static_cast<char>('A' + group % 26);
}

bool hasMasks(const Rules& rules) {
    return !rules.pool().copies().isUnlimited();
}

QString maskText(const Rules& rules, const Position& position) {
    if (!hasMasks(rules))
        return {};
    std::vector<int> counts;
    for (std::size_t index = rules.pool().numbers().size(); index-- > 0;)
        counts.push_back(position.taken(index));
    return joined(counts, rules.pool().copies().count() > 9 ? "." : "");
}

QString describeNode(const Shown<GameTree>& tree, NodeId id) {
    const TreeNode& node = tree[id];
    const Player toMove = node.position.toMove();
    return paragraph(
        {phrase(translate("Tree", "%1: running total %2.", "%1 is a line of picks"),
                picksText(tree.picksTo(id)), grouped(node.position.runningTotal())),
         node.hasPicks ? byPlayer(toMove, translate("Tree", "First player to pick."),
                                  translate("Tree", "Second player to pick."))
                       : "",
         node.isHidden ? translate("Tree", "Answer hidden.")
                       : sentence(verdict(node.value, toMove)),
         node.repeatGroup
             ? phrase(translate("Tree", "Other orders of picks lead here too: position %1."),
                      repeatName(*node.repeatGroup))
             : ""});
}

QString limitReached(const GameTree& tree) {
    using limits::treeEdges, limits::treeNodes;
    return tree.isAtEdgeLimit() ? translate("Tree", "%n edges", "%n edge", treeEdges)
                                : translate("Tree", "%n nodes", "%n node", treeNodes);
}

QString treeSummary(const GameTree& tree) {
    QString text = translate("Tree", "%n nodes", "%n node", tree.nodes().size());
    if (tree.form() == TreeForm::Merged) {
        const std::int64_t saved = tree.nodesSaved();
        text = phrase(saved == GameTree::countless
                          ? translate("Tree", "%1; merging saved at least %2", "%1 counts nodes")
                          : translate("Tree", "%1; merging saved %2", "%1 counts nodes"),
                      text, grouped(saved));
    }
    if (tree.isCutShort())
        text = phrase(translate("Tree", "%1; stopped at the limit of %2", "%1 counts nodes"), text,
                      tree.isAtEdgeLimit() ? limitReached(tree) : grouped(limits::treeNodes));
    return text;
}

} // namespace caniwin
