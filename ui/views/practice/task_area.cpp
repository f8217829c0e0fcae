#include "ui/views/practice/task_area.h"

#include "ui/views/practice/task_bar.h"
#include "ui/views/practice/task_canvas.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/questions.h"

#include <QMenu>

namespace caniwin {

TaskArea::TaskArea(Document& document, QWidget* views, QWidget* board)
    : document_(document), attempt_(document), slideTask_(document, attempt_),
      practice_(document, attempt_), bar_(new TaskBar(document, attempt_, slideTask_, practice_)),
      views_(views), board_(board), canvas_(new TaskCanvas(document, attempt_)), card_(new QFrame),
      score_(makeScore()) {
    card_->setProperty("card", true);
    QVBoxLayout* inCard = makePanelLayout(card_);
    inCard->addWidget(canvas_);
    inCard->addWidget(score_);
    QVBoxLayout* layout = makeColumn(this, 6);
    layout->addWidget(bar_);
    layout->addWidget(views, 1);
    layout->addWidget(card_, 1);
    card_->hide();

    connect(&attempt_, &Attempt::changed, this, &TaskArea::follow);
    connect(&practice_, &Practice::changed, this, &TaskArea::follow);
    connect(
        &slideTask_, &SlideTask::refused, this, [this](const QString& why) { ask(this, why); },
        Qt::QueuedConnection);
}

void TaskArea::setFoot(int height, int top) {
    auto* column = static_cast<QBoxLayout*>(layout());
    column->setDirection(height > 0 ? QBoxLayout::BottomToTop : QBoxLayout::TopToBottom);
    column->setSpacing(height > 0 ? 0 : 6);
    bar_->setMinimumHeight(height);
    bar_->setMaximumHeight(height > 0 ? height : QWIDGETSIZE_MAX);
    const QMargins usual = card_->layout()->contentsMargins();
    bar_->layout()->setContentsMargins(height > 0 ? QMargins(usual.left(), top, usual.right(), 0)
                                                  : usual);
    bar_->layout()->setAlignment(height > 0 ? Qt::AlignTop : Qt::Alignment());
}

QWidget* TaskArea::makeScore() {
    QLabel* result = named("practiceScore", makeLabel({}, TextRole::Heading));
    QLabel* missed = named("practiceMissed", makeLabel());
    QLabel* seed = makeLabel({}, TextRole::Muted);
    QToolButton* again = makeButton("practiceAgain", tr("Try the missed ones again"));
    QToolButton* another = makeButton("practiceAnother", tr("Another round…"));
    QToolButton* done = makeButton("practiceDone", tr("Done"));
    auto* score = new QWidget;
    auto* layout = new QVBoxLayout(score);
    layout->setSpacing(14);
    layout->addStretch();
    for (QLabel* label : {result, missed, seed})
        layout->addWidget(label, 0, Qt::AlignHCenter);
    layout->addLayout(makeRow({nullptr, again, another, done, nullptr}));
    layout->addStretch();

    connect(again, &QToolButton::clicked, &practice_, &Practice::askMissedAgain);
    connect(another, &QToolButton::clicked, this, &TaskArea::anotherRoundWanted);
    connect(done, &QToolButton::clicked, &practice_, &Practice::stop);
    connect(&practice_, &Practice::changed, score, [=, this] {
        const std::size_t count = practice_.tasks().size();
        result->setText(tr("%1 of %2 right at the first try")
                            .arg(count - practice_.missed().size())
                            .arg(count));
        QStringList lines{tr("Missed:")};
        for (const Exercise& task : practice_.missed())
            lines << tr("%1  ·  %2").arg(exerciseTitle(task.kind), task.setting);
        missed->setText(lines.join('\n'));
        seed->setText(tr("Seed %1, %2")
                          .arg(practice_.settings().seed)
                          .arg(difficultyTitle(practice_.settings().difficulty)));
        missed->setHidden(practice_.missed().empty());
        again->setHidden(practice_.missed().empty());
        score->setFocusProxy(practice_.missed().empty() ? done : again);
    });
    return score;
}

void TaskArea::follow() {
    const Exercise* task = attempt_.task();
    const bool isScored = practice_.stage() == Practice::Stage::Scored;
    const bool hasPicture = task != nullptr && !isAskedOnBoard(task->kind);
    canvas_->setVisible(!isScored);
    score_->setVisible(isScored);
    card_->setVisible(hasPicture || isScored);
    views_->setVisible(!hasPicture && !isScored);

    const QString shown =
        isScored ? "score"
        : task != nullptr && !attempt_.isDone() && attempt_.judgement().words.isEmpty()
            ? task->setting + task->prompt
            : "";
    if (std::exchange(focusedFor_, shown) == shown || shown.isEmpty())
        return;
    if (QWidget* next = isScored ? score_ : hasPicture ? canvas_ : board_; next->isVisible())
        next->setFocus();
}

void TaskArea::fillMenu(QMenu* menu) {
    const auto add = [this, menu](std::optional<ExerciseKind> kind) {
        QAction* action = makeAction(menu, concat("task-", kind ? nameOf(*kind) : "none").toUtf8(),
                                     kind ? exerciseTitle(*kind) : tr("None"));
        action->setCheckable(true);
        menu->addAction(action);
        const auto follow = [this, action, kind] {
            action->setChecked(document_.task() == kind);
            action->setEnabled(document_.mayEdit());
        };
        connect(action, &QAction::triggered, this, [this, kind, follow] {
            if (kind)
                slideTask_.choose(*kind);
            else
                document_.setTask({});
            follow();
        });
        connect(&document_, &Document::taskChanged, action, follow);
        connect(&document_, &Document::mayEditChanged, action, follow);
        follow();
    };
    add({});
    menu->addSeparator();
    for (const TaskInfo& info : taskTable)
        add(info.kind);
}

} // namespace caniwin
