#pragma once

#include "core/analysis/query/condition_words.h"

#include <QLineEdit>

namespace caniwin {

/// A line of text that can underline a slip in it.
class ConditionField : public QLineEdit {
    Q_OBJECT
public:
    ConditionField();

    void pointAt(const std::optional<ConditionError>& slip, const QColor& colour);
    /// The underline; empty without a slip.
    QRectF slipRect() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::optional<Range> slip_;
    QColor colour_;
};

} // namespace caniwin
