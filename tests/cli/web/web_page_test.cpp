#include "core/analysis/explain/wording.h"
#include "core/analysis/play/computer.h"
#include "core/analysis/trace/narration.h"
#include "core/base/random.h"
#include "core/io/text.h"
#include "core/lesson/lesson.h"
#include "core/lesson/slide_task.h"
#include "core/solver/solve.h"
#include "core/task/checking.h"
#include "tests/cli/web/page_fixture.h"
#include "tests/support/registry.h"

#include <QImage>
#include <QJsonArray>
#include <QRegularExpression>
#include <QTest>

namespace caniwin {

class WebPageTest : public test::PageFixture {
    Q_OBJECT

    /// Goes from one response to the next as a student would, and compares what is said.
    void answer(const Exercise& task, const Response& from, const Response& to) {
        for (std::size_t blank = 0; blank < to.marks.size(); ++blank)
            for (auto mark = from.marks[blank]; mark != to.marks[blank];
                 mark = mark ? 1 - *mark : 0)
                browser_->press(".blank", static_cast<int>(blank));
        if (task.kind == ExerciseKind::WinningPick)
            pick(task.rules, task.choice->options[*to.choice].label.toInt());
        else if (to.choice)
            browser_->press(".choice", static_cast<int>(*to.choice));
        if (!task.blanks.empty())
            browser_->press(".check");
        const Judgement judgement = judge(task, to);
        QCOMPARE(browser_->textOf(concat(".feedback.", nameOf(judgement.result))), judgement.words);
        QCOMPARE(browser_->evaluate("$$('.blank').indexOf($('.ringed'))").toInt(),
                 judgement.blank ? static_cast<int>(*judgement.blank) : -1);
        if (judgement.result == Result::Wrong && isAskedOnBoard(task.kind)) {
            const Picks shown = picksOnBoard();
            QCOMPARE(Picks(shown.begin() + std::ssize(task.picks), shown.end()), judgement.line);
        }
    }

    static constexpr int slidesInRow = 5;
    static QString builtInLesson() {
        return test::sourcePath("resources/lessons/01-fifty-minutes.caniwin");
    }

    /// Nothing pokes out of the screen, every control suits a finger, and axe finds nothing.
    void checkSlide() {
        QVERIFY(
            browser_
                ->evaluate(
                    "document.documentElement.scrollWidth <= document.documentElement.clientWidth")
                .toBool());
        QCOMPARE(browser_->evaluate("$$('h2').length").toInt(), 1);
        QVERIFY(browser_
                    ->evaluate("$$('button, input').every((each) => Math.min(each.offsetWidth, "
                               "each.offsetHeight) >= 24)")
                    .toBool());
        QCOMPARE(browser_->violations(), QStringList());
    }

private slots:
    void eachKindOfTaskIsJudgedAsTheSolverDoes() {
        const Deck deck = loadDeck(test::dataPath("lessons/tasks.caniwin"));
        QCOMPARE(exportDeck(deck).exitCode, 0);
        browser_->open(page_, Device::Phone);
        std::set<ExerciseKind> kinds;
        for (const Slide& slide : deck.slides) {
            const Exercise task = taskOf(slide);
            kinds.insert(task.kind);
            QCOMPARE(browser_->textOf(".prompt"), task.prompt);
            checkSlide();
            if (task.kind == ExerciseKind::Play) {
                const SolutionPtr solution = Solution::solve(task.rules);
                for (const int first : {3, 1}) {
                    pick(task.rules, first);
                    if (!task.rules.isOver(task.rules.replay(picksOnBoard())))
                        pick(task.rules, perfectPick(*solution, picksOnBoard()));
                    const Judgement judgement = judgeGame(task, *solution, picksOnBoard());
                    QCOMPARE(browser_->textOf(concat(".feedback.", nameOf(judgement.result))),
                             judgement.words);
                    browser_->press(".again");
                }
            } else {
                const Response right = Response::right(task);
                Response wrong = right;
                if (task.blanks.empty())
                    wrong.choice =
                        std::ranges::find(task.choice->options, false, &Option::isRight) -
                        task.choice->options.begin();
                else
                    for (const std::size_t blank : {0U, 2U})
                        wrong.marks[blank] = 1 - *right.marks[blank];
                const Response untouched = Response::untouched(task);
                if (!task.blanks.empty())
                    answer(task, untouched, untouched);
                answer(task, untouched, wrong);
                if (task.blanks.empty())
                    browser_->press(".again");
                answer(task, wrong, right);
                browser_->press(".again");
            }
            browser_->press(".give-up");
            QCOMPARE(browser_->textOf(".feedback"), task.answerBesidePicture());
            QCOMPARE(browser_->evaluate("$$('.hit').length").toInt(), task.memoHit ? 1 : 0);
            browser_->press("#next");
        }
        QCOMPARE(kinds.size(), taskTable.size());
    }

    /// A few slides to a row, since Qt Test ends a row that takes five minutes.
    void theBuiltInLessonCanBeGoneThroughAtBothWidths_data() {
        QTest::addColumn<bool>("isPhone");
        QTest::addColumn<int>("first");
        for (const bool isPhone : {false, true})
            for (int first = 0; first < std::ssize(loadDeck(builtInLesson()).slides);
                 first += slidesInRow)
                QTest::addRow("%s, from slide %d", isPhone ? "phone" : "laptop", first + 1)
                    << isPhone << first;
    }
    void theBuiltInLessonCanBeGoneThroughAtBothWidths() {
        QFETCH(const bool, isPhone);
        QFETCH(const int, first);
        const test::Run run = exportFile(builtInLesson());
        QCOMPARE(run.err, "");
        browser_->open(page_, isPhone ? Device::Phone : Device::Laptop);
        goTo(static_cast<std::size_t>(first));
        const Deck deck = loadDeck(builtInLesson());
        const auto rest = std::span(deck.slides).subspan(static_cast<std::size_t>(first));
        for (const Slide& slide : rest.first(std::min<std::size_t>(rest.size(), slidesInRow))) {
            QCOMPARE(browser_->textOf("h2"), slide.title);
            if (slide.markup == Markup::Plain)
                QCOMPARE(browser_->textOf(".notes"), slide.notes);
            else
                QVERIFY(browser_->textOf(".notes").contains(QRegularExpression("^[^*`]+$")));
            const QString all = "$('section').innerText + $$('.sheet svg').map((each) => "
                                "each.ariaLabel + each.innerHTML)";
            const QString before = browser_->evaluate(all).toString();
            if (slide.answers.areHidden) {
                QVERIFY2(!before.contains(QRegularExpression("player (wins in|can force)")),
                         qPrintable(before));
                browser_->evaluate("$('.reveal, .give-up').click()");
                QVERIFY(browser_->evaluate(all).toString() != before);
            }
            checkSlide();
            browser_->pressKey("ArrowRight");
        }
    }

    void everyReplyIsThePerfectComputers() {
        const Deck deck{
            "Games",
            {slideOf(Rules::ordinary(10, 22), Layout::Board),
             slideOf(Rules::ordinary(12, 61), Layout::Board, {3}),
             slideOf({Pool::upTo(5, Copies(3)), 26, Goal::Exact}, Layout::Board),
             slideOf({Pool::of({2, 5, 7}, Copies::unlimited()), 40, Goal::Avoid}, Layout::Board),
             // Its keys are too large for a script's plain numbers.
             slideOf({Pool::upTo(10, Copies(60)), 14}, Layout::Board, {1})}};
        const test::Run run = exportDeck(deck);
        QCOMPARE(run.err, "");
        browser_->open(page_, Device::Laptop);
        Random random(15);
        for (std::size_t index = 0; index < deck.slides.size(); ++index) {
            const Slide& slide = deck.slides[index];
            const Rules& rules = slide.rules;
            const SolutionPtr solution = Solution::solve(rules);
            goTo(index);
            for (int game = 0; game < 6; ++game) {
                const auto click = [this](const QString& selector, std::size_t which = 0) {
                    browser_->evaluate(QString("$$('%1')[%2].click()").arg(selector).arg(which));
                };
                Picks picks = slide.picks();
                const auto addReply = [&] {
                    if (!rules.isOver(rules.replay(picks)))
                        picks.push_back(perfectPick(*solution, picks));
                };
                click(game == 0 ? ".restart" : ".swap");
                if (game % 2 == 1)
                    addReply();
                while (!rules.isOver(rules.replay(picks))) {
                    const Picks before = picks;
                    picks.push_back(random.oneOf(rules.legalPicks(rules.replay(picks))));
                    click(".tiles button", *rules.pool().indexOf(picks.back()));
                    addReply();
                    if (random.oneIn(5)) {
                        click(".undo");
                        picks = before;
                    }
                    QCOMPARE(picksOnBoard(), picks);
                    const Position position = rules.replay(picks);
                    const Player winner =
                        *winnerOf(solution->value(position).outcome, position.toMove());
                    const bool isStudent =
                        winner == playerAfter(slide.played + (game % 2 == 0 ? 0U : 1U));
                    const QString ending = isStudent ? "You won." : "The computer won.";
                    QVERIFY(browser_->textOf(".standing")
                                .contains(rules.isOver(position)
                                              ? ending
                                              : "he " + playerName(winner).toLower() +
                                                    " can force a win."));
                }
            }
        }
    }

    void aMapDescribesTheCellThatIsPointedAt() {
        Deck deck{"Maps", {slideOf(Rules::ordinary(4, 6), Layout::Map)}};
        deck.slides[0].map.range = {{1, 8}, {0, 36}};
        deck.slides[0].answers.areHidden = true;
        deck.slides.push_back(deck.slides[0]);
        deck.slides[1].map.across = Across::Slack;
        deck.slides[1].map.rows = Rows::Even;

        QCOMPARE(exportDeck(deck).exitCode, 0);
        GameMap map({}, deck.slides[0].map.range);
        solveMap(map, deepestLayer);
        for (const Device device : {Device::Laptop, Device::Phone}) {
            browser_->open(page_, device);
            for (const std::size_t slide : {0U, 1U}) {
                goTo(slide);
                browser_->press(".sheet", 0, {0.5, 0.1});
                QVERIFY(browser_->textOf(".cell").endsWith(": who wins?"));
                browser_->press(".reveal");
                for (const double x : {0.31, 0.45, 0.6}) {
                    browser_->press(".sheet", 0, {x, 0.1});
                    const int max = browser_->evaluate("$$('input')[0].valueAsNumber").toInt();
                    const int across = browser_->evaluate("$$('input')[1].valueAsNumber").toInt();
                    const Cell cell{max, slide == 0 ? across : sumUpTo(max) - across};
                    QCOMPARE(browser_->textOf(".cell"),
                             phrase(slide == 0 ? "Max %1, total %2: %3."
                                               : "Max %1, slack %4, total %2: %3.",
                                    cell.max, cell.total, verdict(map.at(cell)), across));
                    // The colour under the cursor is the winner's.
                    const QJsonArray centre =
                        browser_
                            ->evaluate("const box = $('.cursor').getBoundingClientRect(); "
                                       "$$('.cursor').forEach((each) => each.remove()); [box.x + "
                                       "box.width / 2, "
                                       "box.y + box.height / 2]")
                            .toArray();
                    const QColor colour = QImage::fromData(browser_->screenshot())
                                              .pixelColor(static_cast<int>(centre[0].toDouble()),
                                                          static_cast<int>(centre[1].toDouble()));
                    QCOMPARE(colour.blue() > colour.red() + 50,
                             map.at(cell).outcome == Outcome::Win);
                    QCOMPARE(colour.red() > colour.blue() + 50,
                             map.at(cell).outcome == Outcome::Loss);
                }
            }
        }
    }

    void theKeyboardAloneWillDo() {
        Deck deck{"Keys",
                  {slideOf(Rules::ordinary(4, 10), Layout::Tabs),
                   slideOf(Rules::ordinary(4, 6), Layout::Board)}};
        deck.slides[0].tab = Tab::Algorithms;
        deck.slides[0].trace.stops = {9, 40};
        deck.slides[1].task = ExerciseKind::WinningPick;
        QCOMPARE(exportDeck(deck).exitCode, 0);
        browser_->open(page_, Device::Laptop);
        const auto tabTo = [this](const QString& selector) {
            for (int presses = 0;
                 presses < 20 &&
                 !browser_->evaluate(QString("document.activeElement.matches('%1')").arg(selector))
                      .toBool();
                 ++presses)
                browser_->pressKey("Tab");
        };
        tabTo(".step-forth");
        const TracePtr trace = Trace::record({{4, 10}});
        QSet<QString> pictures;
        for (const std::size_t step : {0U, 9U, 40U, 40U}) {
            QVERIFY(browser_->textOf(".sentence")
                        .endsWith(stepSentence(TraceMoment(trace, step).showing({}))));
            pictures << browser_->evaluate("$$('.sheet svg').map((each) => each.innerHTML).join()")
                            .toString();
            browser_->pressKey("Enter");
        }
        QCOMPARE(pictures.size(), 3);
        browser_->pressKey("ArrowRight");
        QCOMPARE(browser_->evaluate("document.activeElement.textContent").toString(),
                 "Max 4, total 6");
        tabTo(".tiles button");
        browser_->pressKey(" ");
        QVERIFY(browser_->textOf(".feedback").startsWith("Right. Picking 1 wins."));
    }

    void aTeachersWordsStayText() {
        const QString words =
            "</script></title><img src=x onerror=alert(1)> %1 %6 &amp; \"q\" <!-- <g a=\"b\"></g>";
        Deck deck{words,
                  {slideOf(Rules::ordinary(4, 6), Layout::Board),
                   slideOf(Rules::ordinary(4, 6), Layout::Map)}};
        for (Slide& slide : deck.slides) {
            slide.title = slide.notes = words;
            slide.privateNotes = "for the teacher alone";
        }
        deck.slides[1].map.range = {{1, 8}, {0, 36}};
        deck.slides[1].labels = {{MapRegion{{4, 4}, {6, 6}}, words}};
        QCOMPARE(exportDeck(deck).exitCode, 0);
        QVERIFY(!test::contentsOf(page_).contains("teacher alone"));
        browser_->open(page_, Device::Phone);
        goTo(1);
        for (const char* selector : {"h1", "h2", ".notes"})
            QCOMPARE(browser_->textOf(selector), words);
        QVERIFY(browser_->evaluate("$('.sheet svg').ariaLabel").toString().contains("<img src=x"));
        QCOMPARE(browser_->evaluate("document.title").toString(), words);
        QCOMPARE(browser_->evaluate("document.querySelectorAll('img').length").toInt(), 0);
        checkSlide();
    }

    void aGameTooLargeIsAPictureAndANonsenseTaskIsRefused() {
        Deck deck{"Limits", {slideOf({Pool::upTo(10, Copies::unlimited()), 3'000}, Layout::Board)}};
        deck.slides[0].task = ExerciseKind::WinningPick;
        const test::Run large = exportDeck(deck);
        QCOMPARE(large.exitCode, 0);
        QVERIFY(large.err.contains("warning: the game of slide 1 is too large to be played"));
        browser_->open(page_, Device::Laptop);
        QCOMPARE(
            browser_->evaluate("[$$('.tiles').length, $$('.sheet svg').length].join()").toString(),
            "0,1");
        browser_->press(".choice", 3'000 % 11 - 1);
        QVERIFY(browser_->textOf(".feedback").startsWith("Right."));

        QFile::remove(page_);
        deck.slides[0].rules = Rules::ordinary(10, 11);
        const test::Run nonsense = exportDeck(deck);
        QCOMPARE(nonsense.exitCode, 2);
        QVERIFY(nonsense.err.contains(
            "slide 1 cannot have the task winning-pick: there is no winning pick"));
        QVERIFY(!QFile::exists(page_));
    }
};

CANIWIN_TEST(WebPageTest)

} // namespace caniwin

#include "web_page_test.moc"
