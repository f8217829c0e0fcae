#pragma once

#include "core/base/random.h"
#include "core/task/exercise.h"

namespace caniwin {

/// What a kind of task needs for one try. Teachers keep seeds, so the draws for a kind must never
/// change. Every draw is a statement of its own, since the order in which arguments are evaluated
/// differs between compilers.
struct Draw {
    /// The numbers left and the total still needed. A strip needs 0: one for each pool is enough.
    using Puzzle = std::pair<std::vector<int>, int>;

    ExerciseKind kind;
    /// For the kinds that ask who wins.
    Outcome outcome;
    Difficulty difficulty;
    Random& random;
    int attempt;
    const std::set<Puzzle>& inSet;
    const std::set<Puzzle>& inAnySet;

    Puzzle puzzle = {};
    Picks picks = {};
    SolutionPtr solution = {};

    /// Takes the puzzle, and says whether it is fresh.
    bool take(Puzzle drawn);
    /// Draws and solves a position with so many numbers left. False if it is not fresh.
    bool takePosition(int numbersLeft, int leastRoundsPlayed = 0);
    Value value() const { return solution->value(solution->root()); }
    Exercise exercise() const {
        return infoOf(kind).pose(
            {solution->rules(), picks, [this]() -> const Solution& { return *solution; }});
    }
};

/// Draws exercises at random until one is fit to set. The first player is always the one to pick.
class Dealer {
public:
    using Filter = std::function<bool(const Exercise&)>;

    Dealer(std::uint64_t seed, Difficulty difficulty) : difficulty_(difficulty), random_(seed) {}

    Random& random() { return random_; }
    /// No exercise comes twice in a set, and in a second set only once fresh ones are hard to find.
    void startSet() { inSet_.clear(); }

    /// `outcome` is for the kinds that ask who wins. Throws a LimitError if none is left.
    Exercise next(ExerciseKind kind, Outcome outcome, const Filter& isWanted = {});

private:
    Difficulty difficulty_;
    Random random_;
    std::set<Draw::Puzzle> inSet_;
    std::set<Draw::Puzzle> inAnySet_;
};

/// A game that the challenge puts to the user.
struct Offer {
    Cell cell;
    Outcome outcome = Outcome::Win;
};

/// A small ordinary game that lasts more than two picks, as likely won as lost, for someone who has
/// judged so many rightly. The first can be worked out by hand.
Offer makeOffer(std::uint64_t seed, int goodCalls);

} // namespace caniwin
