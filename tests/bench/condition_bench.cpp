#include "ui/window/main_window.h"

#include <QAction>
#include <QApplication>
#include <QKeyEvent>
#include <QLineEdit>

#include <benchmark/benchmark.h>

namespace caniwin {

namespace {

struct PaintCount : QObject {
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        paints += event->type() == QEvent::Paint ? 1 : 0;
        return false;
    }

    benchmark::IterationCount paints = 0;
};

/// From a key in the condition's field until the map has been repainted, on the default
/// map.
void typeCondition(benchmark::State& state, const char* start, bool hasLabels) {
    MainWindow window(1);
    window.resize(1366, 768);
    window.show();
    while (window.document().isBusy())
        QApplication::processEvents();
    if (hasLabels)
        window.document().setLabels(
            {{MapRegion{{12, 12}, {69, 78}}, "All lost for the first player"},
             {MapRegion{{9, 9}, {35, 35}}, "A puzzle"},
             {MapRegion{{5, 5}, {12, 12}}, "The first exception"}});
    window.findChild<QAction*>("askMap")->trigger();
    auto& field = *window.findChild<QLineEdit*>("mapCondition");
    field.setText(QString(start) + '0');
    QApplication::processEvents();
    PaintCount count;
    window.findChild<QWidget*>("mapCanvas")->installEventFilter(&count);
    int digit = 0;
    for ([[maybe_unused]] auto round : state) {
        digit = (digit + 1) % 10;
        field.cursorBackward(true);
        QKeyEvent key(QEvent::KeyPress, Qt::Key_0 + digit, {}, QString::number(digit));
        QApplication::sendEvent(&field, &key);
        QApplication::processEvents();
    }
    if (count.paints < state.iterations() ||
        window.document().map().state().where != start + QString::number(digit))
        state.SkipWithError("the keys did not reach the map");
}

BENCHMARK_CAPTURE(typeCondition, multiples, "total % (max + 1) == ", false)
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(typeCondition, puzzles, "winning == 1 and picks >= ", false)
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(typeCondition, labelled, "total % (max + 1) == ", true)
    ->Unit(benchmark::kMillisecond);

} // namespace

} // namespace caniwin
