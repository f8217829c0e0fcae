#pragma once

#include "core/task/exercise.h"

namespace caniwin {

struct WorksheetSettings {
    std::uint64_t seed = 1;
    int exercises = 8;
    Difficulty difficulty = Difficulty::Medium;
    int versions = 1;
    /// They share the exercises evenly.
    std::set<ExerciseKind> kinds{ExerciseKind::WhoWins, ExerciseKind::WinningPick,
                                 ExerciseKind::MapStrip, ExerciseKind::MarkTree};

    bool operator==(const WorksheetSettings&) const = default;
};

struct Worksheet {
    WorksheetSettings settings;
    std::vector<std::vector<Exercise>> versions;
    /// The teacher's, in place of the usual one.
    QString title = {};
    /// False for a lesson's tasks, which no seed makes again.
    bool isFromSeed = true;
};

/// Throws an InputError if there is nothing to set, or too much.
void checkSettings(const WorksheetSettings& settings);

/// The same on every machine. Asking for more versions leaves the earlier ones as they were.
Worksheet makeWorksheet(const WorksheetSettings& settings, const Monitor& monitor = {});

/// For when the user names no seed: the first, from that of the settings on, where no exercise
/// shows in another of its version. If it finds none it warns, and gives that of the settings.
std::uint64_t chooseSeed(const WorksheetSettings& settings,
                         const std::function<void(const QString&)>& warn,
                         const Monitor& monitor = {});

/// Throws an InputError unless it is a whole number from 0.
std::uint64_t parseSeed(const QString& text, const QString& what);

/// The options of `caniwin-cli worksheet` that make the same exercises again.
QString optionsFor(const WorksheetSettings& settings);

} // namespace caniwin
