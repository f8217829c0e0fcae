#include "ui/views/tree/tree_outline.h"

#include "core/analysis/explain/wording.h"
#include "core/analysis/tree/tree_wording.h"
#include "ui/figures/drawing/text.h"
#include "ui/figures/tree/tree_painter.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>

namespace caniwin {
namespace {

enum OutlineColumn : std::uint8_t {
    PickColumn,
    TotalColumn,
    WinnerColumn,
    PicksColumn,
    MaskColumn
};

/// Its words are made when they are asked for, since a tree has thousands of rows.
class OutlineRow : public QTreeWidgetItem {
public:
    /// The root's has no edge.
    OutlineRow(GameTreePtr tree, std::optional<EdgeId> edge, const Style& style)
        : tree_(std::move(tree)), edge_(edge), style_(style) {
        if (node().hasPicks && !isRepeat())
            setChildIndicatorPolicy(ShowIndicator);
    }

    NodeId id() const { return edge_ ? edge().to : GameTree::rootId; }
    bool isRepeat() const { return edge_ != node().arrival; }

    QVariant data(int column, int role) const override {
        switch (role) {
        case Qt::DisplayRole:
            return textOf(column);
        case Qt::ToolTipRole:
        case Qt::AccessibleDescriptionRole:
            return describeNode(*tree_, id());
        case Qt::DecorationRole:
            return column == WinnerColumn ? fillOf(shadeOf(node()), style_.theme) : QVariant();
        case Qt::FontRole:
            if (column == MaskColumn)
                return style_.fixedFont();
            return style_.font(1, edge_ && edge().isOnBestLine ? QFont::Bold : QFont::Normal);
        case Qt::ForegroundRole:
            return isRepeat() ? style_.theme.mutedText : style_.theme.text;
        default:
            return {};
        }
    }

private:
    const TreeEdge& edge() const { return tree_->edges()[*edge_]; }
    const TreeNode& node() const { return (*tree_)[id()]; }

    QString pickText() const {
        if (!edge_)
            return tree_->root().empty()
                       ? picksText({})
                       : phrase(TreeOutline::tr("After %1"), picksText(tree_->root()));
        QString pick = phrase(node().position.toMove() == Player::Second
                                  ? TreeOutline::tr("First player picks %1")
                                  : TreeOutline::tr("Second player picks %1"),
                              edge().pick);
        if (!isRepeat())
            return pick;
        return phrase(TreeOutline::tr("%1 (same as %2)", "a pick, and another line of picks"), pick,
                      picksText(tree_->picksTo(id())));
    }

    QString textOf(int column) const {
        if (node().isHidden && (column == WinnerColumn || column == PicksColumn))
            return "?";
        switch (column) {
        case PickColumn:
            return pickText();
        case TotalColumn:
            return grouped(node().position.runningTotal());
        case WinnerColumn:
            return node().winner() ? playerName(*node().winner()) : TreeOutline::tr("Nobody");
        case PicksColumn:
            return node().value.picks ? grouped(*node().value.picks) : QString();
        default:
            return maskText(tree_->rules(), node().position);
        }
    }

    GameTreePtr tree_;
    std::optional<EdgeId> edge_;
    const Style& style_;
};

} // namespace

TreeOutline::TreeOutline(ShownTree& shown) : shown_(shown) {
    setObjectName("treeOutline");
    setAccessibleName(tr("Game tree outline"));
    setHeaderLabels(
        {tr("Pick"), tr("Running total"), tr("Winner"), tr("Picks to the end"), tr("Mask")});
    setUniformRowHeights(true);
    setAllColumnsShowFocus(true);
    setExpandsOnDoubleClick(false);
    setMouseTracking(true);
    setFrameShape(NoFrame);
    header()->setStretchLastSection(false);
    header()->setSectionsMovable(false);
    header()->setSectionResizeMode(PickColumn, QHeaderView::Stretch);

    connect(this, &QTreeWidget::expanded, this, &TreeOutline::requestExpansion);
    connect(this, &QTreeWidget::collapsed, this, &TreeOutline::requestExpansion);
    // Queued like those, since it may replace the tree.
    connect(this, &QTreeWidget::doubleClicked, this, [this](const QModelIndex& index) {
        QMetaObject::invokeMethod(
            this,
            [this, tree = shown_.tree(), id = nodeOf(index)] {
                if (tree == shown_.tree())
                    shown_.document().game().show(tree->picksTo(id));
            },
            Qt::QueuedConnection);
    });
    connect(selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this](const QModelIndex& index) {
                if (!isFollowing_ && index.isValid())
                    shown_.setCurrent(nodeOf(index));
            });
    connect(&shown, &ShownTree::changed, this, &TreeOutline::followTree);
    connect(&shown, &ShownTree::currentChanged, this, &TreeOutline::followCurrent);
    connect(&shown.document(), &Document::styleChanged, this, &TreeOutline::followStyle);
    connect(&shown.document(), &Document::hoverChanged, viewport(), qOverload<>(&QWidget::update));
    followTree();
}

NodeId TreeOutline::nodeOf(const QModelIndex& index) const {
    return static_cast<OutlineRow*>(itemFromIndex(index))->id();
}

void TreeOutline::makeRows(const GameTreePtr& tree) {
    const Style& style = shown_.document().style();
    rows_.resize(tree->size());
    rows_[GameTree::rootId] = new OutlineRow(tree, std::nullopt, style);
    for (EdgeId edge = 0; edge < tree->edges().size(); ++edge) {
        auto* row = new OutlineRow(tree, edge, style);
        rows_[tree->edges()[edge].from]->addChild(row);
        if (!row->isRepeat())
            rows_[row->id()] = row;
    }
    // Last, so that the view hears of one row and not of each.
    addTopLevelItem(rows_[GameTree::rootId]);
}

void TreeOutline::requestExpansion(const QModelIndex& index) {
    if (isFollowing_)
        return;
    // The view is still in the middle of its own work, and its rows must not go from under it.
    QMetaObject::invokeMethod(
        this,
        [this, tree = shown_.tree(), id = nodeOf(index), wanted = isExpanded(index)] {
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
    clear();
    followStyle();
    if (!tree)
        return;
    makeRows(tree);
    for (NodeId id = 0; id < tree->size(); ++id)
        if ((*tree)[id].isExpanded())
            expandItem(rows_[id]);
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
    setWidth(TotalColumn, style.em * 6.5);
    setWidth(WinnerColumn, style.em * 8.5);
    setWidth(PicksColumn, style.em * 7.5);
    setWidth(MaskColumn, std::max(style.em * 3, textWidth(maskText(rules, {}), style.fixedFont())));
    setColumnHidden(MaskColumn, shown_.masks() == Masks::Hidden || !hasMasks(rules));
}

void TreeOutline::followCurrent() {
    if (!shown_.tree() || (currentIndex().isValid() && nodeOf(currentIndex()) == shown_.current()))
        return;
    const QScopedValueRollback following(isFollowing_, true);
    setCurrentItem(rows_[shown_.current()], PickColumn);
}

void TreeOutline::drawRow(QPainter* painter, const QStyleOptionViewItem& option,
                          const QModelIndex& index) const {
    QTreeWidget::drawRow(painter, option, index);
    if (shown_.tree() && shown_.hovered() == nodeOf(index))
        painter->fillRect(0, option.rect.top(), 3, option.rect.height(),
                          shown_.document().style().theme.accent);
}

void TreeOutline::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Space && shown_.tree())
        shown_.toggle(shown_.current());
    else
        QTreeWidget::keyPressEvent(event);
}

void TreeOutline::mouseMoveEvent(QMouseEvent* event) {
    QTreeWidget::mouseMoveEvent(event);
    const QModelIndex index = indexAt(event->position().toPoint());
    shown_.hover(index.isValid() ? std::optional(nodeOf(index)) : std::nullopt);
}

void TreeOutline::leaveEvent(QEvent* /*event*/) {
    shown_.hover(std::nullopt);
}

} // namespace caniwin
