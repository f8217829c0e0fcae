#include "ui/views/practice/task_bar.h"

#include "ui/publish/lesson/slide_layout.h"
#include "ui/widgets/announcement.h"
#include "ui/widgets/controls.h"

namespace caniwin {

namespace {

QLabel* makeTaskLabel(const char* name, TextRole role) {
    QLabel* label = makeWrappedLabel(name, role);
    label->setMinimumWidth(1);
    return label;
}

} // namespace

TaskBar::TaskBar(Document& document, Attempt& attempt, SlideTask& slideTask, Practice& practice)
    : document_(document), attempt_(attempt), slideTask_(slideTask), practice_(practice),
      heading_(makeTaskLabel("taskHeading", TextRole::Heading)),
      progress_(named("taskProgress", makeLabel({}, TextRole::Muted))),
      prompt_(makeTaskLabel("taskPrompt", TextRole::Body)),
      feedback_(makeTaskLabel("taskFeedback", TextRole::Body)), answerRow_(new QWidget),
      choiceName_(makeLabel()), choiceRow_(makeRow({choiceName_})),
      try_(makeButton("tryTask", tr("Try it"), tr("Answer the task without changing the slide"))),
      stop_(makeButton("stopTask", tr("Stop"))), check_(makeButton("checkTask", tr("Check"))),
      again_(makeButton("retryTask", tr("Try again"))),
      giveUp_(makeButton("showAnswer", tr("Show the answer"))),
      next_(makeButton("nextTask", tr("Next task"))) {
    setObjectName("taskBar");
    setProperty("banner", true);
    feedback_->setAlignment(Qt::AlignTop);
    QHBoxLayout* head = makeRow({heading_, progress_, try_, stop_});
    head->setStretchFactor(heading_, 1);
    QHBoxLayout* answers = makeRow({nullptr, check_, again_, giveUp_, next_});
    answers->insertLayout(0, choiceRow_);
    answerRow_->setLayout(answers);
    QVBoxLayout* layout = makePanelLayout(this);
    layout->addLayout(head);
    for (QWidget* part : std::initializer_list<QWidget*>{prompt_, feedback_, answerRow_})
        layout->addWidget(part);

    connect(try_, &QToolButton::clicked, &slideTask, &SlideTask::tryIt);
    connect(stop_, &QToolButton::clicked, &slideTask, &SlideTask::stop);
    connect(stop_, &QToolButton::clicked, &practice, &Practice::stop);
    connect(check_, &QToolButton::clicked, &attempt, &Attempt::check);
    connect(again_, &QToolButton::clicked, &attempt, &Attempt::tryAgain);
    connect(giveUp_, &QToolButton::clicked, &attempt, &Attempt::showAnswer);
    connect(next_, &QToolButton::clicked, &practice, &Practice::next);
    connect(&attempt, &Attempt::changed, this, &TaskBar::follow);
    connect(&slideTask, &SlideTask::changed, this, &TaskBar::follow);
    connect(&practice, &Practice::changed, this, &TaskBar::follow);
    for (const auto signal :
         {&Document::layoutChanged, &Document::styleChanged, &Document::taskChanged})
        connect(&document, signal, this, &TaskBar::follow);
    follow();
}

void TaskBar::showChoices() {
    const Exercise& task = *attempt_.task();
    const bool hasButtons = hasChoiceButtons(task, document_.layout());
    const std::size_t count = hasButtons ? task.choice->options.size() : 0;
    choiceName_->setHidden(!document_.showsControls() && task.blanks.empty());
    choiceName_->setText(hasButtons ? task.choice->name : QString());
    while (choices_.size() < count) {
        QToolButton* button = makeToggle(concat("choice-", choices_.size()).toUtf8(), {});
        connect(button, &QToolButton::clicked, this, [this, option = choices_.size()] {
            attempt_.choose(option);
            follow();
        });
        choiceRow_->addWidget(choices_.emplace_back(button));
    }
    for (std::size_t option = 0; option < choices_.size(); ++option) {
        QToolButton* button = choices_[option];
        button->setVisible(option < count);
        if (option >= count)
            continue;
        button->setText(task.choice->options[option].label);
        button->setAccessibleName(button->text());
        button->setMinimumWidth(qRound(document_.style().em * 2.6));
        button->setChecked(attempt_.response().choice == option);
    }
}

void TaskBar::follow() {
    const Exercise* task = attempt_.task();
    const bool isInRound = practice_.stage() == Practice::Stage::Asking;
    const bool isOffered = !task && document_.mayEdit() && document_.task();
    const bool hasProblem = !task && document_.task() && !slideTask_.problem().isEmpty();
    setVisible(task != nullptr || isOffered || hasProblem);
    // A slide has the words itself, and shows a button only while it can be used.
    const bool isOnSlide = task != nullptr && !document_.showsControls();
    heading_->setHidden(isOnSlide);
    try_->setVisible(isOffered);
    try_->setEnabled(slideTask_.task() != nullptr);
    stop_->setVisible(isInRound || slideTask_.isBeingTried());
    progress_->setVisible(isInRound);
    answerRow_->setVisible(task != nullptr);
    for (QLabel* words : {prompt_, feedback_})
        words->setVisible(task != nullptr && !isOnSlide);
    setRole(heading_, task != nullptr ? TextRole::Heading
                      : hasProblem    ? TextRole::Problem
                                      : TextRole::Body);
    if (task == nullptr) {
        if (document_.task())
            heading_->setText(
                hasProblem ? slideTask_.problem()
                           : tr("This slide has a task: %1").arg(exerciseTitle(*document_.task())));
        return;
    }

    heading_->setText(task->setting);
    progress_->setText(tr("Task %1 of %2").arg(practice_.done() + 1).arg(practice_.tasks().size()));
    const Judgement& judgement = attempt_.judgement();
    prompt_->setText(task->withOwnRules(task->prompt));
    showChoices();
    check_->setEnabled(!attempt_.isDone());
    check_->setVisible(
        !task->blanks.empty() &&
        (!isOnSlide || (check_->isEnabled() && attempt_.response() != Response::untouched(*task))));
    again_->setEnabled(!attempt_.isDone() && !judgement.words.isEmpty());
    // A wrong mark is mended where it stands.
    again_->setVisible(task->blanks.empty() && (!isOnSlide || again_->isEnabled()));
    giveUp_->setEnabled(!attempt_.isDone());
    giveUp_->setHidden(isOnSlide);
    next_->setVisible(isInRound);
    next_->setText(practice_.done() + 1 < practice_.tasks().size() ? tr("Next task")
                                                                   : tr("See the score"));
    next_->setAccessibleName(next_->text());
    // So that the view below stays where it is when words come.
    feedback_->setMinimumHeight(2 * feedback_->fontMetrics().lineSpacing());
    setRole(feedback_, judgement.result == Result::Wrong ? TextRole::Problem : TextRole::Body);
    if (feedback_->text() != judgement.words) {
        feedback_->setText(judgement.words);
        // Later, once the keyboard is where it stays.
        QMetaObject::invokeMethod(
            this, [this] { announce(*this, feedback_->text()); }, Qt::QueuedConnection);
    }
    if (isInRound && attempt_.isDone())
        next_->setFocus();
}

} // namespace caniwin
