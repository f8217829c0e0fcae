#include "core/analysis/explain/map_table.h"
#include "core/solver/solve.h"
#include "tests/support/brute_force.h"
#include "tests/support/files.h"
#include "tests/support/made_up_map.h"
#include "tests/support/registry.h"
#include "ui/figures/map/colour_scale.h"
#include "ui/figures/map/map_figure.h"
#include "ui/publish/page/render.h"
#include "ui/publish/page/type_gauge.h"

#include <QPainter>
#include <QTest>

namespace caniwin {
namespace {

std::vector<DrawnText> textsOnPage(const Figure& figure, const Page& page) {
    return textsDrawnBy([&](QPainter& painter) { drawPage(painter, figure, page); });
}

GameMap solvedMapOver(const MapRange& range, Layer layer = Layer::Outcome,
                      const GameFamily& family = {}) {
    GameMap map(family, range);
    solveMap(map, layer);
    return map;
}

Page pageSized(int width, int height) {
    Page page;
    page.paper = Paper::Custom;
    page.customSize = {width, height};
    return page;
}

MapFrame frameOnPage(const MapFigure& figure, const Page& page) {
    return figure.frameIn(figureArea(figure, page), FittedPage(page).style());
}

/// Near the top, clear of any number.
QColor cellColour(const QImage& image, const MapFrame& frame, Cell cell) {
    const QRectF rect = frame.rectOf(cell);
    return image.pixelColor(static_cast<int>(rect.center().x()),
                            static_cast<int>(rect.top() + rect.height() * 0.15));
}

QStringList wordsOnPage(const Figure& figure, const Page& page) {
    QStringList words;
    for (const DrawnText& drawn : textsOnPage(figure, page))
        words << drawn.text;
    return words;
}

/// As another program draws the file, `width` pixels wide.
QImage readBack(const Figure& figure, const Page& page, FileFormat format, int width) {
    const QByteArray bytes = renderFile(figure, page, format);
    if (format == FileFormat::Png)
        return QImage::fromData(bytes);
    const QTemporaryDir folder;
    const QString size = QString::number(width);
    if (format == FileFormat::Svg)
        test::run("rsvg-convert", {"-w", size, "-o", folder.filePath("out.png")}, bytes);
    else
        test::run("pdftocairo",
                  {"-png", "-singlefile", "-scale-to", size, "-", folder.filePath("out")}, bytes);
    return QImage(folder.filePath("out.png"));
}

} // namespace

class MapFigureTest : public QObject {
    Q_OBJECT
private slots:
    void everyCellHasItsOutcomesColourInEveryFormat() {
        const QStringList losses =
            QString(test::contentsOf(test::dataPath("losing-totals.txt"))).split('\n');
        const MapFigure figure({std::make_shared<GameMap>(solvedMapOver({{1, 20}, {0, 210}}))});
        const Page page;
        const MapFrame frame = frameOnPage(figure, page);
        const Theme theme = Theme::light();
        for (const FileFormat format : pictureFormats) {
            const QImage image = readBack(figure, page, format, 1920);
            QCOMPARE(image.width(), 1920);
            for (int max = 1; max <= 20; ++max) {
                const QStringList losing = losses[max - 1].split(' ');
                for (int total = 0; total <= 210; ++total)
                    QCOMPARE(cellColour(image, frame, {max, total}),
                             total > sumUpTo(max)                      ? theme.unreachable
                             : losing.contains(QString::number(total)) ? theme.second.fill
                                                                       : theme.first.fill);
            }
            QVERIFY(renderFile(figure, page, format).size() < 200'000);
        }
    }

    void vectorsHaveNoSeamsAtAnAwkwardScale() {
        const MapFigure figure({std::make_shared<GameMap>(solvedMapOver({{1, 20}, {0, 210}}))});
        const Page page;
        const MapFrame frame = frameOnPage(figure, page);
        const Theme theme = Theme::light();
        const QTransform scale = QTransform::fromScale(1337.0 / 1920, 1337.0 / 1920);
        const auto across = [&](Cell from, Cell to) {
            return scale.mapRect(frame.rectOf(from) | frame.rectOf(to))
                .toRect()
                .adjusted(2, 2, -2, -2);
        };
        for (const FileFormat format : {FileFormat::Svg, FileFormat::Pdf}) {
            const QImage image = readBack(figure, page, format, 1337);
            // Both players' colours have less blue than the background, so a seam would add some.
            const QRect mixed = across({12, 0}, {20, 78});
            for (int y = mixed.top(); y <= mixed.bottom(); ++y)
                for (int x = mixed.left(); x <= mixed.right(); ++x)
                    QVERIFY(qBlue(image.pixel(x, y)) <= theme.first.fill.blue() + 1);
            const QRect plain = across({1, 130}, {15, 210});
            for (int y = plain.top(); y <= plain.bottom(); ++y)
                for (int x = plain.left(); x <= plain.right(); ++x)
                    QVERIFY(std::abs(qRed(image.pixel(x, y)) - theme.unreachable.red()) <= 1);
        }
    }

    void aLoneCellSurvivesSharingAPixel() {
        const GameFamily family{{2, 3}, Copies::unlimited(), Goal::Reach};
        const Page page = pageSized(500, 300);
        const Theme theme = Theme::light();
        for (const bool mostWin : {true, false})
            for (const int lone : {1, 2, 777, 4'999, 5'000}) {
                GameMap map(family, {{1, 1}, {1, 5'000}});
                for (int total = 1; total <= 5'000; ++total)
                    map.set({1, total}, {winIf(mostWin != (total == lone)), {}, {}});
                const MapFigure figure({std::make_shared<GameMap>(map)});
                const QImage image = renderImage(figure, page);
                const MapFrame frame = frameOnPage(figure, page);
                const QRect near =
                    (frame.visibleRectOf({1, lone}, 4) & frame.plot()).toAlignedRect();
                const QColor wanted = mostWin ? theme.second.fill : theme.first.fill;
                int found = 0;
                for (int y = near.top(); y <= near.bottom(); ++y)
                    for (int x = near.left(); x <= near.right(); ++x)
                        found += image.pixelColor(x, y) == wanted ? 1 : 0;
                QVERIFY(found >= near.height() / 2 - 1);
            }
    }

    void aSmallPageIsWarnedOfWithASizeThatWouldDo() {
        const MapFigure figure({std::make_shared<GameMap>(test::madeUpMap())});
        QVERIFY(!sizeWarning(figure, Page()));
        for (const QSize size : {QSize(400, 300), QSize(1, 1), QSize(1000, 40), QSize(30, 400)}) {
            const Page small = pageSized(size.width(), size.height());
            const QSize needed = sizeNeeded(figure, small).value();
            QVERIFY(sizeWarning(figure, small)
                        ->endsWith(concat(needed.width(), "x", needed.height(), " would do")));
            const QSizeF cell =
                frameOnPage(figure, pageSized(needed.width(), needed.height())).cellSize();
            QVERIFY(cell.width() >= 1);
            QVERIFY(cell.height() >= 1);
            QCOMPARE(renderImage(figure, small).size(), size);
        }
        const MapFigure vast({std::make_shared<GameMap>(GameMap({}, {{1, 1}, {0, 99'999}}))});
        QVERIFY(sizeWarning(vast, Page())->endsWith("draw a smaller part"));
    }

    void noTextIsClippedOrOverlaps() {
        std::mt19937 random(6);
        const auto upTo = [&random](int most) {
            return static_cast<int>(random() % static_cast<unsigned>(most + 1));
        };
        std::vector<MapRange> ranges{test::largestMapRange,
                                     {{10, 10}, {40, 40}},
                                     {{1, 36}, {5, 5}},
                                     {{3, 4}, {-limits::total, 40 - limits::total}},
                                     {{3, 4}, {limits::total - 2, limits::total}}};
        while (ranges.size() < 40) {
            const int max = 1 + upTo(35);
            const int total = upTo(100) - 10;
            ranges.push_back({{max, max + upTo(36 - max)}, {total, total + upTo(4 << upTo(6))}});
        }
        for (const MapRange& range : ranges) {
            Page page = pageSized(500 + upTo(2'000), 350 + upTo(1'500));
            page.caption = "A caption.";
            page.palette = static_cast<Palette>(upTo(1));
            const MapFigure figure({std::make_shared<GameMap>(test::madeUpMap(range)),
                                    static_cast<Layer>(upTo(2)),
                                    upTo(1) == 1,
                                    {{range.maxes.first, range.totals.last}}});
            const std::vector<DrawnText> texts = textsOnPage(figure, page);
            QVERIFY(texts.size() >= 8);
            for (auto one = texts.begin(); one != texts.end(); ++one) {
                QVERIFY2(QRectF(QPointF(), page.pixels()).contains(one->rect),
                         qPrintable(one->text));
                QVERIFY2(!one->text.contains(u'…'), qPrintable(one->text));
                for (auto other = texts.begin(); other != one; ++other)
                    QVERIFY2(!one->rect.intersects(other->rect),
                             qPrintable(one->text + " over " + other->text));
            }
        }
    }

    void hiddenAnswersLeakNothing() {
        const MapRange range{{4, 9}, {0, 45}};
        Page page = pageSized(900, 500);
        page.answers.areHidden = true;
        for (const Layer layer : {Layer::Outcome, Layer::Picks, Layer::WinningPicks}) {
            const MapFigure real(
                {std::make_shared<GameMap>(solvedMapOver(range, layer)), layer, true});
            const MapFigure other({std::make_shared<GameMap>(test::madeUpMap(range)), layer, true});
            for (const FileFormat format : {FileFormat::Svg, FileFormat::Csv, FileFormat::Json})
                QCOMPARE(renderFile(real, page, format), renderFile(other, page, format));
        }
        page.answers.revealedCells = {{4, 5}};
        const MapFigure figure({std::make_shared<GameMap>(solvedMapOver(range))});
        const QImage image = renderImage(figure, page);
        QCOMPARE(cellColour(image, frameOnPage(figure, page), {4, 5}), Theme::light().second.fill);
        QCOMPARE(cellColour(image, frameOnPage(figure, page), {4, 6}), Theme::light().hidden);
    }

    void largeCellsShowTheirValues() {
        const MapFigure figure(
            {std::make_shared<GameMap>(solvedMapOver({{6, 6}, {10, 21}}, Layer::Picks)),
             Layer::Picks});
        QStringList expected;
        test::BruteForce bruteForce;
        for (int total = 10; total <= 21; ++total)
            expected << QString::number(bruteForce.solve(test::BruteForce::upTo(6), total).picks);
        // After the title and the rules.
        QCOMPARE(wordsOnPage(figure, Page()).mid(2, 12), expected);
    }

    void longerGamesAreDeeperInTheirWinnersHue() {
        const GameMap map = solvedMapOver({{12, 12}, {1, 78}}, Layer::Picks);
        const MapFigure figure({std::make_shared<GameMap>(map), Layer::Picks});
        const QImage image = renderImage(figure, Page());
        const MapFrame frame = frameOnPage(figure, Page());
        std::map<int, double> lightness;
        for (int total = 1; total <= 78; ++total) {
            const QColor colour = cellColour(image, frame, {12, total});
            QCOMPARE(colour.blue() > colour.red(), map.at({12, total}).outcome == Outcome::Win);
            lightness[*map.at({12, total}).picks] = lightnessOf(colour);
        }
        for (int picks = 3; picks <= 12; ++picks)
            QVERIFY(lightness.at(picks) < lightness.at(picks - 2) - 0.02);
    }

    void theOverlaySignsTheCellsThatTheRuleSpeaksOf() {
        const auto map = std::make_shared<GameMap>(solvedMapOver({{9, 10}, {12, 100}}));
        const MapFigure figure({map, Layer::Outcome, true});
        const Page page;
        const QImage image = renderImage(figure, page);
        const MapFrame frame = frameOnPage(figure, page);
        const Theme theme = Theme::light();
        const auto middleOf = [&](Cell cell) {
            return image.pixelColor(frame.rectOf(cell).center().toPoint());
        };
        QCOMPARE(middleOf({10, 22}), theme.second.onFill);
        QCOMPARE(middleOf({9, 20}), theme.first.onFill);
        QCOMPARE(middleOf({10, 40}), theme.second.onFill);
        QCOMPARE(middleOf({10, 39}), theme.first.fill);
    }

    void wrongCellsStandOutAndAreCounted() {
        const MapFigure figure({.map = std::make_shared<GameMap>(solvedMapOver({{1, 8}, {0, 90}})),
                                .graded = GradedCells{{{4, 5}, {2, 80}, {20, 1}}}});
        const QImage image = renderImage(figure, Page());
        const MapFrame frame = frameOnPage(figure, Page());
        QCOMPARE(cellColour(image, frame, {4, 5}), Theme::light().danger);
        QCOMPARE(cellColour(image, frame, {2, 80}), Theme::light().danger);
        QVERIFY(lightnessOf(cellColour(image, frame, {4, 6})) > 0.75);
        QVERIFY(wordsOnPage(figure, Page()).contains("Answered wrongly: 2 cells"));
    }

    void aPartHasTheDataOfThatPart() {
        const MapRange part{{4, 5}, {9, 12}};
        const MapFigure figure(
            {std::make_shared<GameMap>(solvedMapOver({{1, 8}, {0, 40}}, Layer::Picks)),
             Layer::Picks},
            part);
        QCOMPARE(figure.data(FileFormat::Csv, {}),
                 mapTable(solvedMapOver(part, Layer::Picks), Layer::Picks, TableFormat::Csv));
    }

    void everyPixelBelongsToTheCellDrawnThere() {
        for (const double pixel : {1.0, 0.5, 0.8}) {
            const MapFrame frame({10.3, 7.7, 401, 133}, {3.25, 2.5, 57.5, 9.25}, pixel);
            for (int step = 0; step * pixel < 400; ++step) {
                const QPointF point =
                    frame.plot().topLeft() + QPointF(step + 0.5, step % 130 + 0.5) * pixel;
                QVERIFY(frame.rectOf(frame.cellAt(point).value()).contains(point));
            }
            QVERIFY(!frame.cellAt({5, 50}));
        }
    }
};

CANIWIN_TEST(MapFigureTest)

} // namespace caniwin

#include "map_figure_test.moc"
