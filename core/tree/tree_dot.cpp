#include "core/tree/tree_dot.h"

#include "core/explain/wording.h"
#include "core/tree/tree_wording.h"

namespace caniwin {
namespace {

std::string dotAttributes(const GameTree& tree, const TreeNode& node, const DotOptions& options) {
    const bool isShown = options.answers.shows(node.position);
    std::string text = concat("label=\"", node.position.runningTotal(), "\\n",
                              isShown ? verdict(node.value, node.position.toMove()) : "?");
    const std::string mask = options.showsMasks ? maskText(tree.rules(), node.position) : "";
    text += mask.empty() ? "\"" : concat("\\n", mask, "\"");
    if (isShown && node.winner() == Player::First)
        text += concat(", style=filled, fillcolor=\"", options.firstFill, "\"");
    if (isShown && node.winner() == Player::Second)
        text += concat(", style=\"filled,rounded\", fillcolor=\"", options.secondFill, "\"");
    return text;
}

} // namespace

std::string treeDot(const GameTree& tree, const DotOptions& options) {
    std::string dot = concat(
        "digraph game {\n  graph [label=\"", gameTitle(tree.rules()), "\\n", formTitle(tree.form()),
        tree.root().empty() ? "" : " after " + picksText(tree.root()), ": ", treeSummary(tree),
        "\", labelloc=t, fontname=Helvetica",
        tree.form() == TreeForm::Merged ? "" : ", ordering=out",
        "];\n  node [shape=box, fontname=Helvetica];\n  edge [fontname=Helvetica];\n");
    for (NodeId id = 0; id < tree.size(); ++id)
        dot += concat("  n", id, " [", dotAttributes(tree, tree[id], options), "];\n");
    for (const TreeEdge& edge : tree.edges())
        dot +=
            concat("  n", edge.from, " -> n", edge.to, " [label=\"", edge.pick, "\"",
                   edge.isOnBestLine && !options.answers.areHidden ? ", penwidth=3" : "", "];\n");
    return dot + "}\n";
}

} // namespace caniwin
