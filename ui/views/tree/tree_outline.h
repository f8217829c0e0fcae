#pragma once

#include "ui/views/tree/shown_tree.h"
#include "ui/widgets/announcement.h"

#include <QTreeWidget>

namespace caniwin {

/// The tree as rows of text: one for the root, and one for each edge. The rows under a folded node
/// come with the next tree. In the merged form, later ways to a node refer to the first.
class TreeOutline : public FollowingView<QTreeWidget> {
    Q_OBJECT
public:
    explicit TreeOutline(ShownTree& shown);

protected:
    void drawRow(QPainter* painter, const QStyleOptionViewItem& option,
                 const QModelIndex& index) const override;
    void keyPressEvent(QKeyEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    NodeId nodeOf(const QModelIndex& index) const;
    void makeRows(const GameTreePtr& tree);
    void followTree();
    void followStyle();
    void followCurrent();
    void requestExpansion(const QModelIndex& index);

    ShownTree& shown_;
    /// By node, the row of the first way to it.
    std::vector<QTreeWidgetItem*> rows_;
    /// While the view is being brought in line with the tree, its signals are not gestures.
    bool isFollowing_ = false;
};

} // namespace caniwin
