#include "tests/support/brute_force.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QRegularExpression>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QTest>

#include <deque>

namespace caniwin {
namespace {

using test::BruteForce;

/// The numbers in the pattern's first group.
std::vector<int> numbersAt(const QString& text, const QString& pattern) {
    std::vector<int> numbers;
    const QString found = QRegularExpression(pattern).match(text).captured(1);
    for (const QString& digits : found.split(QRegularExpression("\\D+"), Qt::SkipEmptyParts))
        numbers.push_back(digits.toInt());
    return numbers;
}

/// An exercise, from nothing but its printed words.
struct PrintedExercise {
    explicit PrintedExercise(const QString& words) : text(words) {
        const auto max = numbersAt(text, "^Max (\\d+)");
        left = max.empty() ? numbersAt(text, "^Numbers (.*?), totals") : BruteForce::upTo(max[0]);
        needed = numbersAt(text, ", totals? (\\d+)").at(0);
        for (const int pick : numbersAt(text, "after the picks (.*?)\\.")) {
            left = BruteForce::without(left, pick);
            needed -= pick;
        }
    }

    QString setting() const { return text.section('.', 0, 0); }

    QString expectedStrip() {
        QStringList key;
        for (int total = needed; total <= numbersAt(text, " to (\\d+)").at(0); ++total)
            key << QString::number(total) + (solver.solve(left, total).wins ? ": 1st" : ": 2nd");
        return key.join(", ") + '.';
    }

    QString expectedTree() {
        QString key = "Row by row:";
        std::size_t size = left.size();
        for (std::deque queue{std::pair(left, needed)}; !queue.empty(); queue.pop_front()) {
            const auto [numbers, need] = queue.front();
            const bool isFirstsTurn = (left.size() - numbers.size()) % 2 == 0;
            key += std::exchange(size, numbers.size()) > numbers.size() ? " / " : " ";
            key += solver.solve(numbers, need).wins == isFirstsTurn ? "1st" : "2nd";
            for (const int number : need > 0 ? numbers : std::vector<int>())
                queue.emplace_back(BruteForce::without(numbers, number), need - number);
        }
        return key + '.';
    }

    BruteForce::Verdict after(const std::vector<int>& picks) {
        auto numbers = left;
        int need = needed;
        for (const int pick : picks) {
            numbers = BruteForce::without(numbers, pick);
            need -= pick;
        }
        return solver.solve(numbers, need);
    }

    void checkVerdict() {
        const auto verdict = after({});
        QVERIFY(text.contains(QString("%1 player wins in %2 picks.")
                                  .arg(verdict.wins ? "First" : "Second")
                                  .arg(verdict.picks)));
        std::vector<int> winning;
        std::ranges::copy_if(left, std::back_inserter(winning),
                             [this](int pick) { return !after({pick}).wins; });
        QCOMPARE(numbersAt(text, "Winning picks?: (.*?)\\."), winning);
        QVERIFY(winning.size() == 1 || !text.contains("Find the winning pick"));

        const auto line = numbersAt(text, "Best line: (.*?)\\.");
        QCOMPARE(std::ssize(line), verdict.wins ? verdict.picks : 0);
        for (auto end = line.begin(); end != line.end(); ++end)
            QCOMPARE(after({line.begin(), end + 1}).picks, line.end() - end - 1);

        const auto replies = numbersAt(text, "beats it: (.*?)\\.");
        QCOMPARE(replies.size(), verdict.wins ? 0 : 2 * left.size());
        for (std::size_t index = 0; index < replies.size(); index += 2) {
            QCOMPARE(replies[index], left[index / 2]);
            QVERIFY(!after({replies[index], replies[index + 1]}).wins);
        }
    }

    QString text;
    std::vector<int> left;
    int needed = 0;
    BruteForce solver;
};

std::vector<PrintedExercise> exercisesOn(const QStringList& pages) {
    std::vector<PrintedExercise> exercises;
    const QString text = pages.join(' ').simplified();
    for (const QString& words : text.split(QRegularExpression("\\d+\\. ?(?=Max|Numbers)")).mid(1))
        exercises.emplace_back(words);
    return exercises;
}

} // namespace

class WorksheetCommandTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;
    QString path() const { return folder_.filePath("sheet.pdf"); }

    test::Run write(const QString& options) const {
        return test::runCli(QStringList{"worksheet", "-o", path()} + options.split(' '));
    }

    QStringList pagesFor(const QString& options) const {
        if (write(options).exitCode != 0)
            return {};
        return test::run("pdftotext", {"-raw", path(), "-"}).out.split('\f', Qt::SkipEmptyParts);
    }

private slots:
    void initTestCase() {
        if (QStandardPaths::findExecutable("pdftotext").isEmpty())
            QFAIL("pdftotext is not installed");
    }

    void everyKeyIsRight_data() {
        QTest::addColumn<QString>("options");
        QTest::newRow("easy") << "--seed 1 --difficulty easy";
        QTest::newRow("medium") << "--seed 2 --paper letter";
        QTest::newRow("hard") << "--seed 3 --difficulty hard";
    }

    void everyKeyIsRight() {
        QFETCH(QString, options);
        const QStringList pages = pagesFor(options + " --exercises 14 --versions 2");
        const QStringList keyPages = pages.filter("Answer key");
        const QStringList questionPages = pages.first(pages.size() - keyPages.size());
        QVERIFY(questionPages.filter(QRegularExpression("key|wins in|--seed|Row by row")).empty());
        QVERIFY(!questionPages.filter("Version B").empty());

        const auto questions = exercisesOn(questionPages);
        auto keys = exercisesOn(keyPages);
        QCOMPARE(questions.size(), 28U);
        QCOMPARE(keys.size(), 28U);
        for (std::size_t index = 0; index < keys.size(); ++index) {
            PrintedExercise& key = keys[index];
            QCOMPARE(key.setting(), questions[index].setting());
            if (key.text.contains("Mark the winners"))
                QVERIFY2(key.text.contains(key.expectedTree()), qPrintable(key.text));
            else if (key.text.contains("Fill in the map"))
                QVERIFY2(key.text.contains(key.expectedStrip()), qPrintable(key.text));
            else
                key.checkVerdict();
        }
    }

    void theKeySaysHowToMakeTheSheetAgain() {
        const QStringList pages = pagesFor("--kinds strip,who-wins --exercises 3");
        const auto options = QRegularExpression("--seed.*strip").match(pages.join(' '));
        QVERIFY(options.hasMatch());
        QCOMPARE(pagesFor(options.captured()), pages);
    }

    void onlyANamedSeedMayGiveAnAnswerAway() {
        const QString tooLong = "--exercises 40 --difficulty easy --versions 3";
        const test::Run chosen = write(tooLong);
        QCOMPARE(chosen.exitCode, 0);
        QVERIFY(chosen.err.contains("warning: one exercise gives away another's answer"));
        const QString named = pagesFor("--seed 1").join(' ');
        QVERIFY(named.contains("Max 5, total 11.") && named.contains("Max 5, totals 9 to 14."));
    }

    void aLessonsTasksGoUnderItsTitleWithTheKeyApart() {
        const QString key = folder_.filePath("key.pdf");
        const QStringList lesson{"worksheet", "--lesson", test::dataPath("lessons/tasks.caniwin"),
                                 "-o", path()};
        const auto textOf = [](const QString& pdf) {
            return test::run("pdftotext", {"-raw", pdf, "-"}).out.simplified();
        };
        const test::Run run = test::runCli(lesson + QStringList{"--key", key});
        QCOMPARE(run.exitCode, 0);
        QVERIFY(run.err.contains("warning: the tasks of slides 8 and 9 are left out"));
        const QString sheet = textOf(path());
        QVERIFY(sheet.startsWith("Every kind of task"));
        QVERIFY(sheet.contains(
            "The sum is 2 and the second player picks next. Find a pick that wins."));
        QVERIFY(sheet.contains("What the memo saves"));
        QVERIFY(!sheet.contains(QRegularExpression("key|Winning pick|Row by row|Used:")));
        QVERIFY(textOf(key).contains("Winning picks: 4 and 5."));
        QVERIFY(textOf(key).contains("Mask 01000110. Used: 2, 3 and 7. Still needed: 18."));
        QVERIFY(!textOf(key).contains(QRegularExpression("Name|--seed")));

        QCOMPARE(test::runCli(lesson + QStringList{"--title", "Week %1 <b>5</b>"}).exitCode, 0);
        QVERIFY(textOf(path()).contains("Week %1 <b>5</b> Answer key"));
        QVERIFY(test::runCli(lesson + QStringList{"--seed", "1"})
                    .err.contains("--seed cannot go with --lesson"));
        QVERIFY(test::runCli(lesson + QStringList{"--key", folder_.filePath("./sheet.pdf")})
                    .err.contains("the same file"));
        const test::Run none = test::runCli(
            {"worksheet", "--lesson", test::dataPath("lessons/version-1.caniwin"), "-o", path()});
        QVERIFY(none.exitCode == 2);
        QVERIFY(none.err.contains("no slide of the lesson has a task"));
    }

    void aHandoutAsksTheTasksAndAnswersThemAtTheEnd() {
        QCOMPARE(test::runCli({"export", "lesson", test::dataPath("lessons/tasks.caniwin"), "--as",
                               "handout", "-o", path()})
                     .exitCode,
                 0);
        const QString text = test::run("pdftotext", {"-raw", path(), "-"}).out.simplified();
        QVERIFY(text.section("Answers", 0, 0).contains("Write the mask of this position"));
        QVERIFY(!text.section("Answers", 0, 0)
                     .contains(QRegularExpression("Still needed: 18|wins in")));
        QVERIFY(text.section("Answers", 1).contains("Still needed: 18"));
    }

    void usesThePaperAskedFor() {
        QCOMPARE(write("--seed 1 --exercises 1").exitCode, 0);
        QVERIFY(test::run("pdfinfo", {path()}).out.contains("(A4)"));
        QCOMPARE(write("--seed 1 --exercises 1 --paper letter").exitCode, 0);
        QVERIFY(test::run("pdfinfo", {path()}).out.contains("(letter)"));
    }

    void refusesBadOptions() {
        QFile::remove(path());
        for (const QString option :
             {"--seed x", "--seed -1", "--exercises 41", "--versions 0", "--kinds tree,",
              "--kinds play", "--difficulty evil", "--paper a3"}) {
            const test::Run run = write(option);
            QCOMPARE(run.exitCode, 2);
            QVERIFY2(run.err.contains(option.section(' ', 0, 0)), qPrintable(run.err));
        }
        QVERIFY(!QFile::exists(path()));
        QCOMPARE(test::runCli({"worksheet", "-o", folder_.filePath("a.png")}).exitCode, 2);
        QCOMPARE(test::runCli({"worksheet", "-o", folder_.filePath("no/a.pdf")}).exitCode, 1);
    }
};

CANIWIN_TEST(WorksheetCommandTest)

} // namespace caniwin

#include "worksheet_command_test.moc"
