#pragma once

#include "core/game/game_map.h"

#include <QWidget>

class QSpinBox;

namespace caniwin {

/// "max [1] to [20]". Moving one end past the other takes that along.
class RangeFields : public QWidget {
    Q_OBJECT
public:
    /// The fields' object names are `name` with "From" and "To".
    RangeFields(const QByteArray& name, const QString& label, Range allowed);

    /// Signals nothing.
    void setRange(Range range);

signals:
    void edited(caniwin::Range range);

private:
    QSpinBox* from_;
    QSpinBox* to_;
};

} // namespace caniwin
