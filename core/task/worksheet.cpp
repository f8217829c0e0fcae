#include "core/task/worksheet.h"

#include "core/io/parse.h"
#include "core/task/dealer.h"

namespace caniwin {
namespace {

/// As many wins as losses, in an order that cannot be guessed.
std::vector<Outcome> mixedOutcomes(int count, Random& random) {
    std::vector<Outcome> outcomes;
    for (bool wins = random.oneIn(2); std::ssize(outcomes) < count; wins = !wins)
        outcomes.push_back(winIf(wins));
    random.shuffle(outcomes);
    return outcomes;
}

std::vector<Exercise> dealVersion(Dealer& dealer, const WorksheetSettings& settings,
                                  const Monitor& monitor) {
    dealer.startSet();
    std::vector<Exercise> exercises;
    int kindsLeft = static_cast<int>(settings.kinds.size());
    for (const ExerciseKind kind : settings.kinds) {
        const int wanted = settings.exercises - static_cast<int>(exercises.size());
        for (const Outcome outcome :
             mixedOutcomes((wanted + kindsLeft - 1) / kindsLeft, dealer.random())) {
            monitor.throwIfCancelled();
            exercises.push_back(dealer.next(kind, outcome));
        }
        --kindsLeft;
    }
    return exercises;
}

/// Whether one exercise's position is a total of another's strip, or a node of its tree.
bool givesAnAnswerAway(const std::vector<Exercise>& exercises) {
    std::multiset<Draw::Puzzle> asked;
    std::set<Draw::Puzzle> inTrees;
    for (const Exercise& exercise : exercises) {
        const Rules& rules = exercise.rules;
        const Position start = exercise.position();
        const int totals = exercise.surface() == Surface::Strip ? stripLength : 1;
        for (int more = 0; more < totals; ++more)
            asked.emplace(rules.legalPicks(start), rules.needed(start) + more);
        if (exercise.tree)
            for (const TreeNode& node : std::span(exercise.tree->nodes()).subspan(1))
                inTrees.emplace(rules.legalPicks(node.position), rules.needed(node.position));
    }
    return std::ranges::any_of(asked, [&](const Draw::Puzzle& puzzle) {
        return asked.count(puzzle) > 1 || inTrees.contains(puzzle);
    });
}

} // namespace

void checkSettings(const WorksheetSettings& settings) {
    if (settings.kinds.empty())
        throw InputError(translate("Worksheet", "a worksheet needs at least one kind of exercise"));
    if (!std::ranges::all_of(settings.kinds,
                             [](ExerciseKind kind) { return infoOf(kind).isOnPaper(); }))
        throw InputError(
            translate("Worksheet", "a game against the computer cannot be played on paper"));
    if (!Range{1, limits::worksheetExercises}.contains(settings.exercises))
        throw InputError(phrase(translate("Worksheet", "a worksheet has 1 to %1 exercises"),
                                limits::worksheetExercises));
    if (!Range{1, limits::worksheetVersions}.contains(settings.versions))
        throw InputError(phrase(translate("Worksheet", "a worksheet has 1 to %1 versions"),
                                limits::worksheetVersions));
}

Worksheet makeWorksheet(const WorksheetSettings& settings, const Monitor& monitor) {
    checkSettings(settings);
    Dealer dealer(settings.seed, settings.difficulty);
    Worksheet worksheet{settings, {}};
    while (std::ssize(worksheet.versions) < settings.versions)
        worksheet.versions.push_back(dealVersion(dealer, settings, monitor));
    return worksheet;
}

std::uint64_t chooseSeed(const WorksheetSettings& settings,
                         const std::function<void(const QString&)>& warn, const Monitor& monitor) {
    checkSettings(settings);
    // A long sheet takes longer to deal, so fewer are tried.
    const auto tries = static_cast<std::uint64_t>(8'000 / settings.exercises);
    for (std::uint64_t seed = settings.seed; seed < settings.seed + tries; ++seed) {
        Dealer dealer(seed, settings.difficulty);
        int sound = 0;
        while (!givesAnAnswerAway(dealVersion(dealer, settings, monitor)))
            if (++sound == settings.versions)
                return seed;
    }
    warn(translate("Worksheet", "one exercise gives away another's answer with every seed that was "
                                "tried; ask for fewer exercises or versions, or for harder ones"));
    return settings.seed;
}

std::uint64_t parseSeed(const QString& text, const QString& what) {
    const std::int64_t seed = parseInteger(text, what);
    if (seed < 0)
        throw InputError(
            phrase(translate("Worksheet", "%1 must be 0 or more, not %2"), what, seed));
    return static_cast<std::uint64_t>(seed);
}

QString optionsFor(const WorksheetSettings& settings) {
    QString options = concat("--seed ", settings.seed, " --exercises ", settings.exercises,
                             " --difficulty ", nameOf(settings.difficulty));
    if (settings.versions > 1)
        options += concat(" --versions ", settings.versions);
    if (settings.kinds != WorksheetSettings().kinds)
        for (const ExerciseKind kind : settings.kinds)
            options += concat(kind == *settings.kinds.begin() ? " --kinds " : ",", nameOf(kind));
    return options;
}

} // namespace caniwin
