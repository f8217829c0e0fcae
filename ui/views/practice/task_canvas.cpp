#include "ui/views/practice/task_canvas.h"

#include "core/io/text.h"
#include "ui/figures/drawing/shade.h"
#include "ui/figures/labels/label_geometry.h"
#include "ui/widgets/keys.h"

#include <QKeyEvent>
#include <QPainter>

namespace caniwin {

TaskCanvas::TaskCanvas(const Document& document, Attempt& attempt)
    : document_(document), attempt_(attempt) {
    setObjectName("taskCanvas");
    setAccessibleName(tr("Task: the arrow keys move, Space marks and Enter checks"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(160, 80);
    connect(&attempt, &Attempt::changed, this, &TaskCanvas::follow);
    connect(&document, &Document::styleChanged, this, &TaskCanvas::follow);
}

void TaskCanvas::follow() {
    const Exercise* task = attempt_.task();
    if (!task || current_ >= task->blanks.size())
        current_ = 0;
    if (task && task->blanks.empty()) {
        setAccessibleDescription(task->givenInWords());
    } else if (task) {
        if (const auto ringed = attempt_.judgement().blank;
            std::exchange(ringed_, ringed) != ringed)
            current_ = ringed.value_or(current_);
        const Blank& blank = task->blanks[current_];
        const auto mark = attempt_.response().marks[current_];
        const QString label = mark ? blank.options[*mark].label : QString();
        setAccessibleDescription(phrase(tr("%1: %2", "a box and its mark"), blank.name,
                                        label.isEmpty() ? tr("not marked") : label));
    }
    update();
}

std::pair<TaskPicture, QTransform> TaskCanvas::placed() const {
    return TaskPicture::fitted(*attempt_.task(), QRectF(rect()).adjusted(12, 10, -12, -10),
                               document_.style());
}

std::optional<std::size_t> TaskCanvas::blankAt(QPointF point) const {
    if (!attempt_.task() || attempt_.isDone())
        return std::nullopt;
    const auto [picture, transform] = placed();
    for (std::size_t blank = 0; blank < picture.blanks().size(); ++blank)
        if (transform.mapRect(picture.blanks()[blank]).contains(point))
            return blank;
    return std::nullopt;
}

void TaskCanvas::paintEvent(QPaintEvent* /*event*/) {
    if (!attempt_.task())
        return;
    const auto [picture, transform] = placed();
    const Theme& theme = document_.style().theme;
    QPainter painter(this);
    painter.setTransform(transform);
    picture.draw(painter, attempt_.response(), document_.style());
    painter.setRenderHint(QPainter::Antialiasing);
    // A class does not see where the keyboard is until it is used.
    const bool isAtRest = !document_.showsControls() && current_ == 0 &&
                          attempt_.response() == Response::untouched(*attempt_.task());
    if (hasFocus() && !isAtRest && !picture.blanks().empty() && !attempt_.isDone())
        drawBox(painter, grown(picture.blanks()[current_], 0.5), 5, QPen(theme.accent, 1.6));
    if (const auto blank = attempt_.judgement().blank)
        drawBox(painter, grown(picture.blanks()[*blank], 3), 5, QPen(theme.danger, 2.2));
}

void TaskCanvas::cycle() {
    const auto mark = attempt_.response().marks[current_];
    attempt_.mark(current_,
                  mark ? (*mark + 1) % attempt_.task()->blanks[current_].options.size() : 0);
}

void TaskCanvas::mouseMoveEvent(QMouseEvent* event) {
    setCursor(blankAt(event->position()) ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

void TaskCanvas::mousePressEvent(QMouseEvent* event) {
    if (const auto blank = blankAt(event->position()); blank && event->button() == Qt::LeftButton) {
        current_ = *blank;
        cycle();
    }
}

std::size_t TaskCanvas::neighbour(int arrowKey) const {
    const Exercise& task = *attempt_.task();
    if (arrowKey == Qt::Key_Left || arrowKey == Qt::Key_Right)
        return (current_ + (arrowKey == Qt::Key_Left ? task.blanks.size() - 1 : 1)) %
               task.blanks.size();
    if (!task.tree)
        return current_;
    if (arrowKey == Qt::Key_Up)
        return task.tree->parentOf(current_).value_or(current_);
    return (*task.tree)[current_].isExpanded() ? task.tree->edgesFrom(current_).front().to
                                               : current_;
}

void TaskCanvas::keyPressEvent(QKeyEvent* event) {
    const Exercise* task = attempt_.task();
    const int key = event->key();
    if (!task || task->blanks.empty() || event->modifiers().testFlag(Qt::ControlModifier)) {
        event->ignore();
        return;
    }
    const std::vector<Option>& options = task->blanks[current_].options;
    const auto digit = digitOf(*event);
    const QString typed = digit ? concat(*digit) : event->text().toUpper();
    if (key >= Qt::Key_Left && key <= Qt::Key_Down) {
        current_ = neighbour(key);
        follow();
    } else if (key == Qt::Key_Space) {
        cycle();
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        attempt_.check();
    } else if (const auto option = std::ranges::find(options, typed, &Option::key);
               !typed.isEmpty() && option != options.end()) {
        attempt_.mark(std::exchange(current_, neighbour(Qt::Key_Right)),
                      static_cast<std::size_t>(option - options.begin()));
    } else {
        event->ignore();
    }
}

} // namespace caniwin
