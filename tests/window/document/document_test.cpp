#include "core/analysis/tree/unfolding.h"
#include "core/base/random.h"
#include "tests/support/registry.h"
#include "tests/window/fixture.h"
#include "ui/document/lesson_file.h"
#include "ui/publish/page/render.h"
#include "ui/views/algorithms/algorithms_panel.h"
#include "ui/views/review/review_panel.h"

#include <QLabel>
#include <QSettings>
#include <QSignalSpy>

namespace caniwin {

class DocumentTest : public QObject {
    Q_OBJECT

    static Slide randomSlide(Random& random) {
        Slide slide;
        slide.title = QString::number(random.between(0, 9));
        slide.rules = {Pool::upTo(random.between(3, 7), Copies(random.between(1, 2))),
                       random.between(4, 6), random.oneOf(namesOf(Goal{})).value};
        slide.line = {random.between(1, 3)};
        slide.played = random.oneIn(2) ? 0 : 1;
        slide.seats = {random.oneOf(namesOf(Seat{})).value, random.oneOf(namesOf(Seat{})).value};
        slide.map = {{{1, random.between(4, 7)}, {0, 30}},
                     MapRange{{2, 3}, {1, 9}},
                     random.oneOf(namesOf(Layer{})).value,
                     random.oneIn(2),
                     {{2, random.between(1, 3)}}};
        slide.tab = random.oneOf(namesOf(Tab{})).value;
        slide.tree = {slide.line,
                      random.oneOf(namesOf(TreeForm{})).value,
                      {slide.line},
                      random.oneIn(2),
                      random.oneIn(2)};
        slide.trace = {random.oneOf(textbookEngines), textbook::Order::Descending, 7,
                       random.oneIn(2)};
        slide.answers = {random.oneIn(2), {{3, 3}}, {slide.line}, false, random.oneIn(2)};
        slide.layout = random.oneOf(namesOf(Layout{})).value;
        slide.showsValues = random.oneIn(2);
        return slide;
    }

private slots:
    void cleanupTestCase() { QSettings().clear(); }

    void aSlideIsShownWholeInOneChangeAndSurvivesItsFile() {
        Document document;
        Slide wanted;
        int halves = 0;
        const auto check = [&] {
            halves +=
                document.slide() == wanted && document.style().answers == wanted.answers ? 0 : 1;
        };
        connect(&document.game(), &Game::rulesChanged, this, check);
        connect(&document.game(), &Game::changed, this, check);
        connect(&document.map(), &MapDocument::stateChanged, this, check);
        for (const auto part :
             {&Document::styleChanged, &Document::treeChanged, &Document::traceChanged,
              &Document::tabChanged, &Document::notesChanged, &Document::layoutChanged})
            connect(&document, part, this, check);
        Random random(12);
        for (int round = 0; round < 100; ++round) {
            wanted = randomSlide(random);
            const QSignalSpy changes(&document, &Document::slideChanged);
            document.show(wanted);
            QCOMPARE(changes.size(), 1);
            QVERIFY(document.slide() == wanted);
            QVERIFY(parseDeck(deckJson({{}, {wanted}})).slides.front() == wanted);
        }
        QCOMPARE(halves, 0);
    }

    void aSetterThatChangesNothingSignalsNothing() {
        Document document;
        const QSignalSpy changes(&document, &Document::slideChanged);
        for (int time = 0; time < 2; ++time) {
            document.setLayout(Layout::Map);
            document.setShowsValues(true);
            document.setTab(Tab::Why);
            document.setAnswersHidden(true);
            document.reveal(Cell{3, 3});
        }
        QCOMPARE(changes.size(), 5);
    }

    void anotherGameForgetsWhatBelongedToTheLast() {
        Document document;
        document.setAnswersHidden(true);
        document.reveal(Picks{3});
        document.reveal(Cell{4, 4});
        document.revealReview();
        document.setTree({Picks{3}, TreeForm::Merged, {{3, 1}}, true, true, 2});
        document.map().setMarked({{4, 4}});
        document.game().choose({10, 39});
        QVERIFY(document.slide().answers == (Answers{true, {{4, 4}}, {}}));
        QVERIFY(document.tree() == (TreeState{{}, TreeForm::Merged, {}, true, true}));
        QCOMPARE(document.map().state().marked.size(), 1U);
        document.game().start({Pool::upTo(4), 6, Goal::Avoid});
        QVERIFY(document.slide().answers.revealedCells.empty());
        QVERIFY(document.map().state().marked.empty());
    }

    void whatIsPutAsideComesBackWithItsReport() {
        Document document;
        document.map().setGraded({.wrong = {{5, 5}}});
        document.setLayout(Layout::Board);
        const Slide before = document.slide();
        QCOMPARE(before.map.layer, Layer::Wrong);
        std::optional<Loan> loan = document.lend({});
        Random random(1);
        document.show(randomSlide(random));
        QVERIFY(document.ownSlide() == before);
        QVERIFY(document.map().wrongCells().empty());
        loan.reset();
        QVERIFY(document.slide() == before);
        QCOMPARE(document.map().wrongCells().size(), 1U);
        QCOMPARE(parseDeck(deckJson({{}, {before}})).slides.front().map.layer, Layer::Outcome);
    }

    void aLoanThatWasRecalledShowsNothing() {
        Document document;
        const Slide own = document.slide();
        Random random(2);
        int recalls = 0;
        Loan first = document.lend({.locksAnswers = true, .onRecall = [&] { ++recalls; }});
        QVERIFY(document.areAnswersLocked());
        const Loan second = document.lend({});
        QCOMPARE(recalls, 1);
        QVERIFY(!document.areAnswersLocked());
        first.show(randomSlide(random));
        first.end();
        QVERIFY(document.slide() == own);
        QVERIFY(second.isOn());
    }

    void revealingANodeLeavesItsOtherOrdersHidden() {
        Document document;
        document.game().start(Rules::ordinary(4, 9));
        test::settle(document);
        document.setAnswersHidden(true);
        document.reveal(Picks{1, 2});
        const auto isHidden = [&](TreeForm form, const Picks& picks) {
            const GameTree tree = treeToShow(*document.game().solution(), {},
                                             {{}, form, {{1}, {2}}}, document.style().answers);
            return tree[tree.find(picks).value()].isHidden;
        };
        QVERIFY(!isHidden(TreeForm::Every, {1, 2}));
        QVERIFY(isHidden(TreeForm::Every, {2, 1}));
        QVERIFY(!isHidden(TreeForm::Merged, {2, 1}));
        document.reveal(Picks{2, 1});
        QVERIFY(!isHidden(TreeForm::Every, {2, 1}));
    }

    void reviewHasARevealOfItsOwn() {
        Document document;
        ReviewPanel panel(document);
        panel.show();
        document.game().start(Rules::ordinary(5, 12), {1, 2});
        document.setAnswersHidden(true);
        test::settle(document);
        QCOMPARE(test::child<QLabel>(panel, "reviewHeading").text(), "Answers are hidden");
        test::click(panel, "reviewReveal");
        QVERIFY(test::child<QLabel>(panel, "reviewHeading").text().endsWith("threw the win away"));
        QVERIFY(!document.style().answers.shows(document.game().rules(), {}));
    }

    void aTraceExportsThoughItsTabWasNeverShown() {
        Document document;
        const std::vector<NamedFigure> figures = AlgorithmsPanel(document).figures();
        QCOMPARE(figures.size(), 2U);
        for (const NamedFigure& named : figures)
            QVERIFY(renderFile(*named.figure, {}, FileFormat::Svg).contains("1,147 calls"));
    }
};
CANIWIN_TEST(DocumentTest)

} // namespace caniwin

#include "document_test.moc"
