#include "ui/activities/slide_task.h"

#include "core/lesson/slide_task.h"

namespace caniwin {

namespace {

/// With nothing but what its task depends on.
Slide questionOf(const Slide& slide, std::optional<ExerciseKind> kind) {
    Slide question;
    if (!kind)
        return question;
    question.task = kind;
    question.rules = slide.rules;
    question.line = slide.picks();
    question.played = slide.played;
    question.labels = labelsOn(LabelHost::Tree, slide.labels);
    question.trace = {slide.trace.engine, slide.trace.order,
                      infoOf(*kind).surface == Surface::Memo ? slide.trace.step : 0};
    return question;
}

/// What the teacher sets the task up in.
View viewFor(const TaskInfo& task) {
    switch (task.surface) {
    case Surface::Strip:
        return Layout::Map;
    case Surface::Tree:
    case Surface::Memo:
        return task.topic == Topic::Game ? Tab::Tree : Tab::Algorithms;
    default:
        return Layout::Board;
    }
}

} // namespace

SlideTask::SlideTask(Document& document, Attempt& attempt)
    : document_(document), attempt_(attempt) {
    connect(&document, &Document::restoring, this, [this] {
        isBetweenSlides_ = true;
        if (std::exchange(isAsking_, false))
            attempt_.end();
    });
    connect(&document, &Document::restored, this, &SlideTask::startAfresh);
    connect(&document, &Document::mayEditChanged, this, &SlideTask::changed);
    connect(&document, &Document::slideChanged, this, &SlideTask::follow);
    connect(&document.game().worker(), &Worker::busyChanged, this, &SlideTask::follow);
    connect(&attempt, &Attempt::abandoned, this, &SlideTask::stop);
}

void SlideTask::startAfresh() {
    chosen_.reset();
    isBetweenSlides_ = false;
    if (isToBeAsked() && document_.task())
        document_.setAnswersHidden(true);
    follow();
    emit changed();
}

void SlideTask::choose(ExerciseKind kind) {
    chosen_ = kind;
    askedOf_.reset();
    follow();
}

void SlideTask::tryIt() {
    if (!task_ || !document_.mayEdit())
        return;
    loan_ = document_.lend({.asksTask = true});
    startAfresh();
}

void SlideTask::follow() {
    if (isAsking_ || isBetweenSlides_)
        return;
    const Slide question = questionOf(document_.slide(), chosen_ ? chosen_ : document_.task());
    if (!question.task && !askedOf_)
        return;
    if (question != askedOf_) {
        start(question);
    } else if (task_ && isToBeAsked()) {
        isAsking_ = true;
        attempt_.begin(*task_);
    }
}

void SlideTask::start(const Slide& question) {
    worker_.cancel();
    task_.reset();
    problem_.clear();
    askedOf_.reset();
    emit changed();
    // The board's solution serves, once it is there.
    if (!question.task || document_.game().worker().isBusy())
        return;
    askedOf_ = question;
    worker_.start([this, question, options = document_.solveOptions(),
                   solution = document_.game().solution()](const Worker::Context& context) {
        std::optional<Exercise> task;
        QString problem;
        try {
            task = taskOf(question, options, context.monitor,
                          solution ? [&solution](const Position& /*position*/) { return solution; }
                                   : SolutionSource());
        } catch (const Error& error) {
            problem = tr("This slide cannot have the task “%1”: %2.")
                          .arg(exerciseTitle(*question.task), error.what());
        }
        context.deliver([=, this] { take(task, problem); });
    });
}

void SlideTask::take(const std::optional<Exercise>& task, const QString& problem) {
    task_ = task;
    problem_ = problem;
    if (const auto chosen = std::exchange(chosen_, std::nullopt); chosen && task) {
        document_.changeAtOnce([&] {
            document_.setTask(chosen);
            document_.setView(viewFor(infoOf(*chosen)));
            document_.setAnswersHidden(true);
        });
    } else if (chosen) {
        emit refused(problem);
    }
    follow();
    emit changed();
}

} // namespace caniwin
