#include "tests/support/files.h"
#include "tests/support/registry.h"
#include "tests/window/main/open_window.h"
#include "ui/publish/lesson_forms.h"
#include "ui/views/slides/lesson_export_dialog.h"
#include "ui/views/slides/slide_actions.h"

#include <QListWidget>
#include <QPlainTextEdit>
#include <QSettings>
#include <QTemporaryDir>

namespace caniwin {

class SlidesTest : public QObject {
    Q_OBJECT

    static QStringList titlesOf(const Deck& deck) {
        QStringList titles;
        for (const Slide& slide : deck.slides)
            titles << slide.title;
        return titles;
    }

private slots:
    void init() { QSettings().clear(); }
    void cleanupTestCase() { QSettings().clear(); }

    void aLessonIsPreparedAKeyAtATime() {
        const QTemporaryDir folder;
        test::OpenWindow window;
        const DeckDocument& slides = window.lessons().file().slides();
        auto& strip = test::child<QListWidget>(window, "slideStrip");
        window.start(Rules::ordinary(5, 12), {Seat::Human, Seat::Human});
        window.document().setNotes("One", "For the first");
        QVERIFY(!strip.isVisible());

        window.press(QKeySequence("Ctrl+M"));
        QVERIFY(strip.isVisible());
        QVERIFY(strip.count() == 2);
        window.type("Two");
        window.press(Qt::Key_Return);
        window.type("3");
        window.press(Qt::Key_F4);
        QTest::keyClicks(&test::child(window, "slidePrivateNotes"), "Ask why");
        window.lessons().file().saveAs(folder.filePath("a.caniwin"));

        const Deck deck = loadDeck(folder.filePath("a.caniwin"));
        QCOMPARE(deck.title, "One");
        QCOMPARE(titlesOf(deck), (QStringList{"One", "Two"}));
        QVERIFY(deck.slides[0].line.empty());
        QVERIFY(deck.slides[0].layout == Layout::All);
        QVERIFY(deck.slides[0].privateNotes.isEmpty());
        QVERIFY(deck.slides[1].line == Picks{3});
        QVERIFY(deck.slides[1].layout == Layout::Tabs);
        QVERIFY(deck.slides[1].notes.isEmpty());
        QCOMPARE(deck.slides[1].privateNotes, "Ask why");

        window.press(Qt::Key_PageUp);
        window.press(Qt::Key_PageUp);
        QVERIFY(slides.current() == 0);
        QVERIFY(window.document().slide() == deck.slides[0]);
        QVERIFY(!window.isWindowModified());
        test::waitUntil(
            [&] { return !strip.item(1)->data(Qt::UserRole).value<QImage>().isNull(); });
    }

    void theStripDeletesMovesAndUndoes() {
        test::OpenWindow window;
        window.lessons().open(test::dataPath("lessons/version-2.caniwin"));
        const DeckDocument& slides = window.lessons().file().slides();
        QStringList titles = titlesOf(slides.deck());
        auto& strip = test::child<QListWidget>(window, "slideStrip");
        strip.setFocus();
        window.press(Qt::Key_Delete);
        QCOMPARE(titlesOf(slides.deck()), titles.mid(1));
        window.document().setNotes("Typed since", {});
        window.press(QKeySequence::Undo);
        window.press(QKeySequence::Undo);
        QCOMPARE(titlesOf(slides.deck()), titles);

        // As a drag does it.
        strip.model()->moveRow({}, 0, {}, 3);
        titles.move(0, 2);
        QTRY_COMPARE(titlesOf(slides.deck()), titles);
        QVERIFY(strip.item(2)->text().endsWith(titles[2]));
        QVERIFY(strip.currentRow() == 2);

        window.findChild<SlideActions*>()->addSlidesFrom(
            test::dataPath("lessons/version-1.caniwin"));
        QVERIFY(slides.deck().slides.at(3) ==
                loadDeck(test::dataPath("lessons/version-1.caniwin")).slides.front());
    }

    void anyChangesOfSlidesCanBeUndoneAndRedone() {
        Document document;
        DeckDocument slides(document);
        Random random(13);
        std::vector<Deck> states{slides.deck()};
        while (states.size() < 80) {
            const auto any = [&] {
                return static_cast<std::size_t>(
                    random.between(0, static_cast<int>(slides.count()) - 1));
            };
            slides.select(any());
            Slide fresh;
            fresh.title = QString::number(states.size());
            fresh.rules = Rules::ordinary(random.between(1, 6), 3);
            const int before = slides.history().index();
            const int roll = random.between(0, 3);
            if (roll == 0)
                slides.removeCurrent();
            else if (roll == 1)
                slides.move(slides.current(), any());
            else
                slides.insert({fresh, {}});
            if (slides.history().index() > before)
                states.push_back(slides.deck());
            QVERIFY(document.slide() == slides.deck().slides.at(slides.current()));
        }
        for (std::size_t index = states.size() - 1; index-- > 0;) {
            slides.history().undo();
            QVERIFY(slides.deck() == states[index]);
        }
        slides.history().setIndex(slides.history().count());
        QVERIFY(slides.deck() == states.back());
        QVERIFY(test::errorFrom([&] {
                    slides.insert(std::vector<Slide>(limits::slides));
                }).contains("at most 200"));
    }

    void theWindowHandsOutChartsToo() {
        const QTemporaryDir folder;
        Deck deck{"Charts", {{}, {}}};
        deck.slides[0].layout = Layout::Tabs;
        deck.slides[0].tab = Tab::Charts;
        deck.slides[0].map.range = deck.slides[1].map.range = {{1, 10}, {0, 55}};
        deck.slides[1].privateNotes = "A secret";
        LessonExportDialog dialog(deck, {});
        const auto saved = [&] {
            dialog.show();
            dialog.saveAs(folder.filePath("a.pdf"));
            test::waitUntil([&] { return !dialog.isVisible(); });
            return test::run("pdftotext", {folder.filePath("a.pdf"), "-"}).out;
        };
        QVERIFY(saved().contains("share of reachable totals"));
        test::child<QComboBox>(dialog, "lessonForm").setCurrentIndex(1);
        QVERIFY(!saved().contains("A secret"));
        test::child<QCheckBox>(dialog, "lessonWithPrivateNotes").setChecked(true);
        QVERIFY(saved().contains("A secret"));
        test::child<QComboBox>(dialog, "lessonForm").setCurrentIndex(0);
        QVERIFY(!saved().contains("A secret"));
    }
};
CANIWIN_TEST(SlidesTest)

} // namespace caniwin

#include "slides_test.moc"
