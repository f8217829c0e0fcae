#include "ui/views/tree/shown_tree.h"

#include "core/analysis/tree/tree_wording.h"
#include "core/analysis/tree/unfolding.h"

namespace caniwin {

ShownTree::ShownTree(Document& document, QObject* parent) : QObject(parent), document_(document) {
    connect(&document.game(), &Game::changed, this, &ShownTree::refresh);
    connect(&document, &Document::treeChanged, this, &ShownTree::refresh);
    connect(&document, &Document::styleChanged, this, &ShownTree::refresh);
    refresh();
}

Picks ShownTree::root() const {
    return document_.tree().root.value_or(document_.game().picks());
}

SolutionPtr ShownTree::solution() const {
    const auto position = positionAfter(document_.game().rules(), root());
    return position ? document_.game().solutionFor(*position) : nullptr;
}

void ShownTree::refresh() {
    const SolutionPtr source = solution();
    const Answers& answers = document_.style().answers;
    if (tree_ && source && source == madeFrom_.lock() && tree_->root() == root() &&
        state_ == document_.tree() && answers_ == answers)
        return;
    madeFrom_ = source;
    state_ = document_.tree();
    answers_ = answers;
    if (!source)
        current_.clear();
    tree_ =
        source
            ? std::make_shared<const Shown<GameTree>>(treeToShow(*source, root(), state_, answers))
            : nullptr;
    emit changed();
}

void ShownTree::setCurrent(NodeId id) {
    if (id == current())
        return;
    current_ = tree_->picksTo(id);
    emit currentChanged();
}

std::optional<NodeId> ShownTree::hovered() const {
    const auto& picks = document_.hover().picks;
    return picks ? tree_->find(*picks) : std::nullopt;
}

void ShownTree::hover(std::optional<NodeId> id) {
    document_.setHover({{}, id ? std::optional(tree_->picksTo(*id)) : std::nullopt});
}

void ShownTree::toggle(NodeId id) {
    current_ = tree_->picksTo(id);
    if ((*tree_)[id].hasPicks && id != GameTree::rootId) {
        const TreeState state = stateToggling(*tree_, id, document_.tree());
        // Making room would fold nodes elsewhere, behind the user's back.
        const GameTree next = GameTree::of(*solution(), root(), state.form, state.expanded);
        if ((*tree_)[id].isFolded() && next.isCutShort())
            document_.say(phrase(
                tr("The tree is at its limit of %1. Collapse a branch, or choose a deeper root."),
                limitReached(next)));
        else
            document_.setTree(state);
    }
    emit currentChanged();
}

void ShownTree::setRoot(const std::optional<Picks>& root) {
    if (root)
        document_.game().rules().replay(*root);
    TreeState state = document_.tree();
    state.root = root;
    document_.setTree(state);
}

void ShownTree::setForm(TreeForm form) {
    TreeState state = document_.tree();
    // A tree that was expanded to a depth stays so, though the new form has other nodes.
    if (tree_ && tree_->depth() > 1 && tree_->isEvenlyExpanded() &&
        (state.depth || state.expanded.contains(root())) && formToShow(form, answers_) == form) {
        show(GameTree::toDepth(*solution(), root(), form, tree_->depth()));
        return;
    }
    // What was expanded in a strategy would give that strategy away.
    if (formToShow(state.form, answers_) != state.form)
        state.expanded.clear();
    state.form = form;
    document_.setTree(state);
}

void ShownTree::expandToDepth(int depth) {
    if (tree_)
        show(GameTree::toDepth(*solution(), root(), tree_->form(), depth));
}

void ShownTree::show(const GameTree& tree) {
    TreeState state = stateShowing(tree, document_.tree());
    if (tree.isCutShort()) {
        // Asking for the first node that did not fit keeps the tree cut short, so it says so.
        state = stateToggling(tree, *tree.firstCutOff(), state);
        document_.say(phrase(tr("Expanding stopped at the limit of %1, at depth %2."),
                             limitReached(tree), tree.depth()));
    }
    document_.setTree(state);
}

} // namespace caniwin
