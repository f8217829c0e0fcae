#pragma once

#include "ui/views/tree/outline_model.h"
#include "ui/views/tree/shown_tree.h"
#include "ui/widgets/announcement.h"

#include <QTreeView>

namespace caniwin {

/// The tree as rows of text.
class TreeOutline : public FollowingView<QTreeView> {
    Q_OBJECT
public:
    explicit TreeOutline(ShownTree& shown);

protected:
    void drawRow(QPainter* painter, const QStyleOptionViewItem& option,
                 const QModelIndex& index) const override;
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    void followTree();
    void followStyle();
    void followCurrent();
    void requestExpansion(const QModelIndex& index);

    ShownTree& shown_;
    OutlineModel* model_;
    /// While the view is being brought in line with the tree, its signals are not gestures.
    bool isFollowing_ = false;
};

} // namespace caniwin
