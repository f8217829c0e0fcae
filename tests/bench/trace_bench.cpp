#include "ui/figures/trace/painters.h"

#include <QImage>
#include <QPainter>

#include <benchmark/benchmark.h>

namespace caniwin {
namespace {

constexpr TextbookRun longestTrace{{20, 150}, Engine::MemoArray};

void recordLongestTrace(benchmark::State& state) {
    for ([[maybe_unused]] auto round : state)
        benchmark::DoNotOptimize(Trace::record(longestTrace));
}
BENCHMARK(recordLongestTrace)->Unit(benchmark::kMillisecond);

/// What one move of the slider costs: all four panes, as large as in a filled window.
void drawAnyStepOfLongestTrace(benchmark::State& state) {
    const TracePtr trace = Trace::record(longestTrace);
    QImage image(1340, 600, QImage::Format_RGB32);
    std::size_t step = 0;
    for ([[maybe_unused]] auto round : state) {
        step = (step + 7'919) % trace->steps().size();
        const TraceMoment moment(trace, step);
        QPainter painter(&image);
        drawPseudocode(painter, {0, 0, 340, 300}, moment.showing({}), {});
        drawCallStack(painter, {0, 300, 340, 300}, moment.showing({}), {});
        drawCallTree(painter, {340, 0, 1000, 380}, moment.showing({}), {});
        drawMemoTable(painter, {340, 380, 1000, 220}, moment.showing({}), {});
    }
}
BENCHMARK(drawAnyStepOfLongestTrace)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace caniwin
