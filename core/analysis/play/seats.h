#pragma once

#include "core/game/outcome.h"

namespace caniwin {

/// Who makes a player's picks.
enum class Seat : std::uint8_t { Human, Perfect, Lookahead, Random };

constexpr auto namesOf(Seat /*tag*/) {
    return std::to_array<Named<Seat>>({{Seat::Human, "human"},
                                       {Seat::Perfect, "perfect"},
                                       {Seat::Lookahead, "lookahead"},
                                       {Seat::Random, "random"}});
}

struct Seats {
    Seat first = Seat::Human;
    Seat second = Seat::Perfect;

    Seat of(Player player) const { return player == Player::First ? first : second; }
    Seats with(Player player, Seat seat) const {
        return player == Player::First ? Seats{seat, second} : Seats{first, seat};
    }
    bool hasHuman() const { return first == Seat::Human || second == Seat::Human; }
    bool operator==(const Seats&) const = default;
};

} // namespace caniwin
