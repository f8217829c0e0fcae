#include "core/lesson/presses.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"
#include "tests/window/main/open_window.h"
#include "ui/views/export/page_preview.h"
#include "ui/views/practice/task_area.h"
#include "ui/views/present/slide_screen.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSettings>

namespace caniwin {

class SlideDesignTest : public QObject {
    Q_OBJECT

    static Slide smallSlide(Layout layout, Tab tab = Tab::Tree) {
        Slide slide;
        slide.rules = Rules::ordinary(5, 12);
        slide.map.range = {{1, 5}, {0, 15}};
        slide.layout = layout;
        slide.tab = tab;
        return slide;
    }

    class RestyleCounter : public QObject {
    public:
        int count = 0;
        bool eventFilter(QObject* /*target*/, QEvent* event) override {
            count += event->type() == QEvent::StyleChange ? 1 : 0;
            return false;
        }
    };

private slots:
    void init() { QSettings().clear(); }
    void cleanupTestCase() { QSettings().clear(); }

    void arrowsAreARemotesUntilTheViewIsEntered() {
        test::OpenWindow window;
        window.lessons().file().slides().replace({{}, std::vector(4, smallSlide(Layout::Board))});
        window.trigger("rehearse");
        const auto indexAfter = [&](Qt::Key key) {
            window.press(key);
            return window.presentation().index();
        };
        QCOMPARE(indexAfter(Qt::Key_Right), 1U);
        QCOMPARE(indexAfter(Qt::Key_Left), 0U);
        QCOMPARE(indexAfter(Qt::Key_Down), 1U);
        QCOMPARE(indexAfter(Qt::Key_Up), 0U);
        window.press(Qt::Key_Tab);
        QCOMPARE(indexAfter(Qt::Key_Right), 0U);
        QCOMPARE(indexAfter(Qt::Key_Down), 0U);
        QCOMPARE(indexAfter(Qt::Key_PageDown), 1U);
        QCOMPARE(indexAfter(Qt::Key_Right), 2U);
        window.clickTile(1);
        QCOMPARE(indexAfter(Qt::Key_Right), 2U);
    }

    void everyPressBringsWhatThePresenterWasToldAndRestylesNothing() {
        test::OpenWindow window;
        Deck deck{{},
                  {smallSlide(Layout::Board), smallSlide(Layout::All),
                   smallSlide(Layout::Tabs, Tab::Notes),
                   smallSlide(Layout::Tabs, Tab::Algorithms)}};
        for (Slide& slide : deck.slides) {
            slide.answers.areHidden = true;
            slide.trace.stops = {3, 9};
        }
        window.lessons().file().slides().replace(deck);
        window.trigger("rehearse");
        test::waitUntil([&] {
            return !test::child<PagePreview>(*test::openPresenter(), "presenterCurrent")
                        .image()
                        .isNull();
        });
        RestyleCounter restyled;
        test::child(window, "treeCanvas").installEventFilter(&restyled);
        std::set<double> sizes;
        int presses = 0;
        for (; const std::optional<Slide> told = window.presentation().nextState(); ++presses) {
            window.presentation().forward();
            QVERIFY(window.document().slide() == told);
            sizes.insert(window.document().style().em);
        }
        QCOMPARE(presses, 8);
        QVERIFY(sizes.size() == 2);
        QVERIFY(restyled.count == 0);
    }

    void aPresentedTaskHasNoDeadButtonAndItsAnswerMovesNothing() {
        test::OpenWindow window;
        const Deck deck = loadDeck(test::dataPath("lessons/tasks.caniwin"));
        window.lessons().file().slides().replace(deck);
        window.trigger("rehearse");
        const auto& screen = test::child<SlideScreen>(window, "slideScreen");
        const auto places = [&] {
            test::drainEvents();
            QList<QRect> all;
            for (const QWidget* widget : screen.findChildren<QWidget*>())
                if (widget->isVisible() &&
                    (widget->focusPolicy() != Qt::NoFocus || !widget->isEnabled()))
                    all << (widget->isEnabled()
                                ? QRect(widget->mapTo(&screen, QPoint()), widget->size())
                                : QRect());
            return all;
        };
        for (std::size_t index = 0; index < deck.slides.size(); ++index) {
            const Attempt& attempt = window.findChild<TaskArea*>()->attempt();
            QVERIFY(!window.game().isComputersTurn() || window.game().isPaused());
            test::waitUntil([&] { return attempt.task() != nullptr; });
            const QList<QRect> before = places();
            window.presentation().forward();
            QVERIFY(attempt.isDone());
            QVERIFY(!before.isEmpty());
            QVERIFY(!before.contains(QRect()));
            QCOMPARE(places(), before);
            QVERIFY(screen.accessibleDescription().contains(attempt.task()->prompt));
            window.presentation().forward();
        }
    }

    void theEditorHasOneOfEachAndSaysWhatWillNotShow() {
        test::OpenWindow window;
        Deck deck{{}, {smallSlide(Layout::Board), smallSlide(Layout::Tabs, Tab::Notes)}};
        deck.slides[0].notes = "2*3*4\nThe answer";
        DeckDocument& slides = window.lessons().file().slides();
        slides.replace(deck);
        const auto waitForRemark = [&](const char* words) {
            test::waitUntil([&] { return window.label("slideNotesRemark").contains(words); });
        };
        waitForRemark("Only the first line");
        QTest::keyClicks(&test::child(window, "slideNotes"), "x");
        QCOMPARE(window.document().markup(), Markup::Plain);
        test::child<QCheckBox>(window, "slideMarkdown").click();
        QCOMPARE(parseDeck(deckJson(slides.deck())).slides[0].markup, Markup::Markdown);
        window.document().setNotes({}, QString("- more\n").repeated(60));
        waitForRemark("ellipsis");
        window.document().setNotes({}, "![A cat](cat.png)");
        waitForRemark("cat.png");

        slides.select(1);
        QCOMPARE(test::child<QComboBox>(window, "slideLayout").currentText(), "Words alone");
        QVERIFY(test::child(window, "slideTitle").isVisible());
        QVERIFY(test::child(window, "slideNotes").isVisible());
        QVERIFY(!test::child(window, "lessonTitle").isVisible());
        QVERIFY(!test::child(window, "lessonNotes").isVisible());
        QTest::keyClicks(&test::child(window, "slideNotes"), "*new*");
        QCOMPARE(window.document().markup(), Markup::Markdown);
    }

    void aTaskBringsUpItsViewAndIsPartOfTheWholeSlide() {
        test::OpenWindow window;
        window.document().show(smallSlide(Layout::Tabs, Tab::Algorithms));
        window.trigger("task-winning-pick");
        test::waitUntil([&] {
            return window.document().task() &&
                   window.findChild<TaskArea*>()->slideTask().task() != nullptr;
        });
        QCOMPARE(window.document().layout(), Layout::Board);
        QVERIFY(window.wholeSlide()
                    ->description(window.document().style())
                    .contains("Just one pick wins"));
    }

    void aTraceTooLargeStopsNoLaterThumbnail() {
        Slide large = smallSlide(Layout::Tabs, Tab::Algorithms);
        large.rules = Rules::ordinary(30, 40);
        large.trace.engine = Engine::MemoArray;
        SlidePictures pictures(128);
        pictures.want({large, smallSlide(Layout::Board)});
        test::waitUntil([&] { return !pictures.isBusy(); });
        QVERIFY(!pictures.of(large).isNull());
        QVERIFY(!pictures.of(smallSlide(Layout::Board)).isNull());
    }
};
CANIWIN_TEST(SlideDesignTest)

} // namespace caniwin

#include "slide_design_test.moc"
