#include "ui/views/window/main_window.h"

#include <QCoreApplication>
#include <QElapsedTimer>

#include <benchmark/benchmark.h>

namespace caniwin::bench {
namespace {

/// The window solves a map to max 30 on every core while the interface thread redraws and plays.
/// "stall_ms" is the longest gap between ticks of a 1 ms timer on that thread.
void windowDuringMap30(benchmark::State& state) {
    MainWindow window(1);
    window.show();
    Document& document = window.document();
    document.game().setSeats({Seat::Random, Seat::Perfect});
    while (document.isBusy())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);

    QElapsedTimer sinceTick;
    double longestStall = 0;
    QTimer tick;
    tick.setTimerType(Qt::PreciseTimer);
    QObject::connect(&tick, &QTimer::timeout, [&] {
        longestStall = std::max(longestStall, static_cast<double>(sinceTick.nsecsElapsed()) / 1e6);
        sinceTick.start();
    });
    while (state.KeepRunning()) {
        sinceTick.start();
        tick.start(1);
        document.map().setRange({{1, 30}, {0, sumUpTo(30)}});
        while (document.isBusy())
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
    state.counters["stall_ms"] = longestStall;
}
BENCHMARK(windowDuringMap30)->Iterations(1)->UseRealTime()->Unit(benchmark::kMillisecond);

/// From the cancel until the worker has freed its table and its thread has ended.
void cancelDuringMap30(benchmark::State& state) {
    double longest = 0;
    while (state.KeepRunning()) {
        auto map = std::make_unique<MapDocument>(SolveOptions());
        map->setRange({{30, 30}, {0, sumUpTo(30)}});
        while (map->worker().progress() < 0.02)
            QCoreApplication::processEvents();
        QElapsedTimer timer;
        timer.start();
        map->cancelSolving();
        map.reset();
        const double seconds = static_cast<double>(timer.nsecsElapsed()) / 1e9;
        state.SetIterationTime(seconds);
        longest = std::max(longest, seconds * 1e3);
    }
    state.counters["longest_ms"] = longest;
}
BENCHMARK(cancelDuringMap30)->Iterations(10)->UseManualTime()->Unit(benchmark::kMillisecond);

} // namespace
} // namespace caniwin::bench
