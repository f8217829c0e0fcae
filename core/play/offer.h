#pragma once

#include "core/game/patterns.h"

namespace caniwin {

/// A game that the challenge puts to the user.
struct Offer {
    Cell cell;
    Outcome outcome = Outcome::Win;
};

/// A small ordinary game that lasts more than two picks, as likely won as lost.
Offer makeOffer(std::uint64_t seed);

} // namespace caniwin
