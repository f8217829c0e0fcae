#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>
#include <QTest>

namespace caniwin {

class GradeClassTest : public QObject {
    Q_OBJECT

    static QByteArray sample(const QString& name) {
        return test::contentsOf(test::dataPath("solutions/" + name));
    }

    static void put(const QTemporaryDir& folder, const QString& name, const QByteArray& contents) {
        test::putFiles(folder, {{name, contents}});
    }

    static QString pageText(const QString& path) {
        return test::run("pdftotext", {path, "-"}).out.simplified();
    }

private slots:
    void marksAFolderAndWritesEachOutput() {
        const QTemporaryDir folder;
        put(folder, "=student-1.py", sample("memo_on_need.py"));
        put(folder, "student-2/work/game.py", sample("one_crash.py"));
        const QString marked = "student-3 " + test::markupInName + "é.py";
        put(folder, marked, "def canIWin(:");
        put(folder, "student-4.py", sample("correct.py"));
        put(folder, "student-5/essay.txt", "");
        const auto run = test::runCli(
            {"grade", folder.path(), "--max", "1..5", "--total", "0..19", "--memo-time-limit",
             "100", "--csv", folder.filePath("marks.csv"), "--feedback", folder.filePath("back")});
        QCOMPARE(run.exitCode, 1);
        QVERIFY2(run.out.startsWith("1 of 5 solutions passes.\n"), qPrintable(run.out + run.err));
        QVERIFY(
            run.out.contains("The commonest mistakes:\n    2  does not load\n    1  memo keyed"));
        QStringList rows = QString(test::contentsOf(folder.filePath("marks.csv"))).split('\n');
        QCOMPARE(rows.takeFirst(),
                 "name,passed,cases,wrong,first_wrong,mistakes,fault,too_slow,file,id");
        QVERIFY2(rows[0].startsWith("'=student-1.py,false,100,"), qPrintable(rows[0]));
        QVERIFY2(rows[0].endsWith("\"(4, 9)\",memo-on-need,,false,'=student-1.py,"),
                 qPrintable(rows[0]));
        QCOMPARE(rows.mid(1),
                 QStringList({"student-2,false,99,0,,,crash,false,work/game.py,",
                              QString(R"("%1",false,0,0,,,does-not-load,,"%1",)").arg(marked),
                              "student-4.py,true,100,0,,,,false,student-4.py,",
                              "student-5,false,0,0,,,does-not-load,,,", ""}));

        QCOMPARE(QDir(folder.filePath("back")).entryList(QDir::Files).size(), 5);
        const QString page = pageText(folder.filePath("back/=student-1.py.pdf"));
        QVERIFY2(page.contains("“f”"), qPrintable(page));
        qsizetype place = 0;
        for (const char* words :
             {"=student-1.py", "The first wrong call", "memo keyed by what is still needed",
              "canIWin(4, 9)", "The wedge: the second player", "Answered wrongly"}) {
            place = page.indexOf(words, place);
            QVERIFY2(place >= 0, qPrintable(words + (": " + page)));
        }
        QVERIFY(
            pageText(folder.filePath("back/student-2.pdf"))
                .contains("canIWin(2, 3) The right answer is false, and the solution gives none"));
        QVERIFY(pageText(folder.filePath("back/" + marked + ".pdf")).startsWith(marked));
    }

    void givesSeveralFilesTheDefaultsOfAClass() {
        const auto run = test::runCli({"grade", test::dataPath("solutions/always_true.py"),
                                       test::dataPath("solutions/greedy.py"), "--json"});
        const QJsonArray reports = QJsonDocument::fromJson(run.out.toUtf8()).array();
        QCOMPARE(reports.size(), 2);
        QCOMPARE(reports[1]["name"], "greedy.py");
        QCOMPARE(reports[1]["cases"], 12 * 91);
        QCOMPARE(reports[1]["too_slow"], false);
        QCOMPARE(reports[1]["mistakes"][0], "greedy");
    }

    void aMissingToolIsTheTeachersToInstall() {
#if defined(Q_OS_UNIX)
        const QTemporaryDir tools;
        // As on a Mac with no JDK, where java is there only to say so.
        put(tools, "java", "#!/bin/sh\necho No Java runtime >&2; exit 1\n");
        QFile::setPermissions(tools.filePath("java"), QFile::ReadOwner | QFile::ExeOwner);
        const QStringList grade{"-u",
                                "CXX",
                                "PATH=" + tools.path(),
                                test::programPath("caniwin-cli"),
                                "grade",
                                test::dataPath("solutions/solution.js")};
        const auto alone = test::run("env", grade);
        QCOMPARE(alone.exitCode, 2);
        QVERIFY2(alone.err.contains("install Node.js"), qPrintable(alone.err));
        const auto all =
            test::run("env", grade + QStringList{test::dataPath("solutions/Solution.java"),
                                                 test::dataPath("solutions/no_return.cpp")});
        QCOMPARE(all.exitCode, 1);
        QCOMPARE(all.out.count("not graded"), 3);
        QVERIFY2(!all.out.contains("fails"), qPrintable(all.out));
        QVERIFY2(!all.out.contains("mistakes"), qPrintable(all.out));
        QVERIFY2(all.err.contains("needs a JDK"), qPrintable(all.out));
#else
        QSKIP("needs env and sh");
#endif
    }

    void ctrlCGivesWhatWasFinishedAndWritesNoFile() {
#if defined(Q_OS_UNIX)
        const QTemporaryDir folder;
        put(folder, "a.py", sample("always_true.py"));
        put(folder, "b.py",
            "import os, time\ndef canIWin(m, t):\n  os.kill(os.getppid(), 2); time.sleep(100)");
        const auto run =
            test::runCli({"grade", folder.path(), "--max", "1", "--total", "0..3", "--unconfined",
                          "--threads", "1", "--csv", folder.filePath("a.csv")});
        QCOMPARE(run.exitCode, 130);
        QVERIFY(run.out.contains("a.py"));
        QVERIFY(!run.out.contains("b.py"));
        QVERIFY(!QFile::exists(folder.filePath("a.csv")));
#else
        QSKIP("needs signals");
#endif
    }
};

CANIWIN_TEST(GradeClassTest)

} // namespace caniwin

#include "grade_class_test.moc"
