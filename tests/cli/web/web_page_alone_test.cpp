#include "core/analysis/play/computer.h"
#include "core/io/text.h"
#include "tests/cli/web/student_fixture.h"
#include "tests/support/registry.h"

#include <QDir>
#include <QRegularExpression>

namespace caniwin {

/// What a student with no teacher needs of the page.
class WebPageAloneTest : public test::StudentFixture {
    Q_OBJECT

private slots:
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
                std::invoke(press, browser_, "Enter");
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
