#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QDir>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>

namespace caniwin {

/// What reaches the program from a shell: odd names, empty values, ignored signals, full disks.
class ShellTest : public QObject {
    Q_OBJECT

    /// In an empty folder, with the program as $cli and a correct solution as $correct.
    static test::Run shell(const QString& script) {
        const QTemporaryDir folder;
        return test::run("sh", {"-c",
                                "cli=$1 correct=$3; cd \"$2\"; (" + script +
                                    "); status=$?; rm -rf -- \"$2\"/*; exit $status",
                                "sh", test::programPath("caniwin-cli"), folder.path(),
                                test::dataPath("solutions/correct.py")});
    }

private slots:
    void initTestCase() {
#if !defined(Q_OS_LINUX)
        QSKIP("needs a POSIX shell, and file names of any bytes");
#endif
    }

    void readsAndWritesAnyName_data() {
        QTest::addColumn<QString>("setup");
        QTest::newRow("colon") << "n=:c";
        QTest::newRow("folder named colon") << "mkdir :; n=:/c";
    }
    void readsAndWritesAnyName() {
        QFETCH(const QString, setup);
        const auto run = shell(setup + R"sh(; set -e
            echo 10 11 > $n.txt; "$cli" judge $n.txt
            echo old > $n.csv; chmod 600 $n.csv
            "$cli" export map --max 2 --total 2 -o $n.csv; grep -c win $n.csv; stat -c %a $n.csv
            cp "$correct" $n.py; "$cli" grade $n.py --max 2 --total 2 | head -1
            find . -type f | wc -l)sh");
        QCOMPARE(run.err, "");
        QCOMPARE(run.out, "0\n1\n600\n0 of 1 cell is wrong: the solution passes.\n3\n");
    }

    void readsButNeverWritesANameThatIsNotText() {
        for (const QString setup :
             {"n=$(printf 'caf\\351')", "d=$(printf '\\351'); mkdir $d; cd $d; n=c"}) {
            const auto run = shell(setup + R"sh(; echo 10 11 > $n.txt; "$cli" judge $n.txt
                cp "$correct" $n.py; "$cli" grade $n.py --max 2 --total 2 | head -1
                echo old > $n.csv; "$cli" export map -o $n.csv; cat $n.csv)sh");
            QCOMPARE(run.out, "0\n0 of 1 cell is wrong: the solution passes.\nold\n");
            QVERIFY2(run.err.endsWith("is not valid text\n"), qPrintable(run.err));
        }
    }

    void namesTheCauseOfAShortWrite() {
        const auto run = shell(R"(echo old > a.csv
            (ulimit -f 1; "$cli" export map -o a.csv); cat a.csv; ls -A | wc -l)");
        QVERIFY2(run.err.contains("File too large"), qPrintable(run.err));
        QCOMPARE(run.out, "old\n1\n");
    }

    void noMessageStartsWithAFileName() {
        // The window puts a capital on a message's first letter.
        const auto run = shell(R"(truncate -s 65M big.txt; "$cli" judge big.txt)");
        QVERIFY2(run.err.startsWith("caniwin-cli: cannot read big.txt"), qPrintable(run.err));
    }

    void anEmptyValueLeavesTheNextFlagAlone() {
        const auto run = shell(R"(set -e
            "$cli" export board 4 6 --title= --caption= --hide-answers -o a.svg
            "$cli" export board 4 6 --hide-answers --title '' -o b.svg; cmp a.svg b.svg
            "$cli" analyze 4 6 --moves= --json)");
        QCOMPARE(run.exitCode, 0);
        QVERIFY2(run.out.startsWith('{'), qPrintable(run.out));
        const auto forgotten = shell(R"("$cli" export board 4 6 --title --hide-answers -o a.svg)");
        QCOMPARE(forgotten.exitCode, 2);
        QVERIFY(forgotten.err.contains("--title needs a value"));
    }

    void aMapEndsAtTheLastReachableTotal() {
        QCOMPARE(shell(R"(set -e; "$cli" export map --max 25 -o a.svg
            "$cli" export map --max 25 --total 0..325 -o b.svg; cmp a.svg b.svg)")
                     .exitCode,
                 0);
    }

    void nohupProtectsGrading() {
        const QString grading =
            R"("$cli" grade --max 1 --total 1 -- sh -c 'kill -HUP $PPID; sleep 0.2; echo 1')";
        QCOMPARE(shell("nohup " + grading).exitCode, 0);
        QCOMPARE(shell("env --default-signal=HUP " + grading).exitCode, 130);
    }

    void theRunScriptBuildsAllThatIsInstalled() {
        const QDir build(QDir::cleanPath(test::programPath("..")));
        if (!build.exists("build.ninja"))
            QSKIP("needs a build by Ninja");
        const QStringList targets = QRegularExpression("--target ([a-z -]+) >")
                                        .match(test::contentsOf(test::sourcePath("scripts/run")))
                                        .captured(1)
                                        .split(' ');
        const QString commands =
            test::run("ninja", QStringList{"-C", build.path(), "-t", "commands"} + targets).out;
        for (const char* made : {"bin/caniwin ", "caniwin-cli.1", "caniwin.1", "share/changelog"})
            QVERIFY2(commands.contains(made), made);
    }
};

CANIWIN_TEST(ShellTest)

} // namespace caniwin

#include "shell_test.moc"
