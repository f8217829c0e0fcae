#pragma once

#include "ui/activities/practice.h"
#include "ui/activities/slide_task.h"

#include <QFrame>

class QHBoxLayout;
class QLabel;
class QToolButton;

namespace caniwin {

/// The question over the view that it is answered on, with what is said of the answer. It shows
/// only while there is a task.
class TaskBar : public QFrame {
    Q_OBJECT
public:
    TaskBar(Document& document, Attempt& attempt, SlideTask& slideTask, Practice& practice);

private:
    void follow();
    void showChoices();

    Document& document_;
    Attempt& attempt_;
    SlideTask& slideTask_;
    Practice& practice_;
    QLabel* heading_;
    QLabel* progress_;
    QLabel* prompt_;
    QLabel* feedback_;
    QWidget* answerRow_;
    QLabel* choiceName_;
    QHBoxLayout* choiceRow_;
    std::vector<QToolButton*> choices_;
    QToolButton* try_;
    QToolButton* stop_;
    QToolButton* check_;
    QToolButton* again_;
    QToolButton* giveUp_;
    QToolButton* next_;
};

} // namespace caniwin
