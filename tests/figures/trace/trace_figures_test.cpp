#include "tests/support/files.h"
#include "tests/support/registry.h"
#include "ui/figures/trace/call_layout.h"
#include "ui/figures/trace/painters.h"
#include "ui/figures/trace/trace_figures.h"
#include "ui/publish/page/render.h"

#include <QPainter>
#include <QTest>

namespace caniwin {

class TraceFiguresTest : public QObject {
    Q_OBJECT

    static constexpr std::size_t end = limits::traceSteps;

    struct Drawing {
        QImage image;
        CallSpots spots;
    };

    static Drawing drawn(decltype(&drawCallTree) draw, const TraceMoment& moment, QSize size,
                         const Style& style = {}) {
        Drawing drawing{QImage(size, QImage::Format_RGB32), {}};
        drawing.image.fill(style.theme.background);
        QPainter painter(&drawing.image);
        drawing.spots = draw(painter, QRectF({}, size), moment.showing(style.answers), style);
        painter.end();
        return drawing;
    }

    static bool hasColour(const QImage& image, const QColor& colour) {
        const auto* pixels = reinterpret_cast<const QRgb*>(image.constBits());
        const auto* last = pixels + image.width() * image.height();
        return std::find(pixels, last, colour.rgb()) != last;
    }

private slots:
    void layoutAccountsForEveryCallWithoutOverlap() {
        const TracePtr trace = Trace::record({{10, 40}});
        for (std::size_t step = 2; step < trace->steps().size() + 97; step += 97)
            for (const double slotCount : {12.0, 60.0}) {
                const TraceMoment moment(trace, step);
                const CallLayout layout = layOutCalls(moment, slotCount);
                QVERIFY(layout.width <= slotCount);
                std::uint64_t calls = 0;
                std::map<int, double> rightEdge;
                for (const CallNode& node : layout.nodes) {
                    calls += std::max<std::size_t>(node.folded, 1);
                    QVERIFY(node.x - node.width() / 2 >= rightEdge[node.depth] - 1e-6);
                    rightEdge[node.depth] = node.x + node.width() / 2;
                }
                QCOMPARE(calls, moment.counts().calls);
            }
    }

    void aHitAndItsStorerAlwaysShow() {
        const TracePtr trace = Trace::record({{8, 27}});
        for (auto hit = TraceMoment(trace, 0).nextHit(); hit;
             hit = TraceMoment(trace, *hit).nextHit()) {
            const TraceMoment moment(trace, *hit);
            const CallLayout layout = layOutCalls(moment, 8);
            const CallIndex call = *moment.step().call;
            for (const CallIndex wanted : {call, *moment.call(call).storedBy})
                QVERIFY(std::ranges::any_of(layout.nodes, [wanted](const CallNode& node) {
                    return node.call == wanted && node.folded == 0;
                }));
        }
    }

    void everyEntryHasItsWinnersColour() {
        for (const Engine engine : {Engine::MemoHash, Engine::MemoArray, Engine::BottomUp}) {
            const TraceMoment moment(Trace::record({{5, 12}, engine}), end);
            const Drawing drawing = drawn(drawMemoTable, moment, {600, 300});
            QCOMPARE(drawing.spots.size(), moment.counts().memoEntries);
            for (const CallSpot& spot : drawing.spots) {
                const QPointF probe(spot.rect.right() - 2.5, spot.rect.center().y());
                QCOMPARE(drawing.image.pixelColor(probe.toPoint()),
                         Theme::light().of(moment.call(spot.call).winner()).fill);
            }
        }
    }

    void picturesStayInsideTheirAreaAndKeepHiddenAnswers() {
        Style style;
        style.answers.areHidden = true;
        for (const TextbookRun& run : std::vector<TextbookRun>{{{1, 1}, Engine::MemoArray},
                                                               {{10, 40}, Engine::MemoHash},
                                                               {{14, 60}, Engine::BottomUp},
                                                               {{36, 600}, Engine::MemoHash}}) {
            const TracePtr trace = Trace::record(run, {}, {}, 6'000);
            for (const std::size_t step : {std::size_t{0}, trace->lastStep() / 2, end})
                for (const auto draw : {drawCallTree, drawMemoTable, drawCallStack}) {
                    if (draw == drawCallTree && !run.makesCalls())
                        continue;
                    const Drawing drawing = drawn(draw, {trace, step}, {240, 180}, style);
                    for (const CallSpot& spot : drawing.spots)
                        QVERIFY(QRectF(-1, -1, 242, 182).contains(spot.rect));
                    QVERIFY(!hasColour(drawing.image, style.theme.first.fill));
                    QVERIFY(!hasColour(drawing.image, style.theme.second.fill));
                }
        }
    }

    void figuresExportWithTheirStepAndCounts() {
        const TraceSource source = [](const TextbookRun& run, const Monitor& /*monitor*/) {
            return Trace::record(run);
        };
        for (const FigurePtr& figure :
             {callTreeFigure({{10, 40}}, end, source), memoTableFigure({{10, 40}}, end, source)}) {
            const QString svg = renderFile(*figure, {}, FileFormat::Svg);
            QVERIFY(svg.contains("1,147 calls · 683 memo hits · 464 entries"));
            QVERIFY(svg.contains("on max 10 with total 40 · Hash memo"));
        }
        QVERIFY(test::errorFrom([] {
                    callTreeFigure({{4, 6}, Engine::BottomUp}, 0, {});
                }).contains("no call tree"));
        QVERIFY(test::errorFrom([] {
                    memoTableFigure({{4, 6}, Engine::Recursion}, 0, {});
                }).contains("no memo table"));
    }
};

CANIWIN_TEST(TraceFiguresTest)

} // namespace caniwin

#include "trace_figures_test.moc"
