#pragma once

#include "core/base/names.h"
#include "core/io/text.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>

namespace caniwin {

enum class ExerciseKind : std::uint8_t {
    WhoWins,
    WinningPick,
    MapStrip,
    MarkTree,
    Mask,
    Memo,
    Calls,
    Play
};

/// What a task is answered on. All but the board are drawn by TaskPicture.
enum class Surface : std::uint8_t { Board, Tree, Strip, Mask, Memo };
/// By marks and a choice, by one pick on the board, or by a whole game against the computer.
enum class Answering : std::uint8_t { Form, Pick, Game };
enum class Topic : std::uint8_t { Game, Memoization };

struct Exercise;
struct Situation;
struct Draw;

/// Throws an InputError that says why, if the task makes no sense there.
using Posing = Exercise(const Situation&);
Posing poseWhoWins, poseWinningPick, poseStrip, poseTree, poseMask, poseMemo, poseCalls, posePlay;
/// One try at random, which is empty if it is not fit to set.
using Dealing = std::optional<Exercise>(Draw&);
Dealing dealWhoWins, dealOneWinningPick, dealStrip, dealTree, dealMask, dealMemo, dealCalls;

struct TaskInfo {
    ExerciseKind kind;
    /// In files and options.
    const char* name;
    const char* title;
    Topic topic;
    Surface surface;
    Answering answering;
    Posing* pose;
    Dealing* deal;

    constexpr bool isOnPaper() const { return answering != Answering::Game; }
};

/// In the order of ExerciseKind.
inline constexpr std::array taskTable{
    TaskInfo{ExerciseKind::WhoWins, "who-wins", translatable("Task", "Who wins?"), Topic::Game,
             Surface::Board, Answering::Form, poseWhoWins, dealWhoWins},
    TaskInfo{ExerciseKind::WinningPick, "winning-pick",
             translatable("Task", "Find the winning pick"), Topic::Game, Surface::Board,
             Answering::Pick, poseWinningPick, dealOneWinningPick},
    TaskInfo{ExerciseKind::MapStrip, "strip", translatable("Task", "Fill in the map"), Topic::Game,
             Surface::Strip, Answering::Form, poseStrip, dealStrip},
    TaskInfo{ExerciseKind::MarkTree, "tree", translatable("Task", "Mark the winners"), Topic::Game,
             Surface::Tree, Answering::Form, poseTree, dealTree},
    TaskInfo{ExerciseKind::Mask, "mask", translatable("Task", "Masks and numbers"),
             Topic::Memoization, Surface::Mask, Answering::Form, poseMask, dealMask},
    TaskInfo{ExerciseKind::Memo, "memo", translatable("Task", "Hit or miss?"), Topic::Memoization,
             Surface::Memo, Answering::Form, poseMemo, dealMemo},
    TaskInfo{ExerciseKind::Calls, "calls", translatable("Task", "What the memo saves"),
             Topic::Memoization, Surface::Tree, Answering::Form, poseCalls, dealCalls},
    TaskInfo{ExerciseKind::Play, "play", translatable("Task", "Play the computer"), Topic::Game,
             Surface::Board, Answering::Game, posePlay, dealOneWinningPick}};

constexpr const TaskInfo& infoOf(ExerciseKind kind) {
    return taskTable.at(static_cast<std::size_t>(kind));
}
constexpr const char* nameOf(ExerciseKind kind) {
    return infoOf(kind).name;
}

/// What a worksheet can be asked for.
constexpr auto namesOf(ExerciseKind /*tag*/) {
    std::array<Named<ExerciseKind>, std::ranges::count_if(taskTable, &TaskInfo::isOnPaper)> names{};
    for (std::size_t next = 0; const TaskInfo& info : taskTable)
        if (info.isOnPaper())
            names[next++] = {info.kind, info.name};
    return names;
}

/// "Who wins?", "Mark the winners".
QString exerciseTitle(ExerciseKind kind);

constexpr bool isAboutMemoization(ExerciseKind kind) {
    return infoOf(kind).topic == Topic::Memoization;
}
/// The others have a picture of their own to answer on.
constexpr bool isAskedOnBoard(ExerciseKind kind) {
    return infoOf(kind).surface == Surface::Board;
}
constexpr bool isAnsweredBy(Answering answering, ExerciseKind kind) {
    return infoOf(kind).answering == answering;
}

enum class Difficulty : std::uint8_t { Easy, Medium, Hard };

constexpr auto namesOf(Difficulty /*tag*/) {
    return std::to_array<Named<Difficulty>>(
        {{Difficulty::Easy, "easy"}, {Difficulty::Medium, "medium"}, {Difficulty::Hard, "hard"}});
}

/// "Easy".
QString difficultyTitle(Difficulty difficulty);

} // namespace caniwin
