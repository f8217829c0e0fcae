#include "core/task/dealer.h"

#include "core/task/memo_exercises.h"

#include <numeric>

namespace caniwin {

namespace {

/// What can be done by hand: with n numbers left there are at most 2ⁿ positions to think about.
struct Level {
    int numbersLeft;
    Range picksToEnd;
    int treeNumbersLeft;
    Range treeNodes;
    Range memoEntries;
    Range calls;
};

constexpr Level levelFor(Difficulty difficulty) {
    constexpr std::array levels{Level{4, {3, 4}, 3, {12, 15}, {3, 8}, {7, 17}},
                                Level{5, {3, 5}, 4, {21, 29}, {6, 12}, {18, 28}},
                                Level{6, {4, 5}, 4, {29, 43}, {9, 12}, {25, 39}}};
    return levels[static_cast<std::size_t>(difficulty)];
}

/// Whether it matters what is picked.
bool hasBothWinners(const GameTree& tree) {
    return std::ranges::any_of(tree.nodes(), [&](const TreeNode& node) {
        return node.winner() != tree[GameTree::rootId].winner();
    });
}

} // namespace

Exercise Dealer::next(ExerciseKind kind, Outcome outcome, const Filter& isWanted) {
    for (attempt_ = 0; attempt_ < 100'000; ++attempt_) {
        Drawn drawn = kind == ExerciseKind::MapStrip ? tryStrip() : tryPosition(kind, outcome);
        if (!drawn || (isWanted && !isWanted(drawn->second)))
            continue;
        inSet_.insert(drawn->first);
        inAnySet_.insert(drawn->first);
        return std::move(drawn->second);
    }
    throw LimitError(phrase(
        "there are not enough different exercises of the kind %1; ask for fewer, or for more kinds",
        taskName(kind)));
}

bool Dealer::isFresh(const Puzzle& puzzle) const {
    return !(attempt_ < 200 ? inAnySet_ : inSet_).contains(puzzle);
}

/// Splits 1..max into `count` numbers, ascending, and the others, in any order.
std::pair<std::vector<int>, Picks> Dealer::split(int max, int count) {
    std::vector<int> numbers = Pool::upTo(max).numbers();
    random_.shuffle(numbers);
    const auto firstOther = numbers.begin() + count;
    std::sort(numbers.begin(), firstOther);
    return {std::vector(numbers.begin(), firstOther), Picks(firstOther, numbers.end())};
}

Dealer::Drawn Dealer::tryPosition(ExerciseKind kind, Outcome outcome) {
    const Level level = levelFor(difficulty_);
    const int count = kind == ExerciseKind::MarkTree ? level.treeNumbersLeft : level.numbersLeft;
    const int max = count + 2 * random_.between(kind == ExerciseKind::Mask ? 1 : 0, 2);
    const auto [left, picks] = split(max, count);
    const int needed = random_.between(left.back() + 1, std::reduce(left.begin(), left.end()));
    const Puzzle puzzle{left, needed};
    if (!isFresh(puzzle))
        return std::nullopt;
    const Rules rules = Rules::ordinary(max, std::reduce(picks.begin(), picks.end()) + needed);
    const SolutionPtr solution = Solution::solve(rules, rules.replay(picks), Detail::Picks, {});
    if (isAboutMemoization(kind)) {
        auto exercise = tryMemoization(kind, *solution, picks);
        return exercise ? Drawn({puzzle, std::move(*exercise)}) : std::nullopt;
    }
    if (!isFit(kind, outcome, *solution, picks))
        return std::nullopt;
    return Drawn({puzzle, positionExercise(kind, *solution, picks)});
}

bool Dealer::isFit(ExerciseKind kind, Outcome outcome, const Solution& solution,
                   const Picks& picks) {
    const Level level = levelFor(difficulty_);
    const Value value = solution.value(solution.root());
    if (kind == ExerciseKind::MarkTree) {
        if (value.outcome != outcome)
            return false;
        const auto tree = GameTree::toDepth(solution, picks, TreeForm::Every, limits::poolSize);
        return level.treeNodes.contains(static_cast<int>(tree.size())) && hasBothWinners(tree);
    }
    if (!level.picksToEnd.contains(*value.picks))
        return false;
    if (kind == ExerciseKind::WhoWins)
        return value.outcome == outcome &&
               hasBothWinners(GameTree::toDepth(solution, picks, TreeForm::Merged, 2));

    const auto wins = [](const PickValue& move) { return move.value.outcome == Outcome::Win; };
    const auto moves = solution.moves(solution.root());
    // Left to chance, the answer would nearly always be the smallest number.
    return std::ranges::count_if(moves, wins) == 1 && (!wins(moves.front()) || random_.oneIn(5));
}

std::optional<Exercise> Dealer::tryMemoization(ExerciseKind kind, const Solution& solution,
                                               const Picks& picks) {
    const Level level = levelFor(difficulty_);
    if (solution.value(solution.root()).picks < level.picksToEnd.first)
        return std::nullopt;
    if (kind == ExerciseKind::Mask)
        return maskExercise(solution.rules(), picks,
                            random_.oneIn(2) ? MaskWay::Write : MaskWay::Read);
    try {
        Exercise exercise = positionExercise(kind, solution, picks);
        if (kind == ExerciseKind::Calls
                ? level.calls.contains(static_cast<int>(exercise.blanks.size()))
                // Many searches have no hit to ask about, so that most answers would be a miss.
                : level.memoEntries.contains(static_cast<int>(exercise.memo.size())) &&
                      (exercise.choice->rightOption() != 0 || random_.oneIn(2)))
            return exercise;
    } catch (const InputError&) {
        // The search from here is too short or too long.
    }
    return std::nullopt;
}

/// A row of the ordinary map first; after that, rows for other lists of numbers.
Dealer::Drawn Dealer::tryStrip() {
    const int count = levelFor(difficulty_).numbersLeft;
    Pool pool = Pool::upTo(count);
    if (attempt_ >= 20 || inSet_.contains({pool.numbers(), 0})) {
        pool = Pool::of(split(count + 5, count).first);
        if (!isFresh({pool.numbers(), 0}))
            return std::nullopt;
    }
    const int largest = pool.numbers().back();
    const int first =
        random_.between(largest, std::min(largest + 5, *pool.sum() - stripLength + 1));
    Exercise strip = stripExercise(pool, {first, first + stripLength - 1});
    const auto losses = std::ranges::count(strip.winners, Player::Second);
    if (losses < 1 || losses > stripLength - 2)
        return std::nullopt;
    return std::pair(Puzzle(pool.numbers(), 0), std::move(strip));
}

} // namespace caniwin
