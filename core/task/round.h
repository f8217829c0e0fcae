#pragma once

#include "core/task/exercise.h"

namespace caniwin {

struct RoundSettings {
    std::uint64_t seed = 1;
    Difficulty difficulty = Difficulty::Easy;
    std::set<ExerciseKind> kinds;
};

inline constexpr std::size_t tasksInRound = 10;

/// Throws an InputError if there is no kind.
void checkSettings(const RoundSettings& settings);

/// The same on every machine. The kinds take turns, and no task gives away another.
std::vector<Exercise> dealRound(const RoundSettings& settings, const Monitor& monitor = {});

} // namespace caniwin
