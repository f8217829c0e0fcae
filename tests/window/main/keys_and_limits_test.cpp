#include "core/analysis/tree/tree_wording.h"
#include "tests/support/registry.h"
#include "tests/window/main/open_window.h"
#include "ui/charts/bar_chart.h"
#include "ui/charts/chart_view.h"
#include "ui/figures/tree/tree_figure.h"
#include "ui/publish/page/render.h"
#include "ui/views/export/export_dialog.h"

#include <QAbstractItemView>
#include <QAreaSeries>
#include <QChart>
#include <QClipboard>
#include <QComboBox>
#include <QLineSeries>
#include <QListWidget>
#include <QSettings>
#include <QSpinBox>
#include <QTabBar>
#include <QTabWidget>

namespace caniwin {

class KeysAndLimitsTest : public QObject {
    Q_OBJECT

private slots:
    void init() { QSettings().clear(); }
    void cleanupTestCase() { QSettings().clear(); }

    void theKeysStayWithTheTraceAfterAChoiceByMouse() {
        test::OpenWindow window;
        window.document().setTab(Tab::Algorithms);
        auto& engine = test::child<QComboBox>(window, "traceEngine");
        QTest::mouseClick(&engine, Qt::LeftButton);
        QTest::keyClick(engine.view(), Qt::Key_Up);
        QTest::keyClick(engine.view(), Qt::Key_Return);
        test::waitUntil([&] { return !window.label("traceCounts").isEmpty(); });
        window.press(Qt::Key_End);
        QVERIFY(window.label("traceCounts").endsWith("11,453 calls"));
        const std::size_t last = window.document().trace().step;
        QTest::keyClick(&test::child(window, "traceForward"), Qt::Key_Home, Qt::KeypadModifier);
        QTest::keyClick(&test::child(window, "algorithmsPanel"), Qt::Key_Right, Qt::KeypadModifier);
        QCOMPARE(window.document().trace().step, 1U);
        QTest::keyClick(&test::child(window, "algorithmsPanel"), Qt::Key_End);
        QCOMPARE(window.document().trace().step, last);
    }

    void spacePlaysAfterAClickOnTheTabAndOnItsLists() {
        test::OpenWindow window;
        test::child(window, "treeCanvas").setFocus();
        QTabBar* tabs = test::child<QTabWidget>(window, "tabs").tabBar();
        QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(3).center());
        for (const char* name : {"traceEngine", "traceOrder"}) {
            auto& list = test::child<QComboBox>(window, name);
            QVERIFY(window.focusWidget() != &list);
            QTest::mouseClick(&list, Qt::LeftButton);
            QTest::keyClick(list.view(), Qt::Key_Down);
            QTest::keyClick(list.view(), Qt::Key_Return);
            test::waitUntil([&] { return !window.label("traceCounts").isEmpty(); });
            window.press(Qt::Key_Space);
            QCOMPARE(test::child(window, "tracePlay").accessibleName(), "Pause");
        }
    }

    void digitsWorkOnAnAzertyKeyboard() {
        test::OpenWindow window;
        window.game().setSeats({Seat::Human, Seat::Human});
        QTest::keyClick(window.focusWidget(), Qt::Key_7, Qt::ShiftModifier);
#if defined(Q_OS_LINUX)
        QKeyEvent two(QEvent::KeyPress, Qt::Key_Eacute, {}, 11, 0, 0, "é");
        QApplication::sendEvent(window.focusWidget(), &two);
        QKeyEvent at(QEvent::KeyPress, Qt::Key_Dollar, Qt::ShiftModifier, 13, 0, 0, "$");
        QApplication::sendEvent(window.focusWidget(), &at);
        QCOMPARE(window.game().picks(), (Picks{7, 2}));
#endif
        QCOMPARE(window.game().picks().front(), 7);
    }

    void aLongGameShowsThePartAroundTheBoardsPosition() {
        test::OpenWindow window;
        window.game().setSeats({Seat::Human, Seat::Human});
        window.game().start({Pool::upTo(2, Copies::unlimited()), 30'000}, Picks(10'000, 1), 5'000);
        window.document().setTab(Tab::Review);
        test::settle(window.document());
        auto& list = test::child<QListWidget>(window, "pickList");
        QCOMPARE(list.count(), 201);
        QVERIFY(list.currentItem()->toolTip().startsWith("Pick 5000:"));
        list.setCurrentRow(list.currentRow() + 3);
        QCOMPARE(window.game().position().picksMade(), 5'003);
        const QChart* chart = test::child<ChartView>(window, "reviewChart").chart();
        QVERIFY(qobject_cast<QAreaSeries*>(chart->series().front())->upperSeries()->count() <= 801);
        QVERIFY(window.label("reviewDetails").contains("Only 2 would have kept it"));
    }

    void aTreeStopsAtTheLimitOfEdgesAndItsDrawingCanBeCancelled() {
        const TreeFigure figure(*Solution::solve({Pool::upTo(36, Copies::unlimited()), 1'000}), {},
                                {{}, TreeForm::Merged, {}, false, false, 36});
        QVERIFY(figure.tree({})->edges().size() <= limits::treeEdges);
        QVERIFY(treeSummary(*figure.tree({})).endsWith("limit of 25,000 edges"));
        const std::atomic<bool> isCancelled = true;
        QVERIFY_THROWS_EXCEPTION(
            Cancelled, renderFile(figure, Page().watchedBy({&isCancelled, {}}), FileFormat::Svg));
    }

    void aChartFillsItsPageAndKeepsItsWordsAtAnyResolution() {
        const FigurePtr chart = std::make_shared<ChartFigure>(
            "Title", "Rules",
            builderOf({"across",
                       "up",
                       {1, 3},
                       BarChart::Scale::Count,
                       {{1, 2, Player::First}, {3, 5, Player::Second}}}));
        const auto blurredAt = [&chart](int dpi) {
            Page page;
            page.dpi = dpi;
            return renderImage(*chart, page).scaledToWidth(160, Qt::SmoothTransformation);
        };
        const QImage coarse = blurredAt(96);
        const QImage fine = blurredAt(300);
        for (int y = 0; y < coarse.height(); ++y)
            for (int x = 0; x < coarse.width(); ++x)
                QVERIFY(std::abs(qGray(coarse.pixel(x, y)) - qGray(fine.pixel(x, y))) < 40);
        QVERIFY(qGray(fine.pixel(140, 60)) < 200);
        QVERIFY(renderFile(*chart, Page(), FileFormat::Svg).contains(">across</text>"));
    }

    void everyIconHasADrawingOfItsOwn() {
        QList<QImage> seen{QImage(32, 32, QImage::Format_ARGB32_Premultiplied)};
        seen.front().fill(Qt::transparent);
        for (int index = 0; index < QMetaEnum::fromType<Icon>().keyCount(); ++index) {
            const QImage image = iconOf(static_cast<Icon>(index)).pixmap(32).toImage();
            QVERIFY(!seen.contains(image));
            seen << image;
        }
    }

    void aCopiedImageKeepsToTheClipboardsLimit() {
        test::OpenWindow window;
        window.trigger("export");
        test::child<QDoubleSpinBox>(window, "exportWidth").setValue(8'192);
        test::child<QDoubleSpinBox>(window, "exportHeight").setValue(600);
        test::click(window, "exportCopy");
        test::waitUntil(
            [&] { return window.label("exportMessage").startsWith("Copied at 4096 × 300"); });
        QCOMPARE(QGuiApplication::clipboard()->image().size(), QSize(4'096, 300));
        test::child<ExportDialog>(window, "exportDialog").reject();
        test::waitUntil([&] { return window.findChild<ExportDialog*>() == nullptr; });
    }
};
CANIWIN_TEST(KeysAndLimitsTest)

} // namespace caniwin

#include "keys_and_limits_test.moc"
