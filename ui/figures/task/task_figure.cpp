#include "ui/figures/task/task_figure.h"

#include "ui/figures/drawing/text.h"
#include "ui/figures/labels/label_painter.h"
#include "ui/figures/task/task_picture.h"

#include <QPainter>

namespace caniwin {

TaskFigure::TaskFigure(Exercise task, Words words)
    : TitledFigure(isAskedOnBoard(task.kind) ? exerciseTitle(task.kind) : task.setting, {}),
      task_(std::move(task)), words_(words) {}

QString TaskFigure::description(const Style& style) const {
    return paragraph({task_.prompt, task_.givenInWords(),
                      describeLabels(task_.labels, GameFamily::of(task_.rules)),
                      style.answers.areHidden ? "" : task_.answer});
}

void TaskFigure::draw(QPainter& painter, const QRectF& area, const Style& style) const {
    QRectF room = area;
    if (words_ == Words::Drawn) {
        const QString said =
            style.answers.areHidden ? task_.withOwnRules(task_.question) : task_.answer;
        room.setTop(room.top() + style.em +
                    drawWrappedText(painter, area, said, style.font(), style.theme.text));
    }
    if (!hasPicture() || room.isEmpty())
        return;
    const auto [picture, transform] = TaskPicture::fitted(task_, room, style);
    painter.save();
    painter.setTransform(transform, true);
    picture.draw(painter, style.answers.areHidden ? Response() : Response::right(task_), style);
    painter.restore();
}

} // namespace caniwin
