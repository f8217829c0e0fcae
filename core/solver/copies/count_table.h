#pragma once

#include "core/base/monitor.h"
#include "core/game/rules.h"
#include "core/solver/table_memory.h"

namespace caniwin {

/// The memo table of a game with copies, from one position on.
///
/// Copies are interchangeable, so a state is a list of counts: one *digit* for each number. Numbers
/// that cannot run out may share a single digit, which holds their sum. Only the states short of
/// the total have an entry, at their rank in dictionary order.
class CountTable {
public:
    /// Only plans. The game must be playable, and not over at `root`.
    CountTable(const Rules& rules, const Position& root);

    std::uint64_t bytesNeeded() const { return bytesNeeded_; }
    void fill(const Monitor& monitor);

    /// For a position that follows from the root and is short of the total.
    Value valueAt(const Position& position) const;
    /// With unlimited copies: the value wherever this much is still needed.
    Value valueWhenNeeding(int needed) const;

private:
    struct Digit {
        int unit;
        int largest;
    };
    /// A pick adds `steps` to one digit.
    struct Move {
        std::size_t poolIndex;
        std::size_t digit;
        int number;
        int steps;
    };
    struct Plan {
        std::vector<Digit> digits;
        std::vector<Move> moves;
        bool hasSharedDigit = false;
    };
    enum class Plentiful { Counted, Summed };
    using State = std::array<int, limits::poolSize>;

    Plan plan(const Rules& rules, Plentiful plentiful) const;
    std::uint64_t countStates(const Plan& plan,
                              std::vector<std::vector<std::uint64_t>>* runningSums) const;
    std::uint64_t bytesFor(const Plan& plan) const;
    std::uint64_t rankOf(const State& state) const;
    Value evaluate(State& state, int needed) const;
    Value valueAtRank(std::uint64_t rank) const;

    Position root_;
    int needed_;
    Goal goal_;
    Plan plan_;
    std::uint64_t bytesNeeded_;
    /// For each digit and each sum still allowed: the states of the later digits, added up over
    /// every value of this one.
    std::vector<std::vector<std::uint64_t>> runningSums_;
    TableMemory entries_;
};

} // namespace caniwin
