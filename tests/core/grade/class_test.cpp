#include "core/base/limits.h"
#include "core/grade/class/class_table.h"
#include "core/grade/class/homework.h"
#include "core/grade/report_file.h"
#include "core/grade/source/cpp_candidates.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QDir>
#include <QTemporaryDir>
#include <QTest>

namespace caniwin {

class ClassTest : public QObject {
    Q_OBJECT

    static void put(const QTemporaryDir& folder, const QString& name,
                    const QByteArray& contents = {}) {
        test::putFiles(folder, {{name, contents}});
    }

    static QStringList listing(const Homework& homework) {
        QStringList lines;
        for (const HandIn& handIn : homework.handIns)
            lines << handIn.student.name + '=' +
                         (handIn.attempts.empty()
                              ? QString()
                              : QFileInfo(handIn.attempts.front().path).fileName());
        return lines;
    }

    static GradeReport reportWith(std::vector<Mistake> mistakes) {
        GradeReport report;
        report.planned = report.checked = 10;
        report.isTooSlow = false;
        if (!mistakes.empty())
            report.wrong = {{{4, 6}, false}};
        report.mistakes = std::move(mistakes);
        return report;
    }

private slots:
    void findsEachStudentsSolution() {
        const QTemporaryDir folder;
        for (const char* name : {"student-10.py", "student-2.JAVA", "marks.xlsx", ".DS_Store",
                                 "__MACOSX/a.py", "student-4/essay.pdf"})
            put(folder, name);
        QDir(folder.path()).mkdir("feedback");
        put(folder, "student-3/a_test.py", "def test():\n  assert canIWin(4, 6)");
        put(folder, "student-3/main.py", "print(canIWin(4, 6))");
        put(folder, "student-3/src/work.py", "def canIWin(a, b):\n  pass");
        put(folder, "student-3/.ipynb_checkpoints/old.py", "def canIWin(a, b):\n  pass");
        const Homework homework = findHomework({folder.path()}, {folder.filePath("feedback")});
        QCOMPARE(listing(homework),
                 QStringList({"student-2.JAVA=student-2.JAVA", "student-3=work.py",
                              "student-4=", "student-10.py=student-10.py"}));
        QCOMPARE(homework.handIns[1].sourceFiles, 3U);
        QCOMPARE(homework.passedOver, QStringList{"marks.xlsx"});
    }

    void namesFilesThatAreAllAlikeByTheirFolders() {
        const QTemporaryDir folder;
        QStringList paths;
        for (const char* name :
             {"a/Solution.java", "b/Solution.java", "c/B/Solution.java", "c/own.py"}) {
            put(folder, name);
            paths << folder.filePath(name);
        }
        QCOMPARE(listing(findHomework(paths)),
                 QStringList({"a=Solution.java", "b=Solution.java", "B (2)=Solution.java",
                              "own.py=own.py"}));
    }

    void refusesNoClassAndTooLargeAClass() {
        const QTemporaryDir folder;
        const auto error = [&folder] {
            return test::errorFrom([&] { findHomework({folder.path()}); });
        };
        QVERIFY(error().contains("nothing to grade"));
        for (std::size_t index = 0; index < limits::classSize; ++index)
            put(folder, QString("%1.py").arg(index));
        QCOMPARE(error(), "");
        put(folder, "last.py");
        QVERIFY(error().contains("at most 1,000"));
    }

    void tabulatesTheMistakesAndKeepsNamesAsText() {
        GradeReport unmarked;
        unmarked.fault = {FaultKind::MissingTool, "install a JDK"};
        const ClassReport marked{{{"=1+1"}, reportWith({})},
                                 {{"a, \"b\""}, reportWith({Mistake::TotalZero, Mistake::Greedy})},
                                 {{"@é", "-7"}, reportWith({Mistake::Greedy})},
                                 {{"d"}, unmarked}};
        QCOMPARE(classCsv(marked),
                 "name,passed,cases,wrong,first_wrong,mistakes,fault,too_slow,file,id\n"
                 "'=1+1,true,10,0,,,,false,,\n"
                 "\"a, \"\"b\"\"\",false,10,1,\"(4, 6)\",\"total-zero greedy\",,false,,\n"
                 "'@é,false,10,1,\"(4, 6)\",greedy,,false,,'-7\n"
                 "d,,0,0,,,missing-tool,,,\n");
        QCOMPARE(classHeadline(marked),
                 "1 of 3 solutions passes, and 1 more could not be graded on this computer.");
        QVERIFY(classText(marked).endsWith(
            "    2  a greedy pick in place of a search\n    1  total 0 mishandled\n"));
    }

    void reportsKeepWhatIsNewAndOpenWithoutIt() {
        GradeReport report = reportWith({Mistake::SharedMemo});
        report.why = "Because.";
        report.isTooSlow = true;
        report.unanswered = {{2, 3}};
        report.notes = {"A note."};
        report.largerGames = {{20, 41}};
        report.wasConfined = true;
        QVERIFY(parseReport(reportJson(report)) == report);
        const GradeReport released = loadReport(test::dataPath("reports/version-1.json"));
        QVERIFY(released.mistakes == std::vector{Mistake::NoUnreachableCheck});
        QVERIFY(!released.isTooSlow);
        QVERIFY(!released.wasConfined.has_value());
    }

    void findsTheFunctionsOfCpp() {
        QStringList found;
        for (const Candidate& each :
             cppCandidates("# 1 \"/usr/include/x.h\" 1 3\n"
                           "bool canIWin(int, int);\n"
                           "# 1 \"mine.cpp\"\n"
                           "bool can_i_win(int a, int b);\n"
                           "namespace lc { class A final : public B { struct In { auto "
                           "canIwin(const int& a, int b, int c = 0); };\n"
                           "  bool canIWin(int a, int b, int mask) { return canIWin(a, b); } const "
                           "char* s = \"}{\"; char c = '{';\n"
                           "  bool x = canIWin(1, 2); }; }\n"
                           "bool lc::A::In::canIwin(const int& a, int b, int c) {}\n"
                           "bool can_i_win(int a, int b) { if (a) { return canIWin(a, b); } }\n"))
            found << each.owner + ' ' + each.name + ' ' + each.place;
        QCOMPARE(found, QStringList({"lc::A::In canIwin 2", " can_i_win 6"}));
    }
};

CANIWIN_TEST(ClassTest)

} // namespace caniwin

#include "class_test.moc"
