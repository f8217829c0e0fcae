#include "core/analysis/trace/pseudocode.h"
#include "tests/support/registry.h"
#include "tests/window/fixture.h"
#include "ui/charts/engines_chart.h"
#include "ui/figures/drawing/text.h"
#include "ui/publish/page/render.h"
#include "ui/views/algorithms/algorithms_panel.h"
#include "ui/views/algorithms/trace_pane.h"

#include <QComboBox>
#include <QLabel>
#include <QSlider>

namespace caniwin {

class AlgorithmsTest : public QObject {
    Q_OBJECT

    struct Tab {
        Document document{{Engine::Sweep, 1, 256 << 20}};
        AlgorithmsPanel panel{document};
        QSlider& slider = test::child<QSlider>(panel, "traceSlider");

        Tab(int max, int total) {
            document.game().start(Rules::ordinary(max, total));
            panel.resize(800, 330);
            panel.show();
            waitForTrace();
        }

        void waitForTrace() const {
            test::waitUntil([this] { return !text("traceCounts").isEmpty(); });
        }
        QString text(const QString& name) const { return test::child<QLabel>(panel, name).text(); }
        void press(Qt::Key key) { QTest::keyClick(&slider, key); }
        void choose(const QString& name, const QString& item) const {
            test::child<QComboBox>(panel, name).setCurrentText(item);
            waitForTrace();
        }
        void clickSpot(const QString& name, std::size_t index) const {
            auto& pane = dynamic_cast<TracePane&>(test::child(panel, name));
            pane.grab();
            QTest::mouseClick(&pane, Qt::LeftButton, {},
                              pane.spots().at(index).rect.center().toPoint());
        }
        bool showsColour(const QColor& colour) const {
            for (const char* name : {"traceStack", "traceTree", "traceMemo"}) {
                const QImage image = test::child(panel, name).grab().toImage();
                for (int y = 0; y < image.height(); ++y)
                    for (int x = 0; x < image.width(); ++x)
                        if (image.pixel(x, y) == colour.rgb())
                            return true;
            }
            return false;
        }
    };

private slots:
    void pseudocodeHasRoomToBeReadAtEveryWidth() {
        Tab tab(5, 12);
        const QFont smallest = tab.document.style().fixedFont(0.8);
        for (const Engine engine : textbookEngines) {
            tab.choose("traceEngine", nameOf(engine));
            for (int width = 610; width < 1'000; width += 30) {
                tab.panel.setFixedSize(width, 330);
                QCoreApplication::processEvents();
                for (const CodeLine& line : pseudocode({{5, 12}, engine}))
                    QVERIFY2(textWidth(line.text, smallest) <
                                 test::child(tab.panel, "traceCode").width(),
                             qPrintable(QString::number(width)));
            }
            QVERIFY(test::child(tab.panel, "traceStack").isVisible());
        }
    }

    void stepsByButtonAndKey() {
        Tab tab(5, 12);
        QCOMPARE(tab.panel.size(), QSize(800, 330));
        for (int step = 0; step < 4; ++step)
            test::click(tab.panel, "traceForward");
        test::click(tab.panel, "traceBack");
        QCOMPARE(tab.document.trace().step, 3U);
        QCOMPARE(tab.text("traceSentence"), "First player tries 1, which leaves 11 needed.");
        QVERIFY(test::child(tab.panel, "traceCode").accessibleDescription().startsWith("r = wins"));
        tab.press(Qt::Key_O);
        QVERIFY(tab.text("traceSentence").startsWith("The call after 1 returned"));
        test::click(tab.panel, "traceRestart");
        tab.press(Qt::Key_N);
        QVERIFY(tab.text("traceSentence").startsWith("Memo hit"));
        QVERIFY(tab.text("traceCounts").contains("1 memo hit "));
        tab.press(Qt::Key_End);
        QVERIFY(tab.text("traceCounts").endsWith("34 calls · 13 memo hits · 21 entries"));
        QVERIFY(!test::child(tab.panel, "traceForward").isEnabled());
    }

    void playsToTheEndAndStops() {
        Tab tab(5, 12);
        tab.choose("traceSpeed", "1,000/s");
        tab.press(Qt::Key_Space);
        QCOMPARE(test::child(tab.panel, "tracePlay").accessibleName(), "Pause");
        test::waitUntil([&] { return tab.slider.value() == tab.slider.maximum(); });
        QCOMPARE(test::child(tab.panel, "tracePlay").accessibleName(), "Play");
        QCOMPARE(tab.text("traceSentence"), "The answer is true: the first player wins.");
    }

    void followsTheEngineAndOrder() {
        Tab tab(10, 11);
        tab.choose("traceOrder", "Descending");
        tab.press(Qt::Key_End);
        QVERIFY(tab.text("traceCounts").contains("· 11 calls"));
        tab.choose("traceEngine", "Bottom-up");
        QCOMPARE(tab.document.trace().step, 0U);
        tab.press(Qt::Key_End);
        QVERIFY(tab.text("traceCounts").contains("1,024 masks"));
        QVERIFY(!test::child(tab.panel, "traceTree").isVisible());
        QCOMPARE(tab.panel.figures().at(0).name, "Memo table");
    }

    void aClickGoesToWhereTheCallReturns() {
        Tab tab(4, 6);
        tab.press(Qt::Key_End);
        tab.clickSpot("traceMemo", 0);
        QVERIFY(tab.text("traceCounts").endsWith("3 calls · 0 memo hits · 1 entry"));
    }

    void opensALessonAtItsStep() {
        Tab tab(4, 6);
        Slide lesson = tab.document.slide();
        lesson.rules = Rules::ordinary(10, 40);
        lesson.trace = {Engine::Recursion, textbook::Order::Ascending, 1'000'000};
        tab.document.show(lesson);
        tab.waitForTrace();
        QVERIFY(tab.text("traceCounts").endsWith("11,453 calls"));
        QCOMPARE(tab.document.slide().trace, lesson.trace);
    }

    void tracesOnlyWhileVisibleAndNeverShowsAnotherGame() {
        Tab tab(5, 12);
        tab.press(Qt::Key_Space);
        tab.panel.hide();
        tab.document.game().choose({6, 15});
        test::settle(tab.document);
        test::drainEvents();
        QVERIFY(tab.panel.figures().at(0).figure->title().contains("max 6 with total 15"));
        QCOMPARE(tab.text("traceCounts"), "");
        tab.panel.show();
        tab.waitForTrace();
        QVERIFY(tab.panel.figures().at(0).figure->title().contains("max 6 with total 15"));
    }

    void explainsWhatItCannotTrace() {
        Tab tab(20, 100);

        QVERIFY(tab.text("traceCutShort").contains("250,000 steps"));
        tab.document.game().start({Pool::of({2, 3, 5}), 7});
        QVERIFY(test::child(tab.panel, "traceProblem").isVisible());
        QVERIFY(tab.text("traceProblem").contains("solved by the sweep"));
        tab.document.setTrace({Engine::MemoArray});
        tab.document.game().start(Rules::ordinary(30, 5));
        test::waitUntil([&] { return tab.text("traceProblem").contains("of memory"); });
    }

    void hidesAnswersAndRevealsOneAtATime() {
        Tab tab(5, 12);
        const Theme& theme = tab.document.style().theme;
        tab.press(Qt::Key_End);
        QVERIFY(tab.showsColour(theme.first.fill));
        tab.document.setAnswersHidden(true);
        QVERIFY(!tab.showsColour(theme.first.fill));
        QVERIFY(!tab.showsColour(theme.second.fill));
        QCOMPARE(tab.text("traceSentence"), "The run is over, and its answer is hidden.");
        tab.press(Qt::Key_R);
        QCOMPARE(tab.text("traceSentence"), "The answer is true: the first player wins.");
        QVERIFY(!tab.showsColour(theme.second.fill));
        tab.clickSpot("traceTree", 1);
        QCOMPARE(tab.document.style().answers.revealedPositions(tab.document.game().rules()).size(),
                 2U);
    }

    void chartsTheMeasuredWork() {
        Tab tab(10, 40);
        test::click(tab.panel, "traceCompare");
        auto& chart = test::child<EnginesChart>(tab.panel, "enginesChart");
        test::waitUntil([&] { return !chart.accessibleDescription().isEmpty(); });
        QVERIFY(chart.accessibleDescription().contains("Recursion: 11,453\nHash memo: 1,147"));
        QTest::keyClick(&chart, Qt::Key_Left);
        QVERIFY(chart.accessibleDescription().startsWith("Max 9, total 33"));
        test::waitUntil([&] { return !chart.samples().empty(); });
        const QString svg = renderFile(*tab.panel.figures().at(0).figure, {}, FileFormat::Svg);
        QVERIFY(svg.contains("n·2ⁿ"));
        tab.document.game().choose({5, 12});
        QVERIFY(chart.samples().empty());
    }
};

CANIWIN_TEST(AlgorithmsTest)

} // namespace caniwin

#include "algorithms_test.moc"
