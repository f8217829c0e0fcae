#pragma once

#include "ui/document/document.h"
#include "ui/figures/tree/tree_scene.h"

namespace caniwin {

/// The tree that the document calls for, and what can be done to it. The drawing and the outline
/// both show this one and send their gestures here.
class ShownTree : public QObject {
    Q_OBJECT
public:
    ShownTree(Document& document, QObject* parent);

    Document& document() const { return document_; }
    /// With the hidden answers taken out. Null while the root is unsolved.
    const GameTreePtr& tree() const { return tree_; }
    Picks root() const;
    /// Covers the root, or is null.
    SolutionPtr solution() const;
    Masks masks() const { return document_.tree().showsMasks ? Masks::Shown : Masks::Hidden; }

    /// Where the keyboard is. These and the next need a tree.
    NodeId current() const { return tree_->nearest(current_); }
    void setCurrent(NodeId id);
    /// Here or in any other view.
    std::optional<NodeId> hovered() const;
    void hover(std::optional<NodeId> id);
    void toggle(NodeId id);

    /// Empty to follow the board. Throws an InputError if a pick is illegal.
    void setRoot(const std::optional<Picks>& root);
    void setForm(TreeForm form);
    void expandToDepth(int depth);

signals:
    /// Another tree, or the same with or without masks.
    void changed();
    void currentChanged();

private:
    void refresh();
    void show(const GameTree& tree);

    Document& document_;
    GameTreePtr tree_;
    Picks current_;

    /// What the tree was made from. The pointer is weak so as not to keep a large table alive.
    std::weak_ptr<const Solution> madeFrom_;
    TreeState state_;
    Answers answers_;
};

} // namespace caniwin
