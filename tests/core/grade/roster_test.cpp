#include "core/grade/report_text.h"
#include "core/io/text.h"
#include "tests/core/grade/marking.h"
#include "tests/support/registry.h"

#include <QDir>
#include <QRandomGenerator>
#include <QTest>

namespace caniwin::test {

/// Every student has one true row.
class RosterTest : public QObject {
    Q_OBJECT

    /// Each row's name and ID, and the files that would be graded.
    static QString studentsOf(const QStringList& names, const QString& within = {}) {
        const QTemporaryDir folder;
        for (const QString& name : names)
            putFiles(folder, {{name, rightPython}});
        QStringList rows;
        for (const HandIn& handIn : findHomework({folder.filePath(within)}).handIns) {
            rows << handIn.student.name + '#' + handIn.student.id;
            for (const HandedFile& file : handIn.attempts)
                rows.last() += ' ' + file.name();
        }
        return rows.join("; ");
    }

private slots:
    void marksTheSampleRosters() {
        for (const QByteArray& row :
             contentsOf(dataPath("rosters/expected.tsv")).trimmed().split('\n').mid(1)) {
            const QByteArray name = row.split('\t').first();
            const ClassReport marked =
                markedIn(dataPath("rosters/" + name), smallJob({{1, 5}, {0, 16}}));
            QByteArray counts = name;
            for (const Mark mark : {Mark::Passes, Mark::Fails, Mark::NotGraded})
                counts += '\t' + QByteArray::number(std::ranges::count(
                                     marked, mark, [](const MarkedSolution& each) {
                                         return markOf(each.report);
                                     }));
            QCOMPARE(counts, row);
        }
    }

    void readsTheSampleClasses() {
        const auto rowsIn = [](const QString& name) {
            return rowsOfClass(markedIn(dataPath("classes/" + name)));
        };
        QCOMPARE(rowsIn("moodle"),
                 "Student A passes solution.py; Student B fails solution.py; Student C not graded");
        QCOMPARE(rowsIn("canvas"),
                 "studenta passes studenta_101_9001_solution.py; studentb fails "
                 "studentb_LATE_102_9003_solution-1.py; "
                 "studentc passes studentc_103_9004_Solution.cpp; studentd not graded");
        QCOMPARE(rowsIn("projects"),
                 "java-package passes src/main/java/hw/Solution.java; other-language not graded; "
                 "starter-left-in passes solution.py");
    }

    void knowsEachPlatformAndItsIds() {
        QCOMPARE(studentsOf({"HW_1_a_b_attempt_2026-01-09-10-00-00_s.py",
                             "HW_1_a_b_attempt_2026-01-10-09-00-00_t.py",
                             "HW_1_c_attempt_2026-01-09-10-00-00.txt"}),
                 "a_b#a_b t.py; c#c");
        QCOMPARE(studentsOf({"a_11_99_s.py", "a_11_100_s-1.py", "a_12_101_essay.pdf"}),
                 "a (11)#11 s-1.py; a (12)#12");
        QCOMPARE(
            studentsOf({"team_11_201_9001_s.py", "team_12_202_9002_s.py", "team_12_202_9003_a.txt",
                        "b_203_9004_464_can_i_win.py", "c_204_9005_2023123456_s.py"}),
            "b#203 464_can_i_win.py; c#204 2023123456_s.py; team_11#201 s.py; team_12#202 s.py");
        QCOMPARE(studentsOf({"LATE_anon_Qw9Er_90002_s.py"}), "anon_Qw9Er#Qw9Er s.py");
        QCOMPARE(studentsOf({"export/submission_10/s.py", "export/submission_9/s.pdf",
                             "export/submission_metadata.yml"}),
                 "submission_9#9; submission_10#10 s.py");
        QCOMPARE(studentsOf({"hw-1-submissions/hw-1-a-b/s.py", "hw-1-submissions/hw-1-c/s.py"},
                            "hw-1-submissions"),
                 "a-b#a-b s.py; c#c s.py");
        QCOMPARE(studentsOf({"39706-25 - Student A - Sep 24, 2024 926 PM/old.py",
                             "39706-25 - Student A - Oct 1, 2024 1005 AM/old.py",
                             "39706-25 - Student A - Oct 1, 2024 100 PM/new.py", "index.html"}),
                 "Student A#39706 new.py");
    }

    void takesNoOwnNamesForAPlatforms() {
        for (const QStringList& names :
             {QStringList{"cs_101_2024_a.py", "cs_101_2024_b.py"},
              QStringList{"hw_10_101_a.py", "hw_10_102_b.py", "hw_11_103_c.py"},
              QStringList{"hw_13_20231003_c.py", "lab_12_20231001_a.py", "lab_12_20231002_b.py"}})
            QCOMPARE(studentsOf(names).count(".py# "), names.size());
    }

    void opensAWrapperButNotALoneStudent() {
        QCOMPARE(studentsOf({"x/y/a.py", "x/y/b.py", "x.zip", "notes.txt"}),
                 "a.py# a.py; b.py# b.py");
        QCOMPARE(studentsOf({"a/src/s.py", "a/README.md"}), "a# src/s.py");
    }

    /// Whatever mix of shapes a class has, and however it is wrapped, it has a row for each.
    void nobodyVanishes() {
        const std::vector<Files> shapes{
            {{"N.py", rightPython}},
            {{".N.py", rightPython}},
            {{".N/s.py", rightPython}},
            {{"N/pyvenv.cfg", ""}, {"N/s.py", rightPython}, {"N/lib/x.py", rightPython}},
            {{"N.zip", ""}},
            {{"N.go", ""}},
            {{"N.py", "print(1)"}},
            {{"N/a/b/c.rar", ""}}};
        QRandomGenerator random(30);
        for (int round = 0; round < 40; ++round) {
            const QTemporaryDir folder;
            const QString wrapper = QString("w/").repeated(random.bounded(3));
            const int size = random.bounded(2, 7);
            putFiles(folder, {{wrapper + "env/pyvenv.cfg", ""},
                              {wrapper + ".git/x.py", rightPython},
                              {wrapper + "first.py", rightPython}});
            for (int student = 1; student < size; ++student)
                for (auto [name, contents] : shapes[random.bounded(quint32(shapes.size()))])
                    putFiles(folder, {{wrapper + name.replace('N', QString("n%1").arg(student)),
                                       contents}});
            QCOMPARE(std::ssize(findHomework({folder.path()}).handIns), size);
        }
    }

    void severalFilesMustAgree() {
        QCOMPARE(rowsOf({{"a/1.py", rightPython},
                         {"a/2.py", wrongPython},
                         {"b/1.py", alwaysTruePython},
                         {"b/2.py", rightPython},
                         {"c/1.py", "def canIWin(m, t):\n  # Your code.\n"},
                         {"c/2.py", rightPython},
                         {"d/1.py", "def canIWin(m, t):\n  return t <= (m\n"},
                         {"d/2.py", rightPython},
                         {"e/1.py", alwaysTruePython},
                         {"f/1.py", "def canIWin(m, t):\n  pass\n"},
                         {"f/2.py", wrongPython},
                         {"g/1.py", "def canIWinHelper(a, b):\n  return a > b\n"},
                         {"g/2.py", rightPython},
                         {"h/1.py", "def canIWin(m, t):\n  return mispelt\n"},
                         {"h/2.py", rightPython}}),
                 "a not graded; b passes 2.py; c passes 2.py; d not graded; e fails 1.py; f fails "
                 "2.py; g passes 2.py; h not graded");
    }

    void anArchiveBesideTheStarterIsNotGraded() {
        QCOMPARE(rowsOf({{"a/s.py", "def canIWin(m, t):\n  pass\n"},
                         {"a/work.zip", ""},
                         {"b/s.py", alwaysTruePython},
                         {"b/work.zip", ""},
                         {"c/s.py", "def canIWin(m, t):\n  return {}[m]\n"},
                         {"c/report.html", ""},
                         {"d/essay.pdf", ""}}),
                 "a not graded; b fails s.py; c fails s.py; d fails");
    }

    void aLooseFileGetsItsHelpersAndNoClassmatesSolution() {
        QCOMPARE(
            rowsOf({{"a.py", "import rules\ndef canIWin(m, t): return rules.reaches(m, t)"},
                    {"rules.py", "def reaches(m, t): return t <= m"},
                    {"b.py", "from a import canIWin"},
                    {"c.py", "import a\ndef canIWin(m, t): return a.canIWin(m, t)"},
                    {"d/s.py", rightPython},
                    {"d/impl.py", "def reaches(m, t): return t <= m"},
                    {"e.py", "from d.impl import reaches\ndef canIWin(m, t): return reaches(m, t)"},
                    {"f.cpp", "bool canIWin(int m, int t) { return t <= m; }"},
                    {"g.cpp", "#include \"f.cpp\"\n"},
                    {"h.js", "const { canIWin } = require('./i');"},
                    {"i.js", "exports.canIWin = (m, t) => t <= m;"},
                    {"max.java", "class Game { }"},
                    {"n.java",
                     "class N { boolean canIWin(int m, int t) { return Math.max(m, t) == m; } }"},
                    {"marks.py", "canIWin = module.get('canIWin')\n# def canIWin(m, t):\nif "
                                 "module.canIWin(1, 1): pass"}}),
            "a.py passes; b.py not graded; c.py not graded; d passes s.py; e.py not graded; f.cpp "
            "passes; "
            "g.cpp not graded; h.js not graded; i.js passes; marks.py not graded; max.java not "
            "graded; n.java passes");
        QVERIFY(!reportOn({{"b.py", "from a import canIWin"}, {"a.py", rightPython}}).hasRun());
    }

    void aFileWithNoSolutionIsNeverRun() {
        const QTemporaryDir folder;
        const QByteArray script = "open(r'" + folder.filePath("ran").toUtf8() + "', 'w')\n";
        putFiles(folder, {{"a.py", rightPython}, {"script.py", script}, {"b/script.py", script}});
        GradeJob job = smallJob();
        job.rights = Rights::Users;
        QCOMPARE(rowsOfClass(markedIn(folder.path(), job)),
                 "a.py passes; b fails; script.py not graded");
        QVERIFY(markedIn(folder.path(), job).at(1).report.hasFault(FaultKind::DoesNotLoad));
        QVERIFY(!markFile(ownFilesOf(folder.filePath("script.py")), job).hasRun());
        QVERIFY(!QFile::exists(folder.filePath("ran")));
    }

    void aFolderTooLargeToSearchSaysSo() {
        const QTemporaryDir folder;
        putFiles(folder, {{"a.py", rightPython}, {"b/z/s.py", rightPython}});
        for (std::size_t index = 0; index < limits::entriesOfAStudent; ++index)
            putContents(folder.filePath(QString("b/%1").arg(index)), {});
        const GradeReport report = markedIn(folder.path()).back().report;
        QVERIFY(!report.isGraded());
        QVERIFY(report.fault->detail.startsWith("the folder is too large to search"));
    }
};

CANIWIN_TEST(RosterTest)

} // namespace caniwin::test

#include "roster_test.moc"
