#include "ui/document/game.h"

#include "core/io/text.h"
#include "core/jobs/position_job.h"
#include "core/lesson/slide.h"

#include <utility>

namespace caniwin {

Game::Game(SolveOptions options) : rules_(Slide().rules), options_(std::move(options)) {
    connect(&worker_, &Worker::failed, this, [this](const QString& message) {
        if (!worker_.isBusy())
            failure_ = message;
        emit changed();
    });
    // Play may have moved on to a position that the finished request could not afford.
    connect(&worker_, &Worker::busyChanged, this, [this] {
        if (worker_.isBusy())
            return;
        solveIfNeeded();
        if (worker_.isBusy())
            emit changed();
    });
    solveIfNeeded();
}

void Game::start(const Rules& rules, const Picks& line, std::optional<std::size_t> played) {
    rules.replay(line);
    const bool isAnotherGame = rules != rules_;
    position_ =
        rules.replay(std::span(line).first(std::min(played.value_or(line.size()), line.size())));
    line_ = line;
    rules_ = rules;
    isPaused_ = isComputersTurn() && canRedo();
    if (isAnotherGame) {
        winners_.reset();
        withPicks_ = ready_ && ready_->rules() == rules ? ready_ : nullptr;
        lastRequested_.reset();
        isCancelled_ = false;
        // The last game's solution must not arrive.
        if (withPicks_)
            worker_.cancel();
    }
    solveIfNeeded();
    if (isAnotherGame)
        emit rulesChanged();
    emit changed();
}

void Game::choose(Cell cell) {
    if (cell != cellOf(rules_))
        start(GameFamily::of(rules_).rulesAt(cell));
}

void Game::moveTo(const Picks& picks, const Position& position) {
    if (std::ranges::mismatch(picks, line_).in1 != picks.end())
        line_ = picks;
    position_ = position;
    solveIfNeeded();
}

void Game::pick(int number) {
    if (!isOpen() || !rules_.isLegal(position_, number))
        return;
    Picks next = picks();
    next.push_back(number);
    moveTo(next, rules_.after(position_, number));
    isPaused_ = isPaused_ && !seats_.hasHuman();
    emit picked(number);
    emit changed();
}

void Game::show(const Picks& picks) {
    moveTo(picks, rules_.replay(picks));
    isPaused_ = isComputersTurn();
    emit changed();
}

void Game::restart() {
    start(Rules(rules_));
}

bool Game::isHumanAfter(std::size_t picks) const {
    return seats_.of(playerAfter(picks)) == Seat::Human;
}

std::optional<std::size_t> Game::undoTarget() const {
    for (auto count = static_cast<std::size_t>(position_.picksMade()); count-- > 0;)
        if (isHumanAfter(count) || !seats_.hasHuman())
            return count;
    return std::nullopt;
}

void Game::undo() {
    if (const auto count = undoTarget())
        show({line_.begin(), line_.begin() + static_cast<std::ptrdiff_t>(*count)});
}

void Game::redo() {
    if (!canRedo())
        return;
    Picks next = picks();
    do
        next.push_back(line_[next.size()]);
    while (next.size() < line_.size() && seats_.hasHuman() && !isHumanAfter(next.size()));
    moveTo(next, rules_.replay(next));
    isPaused_ = !seats_.hasHuman();
    emit changed();
}

void Game::setSeats(Seats seats) {
    if (std::exchange(seats_, seats) == seats)
        return;
    isPaused_ = false;
    emit changed();
}

void Game::setPaused(bool isPaused) {
    if (std::exchange(isPaused_, isPaused) != isPaused)
        emit changed();
}

SolutionPtr Game::solutionFor(const Position& position) const {
    for (const SolutionPtr& solution : {withPicks_, winners_})
        if (solution && solution->covers(position))
            return solution;
    return nullptr;
}

QString Game::whyUnsolved() const {
    if (worker_.isBusy())
        return tr("Solving…");
    if (isCancelled_)
        return tr("Solving was cancelled.");
    return failure_.isEmpty() ? tr("Not solved from here.")
                              : phrase(tr("Not solved: %1."), failure_);
}

void Game::cancelSolving() {
    if (!worker_.isBusy())
        return;
    isCancelled_ = true;
    worker_.cancel();
    emit changed();
}

void Game::resumeSolving() {
    if (!std::exchange(isCancelled_, false))
        return;
    lastRequested_.reset();
    solveIfNeeded();
    emit changed();
}

void Game::solveIfNeeded() {
    const bool isUnderWay = lastRequested_ && worker_.isBusy();
    if (isCancelled_ || isUnderWay || lastRequested_ == position_ ||
        (withPicks_ && withPicks_->covers(position_)))
        return;
    lastRequested_ = position_;
    failure_.clear();
    withPicks_.reset();
    worker_.start(positionJob(
        {rules_, picks(), options_, winners_ ? std::optional(winners_->root()) : std::nullopt,
         [this](Detail detail, SolutionPtr solution) {
             (detail == Detail::Picks ? withPicks_ : winners_) = std::move(solution);
             emit changed();
         }}));
}

} // namespace caniwin
