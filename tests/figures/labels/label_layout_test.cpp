#include "core/solver/solve.h"
#include "tests/support/made_up_map.h"
#include "tests/support/registry.h"
#include "ui/figures/board/board_layout.h"
#include "ui/figures/labels/label_painter.h"
#include "ui/figures/map/map_painter.h"
#include "ui/figures/tree/tree_painter.h"

#include <QTest>

#include <random>

namespace caniwin {

class LabelLayoutTest : public QObject {
    Q_OBJECT

    std::mt19937 random_{14};
    /// How many labels came out as words, and as numbers.
    int worded_ = 0;
    int numbered_ = 0;

    int within(int least, int most) {
        return least + static_cast<int>(random_() % static_cast<unsigned>(most - least + 1));
    }
    QRectF anyArea() {
        return QRect(within(0, 40), within(0, 40), within(1, 90 << within(1, 4)),
                     within(1, 60 << within(1, 4)));
    }
    Style anyStyle() { return {.em = within(70, 240) / 10.0}; }

    Labels anyLabels(const std::function<LabelAnchor()>& anchor) {
        const QStringList words{"a",
                                "wedge",
                                "All lost for the first player",
                                "two\nlines",
                                "Unbreakable_word_of_some_length",
                                "½"};
        Labels labels;
        for (int count = within(0, 19) == 0 ? 100 : within(1, 7); count > 0; --count) {
            labels.push_back({anchor(), {}});
            for (int length = within(1, 1 << within(0, 3)); length > 0; --length)
                labels.back().text += words[within(0, 5)] + ' ';
            if (within(0, 4) == 0)
                labels.back().offset = QPointF(within(-9, 9), within(-9, 9)) / 9;
        }
        return labels;
    }

    static bool runsThrough(const QLineF& line, const QRectF& box) {
        const QPolygonF corners(box);
        for (qsizetype index = 0; index < 4; ++index)
            if (line.intersects({corners[index], corners[index + 1]}) ==
                QLineF::BoundedIntersection)
                return true;
        return false;
    }

    void check(const Labels& labels, const LabelLayout& layout, const QRectF& area,
               std::vector<QRectF> keptClear) {
        const auto bare = [](const QString& text) { return text.simplified().remove(' '); };
        for (const PlacedLabel& label : layout.placed)
            keptClear.insert(keptClear.end(), label.target.begin(), label.target.end());
        for (const PlacedLabel& label : layout.placed) {
            ++(label.number == 0 ? worded_ : numbered_);
            for (const PlacedLabel& other : layout.placed)
                if (&other != &label && !label.box.isEmpty() && !other.box.isEmpty())
                    QVERIFY(!runsThrough(label.leader, other.box));
            QVERIFY(label.number > 0 ? !label.keyEntry.isEmpty() || !layout.overflow.isEmpty()
                                     : !label.box.isEmpty());
            QVERIFY(label.lines.isEmpty() ||
                    bare(label.lines.join("")).endsWith(bare(labels[label.index].text)));
            for (const QRectF& box : {label.box, label.keyEntry}) {
                if (box.isEmpty())
                    continue;
                const QRectF inner = box.adjusted(0.01, 0.01, -0.01, -0.01);
                QVERIFY(area.contains(inner));
                for (const QRectF& other : keptClear)
                    QVERIFY(!inner.intersects(other));
                keptClear.push_back(box);
            }
        }
    }

    static LabelLayout onDefaultMap(const Labels& labels, const QRectF& area,
                                    const MapRange& range = {{1, 20}, {0, 210}}) {
        return MapPainter(MapContent{.map = std::make_shared<GameMap>(GameFamily(), range),
                                     .labels = labels}
                              .showing({}),
                          {})
            .layOut(area, windowOf(range))
            .labels;
    }

private slots:
    void init() { worded_ = numbered_ = 0; }

    void nothingOverlapsOnAMapOfAnySize() {
        for (int round = 0; round < 70 && !QTest::currentTestFailed(); ++round) {
            const int rows = within(2, 20);
            const MapRange range{{within(1, rows - 1), rows}, {0, within(1, sumUpTo(rows))}};
            MapContent content{.map = std::make_shared<GameMap>(test::madeUpMap(range)),
                               .layer = layers.at(random_() % 3).layer,
                               .projection = {{},
                                              range,
                                              static_cast<Across>(within(0, 1)),
                                              static_cast<Rows>(within(0, 2))},
                               .where = within(0, 2) == 0 ? "slack < max" : ""};
            content.labels = anyLabels([&] {
                const int max = within(1, rows);
                const int column = within(0, range.totals.last);
                return MapRegion{{max, max + within(0, 1) * within(0, 8)},
                                 {column, column + within(0, 1) * within(0, 30)},
                                 static_cast<Across>(within(0, 1))};
            });
            const QRectF area = anyArea();
            const MapPainter painter(content.showing({}), anyStyle());
            const MapPainter::Layout layout = painter.layOut(area, windowOf(content.grid()));
            // Too low an area has the legend outside it, labels or none.
            const bool holdsLegend = layout.frame.plot().height() > 1;
            if (holdsLegend)
                check(content.labels, layout.labels, area,
                      {{layout.legendPlace, QSizeF(layout.legend.width(), layout.legend.height())},
                       layout.caption.adjusted(0, 0, 0, -1)});
        }
        QVERIFY(worded_ > 30);
        QVERIFY(numbered_ > 30);
    }

    void nothingOverlapsOnABoardOfAnySize() {
        for (int round = 0; round < 50 && !QTest::currentTestFailed(); ++round) {
            const int max = within(1, 36);
            const BoardContent content{
                Rules::ordinary(max, max), {}, nullptr, false, anyLabels([&] {
                    return within(1, max + 1);
                })};
            const QRectF area = anyArea();
            const Style style = anyStyle();
            const LabelLayout layout(content.labels, area, style, [&](const LabelRoom& room) {
                return boardStage(content, room, style);
            });
            const BoardLayout board(content.rules, layout.room.area, style, layout.room.band);
            if (board.tiles.front().height() > 1)
                check(content.labels, layout, area, {board.headline, board.bar, board.barCaption});
        }
        QVERIFY(worded_ > 10);
        QVERIFY(numbered_ > 10);
    }

    void nothingOverlapsOnATreeOfAnySize() {
        const SolutionPtr solution = Solution::solve(Rules::ordinary(4, 8), {});
        for (int round = 0; round < 30 && !QTest::currentTestFailed(); ++round) {
            const auto tree = std::make_shared<Shown<GameTree>>(
                GameTree::toDepth(*solution, {}, static_cast<TreeForm>(within(0, 2)), within(0, 3))
                    .showing({}));
            const Labels labels =
                anyLabels([&] { return tree->picksTo(random_() % tree->size()); });
            const QRectF area = anyArea();
            const LabelLayout layout(labels, area, anyStyle(), [&](const LabelRoom& room) {
                const auto [scene, scale] =
                    fittedScene(tree, Masks::Hidden, room.area.size().expandedTo({1, 1}), 1.5);
                return treeStage(labels, scene, centredIn(room.area, scene, scale), room.area);
            });
            check(labels, layout, area, {});
        }
        QVERIFY(worded_ > 10);
        QVERIFY(numbered_ > 10);
    }

    void aLabelTakesTheEmptyHalfAndCostsTheMapNothing() {
        const QRectF area(0, 0, 1300, 270);
        const Labels labels{{MapRegion{{12, 12}, {69, 78}}, "All lost for the first player"},
                            {MapRegion{{9, 9}, {35, 35}}, "A puzzle"},
                            {MapRegion{{30, 30}, {1, 1}}, "Elsewhere"}};
        const LabelLayout layout = onDefaultMap(labels, area);
        QCOMPARE(layout.room.area, area);
        QCOMPARE(layout.room.band, 0);
        QCOMPARE(layout.placed.size(), 2U);
        const MapFrame frame =
            MapPainter(
                MapContent{std::make_shared<GameMap>(GameFamily(), MapState().range)}.showing({}),
                {})
                .layOut(area, windowOf(MapState().range))
                .frame;
        for (const PlacedLabel& label : layout.placed) {
            const Cell corner = frame.cellAt(label.box.topLeft()).value();
            QVERIFY(label.number == 0);
            QVERIFY(corner.total > sumUpTo(corner.max));
            QVERIFY(label.leader.length() < 80);
            QVERIFY(
                label.target.front().adjusted(-0.1, -0.1, 0.1, 0.1).contains(label.leader.p2()));
        }
        QCOMPARE(labelWarnings(labels, layout, {}),
                 QStringList{
                     "the label at 30:1 is left out, because the figure does not show that place"});
    }

    void theLinesToACrowdOfCellsDoNotCross() {
        Labels labels;
        for (const Cell cell :
             {Cell{8, 18}, {8, 20}, {8, 22}, {9, 19}, {9, 21}, {10, 20}, {10, 22}, {7, 19}})
            labels.push_back({MapRegion{{cell.max, cell.max}, {cell.total, cell.total}},
                              concat("Cell ", cell.max, ", ", cell.total)});
        int crossings = 0;
        for (int round = 0; round < 8; ++round) {
            const QRectF area(0, 0, within(500, 1400), within(220, 800));
            const LabelLayout layout = onDefaultMap(labels, area, {{1, 12}, {0, 78}});
            check(labels, layout, area, {});
            for (const PlacedLabel& one : layout.placed)
                for (const PlacedLabel& other : layout.placed)
                    crossings += one.index < other.index && one.leader.intersects(other.leader) ==
                                                                QLineF::BoundedIntersection
                                     ? 1
                                     : 0;
        }
        QCOMPARE(numbered_, 0);
        // A swap is barred where it would send a line through a third label, which is rare.
        QVERIFY2(crossings <= 1, concat(crossings).toUtf8());
    }

    void aDraggedLabelGoesWhereItWasPut() {
        Labels labels{{MapRegion{{9, 9}, {35, 35}}, "A puzzle"}};
        const LabelLayout before = onDefaultMap(labels, {0, 0, 1300, 270});
        labels[0].offset = before.offsetFor(before.placed[0], {300, 40});
        QVERIFY(QLineF(onDefaultMap(labels, {0, 0, 1300, 270}).placed[0].box.center(), {300, 40})
                    .length() < 8);
    }

    void withNoRoomTheyBecomeNumbersWithAKey() {
        const Labels labels{{MapRegion{{18, 18}, {5, 5}}, "First words"},
                            {MapRegion{{19, 19}, {20, 22}}, "Second words"}};
        const LabelLayout layout = onDefaultMap(labels, {0, 0, 400, 118}, {{17, 20}, {0, 40}});
        QCOMPARE(layout.placed[1].number, 2);
        QCOMPARE(layout.placed[1].lines, QStringList{"Second words"});
        QVERIFY(!layout.placed[1].box.isEmpty());
        QVERIFY(layout.placed[1].keyEntry.top() >= layout.room.area.bottom());
    }
};

CANIWIN_TEST(LabelLayoutTest)

} // namespace caniwin

#include "label_layout_test.moc"
