#pragma once

#include "core/game/patterns.h"

namespace caniwin {

/// A game that the challenge puts to the user.
struct Offer {
    Cell cell;
    Outcome outcome = Outcome::Win;
};

/// A small ordinary game that lasts more than two picks, as likely won as lost, for someone who has
/// judged so many rightly. The first can be worked out by hand.
Offer makeOffer(std::uint64_t seed, int goodCalls);

} // namespace caniwin
