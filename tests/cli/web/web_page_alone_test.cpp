#include "core/analysis/play/computer.h"
#include "core/io/text.h"
#include "tests/cli/web/page_fixture.h"
#include "tests/support/registry.h"

#include <QDir>
#include <QRegularExpression>

namespace caniwin {

/// What a student with no teacher needs of the page.
class WebPageAloneTest : public QObject, test::PageFixture {
    Q_OBJECT

    static Slide taskSlide(ExerciseKind kind, const Rules& rules, const QString& title) {
        Slide slide = slideOf(rules, Layout::Board);
        slide.task = kind;
        slide.title = title;
        return slide;
    }

    static Deck course() {
        Deck deck{"A course",
                  {slideOf(Rules::ordinary(10, 40), Layout::Board),
                   taskSlide(ExerciseKind::MarkTree, Rules::ordinary(3, 5), "Tree"),
                   taskSlide(ExerciseKind::WhoWins, Rules::ordinary(4, 10), "Who"),
                   taskSlide(ExerciseKind::WinningPick, Rules::ordinary(4, 6), "Pick"),
                   taskSlide(ExerciseKind::Play, Rules::ordinary(4, 6), "Play")}};
        deck.slides[0].title = "Warm up";
        deck.slides[0].labels = {{5, "the <b>middle"}};
        deck.slides[1].labels = {{Picks{2}, "Start here"}};
        return deck;
    }

    void open(const Deck& deck, Device device) {
        QCOMPARE(exportDeck(deck).err, "");
        browser_->open(page_, device);
    }
    /// In place of the exported page.
    void openWritten(const QString& html, Device device) {
        test::putContents(folder_.filePath("written.html"), html.toUtf8());
        browser_->open(folder_.filePath("written.html"), device);
    }
    QString html() const { return QString::fromUtf8(test::contentsOf(page_)); }

    bool holds(const QString& condition) { return browser_->evaluate(condition).toBool(); }
    /// Of all that match and show, with | between.
    QString said(const QString& selector) {
        return browser_
            ->evaluate(QString("$$(`%1`).map((each) => each.textContent).join('|')").arg(selector))
            .toString();
    }
    /// The lines of text in the pictures that show.
    QStringList drawn(const QString& within = ".sheet") {
        return browser_
            ->evaluate(
                QString("$$('%1 svg').flatMap((svg) => [...document.querySelectorAll("
                        "svg.firstChild.href.baseVal + ' text')].map((each) => each.textContent))")
                    .arg(within))
            .toVariant()
            .toStringList();
    }
    bool isInView(const QString& selector) {
        return holds(
            QString("const box = $(`%1`).getBoundingClientRect(); box.height > 0 && box.top >= 0 "
                    "&& box.left >= 0 && box.bottom <= innerHeight && box.right <= innerWidth")
                .arg(selector));
    }
    void type(const QStringList& keys) {
        for (const QString& key : keys)
            browser_->pressKey(key);
    }
    /// The lesson takes the place of the written page, which the student then comes back to.
    void reopenAs(const Deck& deck) {
        exportDeck(deck);
        test::putContents(folder_.filePath("written.html"), html().toUtf8());
        browser_->reopen();
    }
    /// As the summary has them, with | between.
    QString results() {
        return browser_
            ->evaluate("[...summary.querySelectorAll('.result')].map((each) => "
                       "each.className.slice(10)).join('|')")
            .toString();
    }
    void waitUntil(const QString& condition) {
        browser_->evaluate(
            QString(
                "new Promise(function look(done) { (%1) ? done() : setTimeout(look, 20, done); })")
                .arg(condition));
    }
    void goBack() {
        browser_->evaluate("new Promise((done) => { addEventListener('popstate', () => done(), "
                           "{once: true}); history.back(); })");
    }

private slots:
    void initTestCase_data() { listBrowsers(); }
    void init() { takeBrowser(); }
    void cleanup() { QCOMPARE(browser_->takeComplaints(), QStringList()); }
    void cleanupTestCase() { browsers_.clear(); }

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

    void noSecondTapLandsOnANewButton() {
        for (const Device device : {Device::Phone, Device::Laptop}) {
            open(course(), device);
            goTo(1);
            browser_->doubleTap(".blank");
            QVERIFY(said(".blank").startsWith("2nd|"));
            const auto markRightly = [this] {
                browser_->evaluate(
                    "const {task} = slides[1]; task.start();"
                    "task.task.blanks.forEach(({right}, index) => task.mark(index, right))");
            };
            markRightly();
            // So that Try again comes just where Check was, whatever the verdict's length.
            browser_->evaluate("void document.head.append(element('style', {}, '.task > .row { "
                               "position: fixed; top: 0 }'))");
            browser_->doubleTap(".check");
            QVERIFY(said(".feedback").startsWith("Right."));
            for (const auto press : {&test::Browser::pressKeyTwice, &test::Browser::holdKey}) {
                markRightly();
                browser_->evaluate("$('.check').focus()");
                (browser_->*press)("Enter");
                QVERIFY(said(".feedback").startsWith("Right."));
            }

            goTo(4);
            browser_->doubleTap(".afresh");
            QCOMPARE(said("#summary .row button"), "Keep them|Forget them");
            QCOMPARE(browser_->violations(), QStringList());
            browser_->doubleTap(".keep");
            QCOMPARE(said("#summary .row button"), "Start afresh");
            QCOMPARE(results(), "first|untried|untried|untried");
        }
    }

    void takingAPickBackFromTheComputerIsAnotherTry() {
        Deck deck = course();
        deck.slides[4].rules = Rules::ordinary(5, 12);
        const SolutionPtr solution = Solution::solve(deck.slides[4].rules);
        for (const auto& [control, hasPicked] :
             {std::pair(".undo", true), {".restart", true}, {".restart", false}}) {
            open(deck, Device::Laptop);
            goTo(4);
            if (hasPicked)
                type({"1"});
            browser_->press(control);
            for (int turn = 0; turn < 3 && said(".feedback").isEmpty(); ++turn)
                type({concat(perfectPick(*solution, picksOnBoard()))});
            QCOMPARE(results().section('|', -1), hasPicked ? "later" : "first");
        }
    }

    void rightIsHiddenOnceTheStudentPlaysOn() {
        open(course(), Device::Laptop);
        goTo(2);
        browser_->press(".choice", 1);
        type({"1", "3"});
        QVERIFY(said(".standing").contains("The computer won."));
        QCOMPARE(said(".feedback"), "");
        browser_->reopen();
        QCOMPARE(said(".feedback"), "");
        browser_->press(".restart");
        QVERIFY(said(".feedback").startsWith("Right."));
        goTo(3);
        type({"1", "4"});
        QCOMPARE(said(".feedback"), "");
        QCOMPARE(results(), "untried|first|first|untried");
    }

    void whatASlideIsAboutIsInSight() {
        Deck deck{"In sight", std::vector(5, slideOf(Rules::ordinary(6, 15), Layout::Tabs))};
        deck.slides[0].tab = Tab::Notes;
        deck.slides[0].markup = Markup::Markdown;
        deck.slides[0].notes = "```\n" + QString(52, 'x') + "\n```";
        deck.slides[1].rules = Rules::ordinary(3, 6);
        deck.slides[1].tree.depth = 3;
        deck.slides[2].tree.depth = deck.slides[3].tree.depth = 2;
        deck.slides[2].tree.marksRepeats = true;
        deck.slides[3].labels = {{Picks{6, 3}, "Here"}};
        deck.slides[4].tab = Tab::Algorithms;
        deck.slides[4].trace.stops = {0, 9};
        deck.slides.push_back(slideOf(Rules::ordinary(4, 6), Layout::Map));
        deck.slides[5].title = deck.slides[5].notes = "A map";
        deck.slides[5].map.range = {{1, 12}, {0, 78}};
        open(deck, Device::Phone);
        QVERIFY(holds("$('pre').scrollWidth === $('pre').clientWidth"));
        goTo(1);
        QVERIFY(holds("$('.scroller').scrollWidth === $('.scroller').clientWidth"));
        // The first repeat is after 1 and 2, at the left, and the label is at the right.
        const QString scrolled =
            "$('.scroller').scrollLeft / ($('.scroller').scrollWidth - $('.scroller').clientWidth)";
        goTo(2);
        QVERIFY(holds(scrolled + " < 0.1"));
        goTo(3);
        QVERIFY(holds(scrolled + " > 0.9"));
        goTo(4);
        QVERIFY(said(".step-number").startsWith("Step 1 of "));
        browser_->press(".step-forth");
        QVERIFY(said(".step-number").startsWith("Step 10 of "));
        QVERIFY(isInView(".step-number"));

        browser_->open(page_, Device::Laptop);
        browser_->resize(1'366, 650);
        goTo(5);
        QVERIFY(isInView(".cell"));
    }

    void itWorksInAFrameWithOrWithoutStorage() {
        exportDeck(course());
        for (const QString sandbox : {"", "sandbox=allow-scripts"}) {
            openWritten(
                QString("<!doctype html><link rel=icon href=data:,><body style=margin:0><iframe %1 "
                        "style='border:0;width:1200px;height:780px' srcdoc=\"%2\"></iframe>")
                    .arg(sandbox, html().toHtmlEscaped()),
                Device::Laptop);
            browser_->press("#next");
            QCOMPARE(said("h2"), "Tree");
            goTo(3);
            browser_->press(".tiles button");
            goTo(4);
            QCOMPARE(said(".score"), "Right at the first try: 1 of 4.");
        }
    }

    void aCellOfTheMapOpensItsBoard() {
        Deck deck{"Maps", {slideOf(Rules::ordinary(4, 6), Layout::Map)}};
        deck.slides[0].map.range = {{1, 11}, {0, 66}};
        deck.slides[0].title = "Look at 33";
        deck.slides[0].map.marked = {{10, 33}};
        deck.slides.push_back(deck.slides[0]);
        deck.slides[1].map.across = Across::Slack;
        deck.slides.push_back(deck.slides[0]);
        deck.slides[2].rules = {Pool::upTo(4, Copies::unlimited()), 6};
        open(deck, Device::Laptop);
        const QString description =
            browser_->evaluate("$('.sheet svg').getAttribute('aria-label')").toString();
        QVERIFY(description.startsWith("For “Look at 33”"));
        QVERIFY(description.contains("Max 10, total 33 is marked: Second player wins"));

        browser_->press(".sheet", 0, {0.3, 0.2});
        const QString clicked = said(".cell");
        QVERIFY2(clicked.startsWith(said(".opened h3") + ':'), qPrintable(clicked));
        browser_->hover(".sheet", {0.4, 0.2});
        QVERIFY(said(".cell") != clicked);
        browser_->hover(".cell", {0.5, 0.5});
        QCOMPARE(said(".cell"), clicked);

        const auto enter = [this](int max, int across) {
            browser_->evaluate(
                QString("const [max, across] = $$('input'); max.value = %1; across.value = %2;"
                        "across.dispatchEvent(new Event('input'))")
                    .arg(max)
                    .arg(across));
        };
        for (const auto& [max, total] : {Cell{10, 55}, Cell{3, 5}, Cell{10, 33}}) {
            enter(max, total);
            const Rules rules = Rules::ordinary(max, total);
            pick(rules, 2);
            QCOMPARE(picksOnBoard(), (Picks{2, perfectPick(*Solution::solve(rules), {2})}));
        }
        QCOMPARE(browser_->violations(), QStringList());
        browser_->reopen();
        QCOMPARE(said(".opened h3"), "Max 10, total 33");
        QCOMPARE(picksOnBoard().size(), 2U);
        for (const auto& [max, total] : {Cell{11, 30}, Cell{3, 7}, Cell{3, 0}}) {
            enter(max, total);
            QCOMPARE(said(".opened h3"), "");
        }

        goTo(1);
        QCOMPARE(said("label"), "Max|Slack");
        enter(8, 3);
        QVERIFY(said(".cell").startsWith("Max 8, slack 3, total 33: Second player wins"));
        QCOMPARE(said(".opened h3"), "Max 8, total 33");
        goTo(2);
        enter(4, 6);
        QCOMPARE(said(".opened h3"), "");
        QVERIFY2(said(".foot").contains("as often"), qPrintable(said(".foot")));
    }

    void aBoardSaysWhatHappened() {
        Deck deck{"Boards",
                  {slideOf(Rules::ordinary(4, 6), Layout::Board),
                   slideOf({Pool::upTo(5), 11, Goal::Avoid}, Layout::Board, {5, 4}),
                   slideOf({Pool::of({2, 4}, Copies(3)), 5, Goal::Exact}, Layout::Board),
                   slideOf(Rules::ordinary(12, 40), Layout::Board),
                   slideOf(Rules::ordinary(4, 6), Layout::Board, {4, 3})}};
        deck.slides[2].showsValues = true;
        deck.slides[3].seats = {Seat::Perfect, Seat::Human};
        open(deck, Device::Laptop);
        QVERIFY(said(".standing").startsWith("You are the first player."));
        type({"2"});
        QVERIFY2(said(".standing")
                     .endsWith("The computer won. The computer reached 6. Your pick 2 gave the win "
                               "away, and 1 would have kept it. That was your turn number 1."),
                 qPrintable(said(".standing")));
        goTo(1);
        type({"3"});
        QVERIFY(said(".standing").contains("The computer won. You passed 11."));
        goTo(2);
        QCOMPARE(said(".tiles button"), "2 loses 3 left|4 wins 3 left");
        type({"4"});
        QVERIFY(said(".standing").endsWith("You won. No pick fits."));

        goTo(3);
        const Picks opening = picksOnBoard();
        QCOMPARE(opening.size(), 1U);
        const int twoDigits = opening[0] == 12 ? 11 : 12;
        type({"1", QString::number(twoDigits % 10)});
        QCOMPARE(picksOnBoard().at(1), twoDigits);
        browser_->press(".restart");
        QCOMPARE(picksOnBoard(), opening);
        QVERIFY(said(".standing").startsWith("You are the second player."));
        goTo(4);
        QVERIFY(said("figcaption").startsWith("This board is only a picture"));
    }

    void aVerdictIsInViewAndLastsAsLongAsItsAnswer() {
        Deck deck = course();
        deck.slides[1].notes = QString("A line.\n\n").repeated(8);
        deck.slides[1].markup = Markup::Markdown;
        deck.slides[3].notes = deck.slides[1].notes;
        deck.slides[3].markup = Markup::Markdown;
        open(deck, Device::Phone);
        goTo(1);
        type({"f", "ArrowUp"});
        QVERIFY(holds("document.activeElement === $('.blank')"));
        type({"ArrowDown", "ArrowLeft", " "});
        QVERIFY(said(".blank").startsWith("2nd||"));
        type({"Enter"});
        QVERIFY(isInView(".feedback.unfinished"));
        QVERIFY(isInView(".ringed"));
        browser_->press(".give-up");
        QVERIFY(holds("!$('.check, .give-up') && document.activeElement === $('.again')"));
        browser_->press(".blank");
        QCOMPARE(said(".feedback"), "");

        goTo(2);
        type({"4", "3"});
        QCOMPARE(picksOnBoard(), (Picks{4, 3}));
        QVERIFY(!said(".standing").contains("force"));
        goTo(3);
        type({"1"});
        QVERIFY(isInView(".feedback.right"));
        QVERIFY(said(".tiles").contains("wins"));
        browser_->press(".again");
        QCOMPARE(said(".tiles button"), "1|2|3|4");
        type({"1"});
        browser_->press(".undo");
        QCOMPARE(said(".feedback"), "");
        goTo(4);
        type({"2"});
        QVERIFY(said(".feedback").endsWith("That was your turn number 1."));
    }

    void labelsShowAndPrint() {
        open(course(), Device::Phone);
        QCOMPARE(said(".label"), "5: the <b>middle");
        QCOMPARE(said(".labelled"), "5");
        goTo(1);
        QVERIFY(drawn().contains("Start here"));

        const QString pdf = folder_.filePath("printed.pdf");
        browser_->printTo(pdf);
        const QString printed = test::run("pdftotext", {pdf, "-"}).out.simplified();
        for (const Slide& slide : course().slides)
            QVERIFY2(printed.contains(slide.title), qPrintable(slide.title));
        QVERIFY(printed.contains("middle"));
        for (const char* control : {"Undo", "Check", "Next slide", "Show the answer", "scripts"})
            QVERIFY2(!printed.contains(control), control);
    }

    void withScriptsOffTheBoardsShowAndSayWhy() {
        exportDeck(course());
        openWritten(html().replace("<script>", "<script type=text/plain>"), Device::Phone);
        QCOMPARE(browser_->evaluate("$$('.board-place svg').length").toInt(), 4);
        QCOMPARE(said("figcaption").count("scripts are off"), 4);
    }

    void figuresSuitAPhoneInAnyFont() {
        Deck deck{"Small",
                  {taskSlide(ExerciseKind::Mask, Rules::ordinary(12, 40), "Mask"),
                   slideOf(Rules::ordinary(6, 15), Layout::Tabs),
                   slideOf(Rules::ordinary(12, 78), Layout::Tabs),
                   slideOf(Rules::ordinary(4, 9), Layout::Tabs)}};
        deck.slides[0].line = {12};
        deck.slides[0].played = 1;
        deck.slides[1].tree.depth = 2;
        deck.slides[2].tab = Tab::Why;
        deck.slides[3].tab = Tab::Algorithms;
        deck.slides[3].title = "A trace";
        exportDeck(deck);
        // That font is a tenth wider.
        openWritten(html().replace("Inter", "DejaVu Sans"), Device::Phone);
        QVERIFY(holds("$('.scroller').scrollWidth === $('.scroller').clientWidth"));
        QCOMPARE(browser_->violations(), QStringList());
        goTo(1);
        QVERIFY(holds(
            "const {scrollLeft, scrollWidth, clientWidth} = $('.scroller'); scrollWidth > 1.5 "
            "* clientWidth"
            "&& Math.abs(scrollLeft + clientWidth / 2 - scrollWidth / 2) < clientWidth / 6"));
        QVERIFY(drawn(".legend").contains("First player wins"));
        QVERIFY(holds("$('.legend').getBoundingClientRect().right <= innerWidth"));
        QCOMPARE(browser_->violations(), QStringList());
        goTo(2);
        QVERIFY(drawn().contains("78"));
        QVERIFY(!drawn().contains("…"));
        for (const std::size_t slide : {1U, 2U, 3U}) {
            goTo(slide);
            QCOMPARE(browser_
                         ->evaluate(R"js($$('section svg').flatMap((svg) => {
                svg.replaceChildren(document.querySelector(svg.firstChild.href.baseVal).cloneNode(true));
                const lines = [...svg.querySelectorAll('text')].map((text) => [text.textContent, text.getBoundingClientRect()]);
                return lines.flatMap(([text, a]) => lines
                    .filter(([, b]) => Math.abs(a.bottom - b.bottom) < 3 && a.left < b.left && a.right > b.left + 4)
                    .map(([other, b]) => `${text} covers ${a.right - b.left} px of ${other}`));
            }).join('|'))js")
                         .toString(),
                     "");
        }
        QVERIFY(said(".foot").contains("Max 4, total 9"));
    }

    void everyBuiltInLessonIsUnderThreeMegabytes() {
        const QDir folder(test::sourcePath("resources/lessons"));
        QVERIFY(!folder.isEmpty());
        for (const QString& name : folder.entryList(QDir::Files)) {
            QCOMPARE(exportFile(folder.filePath(name)).exitCode, 0);
            QVERIFY2(test::contentsOf(page_).size() < 3'000'000, qPrintable(name));
        }
    }
};

CANIWIN_TEST(WebPageAloneTest)

} // namespace caniwin

#include "web_page_alone_test.moc"
