#include "core/analysis/tree/tree_dot.h"

#include "core/analysis/explain/wording.h"
#include "core/analysis/tree/tree_wording.h"

namespace caniwin {
namespace {

/// A translation may hold quotes.
std::string escapedForDot(std::string_view text) {
    std::string escaped;
    for (const char character : text)
        escaped += character == '"' || character == '\\' ? std::string{'\\', character}
                                                         : std::string{character};
    return escaped;
}

std::string dotAttributes(const GameTree& tree, const TreeNode& node, const DotOptions& options) {

    std::string text =
        concat("label=\"", node.position.runningTotal(), "\\n",
               node.isHidden ? "?" : escapedForDot(verdict(node.value, node.position.toMove())));
    const std::string mask = options.showsMasks ? maskText(tree.rules(), node.position) : "";
    text += mask.empty() ? "\"" : concat("\\n", mask, "\"");
    if (node.winner() == Player::First)
        text += concat(", style=filled, fillcolor=\"", options.firstFill, "\"");
    if (node.winner() == Player::Second)
        text += concat(", style=\"filled,rounded\", fillcolor=\"", options.secondFill, "\"");
    return text;
}

} // namespace

std::string treeDot(const Shown<GameTree>& tree, const DotOptions& options) {
    const std::string form =
        phrase(tree.root().empty() ? translate("Tree", "%1: %2", "a form of the tree, and its size")
                                   : translate("Tree", "%1 after %3: %2",
                                               "a form of the tree, its size, and a line of picks"),
               formTitle(tree.form()), treeSummary(tree), picksText(tree.root()));
    std::string dot =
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
