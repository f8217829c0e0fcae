#include "core/task/checking.h"

#include "core/analysis/explain/explanation.h"
#include "core/analysis/play/review.h"

namespace caniwin {

Response Response::untouched(const Exercise& exercise) {
    Response response;
    for (const Blank& blank : exercise.blanks)
        response.marks.push_back(blank.isSwitch ? std::optional<std::size_t>(0) : std::nullopt);
    return response;
}

Response Response::right(const Exercise& exercise) {
    Response response;
    for (const Blank& blank : exercise.blanks)
        response.marks.emplace_back(blank.rightOption());
    if (exercise.choice)
        response.choice = exercise.choice->rightOption();
    return response;
}

Judgement judgeUnfinished(std::optional<std::size_t> blank) {
    return {Result::Unfinished,
            blank ? translate("Task", "The ringed box has no mark yet.")
                  : translate("Task", "Choose one of the answers."),
            blank};
}

Judgement judgeMark(const Exercise& exercise, std::size_t blank, std::size_t option) {
    return {
        Result::Wrong,
        phrase(translate("Task", "Not yet. %1"), exercise.blanks.at(blank).options.at(option).why),
        blank};
}

Judgement judgeChoice(const Exercise& exercise, std::optional<std::size_t> option) {
    if (!exercise.choice)
        return {Result::Right, translate("Task", "Right. Every mark is as the solver has it.")};
    if (!option)
        return judgeUnfinished({});
    const Option& chosen = exercise.choice->options.at(*option);
    return {chosen.isRight ? Result::Right : Result::Wrong,
            phrase(chosen.isRight ? translate("Task", "Right. %1") : translate("Task", "No. %1"),
                   chosen.why),
            {},
            chosen.line};
}

Judgement judge(const Exercise& exercise, const Response& response) {
    for (std::size_t blank = exercise.blanks.size(); blank-- > 0;)
        if (!response.marks.at(blank))
            return judgeUnfinished(blank);
    for (std::size_t blank = exercise.blanks.size(); blank-- > 0;)
        if (!exercise.blanks[blank].options.at(*response.marks[blank]).isRight)
            return judgeMark(exercise, blank, *response.marks[blank]);
    return judgeChoice(exercise, response.choice);
}

PlayEndings::PlayEndings(const Exercise& exercise, const Solution& solution)
    : won{Result::Right, translate("Task", "You won, against perfect play.")},
      lost{Result::Wrong,
           translate(
               "Task",
               "The computer won. Your pick %1 gave the win away, and %2 would have kept it.")} {
    if (solution.value(exercise.position()).outcome == Outcome::Loss)
        lost = {Result::Right,
                phrase(translate("Task", "The computer won, and it always will: this game cannot "
                                         "be won from where you began. %1"),
                       reasonFor(solution, exercise.position()))};
}

Judgement judgeGame(const Exercise& exercise, const Solution& solution, const Picks& picks) {
    const Player student = exercise.position().toMove();
    std::vector<Blunder> blunders = reviewOf(solution, picks).blunders;
    std::erase_if(blunders,
                  [&](const Blunder& each) { return each.index < exercise.picks.size(); });
    if (std::ranges::any_of(blunders, [student](const Blunder& each) {
            return playerAfter(each.index) != student;
        }))
        return {
            Result::Unfinished,
            translate("Task", "A pick was made for the computer, so this game does not count.")};
    PlayEndings endings(exercise, solution);
    if (!blunders.empty())
        endings.lost.words =
            phrase(endings.lost.words, blunders[0].number, blunders[0].winningPicks.front());
    return blunders.empty() && endings.lost.result == Result::Wrong ? endings.won : endings.lost;
}

} // namespace caniwin
