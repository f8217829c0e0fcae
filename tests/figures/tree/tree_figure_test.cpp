#include "ui/figures/tree/tree_figure.h"

#include "tests/support/brute_force.h"
#include "tests/support/registry.h"
#include "ui/figures/tree/tree_painter.h"
#include "ui/publish/page/render.h"

#include <QPainter>
#include <QTest>

namespace caniwin {
namespace {

Page smallTreePage(QSize size = {640, 400}) {
    Page page;
    page.paper = Paper::Custom;
    page.customSize = size;
    return page;
}

TreeScene sceneOf(const Rules& rules, TreeForm form, int depth, Masks masks = Masks::Hidden,
                  LastLevel lastLevel = LastLevel::Row) {
    return {std::make_shared<Shown<GameTree>>(
                GameTree::toDepth(*Solution::solve(rules), {}, form, depth).showing({})),
            masks, lastLevel};
}

} // namespace

class TreeFigureTest : public QObject {
    Q_OBJECT
private slots:
    void nodesHaveTheWinnersColour() {
        const TreeScene scene = sceneOf(Rules::ordinary(4, 7), TreeForm::Every, 4);
        QImage image(scene.size().toSize(), QImage::Format_RGB32);
        QPainter painter(&image);
        drawTree(painter, scene, {}, {});
        test::BruteForce solver;
        for (NodeId id = 0; id < scene.tree().size(); ++id) {
            auto left = test::BruteForce::upTo(4);
            int needed = 7;
            for (const int pick : scene.tree().picksTo(id)) {
                left = test::BruteForce::without(left, pick);
                needed -= pick;
            }
            const bool firstWins = solver.solve(left, needed).wins == (left.size() % 2 == 0);
            QCOMPARE(image.pixelColor((scene.nodeRect(id).topLeft() + QPointF(6, 12)).toPoint()),
                     firstWins ? Theme::light().first.fill : Theme::light().second.fill);
        }
    }

    void nothingOverlapsOrLeavesTheRoom() {
        const Rules listed(Pool::of({3, 40, 500}, Copies(2)), 1'000, Goal::Avoid);
        for (const Rules& rules : {Rules::ordinary(5, 12), listed})
            for (const auto& form : namesOf(TreeForm{}))
                for (const LastLevel lastLevel : {LastLevel::Row, LastLevel::Stacks}) {
                    TreeScene scene = sceneOf(rules, form.value, 4, Masks::Shown, lastLevel);
                    const double scale = scene.fitInto({900, 500}, 2);
                    QVERIFY(scene.size().width() * scale < 900.01);
                    QVERIFY(scene.size().height() * scale < 500.01);
                    std::vector<QRectF> rects;
                    rects.reserve(scene.tree().size() + scene.tree().edges().size());
                    for (NodeId id = 0; id < scene.tree().size(); ++id)
                        rects.push_back(scene.nodeRect(id));
                    for (EdgeId id = 0; id < scene.tree().edges().size(); ++id)
                        rects.push_back(scene.labelRect(id));
                    const QRectF bounds(QPointF(-0.01, -0.01), scene.size() + QSizeF(0.02, 0.02));
                    for (auto rect = rects.begin(); rect != rects.end(); ++rect) {
                        QVERIFY(bounds.contains(*rect));
                        QVERIFY(std::none_of(rects.begin(), rect, [&](const QRectF& other) {
                            return other.intersects(*rect);
                        }));
                    }
                }
    }

    /// The first player wins one game and loses the other, and their first levels look alike.
    void hiddenAnswersDrawOppositeGamesAlike() {
        for (const auto& form : namesOf(TreeForm{})) {
            const auto picture = [&](int total, bool areHidden) {
                QImage image(500, 300, QImage::Format_ARGB32_Premultiplied);
                image.fill(Qt::white);
                QPainter painter(&image);
                TreeFigure(*Solution::solve(Rules::ordinary(4, total)), {}, {{}, form.value, {}})
                    .draw(painter, image.rect(), {.answers = {areHidden, {}, {}}});
                painter.end();
                return image;
            };
            QCOMPARE(picture(5, true), picture(6, true));
            QVERIFY(picture(5, false) != picture(6, false));
        }
    }

    void choosesADepthThatFitsAPage() {
        const auto depthOf = [](int max, int total) {
            const SolutionPtr solution = Solution::solve(Rules::ordinary(max, total));
            TreeState state;
            state.depth = readableDepth(*solution, {}, state.form, Masks::Hidden);
            const TreeFigure figure(*solution, {}, state);
            return sizeWarning(figure, Page()) ? -1 : figure.tree({})->depth();
        };
        QCOMPARE(depthOf(4, 6), 3);
        QCOMPARE(depthOf(10, 40), 2);
        for (int max = 5; max <= 16; ++max)
            QVERIFY(depthOf(max, 2 * max + 3) > 0);
    }

    void namesASizeThatIsReadable() {
        const TreeFigure figure(*Solution::solve(Rules::ordinary(7, 20)), {},
                                {{}, TreeForm::Every, {}, false, false, 3});
        const auto needed = sizeNeeded(figure, smallTreePage());
        QVERIFY(needed);
        QVERIFY(!sizeNeeded(figure, smallTreePage(*needed)));
    }

    void svgHasRealTextAndTheSaving() {
        const TreeFigure figure(*Solution::solve(Rules::ordinary(4, 9)), {},
                                {{}, TreeForm::Merged, {}, true, false, 2});
        const QByteArray svg = renderFile(figure, {}, FileFormat::Svg);
        QVERIFY(svg.contains("11 nodes; merging saved 6"));
        QVERIFY(svg.contains(">0101<"));
        QVERIFY(renderFile(figure, {}, FileFormat::Dot).startsWith("digraph"));
    }
};

CANIWIN_TEST(TreeFigureTest)

} // namespace caniwin

#include "tree_figure_test.moc"
