#include "ui/views/tree/outline_model.h"

#include "core/analysis/explain/wording.h"
#include "core/analysis/tree/tree_wording.h"
#include "ui/figures/tree/tree_painter.h"

namespace caniwin {

// An index's internal id is 0 for the root's row, and otherwise 1 more than its edge.

void OutlineModel::setTree(GameTreePtr tree) {
    beginResetModel();
    tree_ = std::move(tree);
    endResetModel();
}

const TreeEdge* OutlineModel::edgeOf(const QModelIndex& index) const {
    return index.internalId() == 0 ? nullptr : &tree_->edges()[index.internalId() - 1];
}

NodeId OutlineModel::nodeOf(const QModelIndex& index) const {
    const TreeEdge* edge = edgeOf(index);
    return edge != nullptr ? edge->to : GameTree::rootId;
}

QModelIndex OutlineModel::indexOf(NodeId id) const {
    const auto& arrival = (*tree_)[id].arrival;
    if (!arrival)
        return index(0, 0);
    const EdgeId first = (*tree_)[*tree_->parentOf(id)].firstEdge;
    return createIndex(static_cast<int>(*arrival - first), 0, *arrival + 1);
}

bool OutlineModel::isRepeat(const QModelIndex& index) const {
    return index.internalId() != indexOf(nodeOf(index)).internalId();
}

QModelIndex OutlineModel::index(int row, int column, const QModelIndex& parent) const {
    if (!hasIndex(row, column, parent))
        return {};
    return createIndex(row, column,
                       parent.isValid()
                           ? (*tree_)[nodeOf(parent)].firstEdge + static_cast<EdgeId>(row) + 1
                           : EdgeId{0});
}

QModelIndex OutlineModel::parent(const QModelIndex& index) const {
    const TreeEdge* edge = edgeOf(index);
    return edge != nullptr ? indexOf(edge->from) : QModelIndex();
}

int OutlineModel::rowCount(const QModelIndex& parent) const {
    if (!hasChildren(parent))
        return 0;
    return parent.isValid() ? static_cast<int>((*tree_)[nodeOf(parent)].edgeCount) : 1;
}

bool OutlineModel::hasChildren(const QModelIndex& parent) const {
    if (!parent.isValid())
        return tree_ != nullptr;
    return parent.column() == 0 && !isRepeat(parent) && (*tree_)[nodeOf(parent)].hasPicks;
}

QString OutlineModel::textOf(const QModelIndex& index) const {
    const TreeNode& node = (*tree_)[nodeOf(index)];

    switch (index.column()) {
    case PickColumn: {
        const TreeEdge* edge = edgeOf(index);
        if (edge == nullptr)
            return tree_->root().empty() ? picksText({})
                                         : phrase(tr("After %1"), picksText(tree_->root()));
        const QString pick =
            phrase(node.position.toMove() == Player::Second ? tr("First player picks %1")
                                                            : tr("Second player picks %1"),
                   edge->pick);
        return isRepeat(index) ? phrase(tr("%1 (same as %2)", "a pick, and another line of picks"),
                                        pick, picksText(tree_->picksTo(edge->to)))
                               : pick;
    }
    case TotalColumn:
        return grouped(node.position.runningTotal());
    case WinnerColumn:
        if (node.isHidden)
            return "?";
        return node.winner() ? playerName(*node.winner()) : tr("Nobody");
    case PicksColumn:
        if (node.isHidden)
            return "?";
        return node.value.picks ? grouped(*node.value.picks) : QString();
    default:
        return maskText(tree_->rules(), node.position);
    }
}

QVariant OutlineModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const TreeNode& node = (*tree_)[nodeOf(index)];
    const TreeEdge* edge = edgeOf(index);
    switch (role) {
    case Qt::DisplayRole:
        return textOf(index);
    case Qt::ToolTipRole:
    case Qt::AccessibleDescriptionRole:
        return describeNode(*tree_, nodeOf(index));
    case Qt::DecorationRole:
        if (index.column() == WinnerColumn)
            return fillOf(shadeOf(node), style_.theme);
        return {};
    case Qt::FontRole:
        if (index.column() == MaskColumn)
            return style_.fixedFont();
        return style_.font(1, edge != nullptr && edge->isOnBestLine ? QFont::Bold : QFont::Normal);
    case Qt::ForegroundRole:
        return isRepeat(index) ? style_.theme.mutedText : style_.theme.text;
    default:
        return {};
    }
}

QVariant OutlineModel::headerData(int section, Qt::Orientation orientation, int role) const {
    const std::array titles{tr("Pick"), tr("Running total"), tr("Winner"), tr("Picks to the end"),
                            tr("Mask")};
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole || section < 0 ||
        section >= ColumnCount)
        return {};
    return titles.at(static_cast<std::size_t>(section));
}

} // namespace caniwin
