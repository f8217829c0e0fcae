#include "core/base/parallel.h"
#include "core/grade/calls/wrong_call.h"
#include "core/grade/grader.h"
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
    const QStringList lines = QString(test::solutionInStyle(style)).split('\n');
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

class PlantedSlipsTest : public QObject {
    Q_OBJECT

    static QStringList styles(const QString& suffix) {
        return QDir(test::dataPath("styles")).entryList({"*." + suffix});
    }

    static void addLanguages() {
        QTest::addColumn<QString>("suffix");
        for (const char* suffix : {"py", "java", "cpp"})
            QTest::newRow(suffix) << suffix;
    }

private slots:
    /// Solutions that run at once must not keep each other's files from being removed.
    void init() { QTest::failOnWarning(QRegularExpression("^QTemporaryDir")); }

    void neverBlamesARightSearch() {
        const QStringList names = styles("py");
        std::vector<std::optional<FollowedGame>> right(static_cast<std::size_t>(names.size()));
        auto misused = right;
        onTwoThreads(right.size(), [&](std::size_t index) {
            const QString code = test::solutionInStyle(names[static_cast<qsizetype>(index)]);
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
            QString code = QString(test::solutionInStyle(name)).replace("canIWin", "solve");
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
        const QString tooFewFlags =
            test::solutionInStyle("SharedFlags.java").replace("[biggest + 1]", "[biggest]");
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

CANIWIN_TEST(PlantedSlipsTest)

} // namespace caniwin

#include "planted_slips_test.moc"
