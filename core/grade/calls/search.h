#pragma once

#include "core/grade/calls/recording.h"

namespace caniwin {

/// A call of the function that searches the game.
struct SearchCall {
    const RecordedCall* recorded = nullptr;
    const RecordedGame* game = nullptr;
    std::optional<std::size_t> parent;
    std::vector<std::size_t> children = {};
    /// The one that led to it. With no parent it is 0, unless the first pick was made outside.
    int pick = 0;
    /// How many picks led to it.
    int depth = 0;
    /// As bits: the numbers on which the search's `pool` and those picks disagree.
    std::uint64_t notGivenBack = 0;
    std::uint64_t notTaken = 0;
};

/// The calls of all the recorded games, each before those that it makes. It points into them.
struct Search {
    std::vector<SearchCall> calls;
    /// The variable that the picks are read from.
    QString picksFrom = {};
    /// Where that is a set: a number that starts as a running total, and does not keep step.
    struct Total {
        QString variable;
        /// Or else up from 0.
        bool countsDown = true;
    };
    std::optional<Total> strayTotal = {};
    /// A variable that starts by keeping step with the picks, as a set of numbers.
    struct Pool {
        QString variable;
        /// Or else those that are left.
        bool holdsUsed = true;
    };
    std::optional<Pool> pool = {};
    /// The first call is not given the numbers that the game starts with.
    bool startsAmiss = false;

    /// Null where the call has no such variable, or it is no number.
    const std::int64_t* numberAt(std::size_t call, const QString& name) const;
};

/// The ways to take the functions that call themselves: all as one search, and then each alone.
std::vector<Search> searchesIn(std::span<const RecordedGame> games);

} // namespace caniwin
