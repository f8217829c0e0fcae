#include "tests/support/files.h"
#include "tests/support/old_kernel.h"
#include "tests/support/registry.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QTest>

#include <thread>

namespace caniwin::test {

/// Nothing is overwritten or lost.
class OutputsTest : public QObject {
    Q_OBJECT

    static constexpr auto solution = "def canIWin(m, t):\n  return 1 / 0\n";

    static QStringList marking(const QStringList& words) {
        return QStringList{"grade", "--max", "1", "--total", "0"} + words;
    }

private slots:
    void replacesNoInputAndNoSource() {
        const QTemporaryDir folder;
        const Files files{{"a.py", solution},
                          {"b.py", solution},
                          {"c.zip", "PK"},
                          {"d/s.py", solution},
                          {"d/data.csv", "1,2"},
                          {"answers.csv", "4,6,true"},
                          {"lesson.pdf", contentsOf(dataPath("lessons/tasks.caniwin"))}};
        putFiles(folder, files);
        QVERIFY(QFile::link(folder.filePath("a.py"), folder.filePath("link.png")));
        for (const char* line :
             {"grade --csv @a.py @b.py", "grade --csv @c.zip @a.py @b.py",
              "grade @ --csv @d/data.csv", "grade --answers @answers.csv --csv @d/../answers.csv",
              "grade @a.py --csv @x.png -o @x.png", "export lesson @lesson.pdf -o @lesson.pdf",
              "worksheet --lesson @lesson.pdf -o @lesson.pdf", "export map -o @link.png"}) {
            // There Qt makes a shortcut, which is a file of its own.
            if (isWindows && QString(line).contains("link"))
                continue;
            const Run refused =
                runCli(QString(line).split(' ').replaceInStrings("@", folder.path() + '/'));
            QVERIFY2(refused.exitCode == 2, line);
            for (const auto& [name, contents] : files)
                QCOMPARE(contentsOf(folder.filePath(name)), contents);
        }
    }

    void feedbackReplacesOnlyOurOwnPages() {
        const QTemporaryDir folder;
        putFiles(folder, {{"a/s.py", solution}, {"a/b.pdf", "An essay."}, {"b/s.py", solution}});
        for (int round = 0; round < 2; ++round) {
            const Run run = runCli(marking({folder.path(), "--feedback", folder.filePath("a")}));
            QVERIFY2(run.out.startsWith("0 of 2 solutions"), qPrintable(run.out + run.err));
            QCOMPARE(QDir(folder.filePath("a")).entryList({"*.pdf"}),
                     QStringList({"a.pdf", "b.feedback-1.pdf", "b.pdf"}));
            QCOMPARE(contentsOf(folder.filePath("a/b.pdf")), "An essay.");
        }
    }

    void earlierFeedbackIsNoStudent() {
        const QTemporaryDir folder;
        putFiles(folder, {{"a_11_901_s.py", solution}, {"b_12_902_s.py", solution}});
        runCli(marking({folder.path(), "--feedback", folder.filePath("back"), "--csv",
                        folder.filePath("marks")}));
        QCOMPARE(QDir(folder.filePath("back")).entryList(QDir::Files),
                 QStringList({"a_11.pdf", "b_12.pdf"}));
        const Run again =
            runCli(marking({folder.path(), "--json", "--csv", folder.filePath("marks")}));
        const QJsonDocument reports = QJsonDocument::fromJson(again.out.toUtf8());
        QCOMPARE(reports.array().size(), 2);
        QCOMPARE(reports[1]["id"], "12");
        QVERIFY(contentsOf(folder.filePath("marks")).endsWith(",b_12_902_s.py,12\n"));
    }

    void writesItsFilesPastAClosedPipeAndALongName() {
#if defined(Q_OS_UNIX)
        const QTemporaryDir folder;
        const QString longName = "class/" + QString(125, u'é');
        putFiles(folder, {{longName + "1.py", solution},
                          {longName + "2.py", solution},
                          {"class/z.py", solution},
                          { "class/notes.txt",
                            "" }});
        run("sh", QStringList{"-c", R"("$@" 2>&1 | true)", "sh", programPath("caniwin-cli")} +
                      marking({folder.filePath("class"), "--csv", folder.filePath("a.csv"),
                               "--feedback", folder.filePath("back")}));
        QCOMPARE(contentsOf(folder.filePath("a.csv")).count('\n'), 4);
        QCOMPARE(QDir(folder.filePath("back")).entryList({"*.pdf"}).size(), 3);
#else
        QSKIP("needs sh");
#endif
    }

    void anArchiveMustBeUnpackedFirst() {
        const Run run = runCli({"grade", dataPath("rosters/odd-files/c.zip")});
        QCOMPARE(run.exitCode, 2);
        QVERIFY2(run.err.contains("unpack it first"), qPrintable(run.err));
    }

    void withoutConfinementAClassIsRefusedAndOneFileRuns() {
        const QString folder = dataPath("rosters/environment");
        Run refused, allowed, alone;
        std::thread([&] {
            loseLandlock();
            const QString cli = programPath("caniwin-cli");
            refused = run(cli, marking({folder}));
            allowed = run(cli, marking({folder, "--unconfined", "--json"}));
            alone = run(cli, marking({folder + "/a/solution.py", "--json"}));
        }).join();
        QCOMPARE(refused.exitCode, 2);
        QVERIFY2(refused.err.contains(QRegularExpression("cannot be confined.*--unconfined")),
                 qPrintable(refused.err));
        QCOMPARE(allowed.exitCode, 0);
        QCOMPARE(QJsonDocument::fromJson(allowed.out.toUtf8())[0]["confined"], false);
        QCOMPARE(alone.exitCode, 0);
        QVERIFY(alone.err.contains("your own rights"));
    }
};

CANIWIN_TEST(OutputsTest)

} // namespace caniwin::test

#include "outputs_test.moc"
