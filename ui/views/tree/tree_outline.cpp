#include "ui/views/tree/tree_outline.h"

#include "core/analysis/tree/tree_wording.h"
#include "ui/figures/drawing/text.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>

namespace caniwin {

TreeOutline::TreeOutline(ShownTree& shown)
    : shown_(shown), model_(new OutlineModel(shown.document().style(), this)) {
    setObjectName("treeOutline");
    setAccessibleName(tr("Game tree outline"));
    setModel(model_);
    setUniformRowHeights(true);
    setAllColumnsShowFocus(true);
    setExpandsOnDoubleClick(false);
    setMouseTracking(true);
    setFrameShape(NoFrame);
    header()->setStretchLastSection(false);
    header()->setSectionsMovable(false);
    header()->setSectionResizeMode(OutlineModel::PickColumn, QHeaderView::Stretch);

    connect(this, &QTreeView::expanded, this, &TreeOutline::requestExpansion);
    connect(this, &QTreeView::collapsed, this, &TreeOutline::requestExpansion);
    // Queued like those, since it may replace the tree.
    connect(this, &QTreeView::doubleClicked, this, [this](const QModelIndex& index) {
        QMetaObject::invokeMethod(
            this,
            [this, tree = shown_.tree(), id = model_->nodeOf(index)] {
                if (tree == shown_.tree())
                    shown_.document().game().show(tree->picksTo(id));
            },
            Qt::QueuedConnection);
    });
    connect(selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this](const QModelIndex& index) {
                if (!isFollowing_ && index.isValid())
                    shown_.setCurrent(model_->nodeOf(index));
            });
    connect(&shown, &ShownTree::changed, this, &TreeOutline::followTree);
    connect(&shown, &ShownTree::currentChanged, this, &TreeOutline::followCurrent);
    connect(&shown.document(), &Document::styleChanged, this, &TreeOutline::followStyle);
    connect(&shown.document(), &Document::hoverChanged, viewport(), qOverload<>(&QWidget::update));
    followTree();
}

void TreeOutline::requestExpansion(const QModelIndex& index) {
    if (isFollowing_)
        return;
    // The view is still in the middle of its own work, and the model must not reset under it.
    QMetaObject::invokeMethod(
        this,
        [this, tree = shown_.tree(), id = model_->nodeOf(index), wanted = isExpanded(index)] {
            if (tree != shown_.tree() || wanted == (*tree)[id].isExpanded())
                return;
            shown_.toggle(id);
            // Refused at the limit, or the root, which stays expanded.
            if (tree == shown_.tree())
                followTree();
        },
        Qt::QueuedConnection);
}

void TreeOutline::followTree() {
    const QScopedValueRollback following(isFollowing_, true);
    const int scrolled = verticalScrollBar()->value();
    const GameTreePtr& tree = shown_.tree();
    model_->setTree(tree);
    followStyle();
    if (!tree)
        return;
    for (NodeId id = 0; id < tree->size(); ++id)
        if ((*tree)[id].isExpanded())
            expand(model_->indexOf(id));
    if (isVisible()) {
        executeDelayedItemsLayout();
        verticalScrollBar()->setValue(scrolled);
    }
    followCurrent();
}

void TreeOutline::followStyle() {
    const Style& style = shown_.document().style();
    const Rules& rules = shown_.document().game().rules();
    scheduleDelayedItemsLayout();
    setIconSize(QSize(1, 1) * qRound(style.em * 0.85));
    setIndentation(qRound(style.em * 1.3));
    const auto setWidth = [&](int column, double width) {
        setColumnWidth(column, qRound(width + style.em * 2));
    };
    setWidth(OutlineModel::TotalColumn, style.em * 6.5);
    setWidth(OutlineModel::WinnerColumn, style.em * 8.5);
    setWidth(OutlineModel::PicksColumn, style.em * 7.5);
    setWidth(OutlineModel::MaskColumn,
             std::max(style.em * 3, textWidth(maskText(rules, {}), style.fixedFont())));
    setColumnHidden(OutlineModel::MaskColumn, shown_.masks() == Masks::Hidden || !hasMasks(rules));
}

void TreeOutline::followCurrent() {
    if (!shown_.tree() ||
        (currentIndex().isValid() && model_->nodeOf(currentIndex()) == shown_.current()))
        return;
    const QScopedValueRollback following(isFollowing_, true);
    setCurrentIndex(model_->indexOf(shown_.current()));
}

void TreeOutline::drawRow(QPainter* painter, const QStyleOptionViewItem& option,
                          const QModelIndex& index) const {
    QTreeView::drawRow(painter, option, index);
    if (shown_.tree() && shown_.hovered() == model_->nodeOf(index))
        painter->fillRect(0, option.rect.top(), 3, option.rect.height(),
                          shown_.document().style().theme.accent);
}

void TreeOutline::paintEvent(QPaintEvent* event) {
    QTreeView::paintEvent(event);
    if (shown_.tree())
        return;
    const Style& style = shown_.document().style();
    QPainter painter(viewport());
    drawWrappedText(painter, QRectF(viewport()->rect()).adjusted(20, style.em * 2, -20, 0),
                    shown_.document().game().whyUnsolved(), style.font(), style.theme.mutedText,
                    Qt::AlignHCenter);
}

void TreeOutline::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Space && shown_.tree())
        shown_.toggle(shown_.current());
    else
        QTreeView::keyPressEvent(event);
}

void TreeOutline::mouseMoveEvent(QMouseEvent* event) {
    QTreeView::mouseMoveEvent(event);
    const QModelIndex index = indexAt(event->position().toPoint());
    shown_.hover(index.isValid() ? std::optional(model_->nodeOf(index)) : std::nullopt);
}

void TreeOutline::leaveEvent(QEvent* /*event*/) {
    shown_.hover(std::nullopt);
}

} // namespace caniwin
