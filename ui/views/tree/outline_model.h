#pragma once

#include "ui/figures/style.h"
#include "ui/figures/tree/tree_scene.h"

#include <QAbstractItemModel>

namespace caniwin {

/// A row for the root and one for each edge. A folded node has children but no rows for them: they
/// come with the next tree. In the merged form, later ways to a node refer to the first.
class OutlineModel : public QAbstractItemModel {
    Q_OBJECT
public:
    enum Column { PickColumn, TotalColumn, WinnerColumn, PicksColumn, MaskColumn, ColumnCount };

    OutlineModel(const Style& style, QObject* parent) : QAbstractItemModel(parent), style_(style) {}

    /// The tree may be null.
    void setTree(GameTreePtr tree);

    NodeId nodeOf(const QModelIndex& index) const;
    QModelIndex indexOf(NodeId id) const;

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& index) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& /*parent*/ = {}) const override { return ColumnCount; }
    bool hasChildren(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role = Qt::DisplayRole) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    /// Null for the root's row.
    const TreeEdge* edgeOf(const QModelIndex& index) const;
    bool isRepeat(const QModelIndex& index) const;
    QString textOf(const QModelIndex& index) const;

    GameTreePtr tree_;
    const Style& style_;
};

} // namespace caniwin
