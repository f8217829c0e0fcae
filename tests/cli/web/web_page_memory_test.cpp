#include "core/io/text.h"
#include "tests/cli/web/student_fixture.h"
#include "tests/support/registry.h"

namespace caniwin {

/// What the browser keeps of a student's work, and for which lesson.
class WebPageMemoryTest : public test::StudentFixture {
    Q_OBJECT

private slots:
    void workIsKeptAndSummedUp() {
        open(course(), Device::Phone);
        browser_->press(".swap");
        type({"3"});
        const Picks game = picksOnBoard();
        QCOMPARE(game.size(), 3U);
        goTo(1);
        type({"s", "f"});
        goTo(2);
        browser_->press(".choice", 0);
        browser_->press(".choice", 1);
        goTo(3);
        type({"1"});
        goTo(4);
        browser_->press(".give-up");
        browser_->press(".again");
        type({"1", "3"});
        QVERIFY(said(".feedback").startsWith("You won"));
        goTo(3);

        browser_->reopen();
        QCOMPARE(said("h2"), "Pick");
        QVERIFY(said(".feedback").startsWith("Right."));
        QCOMPARE(browser_->evaluate("[...contents.options].map((each) => each.text).join('|')")
                     .toString(),
                 "1 of 5: Warm up|2 of 5: Tree|✓ 3 of 5: Who (Right at a later try)|"
                 "✓ 4 of 5: Pick (Right at the first try)|✓ 5 of 5: Play (Answer shown)");
        goTo(0);
        QCOMPARE(picksOnBoard(), game);
        goTo(1);
        QVERIFY(said(".blank").startsWith("2nd|1st||"));
        goTo(4);
        QCOMPARE(said(".result"),
                 "Not answered|Right at a later try|Right at the first try|Answer shown");
        QCOMPARE(said(".score"), "Right at the first try: 1 of 4.");
        QCOMPARE(browser_->violations(), QStringList());
        goBack();
        QCOMPARE(said("h2"), "Tree");

        goTo(4);
        browser_->press(".afresh");
        QCOMPARE(said("h2"), "Play");
        browser_->press(".forget");
        QCOMPARE(picksOnBoard(), Picks());
        browser_->reopen();
        QCOMPARE(said("h2"), "Warm up");
        goTo(4);
        QCOMPARE(said(".score"), "Right at the first try: 0 of 4.");
    }

    void eachLessonHasItsOwnMemoryAndSurvivesABadOne() {
        Deck deck = course();
        exportDeck(deck);
        openWritten(html(), Device::Laptop);
        goTo(2);
        const auto titleAfter = [&](const Deck& changed) {
            reopenAs(changed);
            return said("h2");
        };
        deck.slides[0].notes = "Mended";
        QCOMPARE(titleAfter(deck), "Who");
        deck.slides[1].rules = Rules::ordinary(3, 6);
        QCOMPARE(titleAfter(deck), "Warm up");

        for (const char* stored : {"{", R"({"slide": 9, "board 0": {"human": 7, "own": [99, "x"]},
                 "task 1": {"marks": [5, "length"], "chosen": 3, "result": "right"}, "result 1": 4})"}) {
            browser_->evaluate(QString("localStorage.setItem(memory.key, `%1`)").arg(stored));
            browser_->reopen();
            QCOMPARE(picksOnBoard(), Picks());
            goTo(1);
            QCOMPARE(said(".feedback.right"), "");
        }
    }

    void smallEditsKeepTheWorkAndAnotherLessonSharesNone() {
        Deck deck = course();
        deck.slides[0].notes = "Play a few games, and watch what the computer answers.";
        exportDeck(deck);
        openWritten(html(), Device::Laptop);
        goTo(3);
        type({"1"});
        const QString done = "untried|untried|first|untried";
        deck.title += '.';
        deck.slides[3].title = "Pick one";
        reopenAs(deck);
        QCOMPARE(results(), done);

        Deck otherWords = deck;
        otherWords.slides[0].notes =
            "Last week we met minimax: who remembers how it went? Tell your neighbour.";
        Deck otherGame = deck;
        otherGame.slides[0].rules = Rules::ordinary(10, 41);
        for (const Deck& other : {otherWords, otherGame}) {
            reopenAs(other);
            QCOMPARE(results(), "untried|untried|untried|untried");
            goTo(2);
            browser_->press(".give-up");
        }
        reopenAs(deck);
        QCOMPARE(results(), done);
    }

    void anotherTreeOrMapUnderTheSameTitleIsNotRevealed() {
        for (const Layout layout : {Layout::Tabs, Layout::Map}) {
            Deck deck{"Quiz", {slideOf(Rules::ordinary(3, 5), layout)}};
            deck.slides[0].title = "Who wins?";
            deck.slides[0].map.range = {{11, 12}, {0, 20}};
            deck.slides[0].answers.areHidden = true;
            exportDeck(deck);
            openWritten(html(), Device::Laptop);
            browser_->press(".reveal");
            if (layout == Layout::Map)
                deck.slides[0].map.range.totals = {21, 40};
            else
                deck.slides[0].rules = Rules::ordinary(3, 4);
            reopenAs(deck);
            QCOMPARE(said(".reveal"), "Reveal the answers");
        }
    }

    /// Students have work under these keys. The former ones and the stored text are what the first
    /// release gives for this lesson. A task's words go into them, in each language.
    void workStoredByTheFirstReleaseCarriesOver() {
        const QString lesson = test::dataPath("lessons/first-release-page.caniwin");
        const QString chinese = folder_.filePath("chinese.html");
        test::runCli({"export", "lesson", lesson, "--language", "zh_CN", "-o", chinese});
        QVERIFY(test::contentsOf(chinese).contains(R"("formerId":"aed325888faee9bb")"));
        Deck deck = loadDeck(lesson);
        exportDeck(deck);
        openWritten(html(), Device::Laptop);
        QCOMPARE(browser_->evaluate("lesson.formerId").toString(), "50bbaabe4cdc9192");
        QCOMPARE(browser_->evaluate("lesson.structure").toString(), "fb421ac314e92b56");
        // What a lesson much like it has stored must not come first.
        deck.title += " again";
        browser_->evaluate("localStorage.clear()");
        reopenAs(deck);
        browser_->evaluate(QString("localStorage.setItem('caniwin:50bbaabe4cdc9192', `%1`)")
                               .arg(R"({"slide":0,"board 0":{"human":0,"own":[2]},
            "task 1":{"marks":[],"chosen":1,"result":"right","game":{"human":0,"own":[]}},"result 1":"later",
            "task 2":{"marks":[],"chosen":null,"result":"shown","game":{"human":0,"own":[]}},"result 2":"shown"})"));
        deck.title.chop(6);
        reopenAs(deck);
        QCOMPARE(picksOnBoard(), (Picks{2, 1}));
        QCOMPARE(said(".label").simplified(), "2: n + 1");
        QVERIFY2(results().startsWith("later|shown|untried"), qPrintable(results()));

        goTo(deck.slides.size() - 1);
        browser_->press(".afresh");
        browser_->press(".forget");
        browser_->reopen();
        QVERIFY(results().startsWith("untried|untried"));
    }

    void aSecondTabAddsToTheFirst() {
        open(course(), Device::Laptop);
        goTo(3);
        browser_->openTab();
        goTo(3);
        type({"1"});
        goTo(2);
        browser_->press(".choice", 0);
        browser_->closeTab();
        waitUntil("summary.querySelector('.is-missed')");
        QVERIFY(said(".feedback").startsWith("Right."));

        // A tab that sleeps is told of nothing, and neither is the one that writes.
        goTo(4);
        browser_->evaluate(
            "localStorage.setItem(memory.key, JSON.stringify({"
            "...JSON.parse(localStorage.getItem(memory.key)), 'result 4': 'shown'}))");
        type({"1", "3"});
        browser_->reopen();
        QCOMPARE(results(), "untried|missed|first|shown");
    }
};

CANIWIN_TEST(WebPageMemoryTest)

} // namespace caniwin

#include "web_page_memory_test.moc"
