#include "core/analysis/trace/moment.h"
#include "core/base/parallel.h"
#include "core/grade/calls/wrong_call.h"
#include "core/grade/class/feedback.h"
#include "core/grade/grader.h"
#include "core/grade/report_file.h"
#include "core/grade/report_text.h"
#include "core/grade/source/source_file.h"
#include "core/io/text.h"
#include "core/solver/solution.h"
#include "core/solver/solve.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QDir>
#include <QRandomGenerator>
#include <QRegularExpression>
#include <QTest>

namespace caniwin {

/// A right solution with one line changed.
struct PlantedSlip {
    QString style;
    QStringList lines;
    int line = 0;
    /// Filled in by trying it. Empty unless it gives a wrong answer.
    std::optional<FollowedGame> followed = {};

    bool isOutside() const { return lines[line - 1].endsWith(" outside"); }
    QString name() const { return QString("%1:%2:%3").arg(style).arg(line).arg(lines[line - 1]); }
};

namespace {

std::vector<PlantedSlip> slipsIn(const QString& style) {
    static const std::vector<std::pair<QString, QString>> changes{
        {">=", ">"},
        {"<=", "<"},
        {" < ", " <= "},
        {">=", "=="},
        {"not ", ""},
        {"True", "False"},
        {"False", "True"},
        {" + 1", ""},
        {" - 1", ""},
        {" - n", ""},
        {" - n", " + n"},
        {" - n", " - 1"},
        {" + n", " + 1"},
        {"(1, ", "(0, "},
        {" or ", " and "},
        {" and ", " or "},
        {"any(", "all("},
        {"all(", "any("},
        {"max(", "min("},
        {"min(", "max("},
        {" | ", " & "},
        {"1 << ", ""},
        {" - {n}", ""},
        {"-1", "1"},
        {"continue", "break"},
        {"== 0", "!= 0"},
        {"tuple(taken)", "need"},
        {"frozenset(self.free)", "self.need"},
        {"+= n", "+= 0"},
        {", goal", ", goal + 1"},
        {"(0, ", "(2, "},
        {"(!", "("},
        {" !", " "},
        {"true", "false"},
        {"false", "true"},
        {" || ", " && "},
        {" && ", " || "},
        {"n = 1;", "n = 0;"},
        {"!= 0", "== 0"}};
    const QStringList lines =
        QString(test::contentsOf(test::dataPath("styles/" + style))).split('\n');
    std::vector<PlantedSlip> slips;
    for (int line = 2; line <= lines.size(); ++line) {
        const QString& text = lines[line - 1];
        for (const auto& [right, wrong] : changes)
            for (qsizetype at = text.indexOf(right);
                 at >= 0 && !text.contains("def ") && !text.contains("bool canIWin") &&
                 !text.contains("boolean canIWin");
                 at = text.indexOf(right, at + 1))
                slips.emplace_back(PlantedSlip{style, lines, line})
                    .lines[line - 1]
                    .replace(at, right.size(), wrong);
    }
    return slips;
}

/// As grading does, but in one batch.
std::optional<FollowedGame> followFirstWrong(const QString& code, const QString& name = "a.py") {
    std::vector<Cell> cells;
    for (int max = 1; max <= 5; ++max)
        for (int total = 0; total <= 16; ++total)
            cells.push_back({max, total});
    const QTemporaryDir folder;
    test::putContents(folder.filePath(name), code.toUtf8());
    const WrappedSource source(ownFilesOf(folder.filePath(name)), test::rightsHere);
    const std::vector<Outcome> truth = solveCases(cells);
    const Sitting answers = askOnce(source.program(), cells, Seconds(10)).sittings.front();
    std::optional<FollowedGame> followed;
    for (std::size_t index = 0; index < answers.size(); ++index) {
        if (answers[index].saysWin == (truth[index] == Outcome::Win))
            continue;
        if (Rules::ordinary(cells[index].max, cells[index].total).isPlayable())
            return followGame(source, answers[index], {});
        followed = {NoCall::OutsideTheSearch};
    }
    return followed;
}

void onTwoThreads(std::size_t count, const std::function<void(std::size_t)>& work) {
    std::atomic<std::size_t> next = 0;
    runOnThreads(2, [&](int /*thread*/) {
        for (std::size_t index = next++; index < count; index = next++)
            work(index);
    });
}

/// By what the style's first line says that its results mean, which the grader cannot know.
bool isTrulyWrong(const PlantedSlip& slip, const WrongCall& call) {
    const Rules rules = Rules::ordinary(call.game.max, call.game.total);

    if (call.kind != CallFault::WrongResult)
        return call.text.contains(QRegularExpression("became|also has|also lacks|does not show")) ||
               !test::errorFrom([&] { rules.replay(call.picks); }).isEmpty();
    const QString speaker = slip.lines.first().section(": ", 1);
    const bool moverWins =
        Solution::solve(rules)->value(rules.replay(call.picks)).outcome == Outcome::Win;
    const bool isFlipped =
        speaker == u"last picker" || (speaker == u"first" && call.picks.size() % 2 == 1);
    const bool saidTrue = call.text.contains(QRegularExpression("returned (True|true|1) "));
    return !slip.isOutside() && (speaker != u"unreadable" || call.picks.empty()) &&
           saidTrue != (moverWins != isFlipped);
}

} // namespace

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

    static QByteArray style(const QString& name) {
        return test::contentsOf(test::dataPath("styles/" + name));
    }
    static QStringList styles(const QString& suffix) {
        return QDir(test::dataPath("styles")).entryList({"*." + suffix});
    }

    static void addLanguages() {
        QTest::addColumn<QString>("suffix");
        for (const char* suffix : {"py", "java", "cpp"})
            QTest::newRow(suffix) << suffix;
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
            const GradeReport report = gradedText(
                "a.py", style("shared_flags.py").replace(right, wrong), {{1, 7}, {0, 30}});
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
            return gradedText("a.py", style("mask_and_need.py").replace(right, wrong))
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
        const QByteArray code =
            style("shared_flags.py").replace("    def wins", "    @cache\n    def wins");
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
        const QByteArray wrong = style("mask_and_need.py").replace("need <= 0", "need < 0");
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
        QVERIFY(gradedText("a.py", style("frozen_set.py").replace("not wins", "wins"),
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

    void neverBlamesARightSearch() {
        const QStringList names = styles("py");
        std::vector<std::optional<FollowedGame>> right(static_cast<std::size_t>(names.size()));
        auto misused = right;
        onTwoThreads(right.size(), [&](std::size_t index) {
            const QString code = style(names[static_cast<qsizetype>(index)]);
            right[index] = followFirstWrong(code);
            misused[index] = followFirstWrong(
                QString(code).replace("canIWin", "solve") +
                "def canIWin(top, goal):\n  return not (" +
                (code.contains("class Solution") ? "Solution()." : "") + "solve(top, goal))\n");
        });
        for (std::size_t index = 0; index < right.size(); ++index) {
            QVERIFY2(!right[index], qPrintable(names[static_cast<qsizetype>(index)]));
            QVERIFY2(std::holds_alternative<NoCall>(misused[index].value().finding),
                     qPrintable(names[static_cast<qsizetype>(index)]));
        }
    }

    void neverBlamesARightCompiledSearch() {
        const QStringList names = styles("java") + styles("cpp");
        std::vector<std::optional<FollowedGame>> misused(static_cast<std::size_t>(names.size()));
        onTwoThreads(misused.size(), [&](std::size_t index) {
            const QString& name = names[static_cast<qsizetype>(index)];
            QString code = QString(style(name)).replace("canIWin", "solve");
            const QString call = name.endsWith("java")             ? "new Solution()."
                                 : code.contains("class Solution") ? "Solution()."
                                                                   : "";
            const QString liar =
                " canIWin(int top, int goal) { return !" + call + "solve(top, goal); }";
            code += name.endsWith("java") ? "class Liar { boolean" + liar + "}" : "bool" + liar;
            misused[index] = followFirstWrong(code, name);
        });
        for (std::size_t index = 0; index < misused.size(); ++index) {
            const auto* reason = std::get_if<NoCall>(&misused[index].value().finding);
            QVERIFY2(reason != nullptr && *reason != NoCall::NotRecorded,
                     qPrintable(names[static_cast<qsizetype>(index)]));
        }
    }

    void blamesNoSearchThatIsRightForWhatItIsGiven() {
        const QString toldAnotherTotal = R"(
def wins(left, got, goal):
    return any(got + x >= goal or not wins(left - {x}, got + x, goal) for x in left)
def canIWin(m, t):
    return t <= 0 or (m * (m + 1) // 2 >= t and wins(frozenset(range(1, m + 1)), 0, t + 1))
)";
        const QString indexTakenForAFlag = R"(
def best(left, need):
    for i, x in enumerate(left):
        if x >= need or best(left[:i] + left[i + 1:], need - x) is None:
            return i
def canIWin(m, t):
    return t <= 0 or (m * (m + 1) // 2 >= t and bool(best(tuple(range(1, m + 1)), t)))
)";
        for (const QString& code : {toldAnotherTotal, indexTakenForAFlag})
            QVERIFY2(std::holds_alternative<NoCall>(followFirstWrong(code).value().finding),
                     qPrintable(code));
        const QString tooFewFlags = style("SharedFlags.java").replace("[biggest + 1]", "[biggest]");
        QVERIFY(std::holds_alternative<NoCall>(
            followFirstWrong(tooFewFlags, "a.java").value().finding));
    }

    /// CANIWIN_SLIPS=N plants up to N slips in each style. Otherwise Python gets all, and the
    /// compiled languages one.
    void showsACallForMostSlips_data() { addLanguages(); }
    void showsACallForMostSlips() {
        QFETCH(QString, suffix);
        const bool isThorough = qEnvironmentVariableIsSet("CANIWIN_SLIPS");
        const int perStyle = isThorough        ? qEnvironmentVariableIntValue("CANIWIN_SLIPS")
                             : suffix == u"py" ? 1'000
                                               : 1;
        std::vector<PlantedSlip> slips;
        QRandomGenerator random(464);
        for (const QString& name : styles(suffix)) {
            std::vector<PlantedSlip> all = slipsIn(name);
            // Compiling is slow, so it is spent on those that count.
            if (!isThorough && suffix != u"py")
                std::erase_if(all, std::mem_fn(&PlantedSlip::isOutside));
            for (int count = 0; !all.empty() && count < perStyle; ++count) {
                const auto chosen = all.begin() + random.bounded(static_cast<int>(all.size()));
                slips.push_back(*chosen);
                all.erase(chosen);
            }
        }
        onTwoThreads(slips.size(), [&slips](std::size_t index) {
            // Some slips do not even load.
            test::errorFrom([&] {
                slips[index].followed =
                    followFirstWrong(slips[index].lines.join('\n'), slips[index].style);
            });
        });
        int inside = 0;
        int outside = 0;
        int shown = 0;
        int near = 0;
        int misblamed = 0;
        for (const PlantedSlip& slip : slips) {
            if (!slip.followed)
                continue;
            ++(slip.isOutside() ? outside : inside);
            const auto* call = std::get_if<WrongCall>(&slip.followed->finding);
            if (call == nullptr && isThorough && !slip.isOutside())
                qInfo() << nameOf(std::get<NoCall>(slip.followed->finding)) << slip.name();
            // Taking the end of the game for a win gives the same calls as a missing negation.
            if (!slip.followed->ruledOut.contains(Mistake::ResultNotNegated) && isThorough)
                qInfo() << "looks unnegated" << slip.name();
            if (call == nullptr)
                continue;
            shown += slip.isOutside() ? 0 : 1;
            near += !slip.isOutside() && std::abs(call->place.line - slip.line) <= 2 ? 1 : 0;
            if (!isTrulyWrong(slip, *call))
                qWarning() << ++misblamed << slip.name() << call->text;
        }
        qInfo("%d slips in a search and %d outside it give a wrong answer. A call is shown for %d, "
              "within two lines for %d.",
              inside, outside, shown, near);
        QCOMPARE(misblamed, 0);
        QVERIFY(inside >= (suffix == u"py" ? 40 : 5));
        QVERIFY(shown * 100 >= inside * 80);
    }
};

CANIWIN_TEST(WrongCallTest)

} // namespace caniwin

#include "wrong_call_test.moc"
