#include "core/grade/grader.h"
#include "core/grade/report_file.h"
#include "core/grade/report_text.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QTest>

#include <map>

namespace caniwin {

class GradeReportTest : public QObject {
    Q_OBJECT

    /// A solution as students write it, with each mistake as a switch.
    struct Student {
        bool checksReach = true;
        bool checksZero = true;
        bool isStrict = false;
        bool reuses = false;

        bool canIWin(int max, int total) const {
            if (total <= 0)
                return checksZero;
            if (checksReach && max * (max + 1) / 2 < total)
                return false;
            std::map<std::pair<int, int>, bool> memo;
            const std::function<bool(int, int)> wins = [&](int used, int need) {
                if (const auto known = memo.find({used, need}); known != memo.end())
                    return known->second;
                bool found = false;
                for (int pick = 1; pick <= max && !found; ++pick)
                    found = ((used >> pick) & 1) == 0 &&
                            (pick >= need + (isStrict ? 1 : 0) ||
                             !wins(reuses ? 0 : used | 1 << pick, need - pick));
                return memo[{used, need}] = found;
            };
            return wins(0, total);
        }

        std::vector<Case> answers() const {
            std::vector<Case> cases;
            for (int max = 7; max >= 1; --max)
                for (int total = 0; total <= 32; ++total)
                    cases.push_back({{max, total}, 1, canIWin(max, total)});
            return cases;
        }
    };

private slots:
    void passesACorrectSolution() {
        const GradeReport report = gradeAnswers(Student().answers());
        QVERIFY(report.passes());
        QCOMPARE(reportText(report), "0 of 231 cells are wrong: the solution passes.\n");
    }

    void namesEachMistakeAndTheirCombinations() {
        using enum Mistake;
        const std::vector<std::tuple<Student, std::vector<Mistake>, Cell>> students{
            {{.checksReach = false}, {NoUnreachableCheck}, {1, 2}},
            {{.checksZero = false}, {TotalZero}, {1, 0}},
            {{.isStrict = true}, {StrictlyGreater}, {2, 2}},
            {{.reuses = true}, {NumbersReused}, {4, 9}},
            {{.checksReach = false, .reuses = true}, {NoUnreachableCheck, NumbersReused}, {1, 3}},
            {{.checksZero = false, .isStrict = true}, {TotalZero, StrictlyGreater}, {1, 0}}};
        for (const auto& [student, mistakes, firstWrong] : students) {
            const GradeReport report = gradeAnswers(student.answers());
            QVERIFY2(report.mistakes == mistakes, reportText(report).toUtf8());
            QCOMPARE(cellName(report.wrong.front().cell), cellName(firstWrong));
            QVERIFY(!report.why.isEmpty());
        }
    }

    void namesNoMistakeThatFitsOnlyNearly() {
        for (const Cell cell : {Cell{6, 0}, Cell{6, 10}}) {
            std::vector<Case> cases = Student{.checksZero = false}.answers();
            Case& changed = *std::ranges::find(cases, cell, &Case::cell);
            changed.answer = !*changed.answer;
            const GradeReport report = gradeAnswers(cases);
            QCOMPARE(report.wrong.size(), cell.total == 0 ? 6U : 8U);
            QVERIFY(report.mistakes.empty());
        }
    }

    void comesBackFromItsJson() {
        GradeReport report = gradeAnswers(Student{.isStrict = true}.answers());
        QVERIFY(parseReport(reportJson(report)) == report);
        report.planned += 5;
        report.wasInterrupted = true;
        report.slowestBatch = {{1, 0}, {1, 49}, std::chrono::milliseconds(250)};
        report.fault = {FaultKind::Flood, "flooded", "\"é\"\n", {}, {7, 3}, false};
        QVERIFY(parseReport(reportJson(report)) == report);
    }

    void keepsItsRangeWithinTheLimitOfAMap() {
        const GradeReport report =
            gradeAnswers({{{3, -1'000'000'000}, 1, false}, {{4, 1'000'000'000}, 2, true}});
        QCOMPARE(parseReport(reportJson(report)).wrongCells().size(), 2U);
    }

    void refusesADamagedReport() {
        const QByteArray json = reportJson(gradeAnswers({{{4, 6}, 1, false}}));
        const auto errorWith = [&json](const char* before, const char* after) {
            return test::errorFrom([&] { parseReport(QByteArray(json).replace(before, after)); });
        };
        QVERIFY(errorWith("caniwin-grade", "other").contains("not a report"));
        QVERIFY(errorWith("}\n", "").contains("not valid JSON"));
        QVERIFY(errorWith("\"version\":1", "\"version\":2").contains("newer"));
        QVERIFY(errorWith("[4,6,false]", "[40,6,false]").contains("wrong_cells[0][0] must be"));
        QVERIFY(errorWith("[4,6,false]", "[4,6.5,false]").contains("wrong_cells[0][1] must be"));
        QVERIFY(errorWith("[4,6,false]", "").contains("wrong must be"));
        QVERIFY(errorWith("[6,6]", "[6,5]").contains("backwards"));
        QVERIFY(test::errorFrom([] { parseReport(QByteArray(100'000, '[')); }).contains("nested"));
    }
};

CANIWIN_TEST(GradeReportTest)

} // namespace caniwin

#include "grade_report_test.moc"
