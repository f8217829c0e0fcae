#include "tests/support/files.h"
#include "tests/support/registry.h"
#include "tests/window/main/open_window.h"
#include "ui/figures/tree/tree_figure.h"
#include "ui/publish/page/render.h"
#include "ui/views/algorithms/trace_pane.h"
#include "ui/views/panel.h"
#include "ui/views/tree/tree_canvas.h"

#include <QScreen>
#include <QSettings>
#include <QTemporaryDir>

namespace caniwin {

class PresentingTest : public QObject {
    Q_OBJECT

    static constexpr auto builtIn = ":/lessons/01-fifty-minutes.caniwin";

    static QString wordsIn(const QWidget& top) {
        QString words;
        for (const QWidget* widget : top.findChildren<QWidget*>())
            words += widget->property("text").toString() +
                     widget->property("plainText").toString() + widget->accessibleDescription();
        return words;
    }

private slots:
    void init() { QSettings().clear(); }
    void cleanupTestCase() { QSettings().clear(); }

    void aRemoteGoesThroughTheLessonAndChangesNothing() {
        const QTemporaryDir folder;
        const Deck deck = loadDeck(builtIn);
        saveDeck(folder.filePath("a.caniwin"), deck);
        test::OpenWindow window;
        window.lessons().open(folder.filePath("a.caniwin"));
        window.press(Qt::Key_F5);
        QVERIFY(window.isFullScreen());
        const Presentation& presentation = window.presentation();
        for (std::size_t index = 0; index < deck.slides.size(); ++index) {
            const Slide& slide = deck.slides[index];
            QCOMPARE(presentation.index(), index);
            QVERIFY(window.document().slide() == slide);
            QVERIFY(!wordsIn(window).contains(slide.privateNotes.left(30)));
            for (const QWidget* widget : window.findChildren<QWidget*>())
                if (widget->inherits("QComboBox") || widget->inherits("QMenuBar") ||
                    widget->inherits("QTabBar") || widget->inherits("QLineEdit"))
                    QVERIFY2(!widget->isVisible(), widget->metaObject()->className());
            if (slide.answers.areHidden)
                window.press(Qt::Key_PageDown);
            QVERIFY(!window.document().areAnswersHidden());
            for (const std::size_t stop : slide.trace.stops) {
                window.press(Qt::Key_PageDown);
                QCOMPARE(window.document().trace().step, stop);
            }
            QVERIFY(window.game().rules() == slide.rules);
            window.type("3");
            QCOMPARE(window.game().picks().front(), 3);
            test::waitUntil([&] { return !presentation.worker().isBusy(); });
            window.press(Qt::Key_PageDown);
            // It was solved ahead.
            QVERIFY(window.game().solution());
            QVERIFY(window.document().map().values().unsolvedCells(Layer::Outcome).empty());
        }
        QCOMPARE(test::answering(QMessageBox::Cancel, [&] { window.press(Qt::Key_Escape); }),
                 QStringList());
        QVERIFY(!window.isFullScreen());
        QVERIFY(!window.isWindowModified());
        QVERIFY(window.menuWidget()->isVisible());
        QVERIFY(window.lessons().file().slides().deck() == deck);
        QVERIFY(window.document().slide() == deck.slides.back());
        QCOMPARE(window.document().style().em, Style().em);
    }

    void pageUpRetracesThePressesAndF5Resets() {
        test::OpenWindow window;
        Deck deck{{}, {{}, {}}};
        deck.slides[1].tab = Tab::Algorithms;
        deck.slides[1].answers.areHidden = true;
        deck.slides[1].trace = {Engine::MemoHash, textbook::Order::Ascending, 2, false, {1, 5, 9}};
        window.lessons().file().slides().replace(deck);
        window.press(Qt::Key_F5);
        std::vector<Slide> seen;
        for (int press = 0; press < 4; ++press) {
            seen.push_back(window.document().slide());
            window.press(Qt::Key_PageDown);
        }
        QCOMPARE(window.document().trace().step, 9U);
        for (; !seen.empty(); seen.pop_back()) {
            window.press(Qt::Key_PageUp);
            QVERIFY(window.document().slide() == seen.back());
        }
        window.type("7");
        window.press(Qt::Key_F5);
        QVERIFY(window.document().slide() == deck.slides[0]);
    }

    void theScreenIsBlankedAndTheNextPressOnlyShowsIt() {
        test::OpenWindow window;
        window.lessons().open(builtIn);
        window.press(Qt::Key_F5);
        for (const Qt::Key key : {Qt::Key_B, Qt::Key_Period}) {
            window.press(key);
            QCOMPARE(window.grab()
                         .toImage()
                         .scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                         .pixelColor(0, 0),
                     Qt::black);
            window.press(Qt::Key_PageDown);
            QVERIFY(!test::child(window, "blankScreen").isVisible());
            QVERIFY(window.document().areAnswersHidden());
        }
    }

    void privateNotesShowOnlyInThePresentersWindow() {
        test::OpenWindow window;
        window.lessons().open(builtIn);
        const QString secret = window.document().privateNotes();
        window.press(Qt::Key_F5);
        // There is one screen, and the class sees it.
        QVERIFY(test::openPresenter() == nullptr);
        window.press(Qt::Key_Escape);

        window.trigger("rehearse");
        PresenterWindow& presenter = *test::openPresenter();
        QVERIFY(wordsIn(presenter).contains(secret));
        QVERIFY(!wordsIn(window).contains(secret));
        QVERIFY(wordsIn(presenter).contains("reveals the answers"));
        QVERIFY(wordsIn(presenter).contains("0:0"));
        QWidget& notes = test::child(presenter, "presenterNotes");
        test::drainEvents();
        QVERIFY(notes.height() > presenter.height() / 4);
        QTest::keyClick(&notes, Qt::Key_PageDown);
        QTest::keyClick(&notes, Qt::Key_PageDown);
        QTest::keyClick(&notes, Qt::Key_4);
        QVERIFY(window.presentation().index() == 1);
        QVERIFY(window.game().picks().at(0) == 4);
        QTest::keyClick(&notes, Qt::Key_Escape);
        QVERIFY(!window.presentation().isOn());
    }

    void privateNotesWaitBehindAButtonWhenThePresentationEnds() {
        test::OpenWindow window;
        Deck deck{{}, {{}}};
        deck.slides[0].tab = Tab::Notes;
        deck.slides[0].privateNotes = "a secret";
        window.lessons().file().slides().replace(deck);
        window.press(Qt::Key_F5);
        window.press(Qt::Key_Escape);
        QVERIFY(!wordsIn(window).contains("a secret"));
        test::click(window, "lessonShowPrivateNotes");
        QVERIFY(wordsIn(window).contains("a secret"));
        QCOMPARE(window.document().privateNotes(), "a secret");
    }

    void privateNotesAreCoveredInATabThatIsFirstOpenedAfterwards() {
        test::OpenWindow window;
        window.document().setPrivateNotes("a secret");
        window.press(Qt::Key_F5);
        window.press(Qt::Key_Escape);
        window.trigger("notesTab");
        QVERIFY(!wordsIn(window).contains("a secret"));
        test::click(window, "lessonShowPrivateNotes");
        QVERIFY(wordsIn(window).contains("a secret"));
    }

    void aTraceOpensAtItsFirstStopAndIsPassedWhereItIsOutOfView() {
        test::OpenWindow window;
        Slide slide;
        slide.tab = Tab::Algorithms;
        slide.trace = {Engine::MemoHash, textbook::Order::Ascending, 9, false, {1, 5, 9}};
        Deck deck{{}, {slide, slide, slide}};
        deck.slides[1].layout = Layout::Board;
        window.lessons().file().slides().replace(deck);
        window.press(Qt::Key_F5);
        for (const std::size_t stop : slide.trace.stops) {
            QCOMPARE(window.document().trace().step, stop);
            window.press(Qt::Key_PageDown);
        }
        window.press(Qt::Key_PageDown);
        QCOMPARE(window.presentation().index(), 2U);
    }

    void ordinaryKeysAndChallengesLeaveALessonAsItIs() {
        test::OpenWindow window;
        window.lessons().open(builtIn);
        LessonFile& file = window.lessons().file();
        for (std::size_t index = 0; index < file.slides().count(); ++index) {
            window.press(Qt::Key_Escape);
            QVERIFY(!QApplication::focusWidget()->inherits("QLineEdit"));
            window.trigger("nextSlide");
        }
        window.trigger("challenge");
        test::waitUntil([&] { return window.challenge().stage() == Challenge::Stage::Offered; });
        window.game().start(Rules::ordinary(2, 2));
        QVERIFY(window.challenge().stage() == Challenge::Stage::Off);
        QVERIFY(!file.hasEdits());
        QVERIFY(file.slides().deck() == loadDeck(builtIn));

        window.game().start(Rules::ordinary(2, 2));
        QVERIFY(file.hasEdits());
    }

    void noTreeOfABuiltInLessonIsSetUnderAFortiethOfTheScreen() {
        test::OpenWindow window;
        for (const QSize screen : {QSize(1024, 768), QSize(1920, 1080)}) {
            for (const char* path : {builtIn, ":/lessons/02-related-games.caniwin"}) {
                // Each time, since newer Qt shrinks a restored window to fit the offscreen display.
                window.resize(screen);
                Deck deck = loadDeck(path);
                std::erase_if(deck.slides, [](const Slide& slide) {
                    return slide.layout != Layout::Tabs || slide.tab != Tab::Tree || slide.task;
                });
                window.lessons().file().slides().replace(deck);
                window.trigger("rehearse");
                for (const Slide& slide : deck.slides) {
                    test::settle(window.document());
                    test::drainEvents();
                    QVERIFY(window.document().style().smallestType >=
                            screen.height() / 40.0 - 0.01);
                    // A node is 36 units tall, or 50 with its mask, and its smallest type 11.
                    const double scale =
                        test::child<TreeCanvas>(window, "treeCanvas").rectOf({}).height() /
                        (slide.tree.showsMasks ? 50 : 36);
                    QVERIFY2(11 * scale >= screen.height() / 40.0,
                             qPrintable(QString("%1: %2").arg(slide.title).arg(11 * scale)));
                    window.document().setAnswersHidden(false);
                    window.presentation().forward();
                }
                window.presentation().stop();
            }
        }
    }

    void typeCanBeSetLargerAndIsRemembered() {
        test::OpenWindow window;
        const auto fillTheScreen = [&window] {
            window.press(Qt::Key_F5);
            test::waitUntil([&window] { return window.size() == window.screen()->size(); });
            test::drainEvents();
        };
        fillTheScreen();
        const double usual = window.document().style().em;
        window.press(QKeySequence("Ctrl+="));
        window.press(Qt::Key_Escape);
        fillTheScreen();
        QVERIFY(window.document().style().em > usual * 1.05);
    }

    void aTraceHasStopsAComparisonAndAZoom() {
        test::OpenWindow window;
        window.document().setTrace({Engine::MemoHash, textbook::Order::Ascending, 900});
        window.trigger("algorithmsTab");
        test::waitUntil(
            [&] { return window.label("traceComparison").contains("1,147, against 11,453"); });
        window.press(Qt::Key_S);
        QCOMPARE(window.document().trace().stops, std::set<std::size_t>{900});

        auto& pane = dynamic_cast<TracePane&>(test::child(window, "traceTree"));
        pane.grab();
        const CallSpots before = pane.spots();
        QVERIFY(std::ranges::any_of(before, [&](const CallSpot& spot) {
            return spot.rect.bottom() > pane.height() * 0.85;
        }));
        for (int press = 0; press < 5; ++press)
            window.press(Qt::Key_Plus);
        pane.grab();
        QVERIFY(pane.spots().size() > before.size());
        QVERIFY(pane.spots()[0].rect.width() > before[0].rect.width());
    }

    void theChallengesButtonsStayWhereTheyAre() {
        test::OpenWindow window;
        window.trigger("challenge");
        std::set<int> places;
        for (int round = 0; round < 3; ++round) {
            test::waitUntil(
                [&] { return window.challenge().stage() == Challenge::Stage::Offered; });
            test::drainEvents();
            const QPoint place = test::child(window, "declineOffer").mapTo(&window, QPoint());
            places.insert(place.x() * 10'000 + place.y());
            QVERIFY(window.label("challengeOffer").endsWith("pick first?"));
            QVERIFY(!window.label("challengeWords").contains("pick first?"));
            test::click(window, "declineOffer");
        }
        QCOMPARE(places.size(), 1U);
    }

    void theTreeNamesItsLevelsAndItsRepeats() {
        test::OpenWindow window;
        window.start(Rules::ordinary(3, 6));
        test::click(window, "treeExpand");
        test::click(window, "treeRepeats");
        const auto figure = std::dynamic_pointer_cast<const TreeFigure>(
            test::child<Panel>(window, "treePanel").figures().at(0).figure);
        const GameTree tree = *figure->tree({});
        const auto groupOf = [&](const Picks& picks) {
            return tree[tree.find(picks).value()].repeatGroup;
        };
        QVERIFY(groupOf({1, 2}));
        QVERIFY(groupOf({1, 2}) == groupOf({2, 1}));
        QVERIFY(groupOf({1, 2}) != groupOf({1, 3}));
        QVERIFY(!groupOf({1}));
        QCOMPARE(renderFile(*figure, {}, FileFormat::Svg).count(">to pick<"), 3);
    }
};
CANIWIN_TEST(PresentingTest)

} // namespace caniwin

#include "presenting_test.moc"
