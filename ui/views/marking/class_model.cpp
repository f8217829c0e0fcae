#include "ui/views/marking/class_model.h"

#include "ui/widgets/controls.h"

namespace caniwin {

ClassModel::ClassModel(const Marking& marking, QObject* parent)
    : QAbstractTableModel(parent), marking_(marking) {
    connect(&marking, &Marking::classChanged, this, [this] {
        beginResetModel();
        endResetModel();
    });
    connect(&marking, &Marking::rowMarked, this,
            [this](int row) { emit dataChanged(index(row, Result), index(row, Result)); });
}

int ClassModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(marking_.homework().handIns.size());
}

int ClassModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant ClassModel::data(const QModelIndex& index, int role) const {
    if (role != Qt::DisplayRole && role != Qt::ToolTipRole)
        return {};
    const QString& name =
        marking_.homework().handIns.at(static_cast<std::size_t>(index.row())).student.name;
    const GradeReport* report = marking_.reportAt(index.row());
    const QString text =
        index.column() == Name            ? name
        : report == nullptr               ? "…"
        : markOf(*report) == Mark::Passes ? tr("✓ passes")
        : markOf(*report) == Mark::Fails
            ? tr("✗ %1").arg((role == Qt::DisplayRole ? briefTrouble : troubleText)(*report))
            : tr("not graded");
    return role == Qt::DisplayRole
               ? text
               : asRichText(report != nullptr && !report->file.isEmpty() && report->file != name
                                ? text + '\n' + report->file
                                : text);
}

QVariant ClassModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return section == Name ? tr("Student") : tr("Result");
}

} // namespace caniwin
