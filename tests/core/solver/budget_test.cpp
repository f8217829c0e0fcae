#include "core/base/machine.h"
#include "core/solver/solution.h"
#include "core/solver/solve.h"
#include "core/solver/sweep/layout.h"
#include "core/solver/table_memory.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QDir>
#include <QTemporaryDir>
#include <QTest>

namespace caniwin {

class BudgetTest : public QObject {
    Q_OBJECT

    static SolveOptions within(std::uint64_t bytes, Engine engine = Engine::Sweep) {
        return {engine, {}, bytes};
    }

private slots:
    void aRefusalSaysHowMuchIsNeeded() {
        QCOMPARE(test::errorFrom([] { solveGame(Rules::ordinary(32, 400), within(1 << 20)); }),
                 "max 32 with total 400 needs 133 MiB of memory, and the memory budget is 1 MiB");
        for (const Engine engine : {Engine::MemoArray, Engine::BottomUp, Engine::MemoHash})
            QVERIFY(test::errorFrom([=] {
                        solveGame(Rules::ordinary(36, 400), within(1U << 30, engine));
                    }).contains(" needs "));
        QVERIFY(test::errorFrom([] {
                    solveGame({Pool::upTo(36, Copies(100)), 30'000});
                }).contains("needs more than"));
    }

    void theAmountNamedIsEnough() {
        const Rules rules = Rules::ordinary(22, 170);
        const std::uint64_t needed = bytesNeeded({{}, Layer::Outcome, {cellOf(rules)}, {}, {}});
        QCOMPARE(solveGame(rules, within(needed)), solveGame(rules));
        QVERIFY_THROWS_EXCEPTION(LimitError, solveGame(rules, within(needed - 1)));
    }

    void withCopiesTheLargestTotalOfARowNeedsMost() {
        for (const Pool& pool : {Pool::upTo(5, Copies(6)), Pool::of({2, 9, 40}, Copies(20))}) {
            std::uint64_t last = 0;
            for (int total = 1; total <= pool.sum(); ++total) {
                const std::uint64_t bytes = Solution::bytesNeeded({pool, total}, {}, Detail::Picks);
                QVERIFY(bytes >= last);
                last = bytes;
            }
        }
    }

    void costFollowsTheQuestion() {
        QCOMPARE(solveGame(Rules::ordinary(36, 333), within(0)), Outcome::Loss);
        QCOMPARE(solveGame(Rules::ordinary(35, 630), within(0)), Outcome::Win);
        QCOMPARE(solveGame(Rules::ordinary(36, 60), within(1 << 20)), Outcome::Win);
        QVERIFY(Solution::solve(Rules::ordinary(36, 666), {}, within(0))->value({}) ==
                (Value{Outcome::Loss, 36}));
        // Only the 1 can be left over, so the second player takes it. The rest are interchangeable.
        QCOMPARE(solveGame(Rules::ordinary(36, 665), within(1 << 20)), Outcome::Loss);
        // Only the 1s can run out.
        QVERIFY(Solution::solve({Pool::upTo(10, Copies(100)), 150}, {}, within(1 << 20))
                    ->value({})
                    .picks);
    }

    void liveTilesAreCountedExactly() {
        for (const auto& [goal, name] : namesOf(Goal{})) {
            const sweep::Layout layout(Pool::upTo(27).numbers(), goal, sweep::Entry::Bit);
            for (int slack = 0; slack < sumUpTo(27); slack += 7)
                QCOMPARE(layout.countLiveTiles({27, slack}), layout.liveTiles({27, slack}).size());
        }
    }

    void aFailedAllocationIsAMessage() {
        QVERIFY(test::errorFrom([] {
                    TableMemory(std::uint64_t{1} << 63);
                }).contains("could not provide"));
    }

    void hopelessWorkGetsAWarning() {
        QVERIFY(slownessWarning(Engine::Recursion, std::array{Cell{20, 152}}));
        QVERIFY(!slownessWarning(Engine::Recursion, std::array{Cell{10, 40}}));
        QVERIFY(!slownessWarning(Engine::MemoArray, std::array{Cell{26, 250}}));
        QVERIFY(!slownessWarning(Engine::Sweep, std::array{Cell{36, 400}}));
    }

    void onlyTheSweepTakesRelatedGames() {
        QVERIFY(test::errorFrom([] {
                    solveGame({Pool::upTo(4), 6, Goal::Avoid}, {Engine::MemoHash, {}, {}});
                }).contains("only the sweep"));
    }

    void everyEngineCanBeCancelled() {
        const std::atomic<bool> cancelled = true;
        for (const auto& entry : namesOf(Engine{}))
            QVERIFY_THROWS_EXCEPTION(Cancelled, solveGame(Rules::ordinary(24, 201),
                                                          {entry.value, {}, {}}, {&cancelled, {}}));
        QVERIFY_THROWS_EXCEPTION(Cancelled,
                                 solveGame({Pool::upTo(9, Copies(3)), 90}, {}, {&cancelled, {}}));
    }

    void theTightestContainerCapCounts() {
        const QTemporaryDir root;
        QVERIFY(QDir(root.path()).mkpath("a/b"));
        QVERIFY(QDir(root.path()).mkpath("memory/c"));
        test::putContents(root.filePath("a/memory.max"), "5000\n");
        test::putContents(root.filePath("a/b/memory.max"), "max\n");
        test::putContents(root.filePath("memory/c/memory.limit_in_bytes"), "3000\n");
        const auto capFor = [&root](const QByteArray& groups) {
            test::putContents(root.filePath("groups"), groups);
            return controlGroupMemoryCap(root.filePath("groups").toStdString(),
                                         root.path().toStdString());
        };
        QCOMPARE(capFor("0::/a/b\n"), 5000U);
        QCOMPARE(capFor("4:cpu:/a\n3:memory:/c\n"), 3000U);
        QVERIFY(!capFor("0::/elsewhere\n"));
    }
};
CANIWIN_TEST(BudgetTest)

} // namespace caniwin

#include "budget_test.moc"
