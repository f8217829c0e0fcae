#pragma once

#include "core/task/exercise.h"

namespace caniwin {

/// What a student has filled in: an option for each blank, and one of the choice.
struct Response {
    std::vector<std::optional<std::size_t>> marks;
    std::optional<std::size_t> choice = {};

    static Response untouched(const Exercise& exercise);
    static Response right(const Exercise& exercise);
    bool operator==(const Response&) const = default;
};

enum class Result : std::uint8_t { Unfinished, Wrong, Right };

constexpr auto namesOf(Result /*tag*/) {
    return std::to_array<Named<Result>>(
        {{Result::Unfinished, "unfinished"}, {Result::Wrong, "wrong"}, {Result::Right, "right"}});
}

struct Judgement {
    Result result = Result::Unfinished;
    /// In whole sentences, which begin with the result.
    QString words;
    /// The blank that the words are about.
    std::optional<std::size_t> blank = {};
    /// Picks from the exercise's position that show it.
    Picks line = {};
};

// The web page looks its judgements up in what these give.
Judgement judgeUnfinished(std::optional<std::size_t> blank);
/// Of a wrong mark.
Judgement judgeMark(const Exercise& exercise, std::size_t blank, std::size_t option);
/// Once every mark is right.
Judgement judgeChoice(const Exercise& exercise, std::optional<std::size_t> option);

Judgement judge(const Exercise& exercise, const Response& response);

/// What is said at the end of a game against the computer.
struct PlayEndings {
    PlayEndings(const Exercise& exercise, const Solution& solution);

    Judgement won;
    /// Where it could be won, a pattern: %1 is the pick that gave the win away, and %2 the smallest
    /// that would have kept it. Where it could not, playing it out is all that was asked.
    Judgement lost;
};

/// `picks` are from the start of the game, which is over.
Judgement judgeGame(const Exercise& exercise, const Solution& solution, const Picks& picks);

} // namespace caniwin
