#include "ui/document/computer_player.h"

#include "core/analysis/play/computer.h"

namespace caniwin {

ComputerPlayer::ComputerPlayer(Document& document, std::uint64_t seed)
    : document_(document), random_(seed) {
    timer_.setSingleShot(true);
    timer_.setInterval(750);
    const Game& game = document.game();
    connect(&timer_, &QTimer::timeout, this, &ComputerPlayer::play);
    connect(&game, &Game::rulesChanged, &timer_, &QTimer::stop);
    connect(&game, &Game::changed, this, &ComputerPlayer::reconsider);
    connect(&game.worker(), &Worker::busyChanged, this, &ComputerPlayer::reconsider);
    reconsider();
}

bool ComputerPlayer::isReady() const {
    const Game& game = document_.game();
    if (!game.isComputersTurn() || game.isPaused())
        return false;
    return game.seats().of(game.position().toMove()) != Seat::Perfect || !game.worker().isBusy();
}

void ComputerPlayer::reconsider() {
    const Position& position = document_.game().position();
    if (!isReady())
        timer_.stop();
    else if (!timer_.isActive() || position != waitingAt_)
        timer_.start();
    waitingAt_ = position;
}

void ComputerPlayer::play() {
    if (!isReady())
        return;
    Game& game = document_.game();
    const Position position = game.position();
    const Seat seat = game.seats().of(position.toMove());
    if (seat == Seat::Random) {
        game.pick(random_.oneOf(game.rules().legalPicks(position)));
    } else if (seat == Seat::Perfect && game.solution()) {
        game.pick(perfectPick(*game.solution(), game.picks()));
    } else {
        if (seat == Seat::Perfect)
            document_.say(tr("This position is not solved, so the computer only looked ahead."));
        game.pick(lookaheadPick(game.rules(), position, random_));
    }
}

} // namespace caniwin
