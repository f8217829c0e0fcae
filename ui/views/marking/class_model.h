#pragma once

#include "ui/activities/marking.h"

#include <QAbstractTableModel>

namespace caniwin {

/// A row for each student, whose result comes when it is marked.
class ClassModel : public QAbstractTableModel {
    Q_OBJECT
public:
    enum Column : std::uint8_t { Name, Result, ColumnCount };

    ClassModel(const Marking& marking, QObject* parent);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    const Marking& marking_;
};

} // namespace caniwin
