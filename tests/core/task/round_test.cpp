#include "core/analysis/play/replies.h"
#include "core/task/dealer.h"
#include "core/task/round.h"
#include "core/task/worksheet.h"
#include "tests/support/brute_force.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QTest>

namespace caniwin {

namespace {

using Puzzles = std::set<std::pair<std::vector<int>, int>>;

/// The numbers left and what is needed, in each position that a task asks about, and in those that
/// follow within `depth` picks.
Puzzles puzzlesOf(const Exercise& task, int depth) {
    Puzzles puzzles;
    const std::function<void(const Rules&, const Position&, int)> add =
        [&](const Rules& rules, const Position& position, int left) {
            if (puzzles.emplace(rules.legalPicks(position), rules.needed(position)).second &&
                left > 0)
                for (const int number : rules.legalPicks(position))
                    add(rules, rules.after(position, number), left - 1);
        };
    for (int more = 0; more < (task.kind == ExerciseKind::MapStrip ? stripLength : 1); ++more)
        add({task.rules.pool(), task.rules.total() + more}, task.position(), depth);
    return puzzles;
}

} // namespace

class RoundTest : public QObject {
    Q_OBJECT
private slots:
    void noTaskGivesAwayAnother() {
        std::vector<RoundSettings> rounds;
        std::set<ExerciseKind> all;
        for (const TaskInfo& info : taskTable) {
            const ExerciseKind kind = info.kind;
            all.insert(kind);
            rounds.push_back({all.size(), Difficulty::Easy, {kind}});
        }
        for (std::uint64_t seed = 0; seed < 12; ++seed)
            rounds.push_back({seed, seed < 10 ? Difficulty::Easy : Difficulty::Hard, all});
        for (const RoundSettings& settings : rounds) {
            const std::vector<Exercise> round = dealRound(settings);
            QCOMPARE(round.size(), 10U);
            std::set<ExerciseKind> kinds;
            for (const Exercise& task : round) {
                kinds.insert(task.kind);
                const Puzzles shown = puzzlesOf(task, limits::poolSize);
                for (const Exercise& other : round)
                    for (const auto& puzzle : &other == &task ? Puzzles() : puzzlesOf(other, 0))
                        QVERIFY2(!shown.contains(puzzle), (task.setting + other.setting).toUtf8());
            }
            QCOMPARE(kinds, settings.kinds);
        }
    }

    /// The file was written by the release that brought rounds.
    void aSeedDealsTheSameRound() {
        RoundSettings settings{4, Difficulty::Easy, {}};
        for (const TaskInfo& info : taskTable)
            settings.kinds.insert(info.kind);
        QString round;
        for (const Exercise& task : dealRound(settings))
            round += concat(nameOf(task.kind), "\t", task.setting, "\n");
        QCOMPARE(round, test::contentsOf(test::dataPath("worksheets/round-of-seed-4.tsv")));
        const auto settingsOf = [](std::uint64_t seed) {
            QString all;
            for (const Exercise& task :
                 dealRound({seed, Difficulty::Easy, {ExerciseKind::Memo, ExerciseKind::Play}}))
                all += task.setting + task.prompt;
            return all;
        };
        QVERIFY(settingsOf(4) != settingsOf(5));
        QVERIFY(test::errorFrom([] { dealRound({}); }).contains("one kind"));
    }

    void noRoundHasTheSameTreeTwice() {
        for (std::uint64_t seed = 14'280; seed < 14'290; ++seed)
            for (const ExerciseKind kind : {ExerciseKind::MarkTree, ExerciseKind::Calls}) {
                std::set<std::set<Picks>> trees;
                for (const Exercise& task : dealRound({seed, Difficulty::Easy, {kind}})) {
                    std::set<Picks> lines;
                    for (NodeId node = 0; node < task.tree->size(); ++node) {
                        const Picks line = task.tree->picksTo(node);
                        lines.emplace(line.begin() + std::ssize(task.picks), line.end());
                    }
                    QVERIFY2(trees.insert(lines).second, task.setting.toUtf8());
                }
            }
    }

    void noAnswerAboutTheMemoIsAGoodGuess() {
        for (const auto& difficulty : namesOf(Difficulty{})) {
            std::array<int, 3> counts{};
            const Worksheet sheet =
                makeWorksheet({1, 30, difficulty.value, 1, {ExerciseKind::Memo}});
            for (const Exercise& task : sheet.versions[0])
                ++counts.at(task.choice->rightOption());
            QVERIFY2(std::ranges::min(counts) >= 3, joined(counts, " ").toUtf8());
            QVERIFY2(std::ranges::max(counts) <= 18, joined(counts, " ").toUtf8());
        }
    }

    /// The file was printed by the first release.
    void releasedSeedsKeepTheirExercises() {
        std::map<std::pair<int, Difficulty>, QStringList> printed;
        for (const QByteArray& line :
             test::contentsOf(test::dataPath("worksheets/released-seeds.tsv"))
                 .trimmed()
                 .split('\n')) {
            const QList<QByteArray> fields = line.split('\t');
            printed[{fields[0].toInt(), parseName<Difficulty>(fields[1], "")}].push_back(fields[2]);
        }
        QCOMPARE(printed.size(), 4U);
        for (const auto& [key, settings] : printed) {
            QStringList made;
            for (const auto& version :
                 makeWorksheet({static_cast<std::uint64_t>(key.first), 12, key.second, 2}).versions)
                for (const Exercise& exercise : version)
                    made.push_back(exercise.setting);
            QCOMPARE(made, settings);
        }
    }

    void anyGameUpToMax20FitsATableOfReplies() {
        const auto why = [](const Rules& rules) {
            return test::errorFrom([&] { checkPlayable(rules, {}); });
        };
        QVERIFY(why(Rules::ordinary(20, 210)).isEmpty());
        QVERIFY(why(Rules::ordinary(36, 50)).isEmpty());
        QVERIFY(why({Pool::upTo(10, Copies::unlimited()), 100}).isEmpty());
        QVERIFY(why(Rules::ordinary(21, 231)).contains("1,048,576 positions"));
        QVERIFY(why({Pool::upTo(36, Copies(100)), 60'000}).contains("positions"));
        QVERIFY(why({Pool::upTo(10, Copies::unlimited()), 1'000'000}).contains("unlimited"));
    }

    void theFirstOffersCanBeWorkedOutAndLaterOnesGrow() {
        std::set<Outcome> outcomes;
        for (std::uint64_t seed = 0; seed < 20; ++seed) {
            QVERIFY(makeOffer(seed, 0).cell.max <= 5);
            QVERIFY(makeOffer(seed, 30).cell.max >= 8);
            outcomes.insert(makeOffer(seed, 0).outcome);
        }
        QCOMPARE(outcomes.size(), 2U);
    }

    void offersAreHonestAndMixed() {
        test::BruteForce bruteForce;
        int wins = 0;
        for (std::uint64_t seed = 0; seed < 40; ++seed) {
            const auto [cell, outcome] = makeOffer(seed, static_cast<int>(seed % 14));
            const auto truth = bruteForce.solve(test::BruteForce::upTo(cell.max), cell.total);
            QCOMPARE(outcome, winIf(truth.wins));
            QVERIFY(truth.picks > 2);
            wins += truth.wins ? 1 : 0;
        }
        QVERIFY(wins >= 10);
        QVERIFY(wins <= 30);
    }
};

CANIWIN_TEST(RoundTest)

} // namespace caniwin

#include "round_test.moc"
