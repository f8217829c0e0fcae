#pragma once

#include "core/grade/class/homework.h"
#include "core/grade/report.h"

#include <QAbstractTableModel>

#include <span>

namespace caniwin {

/// A row for each student, whose result comes when it is marked.
class ClassModel : public QAbstractTableModel {
    Q_OBJECT
public:
    enum Column : std::uint8_t { Name, Result, ColumnCount };

    using QAbstractTableModel::QAbstractTableModel;

    void setStudents(std::span<const HandIn> handIns);
    void setReport(std::size_t row, const GradeReport& report);
    /// Null until it is marked.
    const GradeReport* reportAt(int row) const;
    /// Those that are marked so far.
    ClassReport marked() const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    struct Row {
        Student student;
        std::optional<GradeReport> report = {};
    };

    std::vector<Row> rows_;
};

} // namespace caniwin
