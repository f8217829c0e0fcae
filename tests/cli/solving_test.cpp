#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

namespace caniwin {

class SolvingTest : public QObject {
    Q_OBJECT

private slots:
    void prints_data() {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* command, const char* expected) {
            QTest::newRow(command) << command << expected;
        };
        row("solve 10 -5", "true\n");
        row("solve 010 11", "false\n");
        row("solve 5 50", "false\n");
        row("solve 18 79 --engine memo-array --threads 1 --memory 512M", "true\n");
        row("solve 5, 5", "true\n");
        row("solve 5, 5 --goal avoid", "false\n");
        row("solve 6 31 --copies 4 --goal exact", "true\n");
        row("solve 10 99 --copies unlimited", "false\n");
        row("map --max 1..2 --total 2..3 --format csv",
            "max,total,outcome\n1,2,unreachable\n1,3,unreachable\n2,2,win\n2,3,loss\n");
        row("map --max 1 --total -1..2 --format csv --layer picks",
            "max,total,outcome,picks\n1,-1,win,0\n1,0,win,0\n1,1,win,1\n1,2,unreachable,\n");
        row("map --max 2 --total 0..4 --format csv --layer winning-picks --engine recursion",
            "max,total,outcome,winning-picks\n2,0,win,\n2,1,win,2\n2,2,win,1\n2,3,loss,0\n2,4,"
            "unreachable,\n");
        row("map --max 2,3 --total 5 --format csv", "max,total,outcome\n\"2,3\",5,loss\n");
        row("map --max 4 --total 6 --format json --layer picks",
            "[\n  {\"max\": 4, \"total\": 6, \"outcome\": \"win\", \"picks\": 3}\n]\n");
        row("analyze 4 6 --moves 3,4 --json",
            "{\"outcome\": \"loss\", \"picks\": 0, \"best_line\": [], \"moves\": []}\n");
    }

    void prints() {
        QFETCH(QString, command);
        QFETCH(QString, expected);
        const test::Run run = test::runCli(command.split(' '));
        QCOMPARE(run.err, QString());
        QCOMPARE(run.out, expected);
        QCOMPARE(run.exitCode, 0);
    }

    void refuses_data() {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* command, const char* cause) {
            QTest::newRow(command) << command << cause;
        };
        row("solve 10", "TOTAL is missing");
        row("solve ten 5", "max must be a whole number");
        row("solve 0x10 5", "max must be a whole number");
        row("solve 10 99999999999999999999", "to 1,000,000,000");
        row("solve 10 5 6", "6");
        row("solve 2,2 3", "--copies");
        row("solve 2,,3 3", "whole number");
        row("solve 4 6 --engine quick", "must be one of sweep");
        row("solve 4 6 --memory lots", "such as 512M");
        row("solve 4 6 --goal avoid --engine recursion", "only the sweep");
        row("analyze 4 6 --moves 2,2", "already taken");
        row("analyze 4 6 --moves 3,4,1", "already over");
        row("map --max 5..2", "runs backwards");
        row("map --wide", "--wide");
        row("dance", "no command");
    }

    void refuses() {
        QFETCH(QString, command);
        QFETCH(QString, cause);
        const test::Run run = test::runCli(command.split(' '));
        QVERIFY2(run.err.contains(cause), qPrintable(run.err));
        QCOMPARE(run.out, QString());
        QCOMPARE(run.exitCode, 2);
    }

    void analyzesInJsonAndInWords() {
        QCOMPARE(
            QJsonDocument::fromJson(test::runCli({"analyze", "4", "6", "--json"}).out.toUtf8()),
            QJsonDocument::fromJson(
                R"({"outcome": "win", "picks": 3, "best_line": [1, 2, 3], "moves": [
                     {"number": 1, "outcome": "win", "picks": 3}, {"number": 2, "outcome": "loss", "picks": 2},
                     {"number": 3, "outcome": "loss", "picks": 2}, {"number": 4, "outcome": "loss", "picks": 2}]})"));
        const QString words = test::runCli({"analyze", "4", "6"}).out;
        QVERIFY(words.contains("First player wins in 3 picks."));
        QVERIFY(words.contains("Best line: 1, 2, 3"));
        const QString lean =
            test::runCli({"analyze", "20", "152", "--memory", "200K", "--json"}).out;
        QVERIFY(lean.startsWith(R"({"outcome": "loss", "picks": null, "best_line": [], )"));
    }

    void aMissingFolderIsFoundBeforeAnySolving() {
        // Solving would be refused, with exit code 2.
        const test::Run run = test::runCli(
            {"export", "map", "--max", "30", "--memory", "1K", "-o", "/no/such/map.png"});
        QVERIFY(run.err.contains("folder does not exist"));
        QCOMPARE(run.exitCode, 1);
    }

    void theDefaultMapIsWhole() {
        QCOMPARE(QJsonDocument::fromJson(test::runCli({"map", "--format", "json"}).out.toUtf8())
                     .array()
                     .size(),
                 20 * 301);
        QVERIFY(test::runCli({"map"}).out.contains("\n max 4 |.....#...##\n"));
    }

    void theWindowAnswersWithoutADisplay() {
        const QString window = test::programPath("caniwin");
        // Newer versions of CLI11 leave the label out.
        const QRegularExpression usage(R"(\n(Usage: )?caniwin \[OPTIONS\])");
        QVERIFY(test::run(window, {"--help"}).out.contains(usage));
        QCOMPARE(test::run(window, {"--version"}).out, "caniwin " CANIWIN_VERSION "\n");
        QCOMPARE(test::run(window, {"10", "40", "--moves", "3,3"}).exitCode, 2);
        CANIWIN_NEEDS_UNIX("a system that can lack a display");
        const test::Run run = test::run(window, {"10", "-5"});
        QCOMPARE(run.exitCode, 1);
        QVERIFY(run.err.contains("no display"));
        QVERIFY(run.err.contains("caniwin-cli"));
    }
};
CANIWIN_TEST(SolvingTest)

} // namespace caniwin

#include "solving_test.moc"
