#pragma once

#include "core/game/pool.h"
#include "core/game/position.h"

#include <span>
#include <string>

namespace caniwin {

enum class Goal : std::uint8_t {
    Reach, ///< Reaching or passing the total wins.
    Exact, ///< A pick may not pass the total, and a player with no legal pick loses.
    Avoid, ///< Reaching or passing the total loses.
};

constexpr auto namesOf(Goal /*tag*/) {
    return std::to_array<Named<Goal>>(
        {{Goal::Reach, "reach"}, {Goal::Exact, "exact"}, {Goal::Avoid, "avoid"}});
}

/// Throws unless the total is within the limit for these copies.
void checkTotal(long long total, Copies copies = {});

/// One game, and the only place that says which picks are legal and when play ends.
class Rules {
public:
    Rules(Pool pool, int total, Goal goal = Goal::Reach);
    static Rules ordinary(int max, int total) { return {Pool::upTo(max), total}; }

    const Pool& pool() const { return pool_; }
    int total() const { return total_; }
    Goal goal() const { return goal_; }

    /// 1..max, once each, reach or pass.
    bool isOrdinary() const;
    bool isReachable() const;
    /// False when the game is settled before any pick.
    bool isPlayable() const { return total_ > 0 && isReachable(); }

    int needed(const Position& position) const { return total_ - position.runningTotal(); }
    bool hasCopyLeft(const Position& position, std::size_t index) const;
    bool isLegal(const Position& position, int number) const;
    /// Distinct and ascending; empty once the game is over.
    std::vector<int> legalPicks(const Position& position) const;
    bool isOver(const Position& position) const;

    /// The value where no search is needed: total ≤ 0, an unreachable total, a finished game.
    std::optional<Value> settledValue(const Position& position) const;

    /// Throws an InputError that says why, if the pick is illegal.
    Position after(const Position& position, int number) const;
    Position replay(std::span<const int> picks) const;

    bool operator==(const Rules&) const = default;

private:
    bool isLegalAt(const Position& position, std::size_t index) const;
    std::string whyIllegal(const Position& position, int number) const;

    Pool pool_;
    int total_;
    Goal goal_;
};

/// Empty if a pick is illegal, as one left over from another game may be.
std::optional<Position> positionAfter(const Rules& rules, const Picks& picks);

} // namespace caniwin
