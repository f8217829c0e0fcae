#include "core/grade/report_file.h"
#include "core/grade/report_text.h"
#include "core/solver/textbook.h"
#include "tests/core/grade/marking.h"
#include "tests/support/registry.h"

#include <QProcess>
#include <QTest>

namespace caniwin::test {

/// A pass covers the problem.
class VerdictTest : public QObject {
    Q_OBJECT

    struct CallCounter : textbook::Observer {
        void entered(textbook::Mask /*used*/, int /*needed*/) { ++calls; }
        std::int64_t calls = 0;
    };

    /// Keeps only the low bits of each key.
    struct NarrowMemo : textbook::HashMemo {
        std::optional<bool> find(textbook::Mask used) const { return HashMemo::find(used & kept); }
        void store(textbook::Mask used, bool wins) { HashMemo::store(used & kept, wins); }
        textbook::Mask kept = 0;
    };

    template <textbook::Order order>
    static bool searches(Cell game, int keyBits, CallCounter& counter) {
        const NarrowMemo memo{{}, (textbook::Mask{1} << keyBits) - 1};
        return textbook::Search<order, NarrowMemo, CallCounter>{game.max, memo, counter}.wins(
            0, game.total);
    }

    template <textbook::Order order>
    static void checkTheListIn() {
        std::vector<Cell> games = largerGames();
        std::erase_if(
            games, [](Cell game) { return !Rules::ordinary(game.max, game.total).isPlayable(); });
        CallCounter counter;
        for (const Cell game : memoGames)
            searches<order>(game, 20, counter);
        QCOMPARE_LT(counter.calls, 600'000);
        for (int bits = 12; bits < 20; ++bits)
            QVERIFY2(std::any_of(games.begin(), games.begin() + 16,
                                 [&](Cell game) {
                                     return searches<order>(game, bits, counter) !=
                                            searches<order>(game, 20, counter);
                                 }),
                     QByteArray::number(bits));
    }

    static GradeJob wholeClassJob() {
        GradeJob job = classJob();
        job.rights = rightsHere;
        return job;
    }

    static GradeJob quickClassJob() {
        GradeJob job = wholeClassJob();
        job.range = {{1, 3}, {0, 7}};
        return job;
    }

private slots:
    void theFirstLargerGamesCatchEveryNarrowKey() {
        checkTheListIn<textbook::Order::Ascending>();
        checkTheListIn<textbook::Order::Descending>();
        QVERIFY(std::ranges::all_of(largerGames(),
                                    [](Cell game) { return MapRange().contains(game); }));
    }

    void givesTheSamplesTheirVerdicts_data() {
        QTest::addColumn<QString>("expected");
        for (const QByteArray& row :
             contentsOf(dataPath("verdicts/expected.tsv")).trimmed().split('\n').mid(1))
            QTest::newRow(row.split('\t').first()) << QString(row.split('\t').last());
    }
    void givesTheSamplesTheirVerdicts() {
        const GradeReport report =
            markFile(ownFilesOf(dataPath("verdicts/") + QTest::currentDataTag()), wholeClassJob());
        QTEST(QString(markText(markOf(report)).toUtf8()), "expected");
        // Where limits go by the clock, a busy machine stops a slow solution sooner.
        if (rightsHere == Rights::Users && report.hasFault(FaultKind::Timeout))
            return;
        QCOMPARE(report.checked, 12 * 91 + report.largerGames.size());
        QCOMPARE(report.planned, report.checked);
        QVERIFY(parseReport(reportJson(report)) == report);
    }

    void plainRecursionInCppIsTooSlow() {
        GradeJob job = quickClassJob();
        job.memoTimeLimit = Seconds(1);
        const QByteArray noMemo = contentsOf(dataPath("verdicts/short_key.cpp"))
                                      .replace("if (memo.count(used))", "if (false)");
        QCOMPARE(reportOn({{"a.cpp", noMemo}}, job).isTooSlow, true);
    }

    void runningOutOfTheBudgetIsNoFaultButAHangIs() {
        GradeJob job = quickClassJob();
        job.budgetForLargerGames = Seconds(1);
        job.memoTimeLimit = Seconds(8);
        const auto hangingAt = [&job](const QByteArray& game) {
            return reportOn({{"a.py", contentsOf(dataPath("verdicts/tony.py"))
                                          .replace("if target <= 0:",
                                                   "while (maximumNumber, target) == " + game +
                                                       ": pass\n    if target <= 0:")}},
                            job);
        };
        QVERIFY(hangingAt("(13, 28)").hasFault(FaultKind::Timeout));
        const GradeReport report = hangingAt("(13, 300)");
        QVERIFY2(report.passes(), reportText(report).toUtf8());
        QCOMPARE(report.checked, 3 * 8 + memoGames.size() + 4);
        const GradedCells graded = parseReport(reportJson(report)).graded({});
        QVERIFY(!graded.isUntried({3, 7}));
        QVERIFY(!graded.isUntried({13, 27}));
        QVERIFY(graded.isUntried({13, 26}));
        QVERIFY(graded.isUntried({14, 29}));
    }

    void goingOnThroughTheProblemFindsALoneWrongGame() {
        GradeJob job = quickClassJob();
        job.coverage = Coverage::Problem;
        job.budgetForLargerGames = {};
        std::vector<std::size_t> passedOn;
        job.onVerdict = [&](const GradeReport& report, Coverage covered) {
            if (covered == Coverage::LargerGames && report.passes())
                passedOn.push_back(report.checked);
        };
        const GradeReport report =
            reportOn({{"a.py", contentsOf(dataPath("verdicts/tony.py"))
                                   .replace("target <= 0", "target <= 0 or target == 77")}},
                     job);
        QVERIFY(report.wrongCells() == std::set<Cell>({{1, 77}}));
        QCOMPARE(passedOn, std::vector<std::size_t>({27, 77}));
        QVERIFY(report.rangeShowing(report.wrongCells()).contains({1, 77}));
    }

    void waitingForATurnIsNotCounted() {
#if defined(Q_OS_LINUX)
        // Nine busy processes share one core with it, so a quarter of a second takes over two.
        const QString crowd =
            "import os, time\nos.sched_setaffinity(0, [min(os.sched_getaffinity(0))])\n"
            "for n in range(9):\n  if not os.fork():\n"
            "    end = time.time() + 4\n    while time.time() < end: pass\n    os._exit(0)\n";
        QProcess others;
        others.start("python3", {"-c", crowd + "while True: os.wait()"});
        const ProgramRun run =
            runProgram({"python3",
                        { "-c",
                          crowd.section("for n", 0, 0) + "while time.process_time() < 0.3: pass" }},
                       {}, Seconds(1.5));
        QVERIFY2(run.succeeded(), run.howItEnded().toUtf8());
        others.waitForFinished();
#else
        QSKIP("needs /proc");
#endif
    }
};

CANIWIN_TEST(VerdictTest)

} // namespace caniwin::test

#include "verdict_test.moc"
