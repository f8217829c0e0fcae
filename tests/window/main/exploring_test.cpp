#include "tests/support/registry.h"
#include "tests/window/main/open_window.h"
#include "ui/charts/chart_view.h"
#include "ui/charts/map_charts.h"
#include "ui/views/export/export_dialog.h"
#include "ui/views/tree/tree_canvas.h"

#include <QAccessible>
#include <QChart>
#include <QComboBox>
#include <QSettings>
#include <QTemporaryDir>

namespace caniwin {

class ExploringTest : public QObject {
    Q_OBJECT

    /// All that the window says, in labels, tooltips and to screen readers.
    static QString allWords(test::OpenWindow& window) {
        QString words;
        for (const QWidget* widget : window.findChildren<QWidget*>()) {
            if (!widget->isVisible())
                continue;
            words += widget->accessibleDescription() + widget->toolTip() + "\n";
            if (const auto* label = qobject_cast<const QLabel*>(widget))
                words += label->text();
            if (const auto* text = qobject_cast<const QTextBrowser*>(widget))
                words += text->toPlainText();
        }
        return words;
    }

private slots:
    void init() { QSettings().clear(); }
    void cleanupTestCase() { QSettings().clear(); }

    void hoverAndExpansionAreShared() {
        test::OpenWindow window;
        auto& tree = test::child<TreeCanvas>(window, "treeCanvas");
        const QImage plain = test::child(window, "board").grab().toImage();
        QTest::mouseMove(&tree, tree.rectOf({7}).center().toPoint());
        QTRY_VERIFY(window.document().hover().picks == Picks{7});
        QVERIFY(test::child(window, "board").grab().toImage() != plain);
        QTest::mouseClick(&tree, Qt::LeftButton, {}, tree.rectOf({7}).center().toPoint());
        QTRY_VERIFY(window.document().slide().tree.expanded.contains({7}));
        QVERIFY(!tree.rectOf({7, 3}).isEmpty());
    }

    void theMapIsExportedAtItsOwnSize() {
        const QTemporaryDir folder;
        test::OpenWindow window;
        window.press(QKeySequence("Ctrl+E"));
        test::child<ExportDialog>(window, "exportDialog").saveAs(folder.filePath("map.png"));
        test::waitUntil([&] { return window.label("statusWords").startsWith("Saved"); });
        const QImage image(folder.filePath("map.png"));
        QCOMPARE(image.size(), QSize(1920, 1080));
        double blue = 0;
        double orange = 0;
        for (int y = 0; y < image.height(); ++y) {
            for (int x = 0; x < image.width(); ++x) {
                blue += image.pixel(x, y) == Theme::light().first.fill.rgb() ? 1 : 0;
                orange += image.pixel(x, y) == Theme::light().second.fill.rgb() ? 1 : 0;
            }
        }
        double wins = 20; // The column of total 0.
        double losses = 0;
        for (int max = 1; max <= 20; ++max) {
            const WinCount count = countWins(window.document().map().values(), max).value();
            wins += count.wins;
            losses += count.reachable - count.wins;
        }
        QVERIFY(std::abs(orange / blue - losses / wins) < 0.02);
    }

    void chartsHoldTheMapsNumbersAndChooseGames() {
        test::OpenWindow window;
        const GameMap& map = window.document().map().values();
        QCOMPARE(chartOf(infoOf(Layer::Outcome), map.showing({}), {4, 6}).bars.at(3).height,
                 70.0); // Max 4 loses at 5, 9 and 10.
        QVERIFY(chartOf(infoOf(Layer::Picks), map.showing({}), {4, 6}).bars.at(5) ==
                (BarChart::Bar{6, 3, Player::First}));
        QVERIFY(chartOf(infoOf(Layer::WinningPicks), map.showing({}), {4, 6}).bars.at(4) ==
                (BarChart::Bar{5, 0, Player::Second}));

        window.trigger("chartsTab");
        test::drainEvents();
        auto& view = test::child<ChartView>(window, "picksChart");
        QTest::mouseClick(view.viewport(), Qt::LeftButton, {},
                          view.mapFromScene(view.chart()->mapToPosition({22, 1})));
        QTRY_VERIFY(window.game().rules() == Rules::ordinary(10, 22));
        QTest::keyClick(&view, Qt::Key_Right);
        QCOMPARE(window.game().rules().total(), 23);
    }

    void hiddenAnswersShowNowhereUntilRevealed() {
        test::OpenWindow window;
        const QString verdict = "Second player wins";
        QVERIFY(allWords(window).contains(verdict));
        window.trigger("showValues");
        window.press(Qt::Key_F2);
        for (const auto& [tab, name] : namesOf(Tab{})) {
            window.document().setTab(tab);
            test::drainEvents();
            QVERIFY2(!allWords(window).contains("player wins in"), name);
            QVERIFY2(!allWords(window).contains(verdict), name);
        }
        // With answers hidden, a lost game and a won one look alike but for their totals.
        const auto tilesAt = [&window](int total) {
            window.start(Rules::ordinary(10, total));
            auto& board = test::child<BoardView>(window, "board");
            return board.grab(board.tileRect(1).united(board.tileRect(10)).toRect()).toImage();
        };
        const QImage won = tilesAt(39);
        QCOMPARE(tilesAt(40), won);
        window.trigger("whyTab");
        window.press(Qt::Key_F3);
        QVERIFY(window.why().contains(verdict));
        QVERIFY(window.document().style().answers.shows(Cell{10, 40}));
        QVERIFY(!window.document().style().answers.shows(Cell{10, 39}));
    }

    void aHiddenStrategyLeavesNoTraceInAnotherForm() {
        test::OpenWindow window;
        window.trigger("3-mirror-fails");
        test::settle(window.document());
        window.trigger("hideAnswers");
        QTest::keyClick(&test::child(window, "treeForm"), Qt::Key_Down);
        QCOMPARE(window.document().tree().form, TreeForm::Merged);
        QVERIFY(window.document().tree().expanded.empty());
    }

    void aSlowEngineFillsTheMapAndCanBeCancelled() {
        test::OpenWindow window;
        const MapDocument& map = window.document().map();
        window.trigger("engine-recursion");
        test::waitUntil([&] {
            return map.values().at({7, 20}).outcome &&
                   test::child(window, "cancelWork").isVisible();
        });
        window.clickTile(5);
        window.waitForHuman();
        QCOMPARE(window.game().picks().size(), 2U);
        test::click(window, "cancelWork");
        QVERIFY(!window.document().isBusy());
        QVERIFY(test::child(window, "resumeWork").isVisible());
        QVERIFY(map.values().at({7, 20}).outcome);
        QVERIFY(!map.values().at({20, 152}).outcome);
        window.trigger("engine-sweep");
        test::settle(window.document());
        QCOMPARE(map.values().at({20, 152}).outcome, Outcome::Loss);
    }

    void finishedRowsAreKept() {
        Document document;
        document.map().setRange({{1, 22}, {0, 253}});
        test::settle(document);
        document.map().setRange({{1, 22}, {0, 30}});
        document.map().setRange({{1, 22}, {100, 120}});
        document.game().choose({10, 39});
        QVERIFY(document.map().state().range == (MapRange{{1, 22}, {0, 210}}));
        document.map().setRange({{1, 30}, {0, 465}});
        QVERIFY(document.map().values().at({22, 230}).outcome);
        QVERIFY(!document.map().values().at({30, 300}).outcome);
    }

    void oneKeyFillsTheWindowWithAnyPanel() {
        test::OpenWindow window;
        window.press(Qt::Key_F4);
        for (const char* name : {"mapPanel", "boardPanel", "treePanel"}) {
            QTRY_VERIFY(test::child(window, name).width() > 1300 &&
                        test::child(window, name).height() > 600);
            window.press(Qt::Key_F6);
        }
        window.press(Qt::Key_Escape);
        QVERIFY(test::child(window, "mapPanel").isVisible());
        QVERIFY(test::child(window, "treePanel").isVisible());
    }

    void itFitsASmallScreenAndNamesItsControls() {
        test::OpenWindow window;
        window.trigger("largeType");
        test::drainEvents();
        QCOMPARE(window.minimumSizeHint().boundedTo({1280, 700}), window.minimumSizeHint());
        for (QWidget* widget : window.findChildren<QWidget*>()) {
            const bool isPart =
                widget->objectName().startsWith("qt_") || widget->window() != &window;
            if ((widget->focusPolicy() & Qt::TabFocus) == 0 || widget->focusProxy() != nullptr ||
                isPart)
                continue;
            QVERIFY2(!widget->accessibleName().isEmpty() ||
                         !QAccessible::queryAccessibleInterface(widget)
                              ->text(QAccessible::Name)
                              .isEmpty(),
                     qPrintable(widget->objectName() + " " + widget->metaObject()->className()));
        }
    }
};
CANIWIN_TEST(ExploringTest)

} // namespace caniwin

#include "exploring_test.moc"
