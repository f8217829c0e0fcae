#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>
#include <QTest>

namespace caniwin {

class FindCommandTest : public QObject {
    Q_OBJECT

    static QJsonObject found(const QStringList& words) {
        return QJsonDocument::fromJson(
                   test::runCli(QStringList{"find", "--json"} + words).out.toUtf8())
            .object();
    }

private slots:
    void printsTheGamesAndTheVerdict() {
        QCOMPARE(found({"total % (max + 1) == 0", "--max", "4..5"}),
                 QJsonDocument::fromJson(R"({"games": 4, "first_wins": 1, "second_wins": 3,
            "cells": [[4, 5, "loss"], [4, 10, "loss"], [5, 6, "loss"], [5, 12, "win"]]})")
                     .object());
        const test::Run run = test::runCli({"find", "total % (max + 1) == 0", "--max", "4..5"});
        QVERIFY(run.out.endsWith("  5      12   first\n4 games match: the first player wins 1, the "
                                 "second 3. Smallest exception: max 5, total 12.\n"));
        QVERIFY(test::runCli({"find", "winning == 1 and picks == 3", "--max", "4"})
                    .out.contains("  4       6   first        1      3\n"));
    }

    void proofsAreForTheOrdinaryGame() {
        QCOMPARE(found({"proven"})["second_wins"], 181);
        QCOMPARE(test::runCli({"find", "proven", "--goal", "avoid"}).exitCode, 2);
        QCOMPARE(test::runCli({"map", "--layer", "proofs", "--copies", "2"}).exitCode, 2);
        const QString analysis = test::runCli({"analyze", "10", "22"}).out;
        QVERIFY(analysis.contains("\nBy the proof: 1, 10, 2, 9\nBest line: 1, 9,"));
    }

    void aFigureLeavesOutWhatItIsToldTo() {
        const QTemporaryDir folder;
        const auto drawn = [&folder](const QStringList& more) {
            test::runCli(QStringList{"export", "map", "--max", "3..4", "--where", "proven", "-o",
                                     folder.filePath("a.svg")} +
                         more);
            const QString svg = test::contentsOf(folder.filePath("a.svg"));
            return std::pair(svg.contains(">Where proven"), svg.contains(">2nd<"));
        };
        QCOMPARE(drawn({"--no-count"}), std::pair(false, true));
        QCOMPARE(drawn({"--no-cell-text"}), std::pair(true, false));
    }

    void looksAtThePlayableGamesOfTheRange() {
        QCOMPARE(found({"total < 1000", "--max", "1..12"})["games"], 364);
        QCOMPARE(found({"total < 1000", "--max", "3", "--total=-5..1000000000"})["games"], 6);
        QCOMPARE(
            found({"slack == 0", "--max", "2,3,7", "--copies", "2", "--goal", "avoid"})["cells"]
                .toArray(),
            QJsonDocument::fromJson(R"([[[2, 3, 7], 24, "win"]])").array());
        QCOMPARE(found({"total > 0", "--max", "2", "--copies", "unlimited"})["games"], 300);
        const test::Run none =
            test::runCli({"find", "total > 0", "--max", "3", "--total", "50..60"});
        QCOMPARE(none.exitCode, 0);
        QCOMPARE(none.out, "No game matches.\n");
    }

    void pointsAtASlip() {
        const test::Run run = test::runCli({"find", "2 < total < 5"});
        QCOMPARE(run.exitCode, 2);
        QVERIFY2(run.err.contains("character 11"), qPrintable(run.err));
        QVERIFY2(run.err.endsWith("\n  2 < total < 5\n            ^\n"), qPrintable(run.err));
        QCOMPARE(test::runCli({"find", "slack == 0", "--copies", "unlimited"}).exitCode, 2);
    }
};

CANIWIN_TEST(FindCommandTest)

} // namespace caniwin

#include "find_command_test.moc"
