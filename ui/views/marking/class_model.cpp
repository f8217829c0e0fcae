#include "ui/views/marking/class_model.h"

#include "core/grade/class/class_table.h"
#include "core/io/qt_text.h"
#include "ui/views/widgets/controls.h"

namespace caniwin {

void ClassModel::setStudents(std::span<const HandIn> handIns) {
    beginResetModel();
    rows_.clear();
    for (const HandIn& handIn : handIns)
        rows_.push_back({handIn.student});
    endResetModel();
}

void ClassModel::setReport(std::size_t row, const GradeReport& report) {
    rows_.at(row).report = report;
    const QModelIndex result = index(static_cast<int>(row), Result);
    emit dataChanged(result, result);
}

const GradeReport* ClassModel::reportAt(int row) const {
    if (row < 0 || row >= rowCount())
        return nullptr;
    const auto& report = rows_[static_cast<std::size_t>(row)].report;
    return report ? &*report : nullptr;
}

ClassReport ClassModel::marked() const {
    ClassReport marked;
    for (const auto& [student, report] : rows_)
        if (report)
            marked.push_back({student, *report});
    return marked;
}

int ClassModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

int ClassModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant ClassModel::data(const QModelIndex& index, int role) const {
    if (role != Qt::DisplayRole && role != Qt::ToolTipRole)
        return {};
    const auto& [student, report] = rows_.at(static_cast<std::size_t>(index.row()));
    const QString& name = student.name;
    const QString text =
        index.column() == Name            ? name
        : !report                         ? "…"
        : markOf(*report) == Mark::Passes ? tr("✓ passes")
        : markOf(*report) == Mark::Fails
            ? tr("✗ %1").arg(qs((role == Qt::DisplayRole ? briefTrouble : troubleText)(*report)))
            : tr("not graded");
    return role == Qt::DisplayRole
               ? text
               : asRichText(report && !report->file.isEmpty() && report->file != name
                                ? text + '\n' + report->file
                                : text);
}

QVariant ClassModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return section == Name ? tr("Student") : tr("Result");
}

} // namespace caniwin
