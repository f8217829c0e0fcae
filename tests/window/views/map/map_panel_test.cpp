#include "tests/support/registry.h"
#include "tests/window/fixture.h"
#include "ui/figures/map/map_figure.h"
#include "ui/views/map/map_canvas.h"
#include "ui/views/map/map_panel.h"

#include <QApplication>
#include <QComboBox>
#include <QLabel>
#include <QSignalSpy>
#include <QSpinBox>

namespace caniwin {

class MapPanelTest : public QObject {
    Q_OBJECT

    std::optional<Document> document_;
    std::optional<MapPanel> panel_;

    MapCanvas* canvas() const { return &test::child<MapCanvas>(*panel_, "mapCanvas"); }
    QString words() const { return test::child<QLabel>(*panel_, "mapWords").text(); }
    Cell chosen() const { return cellOf(document_->game().rules()); }
    MapRange inView() const { return document_->map().rangeInView(); }
    QPoint at(Cell cell) const { return canvas()->frame().rectOf(cell).center().toPoint(); }

    /// Above any value that is written in it.
    QColor colourAt(Cell cell) const {
        const QImage image = canvas()->grab().toImage();
        const QRectF rect = canvas()->frame().rectOf(cell);
        return image.pixelColor(QPointF(rect.center().x(), rect.top() + 2).toPoint() *
                                image.devicePixelRatio());
    }

    void moveTo(QPoint point, Qt::MouseButtons buttons = Qt::NoButton) const {
        QMouseEvent event(QEvent::MouseMove, point, canvas()->mapToGlobal(point), Qt::NoButton,
                          buttons, Qt::NoModifier);
        QApplication::sendEvent(canvas(), &event);
    }

    void drag(QPoint from, QPoint to, Qt::KeyboardModifiers modifiers = {}) const {
        QTest::mousePress(canvas(), Qt::LeftButton, modifiers, from);
        moveTo((from + to) / 2, Qt::LeftButton);
        moveTo(to, Qt::LeftButton);
        QTest::mouseRelease(canvas(), Qt::LeftButton, modifiers, to);
    }

    void turnWheel(QPoint point, int notches) const {
        QWheelEvent event(point, canvas()->mapToGlobal(point), {}, {0, 120 * notches}, Qt::NoButton,
                          Qt::NoModifier, Qt::NoScrollPhase, false);
        QApplication::sendEvent(canvas(), &event);
    }

    void type(const QString& name, const QString& text) const {
        auto& field = test::child<QSpinBox>(*panel_, name);
        field.selectAll();
        QTest::keyClicks(&field, text);
        QTest::keyClick(&field, Qt::Key_Return);
        test::settle(*document_);
    }

private slots:
    void init() {
        panel_.emplace(document_.emplace());
        panel_->resize(1340, 290);
        panel_->show();
        test::settle(*document_);
    }

    void cleanup() {
        panel_.reset();
        document_.reset();
    }

    void itOpensOnWhatIsReachable() {
        QCOMPARE(canvas()->frame().range(), (MapRange{{1, 20}, {0, 210}}));
        const Theme theme = Theme::light();
        QCOMPARE(colourAt({18, 79}), theme.first.fill);
        QCOMPARE(colourAt({20, 152}), theme.second.fill);
        QCOMPARE(colourAt({5, 50}), theme.unreachable);
    }

    void hoverDescribesACellAndIsShared() {
        moveTo(at({20, 152}));
        QVERIFY(words().startsWith("Max 20, total 152: Second player wins"));
        QCOMPARE(document_->hover().cell, (Cell{20, 152}));
        moveTo({1, 1});
        QVERIFY(words().startsWith("Max 10, total 40"));

        const QImage before = canvas()->grab().toImage();
        document_->setHover({Cell{5, 50}, {}});
        QCOMPARE(words(), "Max 5, total 50: Nobody can reach the total");
        QVERIFY(canvas()->grab().toImage() != before);
    }

    void clicksAndArrowsChooseTheGame() {
        QTest::mouseClick(canvas(), Qt::LeftButton, {}, at({19, 100}));
        QCOMPARE(chosen(), (Cell{19, 100}));
        for (const Qt::Key key : {Qt::Key_Up, Qt::Key_Up, Qt::Key_Left, Qt::Key_PageDown})
            QTest::keyClick(canvas(), key);
        QCOMPARE(chosen(), (Cell{20, 109}));
        QVERIFY(canvas()->accessibleDescription().startsWith("Max 20, total 109"));
    }

    void theWheelZoomsAboutThePointer() {
        const QPoint pointer = at({14, 77});
        for (int notch = 0; notch < 12; ++notch) {
            turnWheel(pointer, 1);
            QCOMPARE(canvas()->frame().cellAt(pointer), (Cell{14, 77}));
        }
        QVERIFY(inView().totals.size() < 20);
        QVERIFY(inView().maxes.size() < 8);
        QCOMPARE(inView(), canvas()->frame().range());
        turnWheel(pointer, -40);
        QVERIFY(!document_->map().state().zoom);
    }

    void draggingZoomsToARegionAndThenPans() {
        drag(at({15, 60}), at({8, 21}));
        QCOMPARE(inView(), (MapRange{{8, 15}, {21, 60}}));
        const QPoint target = at({10, 30});
        drag(at({12, 50}), target);
        QCOMPARE(canvas()->frame().cellAt(target), (Cell{12, 50}));
        drag(at({11, 45}), at({13, 55}), Qt::ShiftModifier);
        QCOMPARE(inView(), (MapRange{{11, 13}, {45, 55}}));
        QCOMPARE(chosen(), (Cell{10, 40}));
        const auto figure =
            std::dynamic_pointer_cast<const MapFigure>(panel_->figures().at(0).figure);
        QCOMPARE(figure->content().map->range(), inView());
        test::click(*panel_, "mapFit");
        QCOMPARE(inView(), (MapRange{{1, 20}, {0, 210}}));
    }

    void theViewFollowsTheKeyboard() {
        for (int press = 0; press < 6; ++press)
            QTest::keyClick(canvas(), Qt::Key_Plus);
        for (int press = 0; press < 5; ++press) {
            QTest::keyClick(canvas(), Qt::Key_PageDown);
            QVERIFY(inView().contains(chosen()));
            QVERIFY(inView().totals.size() < 25);
        }
        const int first = inView().totals.first;
        QTest::keyClick(canvas(), Qt::Key_Right, Qt::ShiftModifier);
        QVERIFY(inView().totals.first > first);
        QCOMPARE(chosen(), (Cell{10, 90}));
        QTest::keyClick(canvas(), Qt::Key_F);
        QVERIFY(!document_->map().state().zoom);
    }

    void rangesCanBeTyped() {
        type("mapMaxTo", "12");
        QCOMPARE(canvas()->frame().range(), (MapRange{{1, 12}, {0, 78}}));
        type("mapTotalTo", "300");
        type("mapMaxFrom", "14");
        QCOMPARE(canvas()->frame().range(), (MapRange{{14, 14}, {0, 300}}));
        test::click(*panel_, "mapFit");
        QCOMPARE(canvas()->frame().range(), (MapRange{{14, 14}, {0, 105}}));

        const QSignalSpy said(&*document_, &Document::said);
        type("mapTotalTo", "5000000");
        QVERIFY(said.value(0).value(0).toString().contains("1,000,000 cells"));
        QCOMPARE(test::child<QSpinBox>(*panel_, "mapTotalTo").value(), 300);
    }

    void layersAndTheOverlayAddToTheWords() {
        type("mapMaxTo", "10");
        auto& layer = test::child<QComboBox>(*panel_, "mapLayer");
        QTest::keyClick(&layer, Qt::Key_Down);
        test::settle(*document_);
        moveTo(at({4, 6}));
        QCOMPARE(words(), "Max 4, total 6: First player wins in 3 picks");
        QTest::keyClick(&layer, Qt::Key_Down);
        QVERIFY(words().endsWith("only one first pick wins"));
        test::click(*panel_, "mapPatterns");
        moveTo(at({5, 12}));
        QVERIFY(words().endsWith("“multiples of 6 lose” fails"));
    }

    void hiddenAnswersAreRevealedOneAtATime() {
        const Theme theme = Theme::light();
        document_->setAnswersHidden(true);
        QCOMPARE(words(), "Max 10, total 40: who wins?");
        QCOMPARE(canvas()->accessibleDescription(), words());
        QTest::mouseDClick(canvas(), Qt::LeftButton, {}, at({20, 152}));
        QTest::mouseClick(canvas(), Qt::LeftButton, {}, at({18, 79}));
        QTest::keyClick(canvas(), Qt::Key_Space);
        QTest::mouseClick(canvas(), Qt::LeftButton, {}, at({4, 6}));
        test::click(*panel_, "mapReveal");
        QCOMPARE(document_->style().answers.revealedCells,
                 (std::set<Cell>{{20, 152}, {18, 79}, {4, 6}}));
        QCOMPARE(colourAt({20, 152}), theme.second.fill);
        QCOMPARE(colourAt({18, 79}), theme.first.fill);
        QCOMPARE(colourAt({20, 151}), theme.hidden);
    }

    void aReportIsALayerAndAClickAsksWhy() {
        document_->map().setGraded({.wrong = {{15, 100}}});
        auto& layer = test::child<QComboBox>(*panel_, "mapLayer");
        QCOMPARE(layer.currentText(), "Wrong answers");
        QCOMPARE(colourAt({15, 100}), Theme::light().danger);
        QTest::mouseClick(canvas(), Qt::LeftButton, {}, at({15, 100}));
        QCOMPARE(document_->tab(), Tab::Why);
        QVERIFY(words().contains("gets this wrong"));
        test::click(*panel_, "mapCloseReport");
        QCOMPARE(layer.count(), 4);
        QCOMPARE(layer.currentIndex(), 0);
    }

    void aListHasOneRow() {
        document_->game().start({Pool::of({2, 3, 5, 7}), 9});
        test::settle(*document_);
        QCOMPARE(canvas()->frame().range().maxes.size(), 1);
        QVERIFY(!test::child(*panel_, "mapMax").isVisible());
        QTest::mouseClick(canvas(), Qt::LeftButton, {}, at({GameFamily::listRow, 17}));
        QCOMPARE(document_->game().rules(), Rules(Pool::of({2, 3, 5, 7}), 17));
        QVERIFY(words().startsWith("Total 17: Second player wins"));
    }
};

CANIWIN_TEST(MapPanelTest)

} // namespace caniwin

#include "map_panel_test.moc"
