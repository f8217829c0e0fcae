#pragma once

#include "ui/activities/attempt.h"
#include "ui/figures/task/task_picture.h"

#include <QWidget>

namespace caniwin {

/// The tree, strip, mask or memo of the task, whose blanks are marked by mouse or keyboard.
class TaskCanvas : public QWidget {
    Q_OBJECT
public:
    TaskCanvas(const Document& document, Attempt& attempt);

    /// The task's picture, and where it goes in the widget.
    std::pair<TaskPicture, QTransform> placed() const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    std::optional<std::size_t> blankAt(QPointF point) const;
    std::size_t neighbour(int arrowKey) const;
    void cycle();
    void follow();

    const Document& document_;
    Attempt& attempt_;
    /// Where the keyboard is.
    std::size_t current_ = 0;
    std::optional<std::size_t> ringed_;
};

} // namespace caniwin
