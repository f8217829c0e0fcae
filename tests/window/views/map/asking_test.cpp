#include "tests/support/registry.h"
#include "tests/window/main/open_window.h"
#include "ui/views/map/condition_field.h"
#include "ui/views/tree/tree_canvas.h"

#include <QClipboard>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QMenu>
#include <QTableView>

namespace caniwin {

class AskingTest : public QObject {
    Q_OBJECT

    std::optional<test::OpenWindow> window_;

    template <class Child = QWidget>
    Child& part(const QString& name) {
        return test::child<Child>(*window_, name);
    }
    MapCanvas& canvas() { return part<MapCanvas>("mapCanvas"); }
    Document& document() { return window_->document(); }
    Cell chosen() { return cellOf(window_->game().rules()); }
    QPoint at(Cell cell) { return canvas().frame().rectOf(cell).center().toPoint(); }

    void ask(const QString& condition) {
        window_->press(QKeySequence::Find);
        part<QLineEdit>("mapCondition").setText(condition);
        QApplication::processEvents();
    }

    void drag(Qt::MouseButton button, QPoint from, QPoint to) {
        QTest::mousePress(&canvas(), button, {}, from);
        QMouseEvent move(QEvent::MouseMove, to, canvas().mapToGlobal(to), Qt::NoButton, button, {});
        QApplication::sendEvent(&canvas(), &move);
        QTest::mouseRelease(&canvas(), button, {}, to);
    }

    void write(const QString& text, Qt::Key end = Qt::Key_Return) {
        QCOMPARE(window_->focusWidget()->objectName(), "labelField");
        window_->type(text);
        QTest::keyClick(window_->focusWidget(), end);
    }

    static void askForMenu(QWidget& widget, QPoint point) {
        QContextMenuEvent event(QContextMenuEvent::Mouse, point, widget.mapToGlobal(point));
        QApplication::sendEvent(&widget, &event);
    }

    QString readyOnes() {
        auto& menu = part<QMenu>("mapReadyMenu");
        emit menu.aboutToShow();
        QString all;
        for (const QAction* action : menu.actions())
            all += action->text() + '\n';
        return all;
    }

private slots:
    void init() { window_.emplace(); }
    void cleanup() { window_.reset(); }

    void aGuessIsTestedAsItIsTyped() {
        QVERIFY(!part("mapCondition").isVisible());
        test::click(*window_, "mapAsk");
        window_->type("total%(max+1)==0");
        QVERIFY(window_->game().picks().empty());
        QVERIFY(window_->label("mapVerdict").startsWith("100 games match: the first player wins"));
        // The second player wins 70 of those, and 28 of the 36 up to max 12.
        QVERIFY(!part("mapException").isVisible());
        part<QSpinBox>("mapMaxTo").setValue(12);
        test::click(*window_, "mapException");
        QCOMPARE(chosen(), (Cell{5, 12}));

        window_->type(" <");
        QVERIFY(window_->label("mapVerdict").contains("missing after"));
        auto& field = part<ConditionField>("mapCondition");
        QVERIFY(field.slipRect().width() < 20);
        QVERIFY(std::abs(field.slipRect().right() -
                         field.fontMetrics().horizontalAdvance(field.text())) < 20);
        QCOMPARE(document().slide().map.where, "total%(max+1)==0");
        test::click(*window_, "mapAsk");
        QCOMPARE(document().slide().map.where, "");
    }

    void theMatchesAreListedSortedAndPlayed() {
        ask("max == 6 and winning == 1");
        test::click(*window_, "mapList");
        auto& table = part<QTableView>("matchTable");
        table.sortByColumn(1, Qt::DescendingOrder);
        QCOMPARE(table.model()->index(0, 5).data(), "1");
        const int largest = table.model()->index(0, 1).data().toInt();
        QVERIFY(largest > table.model()->index(1, 1).data().toInt());
        table.selectRow(0);
        QCOMPARE(chosen(), (Cell{6, largest}));
        document().game().choose({4, 6});
        QTest::keyClick(&table, Qt::Key_Return);
        QCOMPARE(chosen(), (Cell{6, largest}));
        QVERIFY(!table.isVisible());
    }

    void hiddenAnswersStayHidden() {
        ask("total % (max + 1) == 0");
        QVERIFY(readyOnes().contains("lose\tfalse at max 5, total 12"));
        QVERIFY(readyOnes().contains("\tno exception found up to max 20"));
        document().setAnswersHidden(true);
        QCOMPARE(window_->label("mapVerdict"), "100 games match. Who wins them?");
        QVERIFY(!part("mapException").isVisible());
        QVERIFY(!readyOnes().contains(QRegularExpression("win|lose|false|proven|exception")));
        ask("winning == 1");
        QCOMPARE(window_->label("mapVerdict"), "For 1,540 games it depends on a hidden answer.");
    }

    void theMouseAndTheKeysFollowTheProjection() {
        ask({});
        part<QComboBox>("mapAcross").setCurrentText("Across slack");
        part<QComboBox>("mapRows").setCurrentText("Even rows");
        QCOMPARE(canvas().frame().range(), (MapGrid{{1, 10}, {0, 210}}));
        window_->clickCell({12, 75});
        QVERIFY(window_->label("mapWords").startsWith("Max 12, total 75, slack 3: Second"));
        QTest::keyClick(&canvas(), Qt::Key_Up);
        QTest::keyClick(&canvas(), Qt::Key_Right);
        QCOMPARE(chosen(), (Cell{14, 101}));

        drag(Qt::LeftButton, at({8, 36}), at({16, 116}));
        QCOMPARE(document().slide().map.zoom, (MapRange{{8, 16}, {0, 20}}));
        const Slide slide = document().slide();
        document().show({});
        QVERIFY(!part("mapCondition").isVisible());
        document().show(parseDeck(deckJson({{}, {slide}})).slides.front());
        QCOMPARE(canvas().frame().range(), (MapGrid{{4, 8}, {0, 20}}));
        document().setTab(Tab::Why);
        test::settle(document());
        QVERIFY(window_->why().contains("A proven pattern. The wedge: the second player"));
        QVERIFY(window_->why().contains("keeps to the proof"));
        QVERIFY(!window_->why().contains("best line"));
        window_->game().choose({12, 60});
        test::settle(document());
        QVERIFY(window_->why().contains("An observation, not a proof. An even max from 12 loses"));
    }

    void acrossTheSlackTheFieldsAreSlacks() {
        ask({});
        part<QSpinBox>("mapTotalTo").setValue(100);
        part<QComboBox>("mapAcross").setCurrentText("Across slack");
        QCOMPARE(part("mapTotalTo").accessibleName(), "The map's highest slack");
        part<QSpinBox>("mapTotalTo").setValue(30);
        part<QSpinBox>("mapTotalFrom").setValue(2);
        QCOMPARE(canvas().frame().range(), (MapGrid{{1, 20}, {2, 30}}));
        QVERIFY(canvas().frame().shows({20, 208}));
        part<QSpinBox>("mapMaxTo").setValue(22);
        QCOMPARE(canvas().frame().range(), (MapGrid{{1, 22}, {2, 30}}));
        QVERIFY(canvas().frame().shows({22, 251}));
        test::click(*window_, "mapZoomIn");
        QCOMPARE(part<QSpinBox>("mapTotalTo").value(), canvas().frame().range().totals.last);
        part<QComboBox>("mapAcross").setCurrentText("Across total");
        QCOMPARE(part("mapTotalTo").accessibleName(), "The map's highest total");
        QCOMPARE(part<QSpinBox>("mapTotalTo").value(), document().slide().map.range.totals.last);
    }

    void theProofsLayerIsForTheOrdinaryGame() {
        auto& layer = part<QComboBox>("mapLayer");
        layer.setCurrentText("Proofs");
        window_->clickCell({9, 19});
        QVERIFY(window_->label("mapWords").contains(": Odd mirror; "));
        QCOMPARE(parseDeck(deckJson({{}, {document().slide()}})).slides.front().map.layer,
                 Layer::Proofs);
        document().setAnswersHidden(true);
        QCOMPARE(window_->label("mapWords"), "Max 9, total 19: who wins?");
        Slide related = document().slide();
        related.rules = {Pool::upTo(4), 7, Goal::Avoid};
        document().show(related);
        QCOMPARE(layer.findText("Proofs"), -1);
        QCOMPARE(layer.currentText(), "Who wins");
    }

    void whilePresentingTheMapStatesItsVerdictAndTakesLabels() {
        ask("total % (max + 1) == 0");
        window_->press(Qt::Key_F5);
        test::settle(document());
        QVERIFY(!document().showsControls());
        QVERIFY(!part("mapCondition").isVisible());
        const double stated = canvas().frame().plot().height();
        document().map().setCondition({});
        QVERIFY(canvas().frame().plot().height() > stated + document().style().em);
        QTest::mouseClick(&canvas(), Qt::RightButton, {}, at({9, 35}));
        write("b.");
        QCOMPARE(document().labels().at(0).text, "b.");
    }

    void labelsAreWrittenEditedDraggedAndDeleted() {
        QTest::mouseClick(&canvas(), Qt::RightButton, {}, at({9, 35}));
        write("h 1");
        drag(Qt::RightButton, at({10, 48}), at({12, 55}));
        write("dropped", Qt::Key_Escape);
        drag(Qt::RightButton, at({10, 48}), at({12, 55}));
        write("region");
        QVERIFY(document().labels() == (Labels{{MapRegion{{9, 9}, {35, 35}}, "h 1"},
                                               {MapRegion{{10, 12}, {48, 55}}, "region"}}));
        QCOMPARE(chosen(), (Cell{10, 40}));

        const auto middle = [this] { return canvas().labels().placed[0].box.center().toPoint(); };
        drag(Qt::LeftButton, middle(), at({5, 150}));
        QVERIFY((middle() - at({5, 150})).manhattanLength() < 12);
        QTest::mouseDClick(&canvas(), Qt::LeftButton, {}, middle());
        write("new");
        QCOMPARE(document().labels()[0].text, "new");
        askForMenu(canvas(), middle());
        part<QMenu>("labelMenu").actions()[2]->trigger();
        QCOMPARE(document().labels().size(), 1U);
        QCOMPARE(document().labels()[0].text, "region");
    }

    void tilesAndNodesTakeLabelsThatReachTheExport() {
        auto& board = part<BoardView>("board");
        const QImage bare = board.grab().toImage();
        askForMenu(board, board.tileRect(3).center().toPoint());
        write("tile 7");
        part<TreeCanvas>("treeCanvas").setFocus();
        window_->trigger("treeLabel");
        write("root");
        QVERIFY(document().labels() == (Labels{{3, "tile 7"}, {Picks(), "root"}}));
        QVERIFY(window_->game().picks().empty());
        QVERIFY(board.grab().toImage() != bare);

        window_->trigger("export");
        part<QComboBox>("exportFigure").setCurrentText("Board");
        part<QComboBox>("exportPaper").setCurrentText("Printed column");
        QCOMPARE(part<QDoubleSpinBox>("exportWidth").value(), 8.5);
        part<QDoubleSpinBox>("exportTypeSize").setValue(4);
        test::waitUntil(
            [this] { return window_->label("exportMessage").contains("set Type size to 6"); });
        test::click(*window_, "exportAltText");
        test::waitUntil([this] { return window_->label("exportMessage").startsWith("Copied"); });
        QVERIFY(QApplication::clipboard()->text().contains(
            "Second player wins in 8 picks. Label (the number 3): “tile 7”."));
    }
};

CANIWIN_TEST(AskingTest)

} // namespace caniwin

#include "asking_test.moc"
