#include "ui/views/tree/tree_panel.h"

#include "tests/support/registry.h"
#include "tests/window/fixture.h"
#include "ui/figures/tree/tree_figure.h"
#include "ui/views/tree/tree_canvas.h"
#include "ui/views/tree/tree_outline.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QSignalSpy>
#include <QSpinBox>

namespace caniwin {
namespace {

struct TreeTab {
    explicit TreeTab(const Rules& rules = Rules::ordinary(10, 40)) {
        document.game().start(rules);
        test::settle(document);
        panel.resize(800, 330);
        panel.show();
        panel.activateWindow();
        test::waitUntil([this] { return panel.isActiveWindow(); });
        panel.setFocus();
    }

    QString summary() const { return test::child<QLabel>(panel, "treeSummary").text(); }
    QPoint centreOf(const Picks& picks) const { return canvas.rectOf(picks).center().toPoint(); }
    bool shows(const Picks& picks) const { return !canvas.rectOf(picks).isEmpty(); }
    void click(const Picks& picks) {
        QTest::mouseClick(&canvas, Qt::LeftButton, {}, centreOf(picks));
    }

    void press(std::initializer_list<Qt::Key> keys) {
        for (const Qt::Key key : keys) {
            QTest::keyClick(panel.focusProxy(), key);
            QCoreApplication::processEvents();
        }
    }

    void type(const QString& field, const QString& text) {
        QWidget& widget = test::child(panel, field);
        widget.setFocus();
        QTest::keyClick(&widget, Qt::Key_A, Qt::ControlModifier);
        if (text.isEmpty())
            QTest::keyClick(&widget, Qt::Key_Delete);
        QTest::keyClicks(&widget, text);
        QTest::keyClick(&widget, Qt::Key_Return);
        panel.setFocus();
    }

    QString rowText(const QModelIndex& index) const {
        QStringList cells;
        for (int column = 0; column < outline.columnCount(); ++column)
            if (!outline.isColumnHidden(column))
                cells << index.siblingAtColumn(column).data().toString();
        return cells.join('|');
    }

    Document document;
    TreePanel panel{document};
    TreeCanvas& canvas = test::child<TreeCanvas>(panel, "treeCanvas");
    TreeOutline& outline = test::child<TreeOutline>(panel, "treeOutline");
};

bool isNear(const QPointF& a, const QPointF& b) {
    return (a - b).manhattanLength() < 0.01;
}

} // namespace

class TreePanelTest : public QObject {
    Q_OBJECT
private slots:
    void aClickedNodeStaysWhereItIs() {
        for (const TreeForm form : {TreeForm::Every, TreeForm::Merged}) {
            TreeTab tab;
            tab.document.setTree({{}, form, {}});
            for (const Picks& node : {Picks{1, 6}, Picks{5}}) {
                const QPointF place = tab.canvas.rectOf(node).center();
                Picks child = node;
                child.push_back(9);
                tab.click(node);
                QVERIFY(tab.shows(child));
                QVERIFY(isNear(tab.canvas.rectOf(node).center(), place));
                QVERIFY(tab.canvas.rect().contains(tab.centreOf(child)));
                tab.click(node);
                QVERIFY(!tab.shows(child));
                QVERIFY(isNear(tab.canvas.rectOf(node).center(), place));
            }
        }
    }

    void zoomsAboutThePointerPansAndFits() {
        TreeTab tab;
        const QRectF fitted = tab.canvas.rectOf({4});
        QWheelEvent wheel(fitted.center(), {}, {}, {0, 240}, {}, {}, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(&tab.canvas, &wheel);
        QVERIFY(tab.canvas.rectOf({4}).width() > fitted.width() * 1.5);
        QVERIFY(isNear(tab.canvas.rectOf({4}).center(), fitted.center()));

        const QPoint grip = tab.centreOf({4});
        QTest::mousePress(&tab.canvas, Qt::LeftButton, {}, grip);
        QTest::mouseMove(&tab.canvas, grip + QPoint(50, 20));
        QTest::mouseRelease(&tab.canvas, Qt::LeftButton, {}, grip + QPoint(50, 20));
        QCOMPARE(tab.centreOf({4}), grip + QPoint(50, 20));
        QVERIFY(!tab.shows({4, 1}));
        tab.press({Qt::Key_F});
        QCOMPARE(tab.canvas.rectOf({4}), fitted);
    }

    void worksFromTheKeyboard() {
        TreeTab tab;
        tab.press({Qt::Key_Down, Qt::Key_Right, Qt::Key_Right, Qt::Key_Down, Qt::Key_Right});
        QVERIFY(tab.canvas.accessibleDescription().startsWith("3 → 2: running total 5."));
        tab.press({Qt::Key_Return});
        QCOMPARE(tab.document.game().picks(), (Picks{3, 2}));
        QVERIFY(!tab.shows({3}));
        QVERIFY(tab.shows({3, 2, 1}));
        tab.press({Qt::Key_Backspace});
        QCOMPARE(tab.document.tree().root, Picks{3});
        tab.press({Qt::Key_B});
        QVERIFY(!tab.document.tree().root);
    }

    void aDoubleClickPutsTheNodeOnTheBoard() {
        TreeTab tab;
        tab.type("treeRoot", "start");
        QTest::mouseDClick(tab.panel.windowHandle(), Qt::LeftButton, {},
                           tab.canvas.mapTo(&tab.panel, tab.centreOf({7})));
        QCOMPARE(tab.document.game().picks(), Picks{7});
        QVERIFY(tab.shows({}));
        QVERIFY(!tab.shows({7, 1}));
    }

    void takesATypedRoot() {
        TreeTab tab;
        tab.type("treeRoot", "3, 8");
        QVERIFY(tab.shows({3, 8, 1}));
        QVERIFY(!tab.shows({3}));
        tab.type("treeRoot", "3 3");
        QCOMPARE(tab.summary(), "Not a root: pick 2 cannot be 3: it is already taken");
        QCOMPARE(tab.document.tree().root, (Picks{3, 8}));
        tab.type("treeRoot", "");
        QVERIFY(tab.shows({}));
    }

    void anotherGameClearsTheTypedRoot() {
        TreeTab tab;
        auto& field = test::child<QLineEdit>(tab.panel, "treeRoot");
        field.setFocus();
        QTest::keyClicks(&field, "3,8");
        QTest::keyClick(&field, Qt::Key_Return);
        QCOMPARE(field.text(), "3, 8");
        tab.document.game().start(Rules::ordinary(4, 6));
        QCOMPARE(field.text(), "");
    }

    void keepsTheDepthFromFormToForm() {
        TreeTab tab;
        test::click(tab.panel, "treeExpand");
        QCOMPARE(tab.summary(), "101 nodes");
        QTest::keyClick(&test::child(tab.panel, "treeForm"), Qt::Key_Down);
        QCOMPARE(tab.summary(), "21 nodes");
        QTest::keyClick(&test::child(tab.panel, "treeForm"), Qt::Key_Down);
        QCOMPARE(tab.summary(), "56 nodes; merging saved 45");
        const auto figure = tab.panel.figures().at(0).figure;
        QCOMPARE(dynamic_cast<const TreeFigure&>(*figure).tree({})->size(), 56U);
    }

    void saysWhenItReachesTheLimit() {
        Document document;
        TreePanel panel(document);
        document.game().start(Rules::ordinary(12, 60));
        test::settle(document);
        const QSignalSpy said(&document, &Document::said);
        test::child<QSpinBox>(panel, "treeDepth").setValue(6);
        QVERIFY(test::child<QLabel>(panel, "treeSummary").text().endsWith("limit of 5,000"));
        QCOMPARE(said.size(), 1);

        ShownTree& shown = *panel.findChild<ShownTree*>();
        const TreeState before = document.tree();
        shown.toggle(shown.tree()->size() - 1);
        QCOMPARE(said.size(), 2);
        QVERIFY(document.tree() == before);
    }

    void theOutlineSharesWhatIsExpanded() {
        TreeTab tab(Rules::ordinary(4, 6));
        tab.click({4});
        test::click(tab.panel, "treeAsOutline");
        test::click(tab.panel, "treeMasks");
        QVERIFY(tab.outline.isExpanded(tab.outline.currentIndex()));
        QCOMPARE(tab.rowText(tab.outline.currentIndex()),
                 "First player picks 4|4|Second player|1|1000");

        tab.panel.setFocus();
        tab.press({Qt::Key_Left, Qt::Key_Up, Qt::Key_Right});
        QTRY_VERIFY(tab.shows({3, 1}) && !tab.shows({4, 1}));
        tab.press({Qt::Key_Down});
        QCOMPARE(tab.rowText(tab.outline.currentIndex()),
                 "Second player picks 1|4|First player|1|0101");
        tab.press({Qt::Key_Return});
        QCOMPARE(tab.document.game().picks(), (Picks{3, 1}));
    }

    void theMergedOutlineRefersToTheFirstWay() {
        TreeTab tab(Rules::ordinary(4, 9));
        tab.document.setTree({{}, TreeForm::Merged, {{1}, {2}, {2, 1}}});
        const QAbstractItemModel& model = *tab.outline.model();
        const QModelIndex repeat = model.index(0, 0, model.index(1, 0, model.index(0, 0)));
        QCOMPARE(repeat.data(), "Second player picks 1 (same as 1 → 2)");
        QVERIFY(!model.hasChildren(repeat));
    }

    void revealsOneNodeAtATime() {
        TreeTab tab(Rules::ordinary(4, 6));
        tab.document.setAnswersHidden(true);
        QCOMPARE(tab.summary(), "5 nodes");
        tab.press({Qt::Key_Down});
        QVERIFY(tab.canvas.accessibleDescription().endsWith("Answer hidden."));
        QCOMPARE(tab.rowText(tab.outline.currentIndex()), "First player picks 1|1|?|?");
        tab.press({Qt::Key_R});
        QVERIFY(tab.canvas.accessibleDescription().endsWith("First player wins in 2 picks."));
        const QImage picture = tab.canvas.grab().toImage();
        const auto colourOf = [&](const Picks& picks) {
            return picture.pixelColor(
                (tab.canvas.rectOf(picks).topLeft() + QPointF(7, 12)).toPoint());
        };
        QCOMPARE(colourOf({1}), Theme::light().first.fill);
        QCOMPARE(colourOf({2}), Theme::light().hidden);
    }

    void hoverIsLinkedBothWays() {
        TreeTab tab;
        const QImage plain = tab.canvas.grab().toImage();
        tab.document.setHover({{}, Picks{6}});
        QVERIFY(tab.canvas.grab().toImage() != plain);
        QTest::mouseMove(tab.panel.windowHandle(), tab.canvas.mapTo(&tab.panel, tab.centreOf({2})));
        QCOMPARE(tab.document.hover().picks, Picks{2});
    }

    void neverShowsTheLastGamesTree() {
        TreeTab tab;
        tab.document.game().start(Rules::ordinary(20, 152));
        QVERIFY(!tab.shows({}));
        QVERIFY(tab.panel.figures().empty());
        QCOMPARE(tab.outline.model()->rowCount(), 0);
        // With no events in between, so that the solution cannot arrive.
        for (const Qt::Key key : {Qt::Key_Space, Qt::Key_Down, Qt::Key_Plus, Qt::Key_Return})
            QTest::keyClick(&tab.canvas, key);
        test::settle(tab.document);
        QCOMPARE(tab.summary(), "21 nodes");
    }
};

CANIWIN_TEST(TreePanelTest)

} // namespace caniwin

#include "tree_panel_test.moc"
