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
    while (std::ssize(worksheet.versions) < settings.versions) {
        dealer.startSet();
        std::vector<Exercise>& exercises = worksheet.versions.emplace_back();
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
    }
    return worksheet;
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
