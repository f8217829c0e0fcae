#include "ui/figures/task/task_figure.h"

#include "ui/figures/labels/label_painter.h"
#include "ui/figures/task/task_picture.h"

#include <QPainter>

namespace caniwin {

TaskFigure::TaskFigure(Exercise task)
    : Figure(isAskedOnBoard(task.kind) ? exerciseTitle(task.kind) : task.setting, {}),
      task_(std::move(task)) {}

QString TaskFigure::description(const Style& style) const {
    return paragraph({task_.prompt, task_.givenInWords(),
                      describeLabels(task_.labels, GameFamily::of(task_.rules)),
                      style.answers.areHidden ? "" : task_.answer});
}

void TaskFigure::draw(QPainter& painter, const QRectF& area, const Style& style) const {
    if (!hasPicture() || area.isEmpty())
        return;
    const auto [picture, transform] = TaskPicture::fitted(task_, area, style);
    painter.save();
    painter.setTransform(transform, true);
    picture.draw(painter, style.answers.areHidden ? Response() : Response::right(task_), style);
    painter.restore();
}

} // namespace caniwin
