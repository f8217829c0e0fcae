#pragma once

#include "ui/figures/labels/label_layout.h"
#include "ui/views/tree/shown_tree.h"
#include "ui/views/tree/tree_picture.h"
#include "ui/views/tree/tree_viewport.h"

#include <QWidget>

namespace caniwin {

class LabelEditor;

/// The tree as a drawing that can be zoomed, panned and unfolded.
class TreeCanvas : public QWidget {
    Q_OBJECT
public:
    static constexpr double zoomStep = 1.3;

    explicit TreeCanvas(ShownTree& shown);

    /// In the widget; empty if the node is not in the tree.
    QRectF rectOf(const Picks& picks) const;

    void writeLabel(const Picks& picks);
    void fit();
    /// About the current node if it is in view, else about the middle.
    void zoom(double factor);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void followLabels();
    LabelLayout labelLayout() const;
    void followTree();
    void followStyle();
    void followCurrent();
    /// The user has moved the view, so a resize no longer fits it.
    void viewMoved();
    /// For a change to more than the view.
    void redraw();
    void toggle(NodeId id);
    std::optional<NodeId> nodeAt(const QPointF& point) const;
    std::optional<NodeId> neighbour(NodeId id, int arrowKey) const;
    void drawMarks(QPainter& painter) const;
    double usualScale() const { return shown_.document().style().em / TreeScene::em; }

    ShownTree& shown_;
    LabelEditor* labels_;
    /// Empty while there is no tree.
    std::optional<TreeViewport> viewport_;
    bool isFitted_ = true;
    double fittedEm_ = 0;
    /// While a node is being toggled.
    std::optional<Picks> anchor_;
    /// The node of the last click, in case it turns out to be half of a double click.
    std::optional<Picks> clicked_;
    /// While the left button is down.
    std::optional<QPointF> grip_;
    bool isDragging_ = false;
    /// Both are kept, so that hovering over thousands of nodes stays smooth.
    TreePicture picture_;
    std::optional<LabelLayout> placedLabels_;
};

} // namespace caniwin
