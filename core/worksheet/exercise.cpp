#include "core/worksheet/exercise.h"

#include "core/explain/wording.h"
#include "core/play/review.h"
#include "core/solver/solve.h"

namespace caniwin {
namespace {

std::string keyEntryFor(const Solution& solution, const Position& position) {
    const Analysis analysis = solution.analyze(position);
    const std::string start = verdict(analysis.value, position.toMove()) + ". ";
    if (analysis.value.outcome == Outcome::Loss) {
        std::string replies;
        for (const PickValue& move : analysis.moves)
            replies += concat(replies.empty() ? "" : ", ", move.number, " → ",
                              *solution.bestPick(solution.rules().after(position, move.number)));
        return concat(start, "Each pick has a reply that beats it: ", replies, ".");
    }
    const std::vector<int> winning = winningNumbers(analysis.moves);
    return concat(start,
                  winning.size() == 1 ? "Winning pick: " : "Winning picks: ", listed(winning),
                  ". Best line: ", joined(analysis.bestLine, " → "), ".");
}

void addTree(Exercise& exercise, const Solution& solution) {
    exercise.tree = std::make_shared<const GameTree>(
        GameTree::toDepth(solution, exercise.picks, TreeForm::Every, limits::poolSize));
    exercise.answer = "Row by row:";
    int depth = 0;
    for (const TreeNode& node : exercise.tree->nodes()) {
        exercise.winners.push_back(*node.winner());
        exercise.answer += concat(node.depth > depth ? " / " : " ", letterFor(*node.winner()));
        depth = node.depth;
    }
    exercise.answer += ".";
}

} // namespace

std::string exerciseTitle(ExerciseKind kind) {
    switch (kind) {
    case ExerciseKind::WinningPick:
        return "Find the winning pick";
    case ExerciseKind::MarkTree:
        return "Mark the winners";
    case ExerciseKind::MapStrip:
        return "Fill in the map";
    case ExerciseKind::WhoWins:
        break;
    }
    return "Who wins?";
}

std::string_view letterFor(Player player) {
    return player == Player::First ? "F" : "S";
}

Exercise positionExercise(ExerciseKind kind, const Solution& solution, const Picks& picks) {
    const Rules& rules = solution.rules();
    const Position position = rules.replay(picks);
    Exercise exercise{kind, rules, picks};
    exercise.setting =
        concat(gameTitle(rules), picks.empty() ? "" : ", after the picks " + listed(picks), ".");
    exercise.question = picks.empty() ? "The first player starts. "
                                      : concat("The sum is ", position.runningTotal(),
                                               " and the first player picks next. ");
    if (kind == ExerciseKind::MarkTree) {
        exercise.question +=
            "Each edge is a pick and each box shows the sum. In each box write F if "
            "the first player wins from there, or S if the second player does.";
        addTree(exercise, solution);
    } else {
        exercise.question +=
            kind == ExerciseKind::WhoWins ? "Who wins, and how?" : "Just one pick wins. Which?";
        exercise.answer = keyEntryFor(solution, position);
    }
    return exercise;
}

Exercise stripExercise(const Pool& pool, Range totals) {
    Exercise exercise{ExerciseKind::MapStrip, {pool, totals.first}};
    exercise.setting =
        concat(pool.max() ? concat("Max ", *pool.max()) : "Numbers " + listed(pool.numbers()),
               ", totals ", totals.first, " to ", totals.last, ".");
    exercise.question = "Each total is a new game. Under it write F if the first player wins, or S "
                        "if the second player does.";

    for (int total = totals.first; total <= totals.last; ++total) {
        exercise.winners.push_back(*winnerOf(solveGame({pool, total}), Player::First));
        exercise.answer += concat(total, ": ", letterFor(exercise.winners.back()),
                                  total < totals.last ? ", " : ".");
    }
    return exercise;
}

} // namespace caniwin
