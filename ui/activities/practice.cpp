#include "ui/activities/practice.h"

namespace caniwin {

Practice::Practice(Document& document, Attempt& attempt) : document_(document), attempt_(attempt) {
    connect(&worker_, &Worker::failed, this, [this](const QString& message) {
        stop();
        document_.say(sentence(message));
    });

    connect(&attempt, &Attempt::abandoned, this, [this] {
        if (stage_ == Stage::Off)
            return;
        stop();
        document_.say(tr("The practice is over, because the board was set to another game."));
    });
}

void Practice::setStage(Stage stage) {
    stage_ = stage;
    emit changed();
}

void Practice::start(const RoundSettings& settings) {
    if (!loan_.isOn())
        loan_ = document_.lend({.locksAnswers = true, .onRecall = [this] {
                                    worker_.cancel();
                                    setStage(Stage::Off);
                                    attempt_.end();
                                }});
    attempt_.end();
    settings_ = settings;
    setStage(Stage::Dealing);
    worker_.start([this, settings](const Worker::Context& context) {
        context.deliver([this, tasks = dealRound(settings, context.monitor)] { begin(tasks); });
    });
}

void Practice::begin(std::vector<Exercise> tasks) {
    tasks_ = std::move(tasks);
    missed_.clear();
    done_ = 0;
    ask();
}

void Practice::ask() {
    attempt_.end();
    const Exercise& task = tasks_[done_];
    Slide slide;
    slide.rules = task.rules;
    slide.map.range = mapRangeFor(task.rules);
    slide.line = task.picks;
    slide.played = task.picks.size();
    slide.layout = Layout::Board;
    slide.answers.areHidden = true;
    loan_.show(slide);
    stage_ = Stage::Asking;
    attempt_.begin(task);
    emit changed();
}

void Practice::next() {
    if (stage_ != Stage::Asking)
        return;
    if (!attempt_.isRightFirstTime())
        missed_.push_back(tasks_[done_]);
    if (++done_ < tasks_.size()) {
        ask();
        return;
    }
    setStage(Stage::Scored);
    attempt_.end();
}

void Practice::askMissedAgain() {
    if (stage_ == Stage::Scored && !missed_.empty())
        begin(missed_);
}

} // namespace caniwin
