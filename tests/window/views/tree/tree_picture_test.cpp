#include "ui/views/tree/tree_picture.h"

#include "core/base/random.h"
#include "tests/support/registry.h"
#include "ui/views/tree/tree_viewport.h"

#include <QTest>
#include <QWidget>

namespace caniwin {

class TreePictureTest : public QObject {
    Q_OBJECT

    static GameTreePtr treeTo(int depth, TreeForm form, const Rules& rules) {
        return std::make_shared<Shown<GameTree>>(
            GameTree::toDepth(*Solution::solve(rules), {}, form, depth).showing({}));
    }

    /// Pixels that are plainly inked in one picture, with no ink on or beside them in the other. A
    /// hairline may move by a pixel where it is cut.
    static int strayPixels(const QImage& one, const QImage& other) {
        int strays = 0;
        for (int y = 1; y + 1 < one.height(); ++y)
            for (int x = 1; x + 1 < one.width(); ++x) {
                int inkNearby = 0;
                for (int place = 0; place < 9; ++place)
                    inkNearby += qAlpha(other.pixel(x - 1 + place % 3, y - 1 + place / 3));
                strays += qAlpha(one.pixel(x, y)) > 100 && inkNearby == 0 ? 1 : 0;
            }
        return strays;
    }

private slots:
    void aPannedPictureIsAsOneDrawnAfresh() {
        QWidget widget;
        widget.resize(400, 240);
        Random random(19);
        for (const GameTreePtr& tree : {treeTo(2, TreeForm::Every, Rules::ordinary(8, 30)),
                                        treeTo(3, TreeForm::Merged, Rules::ordinary(7, 25)),
                                        treeTo(9, TreeForm::Merged, Rules::ordinary(11, 60))}) {
            TreeViewport viewport(tree, Masks::Hidden, widget.size(), 1);
            TreePicture panned;
            for (int zoom = 0; zoom < 6; ++zoom) {
                viewport.zoom(2.5, viewport.rectOf(tree->size() / 2).center());
                viewport.bringIntoView(tree->size() / 2);
                QImage shown;
                for (int step = 0; step < 8; ++step) {
                    viewport.pan(QPointF(random.between(-90, 90), random.between(-60, 60)) / 3);
                    shown = panned.of(viewport.scene(), viewport.look(), {}, widget).toImage();
                }
                const QImage fresh =
                    TreePicture().of(viewport.scene(), viewport.look(), {}, widget).toImage();
                QCOMPARE(strayPixels(shown, fresh) + strayPixels(fresh, shown), 0);
            }
        }
    }

    void noEdgeThatCrossesAnAreaIsLeftOut() {
        Random random(20);
        int leftOut = 0;
        for (const TreeScene& scene :
             {TreeScene(treeTo(3, TreeForm::Merged, Rules::ordinary(7, 25)), Masks::Hidden),
              TreeScene(treeTo(2, TreeForm::Every, Rules::ordinary(7, 25)), Masks::Shown,
                        LastLevel::Stacks)}) {
            const QSize size = scene.size().toSize();
            for (int round = 0; round < 150; ++round) {
                const QRectF area(random.between(0, size.width()), random.between(0, size.height()),
                                  random.between(1, 30), random.between(1, 30));
                const std::vector<EdgeId> around = scene.edgesAround(area);
                for (EdgeId id = 0; id < scene.tree().edges().size(); ++id) {
                    if (std::ranges::binary_search(around, id) && scene.edgeMayCross(id, area))
                        continue;
                    ++leftOut;
                    QVERIFY(!area.intersects(scene.labelRect(id)));
                    for (const QPolygonF& line :
                         scene.edgePath(id).toSubpathPolygons(QTransform::fromScale(20, 20)))
                        for (const QPointF point : line)
                            QVERIFY(!area.adjusted(0.01, 0.01, -0.01, -0.01).contains(point / 20));
                }
            }
        }
        QVERIFY(leftOut > 10'000);
    }
};
CANIWIN_TEST(TreePictureTest)

} // namespace caniwin

#include "tree_picture_test.moc"
