#include "core/task/dealer.h"

#include "core/solver/solve.h"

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

/// Splits 1..max into `count` numbers, ascending, and the others, in any order.
std::pair<std::vector<int>, Picks> splitAtRandom(int max, int count, Random& random) {
    std::vector<int> numbers = Pool::upTo(max).numbers();
    random.shuffle(numbers);
    const auto firstOther = numbers.begin() + count;
    std::sort(numbers.begin(), firstOther);
    return {std::vector(numbers.begin(), firstOther), Picks(firstOther, numbers.end())};
}

bool takeGameToWorkOut(Draw& draw) {
    const Level level = levelFor(draw.difficulty);
    return draw.takePosition(level.numbersLeft) && level.picksToEnd.contains(*draw.value().picks);
}

bool takeLongGame(Draw& draw, int leastRoundsPlayed = 0) {
    const Level level = levelFor(draw.difficulty);
    return draw.takePosition(level.numbersLeft, leastRoundsPlayed) &&
           draw.value().picks >= level.picksToEnd.first;
}

std::optional<Exercise> dealSearch(Draw& draw) {
    try {
        return takeLongGame(draw) ? std::optional(draw.exercise()) : std::nullopt;
    } catch (const InputError&) {
        // The search from here is too short or too long.
        return std::nullopt;
    }
}

} // namespace

bool Draw::take(Puzzle drawn) {
    puzzle = std::move(drawn);
    return !(attempt < 200 ? inAnySet : inSet).contains(puzzle);
}

bool Draw::takePosition(int numbersLeft, int leastRoundsPlayed) {
    const int max = numbersLeft + 2 * random.between(leastRoundsPlayed, 2);
    const auto [left, taken] = splitAtRandom(max, numbersLeft, random);
    const int needed = random.between(left.back() + 1, std::reduce(left.begin(), left.end()));
    if (!take({left, needed}))
        return false;
    picks = taken;
    const Rules rules = Rules::ordinary(max, std::reduce(picks.begin(), picks.end()) + needed);
    solution = Solution::solve(rules, rules.replay(picks), Detail::Picks, {});
    return true;
}

std::optional<Exercise> dealWhoWins(Draw& draw) {
    if (!takeGameToWorkOut(draw) || draw.value().outcome != draw.outcome ||
        !hasBothWinners(GameTree::toDepth(*draw.solution, draw.picks, TreeForm::Merged, 2)))
        return std::nullopt;
    return draw.exercise();
}

std::optional<Exercise> dealOneWinningPick(Draw& draw) {
    if (!takeGameToWorkOut(draw))
        return std::nullopt;
    const auto wins = [](const PickValue& move) { return move.value.outcome == Outcome::Win; };
    const auto moves = draw.solution->moves(draw.solution->root());
    // Left to chance, the answer would nearly always be the smallest number.
    if (std::ranges::count_if(moves, wins) != 1 || (wins(moves.front()) && !draw.random.oneIn(5)))
        return std::nullopt;
    return draw.exercise();
}

std::optional<Exercise> dealTree(Draw& draw) {
    const Level level = levelFor(draw.difficulty);
    if (!draw.takePosition(level.treeNumbersLeft) || draw.value().outcome != draw.outcome)
        return std::nullopt;
    const auto tree =
        GameTree::toDepth(*draw.solution, draw.picks, TreeForm::Every, limits::poolSize);
    if (!level.treeNodes.contains(static_cast<int>(tree.size())) || !hasBothWinners(tree))
        return std::nullopt;
    return draw.exercise();
}

std::optional<Exercise> dealMask(Draw& draw) {
    if (!takeLongGame(draw, 1))
        return std::nullopt;
    return maskExercise(draw.solution->rules(), draw.picks,
                        draw.random.oneIn(2) ? MaskWay::Write : MaskWay::Read);
}

std::optional<Exercise> dealMemo(Draw& draw) {
    auto exercise = dealSearch(draw);
    // Many searches have no hit to ask about, so that most answers would be a miss.
    if (!exercise ||
        !levelFor(draw.difficulty).memoEntries.contains(static_cast<int>(exercise->memo.size())) ||
        (exercise->choice->rightOption() == 0 && !draw.random.oneIn(2)))
        return std::nullopt;
    return exercise;
}

std::optional<Exercise> dealCalls(Draw& draw) {
    auto exercise = dealSearch(draw);
    if (!exercise ||
        !levelFor(draw.difficulty).calls.contains(static_cast<int>(exercise->blanks.size())))
        return std::nullopt;
    return exercise;
}

/// A row of the ordinary map first; after that, rows for other lists of numbers.
std::optional<Exercise> dealStrip(Draw& draw) {
    const int count = levelFor(draw.difficulty).numbersLeft;
    Pool pool = Pool::upTo(count);
    draw.puzzle = {pool.numbers(), 0};
    if (draw.attempt >= 20 || draw.inSet.contains(draw.puzzle)) {
        pool = Pool::of(splitAtRandom(count + 5, count, draw.random).first);
        if (!draw.take({pool.numbers(), 0}))
            return std::nullopt;
    }
    const int largest = pool.numbers().back();
    const int first =
        draw.random.between(largest, std::min(largest + 5, *pool.sum() - stripLength + 1));
    Exercise strip = stripExercise(pool, {first, first + stripLength - 1});
    const auto losses = std::ranges::count(strip.winners, Player::Second);
    if (losses < 1 || losses > stripLength - 2)
        return std::nullopt;
    return strip;
}

Exercise Dealer::next(ExerciseKind kind, Outcome outcome, const Filter& isWanted) {
    for (int attempt = 0; attempt < 100'000; ++attempt) {
        Draw draw{kind, outcome, difficulty_, random_, attempt, inSet_, inAnySet_};
        std::optional<Exercise> exercise = infoOf(kind).deal(draw);
        if (!exercise || (isWanted && !isWanted(*exercise)))
            continue;
        inSet_.insert(draw.puzzle);
        inAnySet_.insert(draw.puzzle);
        return std::move(*exercise);
    }
    throw LimitError(phrase(translate("Task", "there are not enough different exercises of the "
                                              "kind %1; ask for fewer, or for more kinds"),
                            nameOf(kind)));
}

Offer makeOffer(std::uint64_t seed, int goodCalls) {
    const int largest = std::min(5 + goodCalls / 2, 11);
    const Range maxes{std::max(4, largest - 3), largest};
    Random random(seed);
    const Outcome wanted = winIf(random.oneIn(2));
    while (true) {
        const int max = random.between(maxes.first, maxes.last);
        // Up to three quarters of its sum, max 4 has no lost game.
        const Cell cell{max, random.between(max + 2, max == 4 ? 9 : sumUpTo(max) * 3 / 4)};
        if (solveGame(Rules::ordinary(cell.max, cell.total)) == wanted)
            return {cell, wanted};
    }
}

} // namespace caniwin
