#pragma once

#include "core/analysis/play/seats.h"
#include "core/game/patterns.h"
#include "core/jobs/worker.h"
#include "core/solver/solution.h"

namespace caniwin {

/// The game on the board: its rules, its line of picks with a place in it, who plays, and its
/// solution. The line and the place are the whole undo history, and just what a lesson stores.
class Game : public QObject {
    Q_OBJECT
public:
    explicit Game(SolveOptions options);

    const Rules& rules() const { return rules_; }
    const Position& position() const { return position_; }
    /// The picks on the board.
    Picks picks() const { return {line_.begin(), line_.begin() + position_.picksMade()}; }
    /// Those and the undone ones after them.
    const Picks& line() const { return line_; }
    /// Playable and not over.
    bool isOpen() const { return !rules_.settledValue(position_); }
    /// Played to its end.
    bool isFinished() const { return rules_.isPlayable() && !isOpen(); }

    /// Starts a game. Throws an InputError, and changes nothing, if a pick is illegal.
    void start(const Rules& rules, const Picks& line = {},
               std::optional<std::size_t> played = std::nullopt);
    /// Starts the game of the same family at this cell of the map, unless it is the open one.
    void choose(Cell cell);
    /// Does nothing unless the game is open and the pick legal.
    void pick(int number);
    /// Puts a position on the board to be looked at: a computer whose turn it is waits. Throws an
    /// InputError if a pick is illegal.
    void show(const Picks& picks);
    void restart();

    /// These go to a human's turn, or by one pick if no human plays.
    void undo();
    void redo();
    bool canUndo() const { return undoTarget().has_value(); }
    bool canRedo() const { return picks().size() < line_.size(); }

    const Seats& seats() const { return seats_; }
    void setSeats(Seats seats);
    bool isComputersTurn() const { return isOpen() && !isHumanAfter(picks().size()); }
    bool isPaused() const { return isPaused_; }
    void setPaused(bool isPaused);

    /// Always of the open rules, and null until one that covers the position arrives.
    SolutionPtr solutionFor(const Position& position) const;
    SolutionPtr solution() const { return solutionFor(position_); }
    /// Of a game that may be started next, with picks, from its start.
    void keepReady(SolutionPtr solution) { ready_ = std::move(solution); }
    /// Why there is no solution, for a view to show in its place.
    QString whyUnsolved() const;
    const Worker& worker() const { return worker_; }
    void cancelSolving();
    bool isCancelled() const { return isCancelled_; }
    void resumeSolving();

signals:
    /// Another game. It is followed by changed().
    void rulesChanged();
    /// A player made this pick just now. It is followed by changed().
    void picked(int number);
    /// The rules, position, seats, pause or solution changed.
    void changed();

private:
    bool isHumanAfter(std::size_t picks) const;
    std::optional<std::size_t> undoTarget() const;
    void moveTo(const Picks& picks, const Position& position);
    void solveIfNeeded();

    Rules rules_;
    Picks line_;
    Position position_;
    Seats seats_;
    bool isPaused_ = false;

    SolveOptions options_;
    SolutionPtr winners_;
    SolutionPtr withPicks_;
    SolutionPtr ready_;
    std::optional<Position> lastRequested_;
    QString failure_;
    bool isCancelled_ = false;
    Worker worker_;
};

} // namespace caniwin
