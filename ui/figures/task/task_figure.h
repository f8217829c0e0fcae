#pragma once

#include "core/task/exercise.h"
#include "ui/figures/figure.h"

namespace caniwin {

/// A task's picture, if it has one, filled in unless the style hides the answers. A slide sets the
/// words around it.
class TaskFigure final : public Figure {
public:
    explicit TaskFigure(Exercise task);

    const Exercise& task() const { return task_; }
    bool hasPicture() const { return !isAskedOnBoard(task_.kind); }
    QString description(const Style& style) const override;
    void draw(QPainter& painter, const QRectF& area, const Style& style) const override;

private:
    Exercise task_;
};

} // namespace caniwin
