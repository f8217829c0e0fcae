#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QTest>

namespace caniwin {

class TraceCommandTest : public QObject {
    Q_OBJECT

    static test::Run trace(const QString& words) {
        return test::runCli(("trace " + words).split(' '));
    }

private slots:
    void printsExactCounts() {
        QCOMPARE(trace("10 40 --engine memo-hash --json").out.trimmed(),
                 R"({"result": false, "calls": 1147, "memo_hits": 683, "memo_entries": 464})");
        QCOMPARE(trace("10 40 --engine recursion --json").out.trimmed(),
                 R"({"result": false, "calls": 11453, "memo_hits": 0, "memo_entries": 0})");
        QVERIFY(trace("10 11 --engine memo-array --order descending --json")
                    .out.contains(R"("calls": 11,)"));
        // Only the empty mask reads: after 1 and after 2, the other number reaches the total.
        QCOMPARE(trace("2 3 --engine bottom-up --json").out.trimmed(),
                 R"({"result": false, "masks": 4, "reads": 2})");
        QVERIFY(trace("10 -5 --engine recursion --json").out.contains(R"(true, "calls": 0,)"));
    }

    void printsIndentedSteps() {
        const test::Run run = trace("5 12 --engine memo-hash");
        QCOMPARE(run.exitCode, 0);
        QCOMPARE(run.out.count("Call "), 34);
        QVERIFY(run.out.contains("\n    Call 2: mask 00001, used {1}, 11 needed"));
        QVERIFY(run.out.contains("\nThe answer is true: the first player wins.\n34 calls"));
    }

    void cutsALongRunShortButStillCountsIt() {
        const test::Run run = trace("17 100 --engine bottom-up");
        QCOMPARE(run.exitCode, 0);
        QCOMPARE(run.out.count('\n'), 250'001);
        QVERIFY(run.err.contains("cut short at the limit of 250,000 steps"));
        QVERIFY(trace("17 100 --engine bottom-up --json").out.contains(R"("masks": 131072,)"));
    }

    void refusesWithTheCause() {
        const std::vector<std::pair<QString, QString>> cases{
            {"10 40 --engine sweep", "sweep has no trace"},
            {"2,3,5 7 --engine recursion", "related game"},
            {"10 40 --engine recursion --order sideways", "--order must be one of"},
            {"30 200 --engine memo-array --memory 1M", "of memory"},
            {"30 200 --engine memo-hash --memory 1M --json", "of memory"},
            {"36 400 --engine bottom-up --json", "limit of 10,000,000,000"}};
        for (const auto& [words, cause] : cases) {
            const test::Run run = trace(words);
            QCOMPARE(run.exitCode, 2);
            QCOMPARE(run.out, "");
            QVERIFY2(run.err.contains(cause), qPrintable(run.err));
        }
    }
};

CANIWIN_TEST(TraceCommandTest)

} // namespace caniwin

#include "trace_command_test.moc"
