#include "core/grade/faulty_solution.h"
#include "core/grade/grader.h"
#include "core/grade/mistakes.h"
#include "core/grade/report_text.h"
#include "tests/support/registry.h"

#include <QTest>

#include <map>

namespace caniwin {

class MistakesTest : public QObject {
    Q_OBJECT

    using enum Mistake;
    using Mistakes = std::vector<Mistake>;
    using Explanations = std::vector<Mistakes>;

    /// Written apart from the model, as a student would.
    struct Student {
        Mistakes slips;
        bool descends = false;
        std::map<int, bool> memo = {};

        bool has(Mistake slip) const { return std::ranges::count(slips, slip) > 0; }

        bool wins(int max, int used, int need) {
            const int key = has(MemoOnNeed) ? need : used;
            if (memo.contains(key))
                return memo[key];
            const int count = has(LargestLeftOut) ? max - 1 : max;
            bool found = false;
            for (int step = 0; step < count && !found; ++step) {
                const int index = descends ? count - 1 - step : step;
                if (((used >> index) & 1) != 0)
                    continue;
                found =
                    index + 1 >= need + (has(StrictlyGreater) ? 1 : 0) ||
                    wins(max, used | 1 << index, need - index - (has(IndexSubtracted) ? 0 : 1)) ==
                        has(ResultNotNegated);
                if (has(Greedy))
                    break;
            }
            return memo[key] = found;
        }

        bool canIWin(int max, int total) {
            if (has(AlwaysTrue) || has(AlwaysFalse))
                return has(AlwaysTrue);
            if (total <= 0)
                return !has(TotalZero);
            if (!has(NoUnreachableCheck) && total > max * (max + 1) / (has(SumNotHalved) ? 1 : 2))
                return false;
            if (!has(SharedMemo))
                memo.clear();
            return wins(max, 0, total);
        }

        /// A process for each row, which starts at a different total each time.
        std::vector<Sitting> sittings() {
            std::vector<Sitting> all;
            for (int max = 1; max <= 7; ++max) {
                memo.clear();
                Sitting& sitting = all.emplace_back();
                for (int step = 0; step <= 32; ++step) {
                    const int total = (step + max + 1) % 33;
                    sitting.push_back({{max, total}, canIWin(max, total)});
                }
            }
            return all;
        }
    };

private slots:
    void namesEachMistakeAloneAndInPairsInBothOrders() {
        const std::vector<Mistakes> all{{MemoOnNeed},
                                        {SharedMemo},
                                        {SumNotHalved},
                                        {LargestLeftOut},
                                        {IndexSubtracted},
                                        {ResultNotNegated},
                                        {Greedy},
                                        {AlwaysTrue},
                                        {AlwaysFalse},
                                        {NoUnreachableCheck, MemoOnNeed},
                                        {StrictlyGreater, MemoOnNeed},
                                        {SumNotHalved, IndexSubtracted},
                                        {StrictlyGreater, LargestLeftOut},
                                        {NoUnreachableCheck, LargestLeftOut},
                                        {TotalZero, MemoOnNeed}};
        for (const Mistakes& slips : all)
            for (const bool descends : {false, true}) {
                const auto found = explanationsOf(Student{slips, descends}.sittings());
                QVERIFY2(
                    found == Explanations{slips},
                    phrase("%1: %2 explanations", mistakeTitles(slips), found.size()).toUtf8());
            }
    }

    void findsNoMistakeInARightSolutionOrInNoise() {
        std::vector<Sitting> sittings = Student().sittings();
        QVERIFY(explanationsOf(sittings).empty());
        sittings[5][9].saysWin = !sittings[5][9].saysWin;
        QVERIFY(explanationsOf(sittings).empty());
    }

    void onlyAFreshProcessTellsAKeptMemoFromAMissingNot() {
        std::vector<Sitting> sittings(1);
        std::vector<Case> cases;
        Student keeper{{SharedMemo}};
        for (int max = 1; max <= 5; ++max)
            for (int total = 0; total <= 20; ++total) {
                sittings[0].push_back({{max, total}, keeper.canIWin(max, total)});
                cases.push_back({{max, total}, 1, sittings[0].back().saysWin});
            }
        const GradeReport report = gradeAnswers(cases);
        QVERIFY(report.mistakes.empty());
        QVERIFY2(reportText(report).contains("takes a search gets the answer true"),
                 reportText(report).toUtf8());
        sittings.push_back({{{2, 3}, false}});
        QVERIFY(explanationsOf(sittings) == Explanations{Mistakes{SharedMemo}});
        sittings.back().front().saysWin = true;
        QVERIFY(explanationsOf(sittings) == Explanations{Mistakes{ResultNotNegated}});
    }

    void theSolverStandsInForTheRecursionExactly() {
        for (const Mistakes& slips : {Mistakes{NoUnreachableCheck, NumbersReused},
                                      {StrictlyGreater, NumbersReused},
                                      {NumbersReused, LargestLeftOut},
                                      {StrictlyGreater, SumNotHalved}}) {
            const FaultySolution solution{slips};
            std::int64_t calls = callsToExplain;
            FaultySearch search(solution, calls);
            Sitting answers;
            for (int max = 1; max <= 6; ++max)
                for (int total = 0; total <= 30; ++total) {
                    const auto early = solution.answerBeforeSearch({max, total});
                    answers.push_back(
                        {{max, total}, early ? *early : search.answer({max, total}).value()});
                }
            // With no calls to spend, only the solver can answer.
            QVERIFY2(explanationsOf({&answers, 1}, {}, {}, 0) == Explanations{slips},
                     mistakeTitles(slips).toUtf8());
        }
    }

    void namesNothingThatItCouldNotFollowToTheEnd() {
        QVERIFY(explanationsOf(Student{{IndexSubtracted}}.sittings(), {}, {}, 500).empty());
    }
};

CANIWIN_TEST(MistakesTest)

} // namespace caniwin

#include "mistakes_test.moc"
