#pragma once

#include "core/base/limits.h"
#include "core/game/outcome.h"

#include <array>
#include <compare>
#include <cstdint>
#include <cstring>

namespace caniwin {

/// Numbers in the order that they were picked, from the start of a game.
using Picks = std::vector<int>;

/// What has been picked so far, with the order forgotten. The default is the start of a game;
/// Rules::after() makes the others.
class Position {
public:
    using Counts = std::array<std::uint8_t, limits::poolSize>;

    int runningTotal() const { return runningTotal_; }
    int picksMade() const { return picksMade_; }
    Player toMove() const { return playerAfter(static_cast<std::size_t>(picksMade_)); }

    /// Copies taken of the pool's number at `index`. Unlimited copies are not counted: there the
    /// running total is all that matters.
    int taken(std::size_t index) const { return taken_[index]; }
    const Counts& counts() const { return taken_; }

    /// Bit i is set when the pool's number at index i has been taken.
    std::uint64_t usedMask() const {
        std::uint64_t mask = 0;
        for (std::size_t index = 0; index < taken_.size(); ++index)
            mask |= std::uint64_t{taken_[index] != 0 ? 1U : 0U} << index;
        return mask;
    }

    bool operator==(const Position&) const = default;
    /// Written out, since libc++ 16 has no <=> for arrays.
    std::strong_ordering operator<=>(const Position& other) const {
        if (picksMade_ != other.picksMade_)
            return picksMade_ <=> other.picksMade_;
        if (runningTotal_ != other.runningTotal_)
            return runningTotal_ <=> other.runningTotal_;
        return std::memcmp(taken_.data(), other.taken_.data(), taken_.size()) <=> 0;
    }

private:
    friend class Rules;

    int picksMade_ = 0;
    int runningTotal_ = 0;
    Counts taken_{};
};

} // namespace caniwin
