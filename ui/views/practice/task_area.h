#pragma once

#include "ui/activities/practice.h"
#include "ui/activities/slide_task.h"

#include <QWidget>

class QMenu;

namespace caniwin {

/// Stands around the window's views. A task's bar comes over them, and a task that is not asked on
/// the board takes their place, as does the score of a round.
class TaskArea : public QWidget {
    Q_OBJECT
public:
    /// `board` gets the keyboard for a task that is asked there.
    TaskArea(Document& document, QWidget* views, QWidget* board);

    Attempt& attempt() { return attempt_; }
    SlideTask& slideTask() { return slideTask_; }
    Practice& practice() { return practice_; }

    /// For the kinds of task that the slide can be given.
    void fillMenu(QMenu* menu);

    /// On a slide, a task's buttons stand under the view: in a strip of that height, from `top`
    /// down. A height of 0 puts the bar back over it.
    void setFoot(int height, int top);

signals:
    void anotherRoundWanted();

private:
    QWidget* makeScore();
    void follow();

    Document& document_;
    Attempt attempt_;
    SlideTask slideTask_;
    Practice practice_;
    QWidget* bar_;
    QWidget* views_;
    QWidget* board_;
    QWidget* canvas_;
    QWidget* card_;
    QWidget* score_;
    /// Where the keyboard was last sent, so that it is sent once for each task.
    QString focusedFor_;
};

} // namespace caniwin
