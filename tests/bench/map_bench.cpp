#include "tests/support/made_up_map.h"
#include "ui/views/map/map_canvas.h"

#include <benchmark/benchmark.h>

namespace caniwin {
namespace {

/// A full redraw of 36 × 666, as each step of a pan or a zoom makes.
void repaintMap(benchmark::State& state, Layer layer, bool showsPatterns, MapRange inView) {
    Document document;
    MapCanvas canvas(document);
    canvas.setContent(
        MapContent{std::make_shared<GameMap>(test::madeUpMap()), layer, showsPatterns}.showing({}),
        {});
    canvas.resize(1340, 260);
    QPixmap screen(canvas.size());
    for ([[maybe_unused]] auto round : state) {
        canvas.setMapWindow(windowOf(inView));
        canvas.render(&screen);
    }
}

constexpr MapRange closeUp{{25, 36}, {100, 149}};

BENCHMARK_CAPTURE(repaintMap, outcome, Layer::Outcome, false, test::largestMapRange)
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(repaintMap, picks, Layer::Picks, false, test::largestMapRange)
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(repaintMap, patterns, Layer::Outcome, true, test::largestMapRange)
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(repaintMap, values, Layer::Picks, false, closeUp)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace caniwin
