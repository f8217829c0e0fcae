#include "core/task/worksheet.h"

#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QTest>

namespace caniwin {
namespace {

QStringList settingsIn(const std::vector<Exercise>& exercises) {
    QStringList settings;
    for (const Exercise& exercise : exercises)
        settings << exercise.setting;
    return settings;
}

/// Whether the other's position is among the totals of this strip, or the nodes of this tree.
bool shows(const Exercise& one, const Exercise& other) {
    const auto isOthers = [&other](const Rules& rules, const Position& position) {
        return rules.legalPicks(position) == other.rules.legalPicks(other.position()) &&
               rules.needed(position) == other.rules.needed(other.position());
    };
    for (int more = 0; one.kind == ExerciseKind::MapStrip && more < stripLength; ++more)
        if (isOthers({one.rules.pool(), one.rules.total() + more}, {}))
            return true;
    return one.tree && std::ranges::any_of(one.tree->nodes(), [&](const TreeNode& node) {
               return isOthers(one.rules, node.position);
           });
}

} // namespace

class WorksheetTest : public QObject {
    Q_OBJECT
private slots:
    /// Teachers keep seeds: a change to these is a change to every sheet already handed out.
    void aSeedGivesTheSameSheetEverywhere() {
        QCOMPARE(settingsIn(makeWorksheet({.seed = 7, .exercises = 4}).versions[0]).join(' '),
                 "Max 9, total 40, after the picks 9, 1, 6 and 3. Max 5, total 9. "
                 "Max 5, totals 6 to 11. Max 4, total 5.");
    }

    void versionsDifferAndExtendEachOther() {
        const Worksheet three = makeWorksheet({.seed = 3, .versions = 3});
        QCOMPARE(settingsIn(three.versions[0]), settingsIn(makeWorksheet({.seed = 3}).versions[0]));
        QStringList positions;
        for (const auto& version : three.versions)
            positions << settingsIn(version).filter(", total ");
        QCOMPARE(positions.size(), 18);
        QCOMPARE(positions.removeDuplicates(), 0);
    }

    void everyKindCanFillTheLongestSheet() {
        for (const auto& difficulty : namesOf(Difficulty{}))
            for (const auto& kind : namesOf(ExerciseKind{})) {
                const auto exercises =
                    makeWorksheet(
                        {5, limits::worksheetExercises, difficulty.value, 1, {kind.value}})
                        .versions[0];
                QCOMPARE(std::ssize(exercises), limits::worksheetExercises);
                QCOMPARE(settingsIn(exercises).removeDuplicates(), 0);
                int wins = 0;
                for (const Exercise& exercise : exercises) {
                    const Position start = exercise.rules.replay(exercise.picks);
                    QCOMPARE(start.toMove(), Player::First);
                    QVERIFY(exercise.rules.legalPicks(start).size() <= 6);
                    const Value value = Solution::solve(exercise.rules, start)->value(start);
                    wins += value.outcome == Outcome::Win ? 1 : 0;
                    if (exercise.winners.empty())
                        QVERIFY(value.picks >= 3);
                    else
                        QCOMPARE(std::set(exercise.winners.begin(), exercise.winners.end()).size(),
                                 2U);
                }
                if (kind.value == ExerciseKind::WhoWins || kind.value == ExerciseKind::MarkTree)
                    QCOMPARE(wins, limits::worksheetExercises / 2);
            }
    }

    void aChosenSeedGivesNoAnswerAway() {
        const auto noWarning = [](const QString& warning) { QFAIL(qPrintable(warning)); };
        // Both ask who wins max 5 with total 11, beside a strip that has it.
        for (const std::uint64_t seed : {1U, 86'797U})
            QVERIFY(chooseSeed({.seed = seed}, noWarning) > seed);
        // Only a tree of calls starts with more numbers than another exercise has.
        const std::set trees{ExerciseKind::MarkTree, ExerciseKind::Calls};
        for (const auto& kinds : {WorksheetSettings().kinds, trees}) {
            for (std::uint64_t start = 0; start < 8'000; start += 1'000) {
                WorksheetSettings settings{start, 8, Difficulty::Medium, 2, kinds};
                settings.seed = chooseSeed(settings, noWarning);
                QCOMPARE(chooseSeed(settings, noWarning), settings.seed);
                for (const auto& version : makeWorksheet(settings).versions)
                    for (const Exercise& one : version)
                        for (const Exercise& other : version)
                            QVERIFY2(&one == &other || !shows(one, other),
                                     qPrintable(one.setting + other.setting));
            }
        }
    }

    void refusesEmptySheets() {
        QVERIFY(test::errorFrom([] { makeWorksheet({.kinds = {}}); }).contains("one kind"));
        QVERIFY(test::errorFrom([] { makeWorksheet({.exercises = 0}); }).contains("1 to 40"));
    }
};

CANIWIN_TEST(WorksheetTest)

} // namespace caniwin

#include "worksheet_test.moc"
