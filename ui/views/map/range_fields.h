#pragma once

#include "core/game/game_map.h"

#include <QWidget>

class QLabel;
class QSpinBox;

namespace caniwin {

/// "max [1] to [20]". Moving one end past the other takes that along.
class RangeFields : public QWidget {
    Q_OBJECT
public:
    /// The fields' object names are `name` with "From" and "To".
    RangeFields(const QByteArray& name, Range allowed);

    /// Signals nothing.
    void setRange(Range range);
    /// What stands before the fields, and what a screen reader calls each.
    void setWords(const QString& label, const QString& lowest, const QString& highest);

signals:
    void edited(caniwin::Range range);

private:
    QLabel* label_;
    QSpinBox* from_;
    QSpinBox* to_;
};

} // namespace caniwin
