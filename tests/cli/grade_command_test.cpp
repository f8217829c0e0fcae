#include "core/grade/report_file.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QImage>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>
#include <QTest>

namespace caniwin {

class GradeCommandTest : public QObject {
    Q_OBJECT

    QString file(const QString& name, const QByteArray& contents) const {
        test::putContents(folder_.filePath(name), contents);
        return folder_.filePath(name);
    }

    /// Arguments that grade a program which is right for max 1, and runs `misdeed` at total 52.
    /// Like most programs, it holds its answers back to the end.
    static QStringList gradingWith(const QString& misdeed, const QStringList& options = {}) {
        const QString script = "import os, subprocess, sys, time\nanswers = []\n"
                               "totals = list(map(int, sys.stdin.read().split()))[2::2]\n"
                               "for total in totals:\n  if total == 52:\n    " +
                               misdeed + "\n  answers.append(total <= 1)\nprint(*answers)\n";
        return QStringList{"grade", "--json", "--max", "1", "--total", "0..55"} + options +
               QStringList{"--", "python3", "-c", script};
    }

    QTemporaryDir folder_;

private slots:
    void passesACorrectProgram() {
        const auto run = test::runCli({"grade", "--max", "1..5", "--total", "0..20", "--",
                                       test::programPath("caniwin-cli"), "judge"});
        QCOMPARE(run.exitCode, 0);
        QVERIFY2(run.out.startsWith("0 of 105 cells are wrong"), qPrintable(run.out));
        QVERIFY(run.out.contains("The slowest batch"));
    }

    void passesArgumentsUntouchedAndFeedsBatchesOfFifty() {
        const QString log = folder_.filePath("log");
        const QStringList words{"[a,b]", "[]", "$HOME; *", "", "--json"};
        const QString script = "import sys; lines = sys.stdin.readlines()\n"
                               "print(lines[0].strip(), lines[1].strip(), *sys.argv[2:], sep='|', "
                               "file=open(sys.argv[1], 'a'))\nprint('fAlSe\\r\\n' * int(lines[0]))";
        const auto run = test::runCli(QStringList{"grade", "--max", "1", "--total", "2..61", "--",
                                                  "python3", "-c", script, log} +
                                      words);
        QCOMPARE(run.exitCode, 0);
        QCOMPARE(QString(test::contentsOf(log)).remove('\r'),
                 QString("50|1 2|%1\n10|1 52|%1\n").arg(words.join('|')));
    }

    void wrapsPython() {
        const QByteArray chatty = test::contentsOf(test::dataPath("solutions/correct.py")) +
                                  "\nprint('testing', Solution().canIWin(4, 6))\n";
        const QStringList range{"--max", "1..5", "--total", "0..19"};
        QCOMPARE(test::runCli(
                     QStringList{"grade", file(test::isWindows ? "my 'best'.py" : "my \"best\".py",
                                               chatty)} +
                     range)
                     .exitCode,
                 0);

        const auto run = test::runCli(
            QStringList{"grade",
                        file("strict.py", QByteArray(chatty).replace(">= need", "> need"))} +
            range);
        QCOMPARE(run.exitCode, 1);
        QVERIFY2(run.out.contains("(2, 2): the right answer is true"), qPrintable(run.out));
        QVERIFY(run.out.contains("> in place of ≥"));
    }

    void wrapsCppAndDrawsTheMap() {
        const QByteArray source = test::contentsOf(test::dataPath("solutions/no_reach_check.cpp")) +
                                  "int main() { cout << Solution().canIWin(4, 6); }";
        const QString picture = folder_.filePath("wrong.png");
        const auto run = test::runCli({"grade", file("with main.cpp", source), "--max", "1..4",
                                       "--total", "0..10", "--json", "-o", picture});
        QCOMPARE(run.exitCode, 1);
        const QJsonDocument json = QJsonDocument::fromJson(run.out.toUtf8());
        QCOMPARE(json["cases"].toInt(), 44);
        QCOMPARE(json["wrong"].toInt(), 9 + 4);
        QCOMPARE(json["first_wrong"]["max"].toInt(), 1);
        QCOMPARE(json["first_wrong"]["total"].toInt(), 2);
        QCOMPARE(json["mistakes"][0].toString(), "no-unreachable-check");
        QCOMPARE(QImage(picture).size(), QSize(1920, 1080));
    }

    void checksAFileOfAnswers() {
        const QByteArray answers = "max,total,answer\n10,11,true\n4,6,1\n5,12,0\n";
        const auto run = test::runCli({"grade", "--answers", "-"}, answers);
        QCOMPARE(run.exitCode, 1);
        QVERIFY2(run.out.startsWith("2 of 3 cells are wrong.\nThe smallest wrong one is (5, 12)"),
                 qPrintable(run.out));
        QCOMPARE(test::runCli({"grade", "--answers", "-", "--max", "4"}, answers).exitCode, 0);
    }

    void refusesWhatItCannotGrade() {
        const std::vector<std::pair<QStringList, QString>> refusals{
            {{}, "one thing"},
            {{"--"}, "one thing"},
            {{"a.py", "--answers", "b.csv"}, "one thing"},
            {{"--", folder_.filePath("absent")}, "cannot run"},
            {{"a.rs"}, ".py, .cpp, .java, .js, .ipynb"},
            {{folder_.filePath("homework")}, "no file or folder called"},
            {{"a.py", "--time-limit", "nan"}, "--time-limit"},
            {{"a.py", "-o", "map.gif"}, "png"},
            {{file("broken.py", "def canIWin(m, t)\n")}, "SyntaxError"},
            {{file("empty.py", "")}, "no class Solution"},
            {{file("broken.cpp",
                   "\n#include \"absent.h\"\nbool canIWin(int m, int t) { return a; }")},
             "broken.cpp:2"}};
        for (const auto& [arguments, cause] : refusals) {
            const auto run = test::runCli(QStringList{"grade"} + arguments);
            QCOMPARE(run.exitCode, 2);
            QCOMPARE(run.out, "");
            QVERIFY2(run.err.contains(cause), qPrintable(run.err));
        }
    }

    void findsTheCaseBehindAFault_data() {
        QTest::addColumn<QString>("misdeed");
        QTest::addColumn<QString>("kind");
        QTest::newRow("exception") << "1 / 0"
                                   << "crash";
        QTest::newRow("signal") << "os.kill(os.getpid(), 15)"
                                << "crash";
        QTest::newRow("flood") << "while True: print('1\\n' * 9999)"
                               << "flood";
        QTest::newRow("flood of errors") << "while True: os.write(2, b'x' * 99999)"
                                         << "flood";
        QTest::newRow("skip") << "continue"
                              << "too-few-answers";
        QTest::newRow("twice") << "answers.append(0)"
                               << "too-many-answers";
        QTest::newRow("chatter") << "print('debug')"
                                 << "not-an-answer";
    }
    void findsTheCaseBehindAFault() {
        QFETCH(const QString, misdeed);
        QFETCH(const QString, kind);
        const auto run = test::runCli(gradingWith(misdeed));
        QCOMPARE(run.exitCode, 1);
        const GradeReport report = parseReport(run.out.toUtf8());
        QVERIFY(report.fault);
        QVERIFY(report.fault->happensAlone);
        QVERIFY(report.wrong.empty());
        QCOMPARE(nameOf(report.fault->kind), kind);
        QCOMPARE(report.fault->cell.total, 52);
        QCOMPARE(report.checked, 52U);
    }

    void saysWhenNoCaseFailsAlone() {
        const auto run = test::runCli(gradingWith("assert len(totals) == 1"));
        QCOMPARE(run.exitCode, 1);
        const GradeReport report = parseReport(run.out.toUtf8());
        QVERIFY(report.fault);
        QVERIFY(!report.fault->happensAlone);
        QVERIFY(report.fault->errorOutput.endsWith("AssertionError"));
    }

    void endsAHungProgramWithItsChildren() {
#if defined(Q_OS_LINUX)
        const QString ids = folder_.filePath("children");
        const auto run = test::runCli(gradingWith("print(*[subprocess.Popen(['sleep', '100'], "
                                                  "start_new_session=own).pid for own in (0, 1)],"
                                                  " file=open('" +
                                                      ids + "', 'a'), flush=True); time.sleep(100)",
                                                  {"--time-limit", "2"}));
        const GradeReport report = parseReport(run.out.toUtf8());
        QVERIFY(report.fault);
        QVERIFY(report.fault->kind == FaultKind::Timeout);
        QCOMPARE(report.fault->cell.total, 52);
        const auto isRunning = [](const QByteArray& id) {
            QFile status("/proc/" + id + "/stat");
            return status.open(QIODevice::ReadOnly) && !status.readAll().contains(") Z");
        };
        const QByteArrayList children = test::contentsOf(ids).simplified().split(' ');
        QCOMPARE(children.size(), 4);
        for (const QByteArray& id : children)
            QTRY_VERIFY(!isRunning(id));
#else
        // A child that outlived it would leave this file.
        const QString trace = folder_.filePath("outlived");
        const auto run = test::runCli(
            gradingWith("subprocess.Popen([sys.executable, '-c', 'import sys, time; time.sleep(6); "
                        "open(sys.argv[1], \"w\")', '" +
                            trace + "']); time.sleep(100)",
                        {"--time-limit", "3"}));
        QVERIFY(parseReport(run.out.toUtf8()).hasFault(FaultKind::Timeout));
        QTest::qWait(6'000);
        QVERIFY(!QFile::exists(trace));
#endif
    }

    void reportsWhatWasCheckedOnCtrlC() {
#if defined(Q_OS_UNIX)
        const QString picture = folder_.filePath("interrupted.png");
        const auto run =
            test::runCli(gradingWith("os.kill(os.getppid(), 2); time.sleep(100)", {"-o", picture}));
        QCOMPARE(run.exitCode, 130);
        const GradeReport report = parseReport(run.out.toUtf8());
        QVERIFY(report.wasInterrupted);
        QVERIFY(!report.fault);
        QCOMPARE(report.checked, 50U);
        QVERIFY(!QFile::exists(picture));
#else
        QSKIP("needs signals");
#endif
    }
};

CANIWIN_TEST(GradeCommandTest)

} // namespace caniwin

#include "grade_command_test.moc"
