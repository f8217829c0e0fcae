#include "core/analysis/tree/tree_dot.h"

#include "core/analysis/explain/wording.h"
#include "core/analysis/tree/tree_wording.h"

namespace caniwin {
namespace {

/// A translation may hold quotes.
QString escapedForDot(QString text) {
    return text.replace('\\', "\\\\").replace('"', "\\\"");
}

QString dotAttributes(const GameTree& tree, const TreeNode& node, const DotOptions& options) {

    QString text =
        concat("label=\"", node.position.runningTotal(), "\\n",
               node.isHidden ? "?" : escapedForDot(verdict(node.value, node.position.toMove())));
    const QString mask = options.showsMasks ? maskText(tree.rules(), node.position) : "";
    text += mask.isEmpty() ? "\"" : concat("\\n", mask, "\"");
    if (node.winner() == Player::First)
        text += concat(", style=filled, fillcolor=\"", options.firstFill, "\"");
    if (node.winner() == Player::Second)
        text += concat(", style=\"filled,rounded\", fillcolor=\"", options.secondFill, "\"");
    return text;
}

} // namespace

QString treeDot(const Shown<GameTree>& tree, const DotOptions& options) {
    const QString form =
        phrase(tree.root().empty() ? translate("Tree", "%1: %2", "a form of the tree, and its size")
                                   : translate("Tree", "%1 after %3: %2",
                                               "a form of the tree, its size, and a line of picks"),
               formTitle(tree.form()), treeSummary(tree), picksText(tree.root()));
    QString dot =
        concat("digraph game {\n  graph [label=\"", escapedForDot(gameTitle(tree.rules())), "\\n",
               escapedForDot(form), "\", labelloc=t, fontname=Helvetica",
               tree.form() == TreeForm::Merged ? "" : ", ordering=out",
               "];\n  node [shape=box, fontname=Helvetica];\n  edge [fontname=Helvetica];\n");
    for (NodeId id = 0; id < tree.size(); ++id)
        dot += concat("  n", id, " [", dotAttributes(tree, tree[id], options), "];\n");
    for (const TreeEdge& edge : tree.edges())
        dot += concat("  n", edge.from, " -> n", edge.to, " [label=\"", edge.pick, "\"",
                      edge.isOnBestLine ? ", penwidth=3" : "", "];\n");
    return dot + "}\n";
}

} // namespace caniwin
