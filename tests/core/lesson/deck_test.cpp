#include "core/lesson/lesson.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QTemporaryDir>
#include <QTest>

namespace caniwin {

class DeckTest : public QObject {
    Q_OBJECT

    static QByteArray versionTwo() {
        return test::contentsOf(test::dataPath("lessons/version-2.caniwin"));
    }

private slots:
    /// This file and this test stay as they are in every later release.
    void aVersionTwoFileOpensWhole() {
        const Deck deck = parseDeck(versionTwo());
        QCOMPARE(deck.title, "Odd and even");
        QCOMPARE(deck.slides.size(), 3U);
        const Slide& first = deck.slides[0];
        QCOMPARE(first.title, "Can you beat it?");
        QCOMPARE(first.notes, "Pick first.");
        QCOMPARE(first.privateNotes, "The computer answers x with 11 - x.");
        QVERIFY(first.rules == Rules::ordinary(10, 22));
        QVERIFY(first.layout == Layout::Board);
        QVERIFY(first.answers.areHidden);
        QVERIFY(deck.slides[1].layout == Layout::Map);
        QVERIFY(deck.slides[1].map.range == (MapRange{{1, 20}, {0, 210}}));
        const MapState& map = deck.slides[1].map;
        QVERIFY(map.across == Across::Slack);
        QVERIFY(map.rows == Rows::Even);
        QVERIFY(map.where == "slack < max - 2");
        QVERIFY(deck.slides[1].labels ==
                (Labels{{MapRegion{{12, 12}, {69, 78}}, "All lost for the first player"}}));
        QVERIFY(deck.slides[2].layout == Layout::Tabs);
        QVERIFY(deck.slides[2].tab == Tab::Tree);
        QVERIFY(first.task == ExerciseKind::Play);
        QVERIFY(!deck.slides[1].task);
        QVERIFY(deck.slides[2].task == ExerciseKind::WinningPick);
        QVERIFY(parseDeck(deckJson(deck)) == deck);
        QVERIFY(parseDeck(versionTwo()).slides.front() == first);
    }

    /// And so do these.
    void theKeysOfEveryViewOpenWhole() {
        const Slide slide =
            loadDeck(test::dataPath("lessons/version-2-views.caniwin")).slides.at(0);
        QVERIFY(slide.showsValues);
        QVERIFY(slide.answers.isReviewRevealed);
        QVERIFY(slide.map.marked == (std::set<Cell>{{4, 5}}));
        QVERIFY(slide.tree == (TreeState{{}, TreeForm::Every, {}, false, true, 3, true}));
        QVERIFY(slide.trace ==
                (TraceState{Engine::MemoHash, textbook::Order::Ascending, 2, true, {5, 9}}));
        QVERIFY(parseDeck(deckJson({{}, {slide}})).slides.at(0) == slide);
    }

    void aVersionOneFileIsOneSlideWhoseTitleIsTheLessons() {
        const QString path = test::dataPath("lessons/version-1.caniwin");
        const Slide slide = loadDeck(path).slides.front();
        QVERIFY(!slide.title.isEmpty());
        QVERIFY(loadDeck(path) == (Deck{slide.title, {slide}}));
        QVERIFY(parseDeck(deckJson(loadDeck(path))) == loadDeck(path));
    }

    void damageNamesItsSlide() {
        QCOMPARE(
            test::errorFrom([] { parseDeck(versionTwo().replace("\"max\": 4", "\"max\": 40")); }),
            "on slide 3, slides[2].rules.max must be a whole number from 1 to 36");
        QVERIFY(test::errorFrom([] {
                    parseDeck(versionTwo().replace("\"slides\"", "\"steps\""));
                }).contains("1 to 200 slides"));
    }

    void twoHundredSlidesAreTheLimit() {
        const QTemporaryDir folder;
        Deck deck{"Long", std::vector<Slide>(limits::slides)};
        saveDeck(folder.filePath("a.caniwin"), deck);
        QVERIFY(loadDeck(folder.filePath("a.caniwin")) == deck);
        deck.slides.emplace_back();
        QVERIFY(
            test::errorFrom([&] { saveDeck(folder.filePath("a.caniwin"), deck); }).contains("200"));
        QVERIFY(test::errorFrom([&] { parseDeck(deckJson(deck)); }).contains("has 201"));
    }
};
CANIWIN_TEST(DeckTest)

} // namespace caniwin

#include "deck_test.moc"
