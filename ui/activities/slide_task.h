#pragma once

#include "ui/activities/attempt.h"

namespace caniwin {

/// Works out the task of the slide on show. While that slide is being edited the task is only
/// offered; while it is presented or tried, the task is asked.
class SlideTask : public QObject {
    Q_OBJECT
public:
    SlideTask(Document& document, Attempt& attempt);

    /// Null until it is worked out, and where it makes no sense.
    const Exercise* task() const { return task_ ? &*task_ : nullptr; }
    /// Why the slide's task makes no sense, if it does not.
    const QString& problem() const { return problem_; }
    bool isBeingTried() const { return loan_.isOn(); }

    /// Gives the slide that task and hides its answers, or else says why not.
    void choose(ExerciseKind kind);
    /// Asks the task without changing the slide, until stop().
    void tryIt();
    void stop() { loan_.end(); }

signals:
    void changed();
    /// The chosen task makes no sense on this slide.
    void refused(const QString& why);

private:
    bool isToBeAsked() const { return document_.policy().asksTask; }
    void startAfresh();
    void follow();
    void start(const Slide& question);
    void take(const std::optional<Exercise>& task, const QString& problem);

    Document& document_;
    Attempt& attempt_;
    /// Chosen, and not yet known to make sense.
    std::optional<ExerciseKind> chosen_;
    /// The parts of a slide that the task was worked out from.
    std::optional<Slide> askedOf_;
    std::optional<Exercise> task_;
    QString problem_;
    bool isAsking_ = false;
    bool isBetweenSlides_ = false;

    Worker worker_;
    Loan loan_;
};

} // namespace caniwin
