#pragma once

#include "core/base/names.h"

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

namespace caniwin {

enum class Player : std::uint8_t { First, Second };

constexpr Player opponentOf(Player player) {
    return player == Player::First ? Player::Second : Player::First;
}

/// Who makes the pick that follows `picksMade` others.
constexpr Player playerAfter(std::size_t picksMade) {
    return picksMade % 2 == 0 ? Player::First : Player::Second;
}

/// For the player to move, under best play.
enum class Outcome : std::uint8_t { Win, Loss, Unreachable };

constexpr auto namesOf(Outcome /*tag*/) {
    return std::to_array<Named<Outcome>>(
        {{Outcome::Win, "win"}, {Outcome::Loss, "loss"}, {Outcome::Unreachable, "unreachable"}});
}

constexpr Outcome winIf(bool wins) {
    return wins ? Outcome::Win : Outcome::Loss;
}

constexpr std::optional<Player> winnerOf(Outcome outcome, Player toMove) {
    if (outcome == Outcome::Unreachable)
        return std::nullopt;
    return outcome == Outcome::Win ? toMove : opponentOf(toMove);
}

struct Value {
    Outcome outcome = Outcome::Unreachable;
    /// Numbers still to be taken by both players when the winner hurries and the loser delays.
    /// Empty when the total is unreachable or only the winner was worked out.
    std::optional<int> picks;

    /// The value, one pick earlier, of the pick that led here.
    Value forPreviousPlayer() const {
        if (outcome == Outcome::Unreachable)
            return *this;
        return {winIf(outcome == Outcome::Loss), picks ? std::optional(*picks + 1) : std::nullopt};
    }

    bool isBetterThan(const Value& other) const {
        if (outcome != other.outcome)
            return outcome == Outcome::Win;
        if (!picks || !other.picks)
            return false;
        return outcome == Outcome::Win ? *picks < *other.picks : *picks > *other.picks;
    }

    bool operator==(const Value&) const = default;
};

struct PickValue {
    int number = 0;
    /// For the player who picks, counting this pick.
    Value value;
};

/// The numbers among the moves that win, ascending.
inline std::vector<int> winningNumbers(const std::vector<PickValue>& moves) {
    std::vector<int> numbers;
    for (const PickValue& move : moves)
        if (move.value.outcome == Outcome::Win)
            numbers.push_back(move.number);
    return numbers;
}

struct Analysis {
    Value value;
    /// Every distinct legal number, ascending.
    std::vector<PickValue> moves;
    /// Best play with ties going to the smallest number; empty when `value.picks` is.
    std::vector<int> bestLine;
};

} // namespace caniwin
