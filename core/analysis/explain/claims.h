#pragma once

#include "core/game/game_map.h"
#include "core/io/text.h"

namespace caniwin {

/// That one player wins every ordinary game that meets a condition.
struct Claim {
    enum class Basis : std::uint8_t {
        Proof,       ///< provenPattern() gives it.
        Observation, ///< Why mentions it, as no more than that.
        Guess,       ///< One that a class tends to make.
    };

    /// In English.
    const char* statement;
    const char* condition;
    Player winner;
    Basis basis;

    /// The statement in the chosen language.
    QString text() const { return translate("Claims", statement); }
};

/// The ready conditions, in the order that they are offered.
std::span<const Claim> claims();

/// How the claim fares on the map: "proven", "false at max 5, total 12", "no exception found up to
/// max 20". A proof holds in the ordinary game alone. Empty if the condition has no meaning for
/// these games.
std::optional<QString> standingOf(const Claim& claim, const GameMap& map);

/// For the start of a game that an observation covers and no proof does: a sentence or two that say
/// so.
std::optional<QString> observationOn(const Rules& rules, const Position& position, Outcome outcome);

} // namespace caniwin
