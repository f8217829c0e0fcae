#include "core/base/random.h"
#include "core/game/proofs.h"
#include "core/solver/solve.h"
#include "tests/support/known_answers.h"
#include "tests/support/made_up_map.h"
#include "tests/support/registry.h"
#include "ui/figures/map/colour_scale.h"
#include "ui/figures/map/map_figure.h"
#include "ui/publish/catalogue.h"
#include "ui/publish/page/page.h"
#include "ui/publish/page/render.h"
#include "ui/publish/page/type_gauge.h"

#include <QTest>

namespace caniwin {

class MapViewsTest : public QObject {
    Q_OBJECT

    static constexpr MapRange range{{3, 12}, {0, 78}};
    FittedPage page_;

    static GameMap solved() {
        GameMap map({}, range);
        solveMap(map, Layer::Picks);
        return map;
    }

    static FigurePtr figureOf(const MapState& state, const GameMap& map = solved(),
                              const std::set<Cell>& wrong = {}) {
        Slide slide;
        slide.map = state;
        return makeFigure("map", slide,
                          {[&] { return std::make_shared<GameMap>(map); }, {}, {}, {wrong}});
    }

    MapFrame frameOf(const FigurePtr& figure) const {
        return dynamic_cast<const MapFigure&>(*figure).frameIn(figureArea(*figure, page_),
                                                               page_.style());
    }

    static QColor colourAt(const QImage& image, const MapFrame& frame, Cell cell) {
        return image.pixelColor(frame.rectOf(cell).center().toPoint());
    }

    QStringList wordsOf(const Figure& figure) const {
        QStringList words;
        for (const DrawnText& drawn :
             textsDrawnBy([&](QPainter& painter) { drawPage(painter, figure, page_); }))
            words << drawn.text;
        return words;
    }

private slots:
    void init() {
        page_ = {};
        page_.asked.paper = Paper::Custom;
        page_.asked.customSize = {800, 450};
    }

    void everyCellHasItsColourAndItsPlaceInEveryProjection() {
        const auto losing = test::losingTotals();
        for (const Across across : {Across::Total, Across::Slack})
            for (const Rows rows : {Rows::All, Rows::Even, Rows::Odd}) {
                const FigurePtr figure =
                    figureOf({.range = range, .zoom = {}, .across = across, .rows = rows});
                const QImage image = renderImage(*figure, page_);
                const MapFrame frame = frameOf(figure);
                QCOMPARE(frame.range().maxes.size(), rows == Rows::All ? 10 : 5);
                for (int max = 3; max <= 12; ++max)
                    for (int total = 1; total <= sumUpTo(max); ++total) {
                        const Cell cell{max, total};
                        QCOMPARE(frame.shows(cell),
                                 rows == Rows::All || (max % 2 == 0) == (rows == Rows::Even));
                        if (!frame.shows(cell))
                            continue;
                        QCOMPARE(colourAt(image, frame, cell), losing.at(max).contains(total)
                                                                   ? Theme::light().second.fill
                                                                   : Theme::light().first.fill);
                        QCOMPARE(frame.cellAt(frame.rectOf(cell).center()), cell);
                        QCOMPARE(frame.rectOf(cell).left(),
                                 frame.x(across == Across::Slack ? sumUpTo(max) - total : total));
                    }
            }
    }

    void everyLayerKeepsItsColoursAcrossTheSlack() {
        for (const LayerInfo& info : layers) {
            const std::set<Cell> wrong{{4, 5}, {4, 12}};
            const FigurePtr plain =
                figureOf({.range = range, .zoom = {}, .layer = info.layer}, solved(), wrong);
            const FigurePtr turned =
                figureOf({.range = range, .zoom = {}, .layer = info.layer, .across = Across::Slack},
                         solved(), wrong);
            const std::array images{renderImage(*plain, page_), renderImage(*turned, page_)};
            const std::array frames{frameOf(plain), frameOf(turned)};
            QCOMPARE(frames[1].shows({4, 12}), info.layer == Layer::Wrong);
            for (const Cell cell : frames[1].shownCells())
                QCOMPARE(colourAt(images[1], frames[1], cell),
                         colourAt(images[0], frames[0], cell));
        }
    }

    void eachProofHasAColourAndTheRestFade() {
        const GameMap map = solved();
        const FigurePtr figure = figureOf({.range = range, .zoom = {}, .layer = Layer::Proofs});
        for (const Palette palette : {Palette::Colour, Palette::Greyscale}) {
            page_.asked.palette = palette;
            const QImage image = renderImage(*figure, page_);
            const MapFrame frame = frameOf(figure);
            std::map<std::pair<Proof, Player>, QRgb> colours;
            std::set<QRgb> distinct;
            for (const Cell cell : frame.shownCells()) {
                const QColor colour = colourAt(image, frame, cell);
                const auto proof = cell.total <= 0 ? Proof::SmallTotal : proofAt(cell);
                QCOMPARE(lightnessOf(colour) < 0.89, proof.has_value());
                if (!proof)
                    continue;
                QCOMPARE(colours.try_emplace({*proof, map.at(cell).winner()}, colour.rgb())
                             .first->second,
                         colour.rgb());
                distinct.insert(colour.rgb());
            }
            QCOMPARE(distinct.size(), 6U);
        }
        QVERIFY(wordsOf(*figure).contains("Odd mirror"));
        QVERIFY(figure->description({}).contains("Colours show the proofs"));
    }

    void aLegendsHeadingStaysWithItsColours() {
        const FigurePtr figure = figureOf({.range = range, .zoom = {}, .layer = Layer::Proofs});
        page_.asked.paper = Paper::Custom;
        page_.em = 16;
        for (int width = 440; width < 1000; width += 40) {
            page_.asked.customSize = {width, 600};
            const auto texts =
                textsDrawnBy([&](QPainter& painter) { drawPage(painter, *figure, page_); });
            const auto heading = std::ranges::find(texts, "Second player wins:", &DrawnText::text);
            QVERIFY(heading != texts.end());
            QCOMPARE(heading[1].rect.top(), heading->rect.top());
            QVERIFY(heading[-1].rect.top() < heading->rect.top());
        }
    }

    void hiddenAnswersHideTheProofs() {
        page_.asked.answers.areHidden = true;
        page_.asked.title = "Guess";
        const FigurePtr plain = figureOf({.range = range, .zoom = {}});
        const FigurePtr proofs = figureOf({.range = range, .zoom = {}, .layer = Layer::Proofs});
        QCOMPARE(renderImage(*proofs, page_), renderImage(*plain, page_));
        QCOMPARE(altText(*proofs, page_.asked), altText(*plain, page_.asked));
    }

    void theCountAndTheWordsInCellsCanBeLeftOut() {
        const FigurePtr figure =
            figureOf({.range = {{3, 5}, {1, 9}}, .zoom = {}, .where = "total > max"});
        for (const bool showsCount : {false, true})
            for (const bool showsCellText : {false, true}) {
                page_.asked.showsCount = showsCount;
                page_.asked.showsCellText = showsCellText;
                QCOMPARE(wordsOf(*figure).join(' ').contains("games match"), showsCount);
                QCOMPARE(wordsOf(*figure).contains("2nd"), showsCellText);
            }
    }

    void aLabelStrikesThroughNoWordInACell() {
        const auto map = std::make_shared<GameMap>(solved());
        const MapGrid part{{3, 8}, {1, 14}};
        const qsizetype bare = wordsOf(MapFigure({map}, part)).count("1st");
        const MapFigure labelled(
            {.map = map, .labels = {{MapRegion{{6, 6}, {3, 3}}, "Here", QPointF(0, -0.4)}}}, part);
        QVERIFY(wordsOf(labelled).count("1st") < bare);
        QVERIFY(wordsOf(labelled).count("1st") > bare - 8);
    }

    void wordsGiveWayToTheMap() {
        Random random(24);
        const auto map = std::make_shared<GameMap>(solved());
        int gaveWay = 0;
        for (int round = 0; round < 12; ++round) {
            MapContent content{map, random.oneOf(std::array{Layer::Outcome, Layer::Proofs}),
                               random.oneIn(3)};
            content.where = random.oneIn(2) ? "max % 2 == 0 and slack < max - 2" : "";
            for (int count = random.between(0, 1) * 6; count > 0; --count)
                content.labels.push_back(
                    {MapRegion{{count + 5, count + 5}, {9, 9}}, "A label of quite some length"});
            const MapFigure figure(content);
            Page asked;
            asked.paper = Paper::Column;
            asked.dpi = usualDpi(asked.paper);
            asked.caption = QString("A caption that goes on. ").repeated(random.between(0, 3));
            page_ = fittedTo(figure, asked);
            QVERIFY(figure.frameIn(figureArea(figure, page_), page_.style()).plot().height() >=
                    page_.pixels().height() / 2.0 - (page_.leftOut.empty() ? page_.style().em : 0));
            QString warnings;
            for (const QString& warning : warningsAbout(figure, page_))
                warnings += warning;
            const QString words = wordsOf(figure).join(' ');
            QCOMPARE(warnings.contains("the line of rules"), !words.contains("Take turns"));
            QCOMPARE(warnings.contains("the legend"), !words.contains("Unreachable"));
            QCOMPARE(warnings.contains("the count line"),
                     !content.where.isEmpty() && !words.contains("Where"));
            QCOMPARE(words.contains("A caption"), !asked.caption.isEmpty());
            gaveWay += warnings.contains("half of the height") ? 1 : 0;
        }
        QVERIFY(gaveWay > 3);
    }

    void whatDoesNotMatchFades() {
        const FigurePtr figure =
            figureOf({.range = range, .zoom = {}, .where = "total % (max + 1) == 0"});
        const QImage image = renderImage(*figure, page_);
        const MapFrame frame = frameOf(figure);
        for (const Cell cell : frame.shownCells()) {
            const bool matches = cell.total > 0 && cell.total <= sumUpTo(cell.max) &&
                                 cell.total % (cell.max + 1) == 0;
            QCOMPARE(lightnessOf(colourAt(image, frame, cell)) < 0.82, matches);
        }
    }

    void dataHasTheGamesThatStandOut() {
        const MapState state{.range = range,
                             .zoom = MapRange{{4, 7}, {0, 1}},
                             .across = Across::Slack,
                             .rows = Rows::Even};
        QCOMPARE(figureOf(state)->data(FileFormat::Csv, {}),
                 "max,total,outcome\n4,9,loss\n4,10,loss\n6,20,loss\n6,21,loss\n");
        QCOMPARE(figureOf({.range = range, .zoom = {}, .where = "max == 5 and total > 14"})
                     ->data(FileFormat::Csv, {}),
                 "max,total,outcome\n5,15,win\n");
    }

    void aConditionGivesNoHiddenAnswerAway() {
        for (const char* where :
             {"winning == 1", "picks > 4 or max == 6", "total % (max + 1) == 0"}) {
            const MapState state{.range = range, .zoom = {}, .where = where};
            for (const FileFormat format : {FileFormat::Svg, FileFormat::Csv}) {
                for (const bool areHidden : {true, false}) {
                    page_.asked.answers.areHidden = areHidden;
                    QCOMPARE(
                        renderFile(*figureOf(state), page_, format) ==
                            renderFile(*figureOf(state, test::madeUpMap(range)), page_, format),
                        areHidden);
                }
            }
        }
    }
};

CANIWIN_TEST(MapViewsTest)

} // namespace caniwin

#include "map_views_test.moc"
