#include "core/worksheet/worksheet.h"

#include "core/game/random.h"
#include "core/io/parse.h"

#include <numeric>

namespace caniwin {
namespace {

/// What can be done by hand: with n numbers left there are at most 2ⁿ positions to think about.
struct Level {
    int numbersLeft;
    Range picksToEnd;
    int treeNumbersLeft;
    Range treeNodes;
};

constexpr Level levelFor(Difficulty difficulty) {
    constexpr std::array levels{Level{4, {3, 4}, 3, {12, 15}}, Level{5, {3, 5}, 4, {21, 29}},
                                Level{6, {4, 5}, 4, {29, 43}}};
    return levels[static_cast<std::size_t>(difficulty)];
}

/// Whether it matters what is picked.
bool hasBothWinners(const GameTree& tree) {
    return std::ranges::any_of(tree.nodes(), [&](const TreeNode& node) {
        return node.winner() != tree[GameTree::rootId].winner();
    });
}

/// Draws exercises at random until one is fit to set. Every draw is a statement of its own, since
/// the order in which arguments are evaluated differs between compilers.
class ExerciseSource {
public:
    explicit ExerciseSource(const WorksheetSettings& settings)
        : level_(levelFor(settings.difficulty)), random_(settings.seed) {}

    void startVersion() { inVersion_.clear(); }

    /// As many wins as losses, in an order that cannot be guessed.
    std::vector<Outcome> mixedOutcomes(int count) {
        std::vector<Outcome> outcomes;
        for (bool wins = random_.oneIn(2); std::ssize(outcomes) < count; wins = !wins)
            outcomes.push_back(winIf(wins));
        random_.shuffle(outcomes);
        return outcomes;
    }

    Exercise next(ExerciseKind kind, Outcome outcome) {
        for (attempt_ = 0; attempt_ < 100'000; ++attempt_) {
            auto exercise =
                kind == ExerciseKind::MapStrip ? tryStrip() : tryPosition(kind, outcome);
            if (exercise)
                return std::move(*exercise);
        }
        throw LimitError(concat("there are not enough different exercises of the kind ",
                                nameOf(kind), "; ask for fewer, or for more kinds"));
    }

private:
    /// The numbers left and the total still needed. A strip needs 0: one for each pool is enough.
    using Puzzle = std::pair<std::vector<int>, int>;

    /// Never twice in one version, and in a second version only once fresh ones are hard to find.
    bool isFresh(const Puzzle& puzzle) const {
        return !(attempt_ < 200 ? inAnyVersion_ : inVersion_).contains(puzzle);
    }

    void use(const Puzzle& puzzle) {
        inVersion_.insert(puzzle);
        inAnyVersion_.insert(puzzle);
    }

    /// Splits 1..max into `count` numbers, ascending, and the others, in any order.
    std::pair<std::vector<int>, Picks> split(int max, int count) {
        std::vector<int> others = Pool::upTo(max).numbers();
        random_.shuffle(others);
        std::vector<int> chosen(others.begin(), others.begin() + count);
        others.erase(others.begin(), others.begin() + count);
        std::ranges::sort(chosen);
        return {chosen, others};
    }

    std::optional<Exercise> tryPosition(ExerciseKind kind, Outcome outcome) {
        const int count =
            kind == ExerciseKind::MarkTree ? level_.treeNumbersLeft : level_.numbersLeft;
        const int max = count + 2 * random_.between(0, 2);
        const auto [left, picks] = split(max, count);
        const int needed = random_.between(left.back() + 1, std::reduce(left.begin(), left.end()));
        if (!isFresh({left, needed}))
            return std::nullopt;
        const Rules rules = Rules::ordinary(max, std::reduce(picks.begin(), picks.end()) + needed);
        const SolutionPtr solution = Solution::solve(rules, rules.replay(picks), Detail::Picks, {});
        if (!isFit(kind, outcome, *solution, picks))
            return std::nullopt;
        use({left, needed});
        return positionExercise(kind, *solution, picks);
    }

    bool isFit(ExerciseKind kind, Outcome outcome, const Solution& solution, const Picks& picks) {
        const Value value = solution.value(solution.root());
        if (kind == ExerciseKind::MarkTree) {
            if (value.outcome != outcome)
                return false;
            const auto tree = GameTree::toDepth(solution, picks, TreeForm::Every, limits::poolSize);
            return level_.treeNodes.contains(static_cast<int>(tree.size())) && hasBothWinners(tree);
        }
        if (!level_.picksToEnd.contains(*value.picks))
            return false;
        if (kind == ExerciseKind::WhoWins)
            return value.outcome == outcome &&
                   hasBothWinners(GameTree::toDepth(solution, picks, TreeForm::Merged, 2));

        const auto wins = [](const PickValue& move) { return move.value.outcome == Outcome::Win; };
        const auto moves = solution.moves(solution.root());
        // Left to chance, the answer would nearly always be the smallest number.
        return std::ranges::count_if(moves, wins) == 1 &&
               (!wins(moves.front()) || random_.oneIn(5));
    }

    /// A row of the ordinary map first; after that, rows for other lists of numbers.
    std::optional<Exercise> tryStrip() {
        constexpr int length = 6;
        const int count = level_.numbersLeft;
        Pool pool = Pool::upTo(count);
        if (attempt_ >= 20 || inVersion_.contains({pool.numbers(), 0})) {
            pool = Pool::of(split(count + 5, count).first);
            if (!isFresh({pool.numbers(), 0}))
                return std::nullopt;
        }
        const int largest = pool.numbers().back();
        const int first = random_.between(largest, std::min(largest + 5, *pool.sum() - length + 1));
        Exercise strip = stripExercise(pool, {first, first + length - 1});
        const auto losses = std::ranges::count(strip.winners, Player::Second);
        if (losses < 1 || losses > length - 2)
            return std::nullopt;
        use({pool.numbers(), 0});
        return strip;
    }

    Level level_;
    Random random_;
    int attempt_ = 0;
    std::set<Puzzle> inVersion_;
    std::set<Puzzle> inAnyVersion_;
};

} // namespace

void checkSettings(const WorksheetSettings& settings) {
    if (settings.kinds.empty())
        throw InputError("a worksheet needs at least one kind of exercise");
    if (!Range{1, limits::worksheetExercises}.contains(settings.exercises))
        throw InputError(concat("a worksheet has 1 to ", limits::worksheetExercises, " exercises"));
    if (!Range{1, limits::worksheetVersions}.contains(settings.versions))
        throw InputError(concat("a worksheet has 1 to ", limits::worksheetVersions, " versions"));
}

Worksheet makeWorksheet(const WorksheetSettings& settings, const Monitor& monitor) {
    checkSettings(settings);
    ExerciseSource source(settings);
    Worksheet worksheet{settings, {}};
    while (std::ssize(worksheet.versions) < settings.versions) {
        source.startVersion();
        std::vector<Exercise>& exercises = worksheet.versions.emplace_back();
        int kindsLeft = static_cast<int>(settings.kinds.size());
        for (const ExerciseKind kind : settings.kinds) {
            const int wanted = settings.exercises - static_cast<int>(exercises.size());
            for (const Outcome outcome :
                 source.mixedOutcomes((wanted + kindsLeft - 1) / kindsLeft)) {
                monitor.throwIfCancelled();
                exercises.push_back(source.next(kind, outcome));
            }
            --kindsLeft;
        }
    }
    return worksheet;
}

std::uint64_t parseSeed(std::string_view text, std::string_view what) {
    const std::int64_t seed = parseInteger(text, what);
    if (seed < 0)
        throw InputError(concat(what, " must be 0 or more, not ", seed));
    return static_cast<std::uint64_t>(seed);
}

std::string optionsFor(const WorksheetSettings& settings) {
    std::string options = concat("--seed ", settings.seed, " --exercises ", settings.exercises,
                                 " --difficulty ", nameOf(settings.difficulty));
    if (settings.versions > 1)
        options += concat(" --versions ", settings.versions);
    if (settings.kinds != WorksheetSettings().kinds)
        for (const ExerciseKind kind : settings.kinds)
            options += concat(kind == *settings.kinds.begin() ? " --kinds " : ",", nameOf(kind));
    return options;
}

} // namespace caniwin
