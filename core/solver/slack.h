#pragma once

#include "core/game/rules.h"

/// What the tables that go by slack have in common. docs/solver.md explains the method.
///
/// The *slack* is the sum of the numbers left minus the total still needed, which no pick changes.
/// An entry says how good it is to *move into* its position, and 0 is the worst. So an entry
/// follows from the largest among its successors, and the positions whose value is obvious (the
/// "dead" ones) can be left at 0, or left out.
namespace caniwin {

/// Whoever can reach the total does so with the largest number, whatever that is. So a table that
/// leaves one copy of it out of every position has the same values in a fraction of the entries.
constexpr bool leavesOutLargest(Goal goal) {
    return goal == Goal::Reach;
}

/// A position is dead when the numbers that its table counts add up to no more than this.
constexpr int deadWeightAt(int slack, Goal goal) {
    return goal == Goal::Exact ? slack - 1 : slack;
}

/// An entry with picks is k for a win in 2k + 1 picks, and `best` − k for a loss in 2k.
constexpr Value valueOfEntry(int entry, int best, Goal goal) {
    // Entries count picks as if a dead position were a win in one. Under Avoid it is the end of the
    // game, and under Exact it lies one illegal pick beyond the end.
    const int surplus = goal == Goal::Reach ? 0 : (goal == Goal::Avoid ? 1 : 2);
    if (entry <= best / 2)
        return {Outcome::Win, 2 * entry + 1 - surplus};
    return {Outcome::Loss, 2 * (best - entry) - surplus};
}

} // namespace caniwin
