#include "ui/activities/attempt.h"

#include <QScopedValueRollback>

namespace caniwin {

Attempt::Attempt(Document& document) : document_(document) {
    timer_.setInterval(750);
    connect(&timer_, &QTimer::timeout, this, &Attempt::playOn);
    connect(&document.game(), &Game::changed, this, &Attempt::followGame);
    // The teacher has revealed it.
    connect(&document, &Document::styleChanged, this, [this] {
        if (task_ && !isDone_ && !isArranging_ && !document_.areAnswersHidden())
            showAnswer();
    });
}

void Attempt::begin(Exercise task) {
    task_ = std::move(task);
    isRightFirstTime_.reset();
    layout_ = document_.layout();
    shownRules_ = document_.game().rules();
    // Once the answers show, the tiles say which picks win.
    if (isAnsweredBy(Answering::Pick, task_->kind))
        document_.setShowsValues(true);
    tryAgain();
    if (!document_.areAnswersHidden())
        showAnswer();
}

void Attempt::end() {
    timer_.stop();
    if (std::exchange(task_, std::nullopt))
        emit changed();
}

Seats Attempt::seats() const {
    const bool isAgainstComputer = isDone_ || isAnsweredBy(Answering::Game, task_->kind);
    return Seats{Seat::Human, Seat::Human}.with(opponentOf(task_->position().toMove()),
                                                isAgainstComputer ? Seat::Perfect : Seat::Human);
}

void Attempt::tryAgain() {
    timer_.stop();
    response_ = Response::untouched(*task_);
    judgement_ = {};
    judgedPicks_.clear();
    isDone_ = false;
    document_.setLayout(isAnsweredBy(Answering::Game, task_->kind) && layout_ != Layout::All
                            ? Layout::Board
                            : layout_);
    if (isAskedOnBoard(task_->kind)) {
        const QScopedValueRollback arranging(isArranging_, true);
        document_.game().start(task_->rules, task_->picks);
        document_.game().setSeats(seats());
    }
    emit changed();
}

void Attempt::mark(std::size_t blank, std::size_t option) {
    if (isDone_)
        return;
    response_.marks.at(blank) = option;
    if (judgement_.blank == blank)
        judgement_ = {};
    emit changed();
}

void Attempt::choose(std::size_t option) {
    if (isDone_)
        return;
    response_.choice = option;
    if (task_->blanks.empty())
        check();
    else
        emit changed();
}

void Attempt::check() {
    if (!isDone_ && !isAnsweredBy(Answering::Game, task_->kind))
        conclude(judge(*task_, response_));
}

void Attempt::conclude(Judgement judgement) {
    timer_.stop();
    judgement_ = std::move(judgement);
    if (judgement_.result != Result::Unfinished && !isRightFirstTime_)
        isRightFirstTime_ = judgement_.result == Result::Right;
    // Picks that were only tried give way to the position that the verdict is about.
    if (!judgement_.line.empty() ||
        (judgement_.result == Result::Right && task_->kind == ExerciseKind::WhoWins)) {
        const QScopedValueRollback arranging(isArranging_, true);
        Picks picks = task_->picks;
        if (isAnsweredBy(Answering::Pick, task_->kind))
            picks.push_back(judgement_.line.front());
        if (picks != document_.game().picks())
            document_.game().show(picks);
    }
    judgedPicks_ = document_.game().picks();
    if (judgement_.result == Result::Right) {
        finish();
    } else if (!judgement_.line.empty()) {
        if (document_.layout() != Layout::All)
            document_.setLayout(Layout::Board);
        timer_.start();
    }
    emit changed();
}

void Attempt::showAnswer() {
    timer_.stop();
    isRightFirstTime_ = isRightFirstTime();
    response_ = Response::right(*task_);
    judgement_ = {Result::Unfinished, task_->answerBesidePicture()};
    if (isAskedOnBoard(task_->kind)) {
        const QScopedValueRollback arranging(isArranging_, true);
        document_.game().show(task_->picks);
    }
    finish();
    emit changed();
}

void Attempt::finish() {
    isDone_ = true;
    if (document_.areAnswersLocked())
        document_.revealGame();
    else
        document_.setAnswersHidden(false);
    if (!isAnsweredBy(Answering::Game, task_->kind))
        document_.setLayout(layout_);
    if (isAskedOnBoard(task_->kind))
        document_.game().setSeats(seats());
}

void Attempt::playOn() {
    Game& game = document_.game();
    Picks line = task_->picks;
    line.insert(line.end(), judgement_.line.begin(), judgement_.line.end());
    if (game.picks() != line && startsWith(line, game.picks()))
        game.pick(line[game.picks().size()]);
    else
        timer_.stop();
}

void Attempt::followGame() {
    if (!task_ || isArranging_)
        return;
    Game& game = document_.game();
    const Picks picks = game.picks();
    // Taking a pick back from the computer is another try.
    if (isAnsweredBy(Answering::Game, task_->kind) && !startsWith(picks, judgedPicks_))
        isRightFirstTime_ = isRightFirstTime();
    if (game.rules() != shownRules_) {
        end();
        emit abandoned();
    } else if (!isAskedOnBoard(task_->kind)) {
        return;
    } else if (isDone_) {
        dropOutdatedVerdict(picks);
    } else if (game.seats() != seats()) {
        game.setSeats(seats());
    } else if (!startsWith(picks, task_->picks)) {
        tryAgain();
    } else if (isAnsweredBy(Answering::Pick, task_->kind)) {
        if (picks.size() == task_->picks.size())
            return;
        const std::vector<int> legal = task_->rules.legalPicks(task_->position());
        const auto option = static_cast<std::size_t>(
            std::ranges::find(legal, picks[task_->picks.size()]) - legal.begin());
        if (option != response_.choice)
            choose(option);
    } else if (isAnsweredBy(Answering::Game, task_->kind)) {
        const SolutionPtr solution = game.solutionFor(task_->position());
        conclude(game.isFinished() && solution ? judgeGame(*task_, *solution, picks) : Judgement());
    }
}

/// "Right" would seem to be about the game that is played afterwards.
void Attempt::dropOutdatedVerdict(const Picks& picks) {
    const std::size_t replies = isAnsweredBy(Answering::Pick, task_->kind) ? 1 : 0;
    const bool isSameGame =
        startsWith(picks, judgedPicks_) && picks.size() <= judgedPicks_.size() + replies;
    if (judgement_.result == Result::Right && !isSameGame) {
        judgement_ = {};
        emit changed();
    }
}

} // namespace caniwin
