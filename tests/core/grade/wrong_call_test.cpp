#include "core/analysis/trace/moment.h"
#include "core/grade/calls/wrong_call.h"
#include "core/grade/class/feedback.h"
#include "core/grade/grader.h"
#include "core/grade/report_file.h"
#include "core/grade/report_text.h"
#include "core/grade/source/source_file.h"
#include "core/io/text.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QTest>

namespace caniwin {

class WrongCallTest : public QObject {
    Q_OBJECT

    static GradeReport graded(const QString& path, MapRange range = {{1, 7}, {0, 30}}) {
        GradeJob job;
        job.rights = test::rightsHere;
        job.range = range;
        job.batchesAtOnce = 2;
        return gradeSource(ownFilesOf(path), job);
    }

    GradeReport gradedText(const QString& name, const QByteArray& code,
                           MapRange range = {{1, 4}, {0, 11}}) const {
        test::putContents(folder_.filePath(name), code);
        return graded(folder_.filePath(name), range);
    }

    QTemporaryDir folder_;

private slots:
    void findsTheCallInEachSample() {
        for (const QByteArray& row : test::contentsOf(test::dataPath("wrong-calls/expected.tsv"))
                                         .trimmed()
                                         .split('\n')
                                         .mid(1)) {
            const GradeReport report =
                graded(test::dataPath("wrong-calls/" + row.split('\t').first()));
            const QByteArray expected = row.split('\t').last();
            const QByteArray found =
                !report.wrongCall      ? "none"
                : expected == "a call" ? expected
                                       : "line " + QByteArray::number(report.wrongCall->place.line);
            QVERIFY2(found == expected, row + '\n' + reportText(report).toUtf8());
            QCOMPARE(report.noCall.has_value(), !report.passes() && !report.wrongCall);
            QVERIFY(parseReport(reportJson(report)) == report);
        }
    }

    void saysWhatIsSoOfEachSample_data() {
        QTest::addColumn<QString>("expected");
        for (const QByteArray& row : test::contentsOf(test::dataPath("diagnoses/expected.tsv"))
                                         .trimmed()
                                         .split('\n')
                                         .mid(1))
            QTest::newRow(row.split('\t').first()) << QString(row.split('\t').last());
    }
    void saysWhatIsSoOfEachSample() {
        QFETCH(QString, expected);
        const GradeReport report = graded(
            test::dataPath(concat("diagnoses/", QTest::currentDataTag())), {{1, 9}, {0, 50}});
        const QString text = reportText(report);
        for (const QString& claim : expected.split(", ")) {
            const QString rest = claim.section(' ', 1);
            const bool isNamed = std::ranges::count(report.mistakes, rest, [](Mistake each) {
                                     return QString(nameOf(each));
                                 }) > 0;
            QVERIFY2(claim == u"a call"          ? report.wrongCall.has_value()
                     : claim.startsWith("says")  ? text.contains(rest)
                     : claim.startsWith("omits") ? !text.contains(rest)
                                                 : isNamed == claim.startsWith("named"),
                     qPrintable(claim + '\n' + text));
        }
        QVERIFY(parseReport(reportJson(report)) == report);
    }

    void namesTheTotalOfZeroAtAClasssRange() {
        const GradeReport report =
            graded(test::dataPath("diagnoses/total_zero.py"), {{1, 12}, {0, 90}});
        QVERIFY2(report.mistakes == std::vector{Mistake::TotalZero},
                 qPrintable(reportText(report)));
    }

    void saysWhichComparisonIsStrict() {
        for (const auto& [right, wrong, comparison, words] :
             {std::tuple("n >= need", "n > need", Comparison::Search, "Look in the search"),
              {"2 < goal", "2 <= goal", Comparison::Sum, "Look at the check"}}) {
            const GradeReport report =
                gradedText("a.py", test::solutionInStyle("shared_flags.py").replace(right, wrong),
                           {{1, 7}, {0, 30}});
            QVERIFY2(report.strictComparison == comparison, qPrintable(reportText(report)));
            QVERIFY(reportText(report).contains(words));
            QVERIFY(parseReport(reportJson(report)) == report);
        }
    }

    void givesTheSmallestGameThatTakesASearch() {
        const GradeReport report = gradedText("a.py", "def canIWin(m, t): return 0 < t <= m");
        QVERIFY(report.wrong.front().cell == Cell(1, 0));
        QVERIFY(report.firstSearched.value().answer.cell == Cell(3, 5));
        QVERIFY2(report.firstSearched->why.startsWith("Picking 1 "),
                 qPrintable(report.firstSearched->why));
        QVERIFY(parseReport(reportJson(report)) == report);
    }

    void blamesTheCallThatIsHandedAPickNotGivenBack() {
        const WrongCall call = graded(test::dataPath("diagnoses/NoUndo.java")).wrongCall.value();
        QCOMPARE(call.place.line, 11);
        QVERIFY2(call.text.contains("`taken` also has 1,"), qPrintable(call.text));
    }

    void callsEndlessRecursionInCppThat() {
        CANIWIN_NEEDS_UNIX("the exit code for a stack that has run out, which Wine does not give");
        const GradeReport report =
            gradedText("a.cpp", "int wins(int t) {\n  vector<int> left(t + 1);\n  return wins(t) + "
                                "left[t];\n}\nbool canIWin(int m, int t) { return wins(t); }");
        QVERIFY2(report.fault.value().detail.contains("recursion"), qPrintable(reportText(report)));
    }

    /// The rewriting knows no types, so it must hold up in whatever is around a search.
    void recordsCppAmongOtherCode() {
        const QByteArray others = test::contentsOf(test::dataPath("wrong-calls/other_code.h"));
        const GradeReport report = gradedText(
            "a.cpp", others + test::contentsOf(test::dataPath("diagnoses/memo_on_need.cpp")),
            {{1, 7}, {0, 30}});
        QCOMPARE(report.wrongCall.value().place.line, 14);
    }

    void saysItInTheStudentsTerms() {
        const GradeReport report =
            graded(test::dataPath("wrong-calls/memo_on_need.py"), {{4, 4}, {0, 10}});
        const WrongCall& call = report.wrongCall.value();
        QCOMPARE(call.text,
                 "After the pick 3, `wins` returned False at line 13 without trying a pick. That "
                 "call had `need = 6` and `taken = [0, 0, 0, 1, 0]`. That "
                 "position is won, by picking 1. An earlier call, after the picks 1 and 2, had the "
                 "same result for another position. Does a memo take the two for one?");
        QCOMPARE(call.code, "return memo[key]");
        QCOMPARE(feedbackSections(report).front().text, call.text);
        const TraceMoment moment(report.exhibits.calls, report.exhibits.calls->lastStep());
        QCOMPARE(moment.picksTo(*moment.step().call), call.picks);
        QCOMPARE(moment.picksTo(moment.call(*moment.step().call).storedBy.value()), Picks({1, 2}));
    }

    void readsNoPickFromAVariableThatNeverChanges() {
        QCOMPARE(graded(test::dataPath("wrong-calls/shift_forgotten.py"), {{2, 2}, {3, 3}})
                     .wrongCall.value()
                     .picks,
                 Picks{1});
    }

    void tellsTheKindsApart() {
        const auto callWith = [this](const char* right, const char* wrong) {
            return gradedText("a.py",
                              test::solutionInStyle("mask_and_need.py").replace(right, wrong))
                .wrongCall.value();
        };
        const WrongCall late = callWith("need <= 0", "need < 0");
        QVERIFY(late.kind == CallFault::PlayedPastTheEnd);
        QVERIFY(late.place.line == 16);
        const WrongCall reused = callWith("used | (1 << n)", "used + 64");
        QVERIFY(reused.kind == CallFault::PickNotAllowed);
        QVERIFY(reused.picks == Picks({1, 1}));
        QVERIFY(callWith("need - n", "need - 1").text.contains("but `need` became"));
    }

    void seesTheHitsOfACacheInANotebook() {
        const QByteArray code = test::solutionInStyle("shared_flags.py")
                                    .replace("    def wins", "    @cache\n    def wins");
        const GradeReport report =
            gradedText("a.ipynb",
                       "{\"cells\": [{\"cell_type\": \"markdown\", \"source\": \"\"}, "
                       "{\"cell_type\": \"code\", \"source\": \"" +
                           QByteArray(code).replace('\n', "\\n") + "\"}]}",
                       {{4, 6}, {0, 21}});
        QVERIFY(report.wrongCall.value().place == SourcePlace({10, 2}));
        QCOMPARE(report.wrongCall->code, "@cache");
    }

    void replaysTheGamesThatFilledAKeptMemo() {
        const GradeReport report =
            graded(test::dataPath("solutions/shared_memo.py"), {{1, 4}, {0, 11}});
        QVERIFY(report.wrongCall.value().picks.empty());
        QCOMPARE(report.wrongCall->code, "return self.seen[taken]");
    }

    void failingToRecordChangesNoVerdict() {
        const QByteArray wrong =
            test::solutionInStyle("mask_and_need.py").replace("need <= 0", "need < 0");
        const GradeReport plain = gradedText("a.py", wrong);
        for (const auto& [misdeed, reason] :
             {std::pair("if sys.gettrace(): raise KeyError", NoCall::NotRecorded),
              std::pair("list(map(lambda n: n, range(5001)))", NoCall::PastTheLimit)}) {
            const GradeReport report = gradedText(
                "a.py",
                QByteArray(wrong).replace("memo = {}", QByteArray("memo = {}\n    ") + misdeed));
            QVERIFY(report.wrong == plain.wrong);
            QVERIFY(!report.fault);
            QVERIFY(report.noCall == reason);
            QVERIFY(reportText(report).contains(
                "The calls of a right solution, in canIWin(3, 4):\nstart, 4 to go: false\n· pick "
                "1, 3 to go: true\n"));
        }
    }

    void namesAMistakeOnlyOnEvidence() {
        QVERIFY(graded(test::dataPath("fair/no_search_at_all.py")).mistakes.empty());
        QVERIFY(graded(test::dataPath("wrong-calls/shift_forgotten.py"), {{1, 4}, {0, 10}})
                    .mistakes.empty());
        const GradeReport crashed = graded(test::dataPath("fair/crash_after_first_row.py"));
        QVERIFY(crashed.mistakes.empty());
        QVERIFY(crashed.noCall != NoCall::OutsideTheSearch);
        QVERIFY(gradedText("a.py",
                           test::solutionInStyle("frozen_set.py").replace("not wins", "wins"),
                           {{1, 6}, {0, 22}})
                    .mistakes == std::vector{Mistake::ResultNotNegated});

        test::putContents(folder_.filePath("hangs.py"), "def canIWin(m, t):\n  while True: pass\n");
        GradeJob job;
        job.rights = test::rightsHere;
        job.range = {{1, 1}, {0, 0}};
        job.timeLimit = job.memoTimeLimit = Seconds(0.2);
        job.coverage = Coverage::Memo;
        const GradeReport hung = gradeSource(ownFilesOf(folder_.filePath("hangs.py")), job);
        QVERIFY(hung.hasFault(FaultKind::Timeout));
        QVERIFY(!hung.isTooSlow.has_value());
    }
};

CANIWIN_TEST(WrongCallTest)

} // namespace caniwin

#include "wrong_call_test.moc"
