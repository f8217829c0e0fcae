#include "core/io/files.h"
#include "core/jobs/row_cache.h"
#include "tests/bench/long_lesson.h"
#include "tests/bench/stall_watch.h"
#include "ui/views/algorithms/tracer.h"
#include "ui/views/export/export_dialog.h"
#include "ui/views/practice/task_area.h"
#include "ui/views/tree/tree_canvas.h"
#include "ui/widgets/look.h"
#include "ui/window/main_window.h"

#include <QAction>
#include <QClipboard>
#include <QComboBox>
#include <QCoreApplication>
#include <QElapsedTimer>
#include <QGuiApplication>
#include <QLabel>
#include <QMimeData>
#include <QMouseEvent>
#include <QSettings>
#include <QSpinBox>
#include <QTemporaryDir>

#include <QDir>
#include <benchmark/benchmark.h>

namespace caniwin::bench {
namespace {

/// A window at work, and the longest stall of its interface thread.
struct Scene {
    MainWindow window{1};
    Document& document = window.document();
    QTemporaryDir folder;
    std::optional<StallWatch> watch;

    void settle() {
        watch->waitUntil([this] { return !document.isBusy(); });
    }
    /// What came before only set the scene.
    void startWatching() {
        settle();
        watch.emplace();
    }

    template <class Child>
    Child& child(const char* name) {
        return *window.findChild<Child*>(name);
    }

    void open(const Slide& lesson) {
        saveDeck(folder.filePath("a.caniwin"), {{}, {lesson}});
        startWatching();
        window.lessons().open(folder.filePath("a.caniwin"));
        settle();
    }

    ExportDialog& exportDialog(const QString& figure, int side) {
        child<QAction>("export").trigger();
        watch->waitUntil();
        child<QComboBox>("exportFigure").setCurrentText(figure);
        child<QDoubleSpinBox>("exportWidth").setValue(side);
        child<QDoubleSpinBox>("exportHeight").setValue(side * 9.0 / 16);
        watch->waitUntil();
        return child<ExportDialog>("exportDialog");
    }

    void waitForDialogToGo() {
        watch->waitUntil([this] { return window.findChild<ExportDialog*>() == nullptr; });
    }
};

void mapTo30(Scene& scene) {
    scene.document.game().setSeats({Seat::Random, Seat::Perfect});
    scene.document.map().setRange({{1, 30}, {0, sumUpTo(30)}});
}

void largestMap(Scene& scene) {
    scene.document.map().setRange({{1, 20}, {0, 49'999}});
}

void expandMerged(Scene& scene, const Rules& rules) {
    scene.document.game().start(rules);
    scene.document.setTree({{}, TreeForm::Merged, {}});
    scene.startWatching();
    scene.child<QSpinBox>("treeDepth").setValue(36);
    scene.settle();
}

void largestTree(Scene& scene) {
    expandMerged(scene, Rules::ordinary(20, 200));
}

void cancelledTreeExport(Scene& scene) {
    expandMerged(scene, {Pool::upTo(36, Copies::unlimited()), 1'000});
    ExportDialog& dialog = scene.exportDialog("Game tree", 1'920);
    dialog.saveAs(scene.folder.filePath("tree.svg"));
    scene.watch->waitUntil();
    dialog.reject();
    scene.waitForDialogToGo();
}

void reviewOf50000Picks(Scene& scene) {
    Slide lesson;
    lesson.rules = {Pool::upTo(10, Copies::unlimited()), 1'000'000};
    lesson.map.range = mapRangeFor(lesson.rules);
    lesson.tab = Tab::Review;
    for (Random random(1); lesson.played < 50'000; ++lesson.played)
        lesson.line.push_back(random.between(1, 10));
    scene.open(lesson);
    scene.document.game().undo();
}

void notesOf1Megabyte(Scene& scene) {
    Slide lesson;
    lesson.notes = QString("word ").repeated(200'000);
    lesson.tab = Tab::Notes;
    scene.open(lesson);
}

void copyAt8000Pixels(Scene& scene) {
    scene.exportDialog("Map", 8'000).copy();
    scene.watch->waitUntil(
        [&] { return scene.child<QLabel>("exportMessage").text().startsWith("Copied"); });
    benchmark::DoNotOptimize(QGuiApplication::clipboard()->mimeData()->data("image/png"));
}

void chartAt8000Pixels(Scene& scene) {
    scene.exportDialog("Chart: picks to the end", 8'000).saveAs(scene.folder.filePath("chart.png"));
    scene.waitForDialogToGo();
}

/// Opened, paged through while its thumbnails are drawn, edited and saved.
void lessonOf200Slides(Scene& scene) {
    saveDeck(scene.folder.filePath("a.caniwin"), lessonOf(200));
    scene.startWatching();
    scene.window.lessons().open(scene.folder.filePath("a.caniwin"));
    for (const char* action : {"nextSlide", "nextSlide", "nextSlide", "deleteSlide", "newSlide",
                               "undoEdit", "moveSlideLater", "saveLesson"}) {
        scene.settle();
        scene.child<QAction>(action).trigger();
    }
}

/// None of the files holds a solution, so the rows come as fast as they can.
void classOf300(Scene& scene) {
    for (int student = 1; student <= 300; ++student) {
        QDir(scene.folder.path()).mkdir(concat("student-", student));
        saveFile(scene.folder.filePath(concat("student-", student, "/main.py")), "print(1)\n");
    }
    scene.startWatching();
    scene.child<QAction>("markHomework").trigger();
    Marking& marking = scene.window.marking();
    marking.mark(scene.folder.path(), Rights::Users);
    scene.watch->waitUntil([&] { return !marking.worker().isBusy(); });
}

void stall(benchmark::State& state, void (*act)(Scene&)) {
    while (state.KeepRunning()) {
        QSettings().clear();
        Scene scene;
        scene.window.resize(1366, 768);
        scene.window.show();
        scene.watch.emplace();
        scene.startWatching();
        act(scene);
        scene.settle();
        state.counters["stall_ms"] = scene.watch->longestMilliseconds();
    }
}

#define CANIWIN_STALL(act)                                                                         \
    BENCHMARK_CAPTURE(stall, act, act)->Iterations(1)->UseRealTime()->Unit(benchmark::kMillisecond)
CANIWIN_STALL(mapTo30);
CANIWIN_STALL(largestMap);
CANIWIN_STALL(largestTree);
CANIWIN_STALL(cancelledTreeExport);
CANIWIN_STALL(reviewOf50000Picks);
CANIWIN_STALL(notesOf1Megabyte);
CANIWIN_STALL(copyAt8000Pixels);
CANIWIN_STALL(chartAt8000Pixels);
CANIWIN_STALL(lessonOf200Slides);
CANIWIN_STALL(classOf300);

/// From making the window until its map is solved and painted.
void startingTheWindow(benchmark::State& state) {
    while (state.KeepRunning()) {
        QSettings().clear();
        MainWindow window(1);
        window.resize(1366, 768);
        window.show();
        do
            QCoreApplication::processEvents();
        while (window.document().isBusy());
        window.repaint();
    }
}
BENCHMARK(startingTheWindow)->Iterations(1)->UseRealTime()->Unit(benchmark::kMillisecond);

Picks middleNode() {
    return {2, 5, 8, 14};
}

/// A frame of a drag across the thickest part of a merged tree, which fills the window. The wheel
/// is first turned by the argument, from the whole tree towards nodes of their usual size.
void panMergedTree(benchmark::State& state, const Labels& labels) {
    QSettings().clear();
    Scene scene;
    scene.window.resize(1366, 768);
    scene.window.show();
    scene.watch.emplace();
    Slide lesson;
    lesson.layout = Layout::Tabs;
    scene.open(lesson);
    expandMerged(scene, Rules::ordinary(15, 100));
    scene.document.setLabels(labels);

    auto& canvas = scene.child<TreeCanvas>("treeCanvas");
    QPointF pointer = canvas.rectOf(middleNode()).center();
    QWheelEvent wheel(pointer, pointer, {}, {0, 120 * static_cast<int>(state.range())}, {}, {},
                      Qt::NoScrollPhase, false);
    QCoreApplication::sendEvent(&canvas, &wheel);
    const auto send = [&](QEvent::Type type) {
        QMouseEvent event(type, pointer, pointer, Qt::LeftButton, Qt::LeftButton, {});
        QCoreApplication::sendEvent(&canvas, &event);
        canvas.repaint();
    };
    send(QEvent::MouseButtonPress);
    double longest = 0;
    for (int frame = 0; state.KeepRunning(); ++frame) {
        QElapsedTimer timer;
        timer.start();
        pointer += QPointF(20, -10) * (frame / 10 % 2 == 0 ? 1 : -1);
        send(QEvent::MouseMove);
        longest = std::max(longest, static_cast<double>(timer.nsecsElapsed()) / 1e6);
    }
    state.counters["longest_ms"] = longest;
}
BENCHMARK_CAPTURE(panMergedTree, plain, Labels())
    ->DenseRange(0, 24, 6)
    ->Iterations(60)
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(panMergedTree, labelled, Labels{{middleNode(), "Look here"}})
    ->DenseRange(0, 24, 6)
    ->Iterations(60)
    ->Unit(benchmark::kMillisecond);

/// From each press that changes the slide until the next is solved and painted, with its task or
/// trace, at 1920 × 1080. The time is the mean.
void timePresses(benchmark::State& state, const Deck& deck) {
    MainWindow window(1);
    window.resize(1'920, 1'080);
    window.show();
    window.lessons().file().slides().replace(deck);
    window.stage().present(Stage::Occasion::Rehearsal);
    Presentation& presentation = window.presentation();
    const Attempt& attempt = window.findChild<TaskArea*>()->attempt();
    const Tracer& tracer = *window.findChild<Tracer*>();
    const auto isReady = [&] {
        const Slide slide = window.document().slide();
        return !window.document().isBusy() &&
               (slide.task ? attempt.task() != nullptr
                           : !slide.showsTrace() || tracer.moment() || !tracer.problem().isEmpty());
    };
    double longest = 0;
    double sum = 0;
    while (presentation.index() + 1 < deck.slides.size()) {
        while (presentation.nextPress() != Presentation::Press::NextSlide)
            presentation.forward();
        StallWatch().waitUntil([&] { return !presentation.worker().isBusy() && isReady(); });
        QElapsedTimer timer;
        timer.start();
        presentation.forward();
        do
            QCoreApplication::processEvents();
        while (!isReady());
        window.repaint();
        const double seconds = static_cast<double>(timer.nsecsElapsed()) / 1e9;
        sum += seconds;
        longest = std::max(longest, seconds * 1e3);
    }
    while (state.KeepRunning())
        state.SetIterationTime(sum / static_cast<double>(deck.slides.size() - 1));
    state.counters["longest_ms"] = longest;
}

/// Every slide of every built-in lesson.
void changeOfBuiltInSlide(benchmark::State& state) {
    // The look brings in the resources.
    applyLook({});
    Deck all;
    for (const QFileInfo& file : QDir(":/lessons").entryInfoList(QDir::Files, QDir::Name))
        std::ranges::copy(loadDeck(file.filePath()).slides, std::back_inserter(all.slides));
    timePresses(state, all);
}
BENCHMARK(changeOfBuiltInSlide)->Iterations(1)->UseManualTime()->Unit(benchmark::kMillisecond);

/// Each slide has another game of max 20; `layouts` are taken in turn, with every tab that shows
/// the game.
void changeOfSlide(benchmark::State& state, const std::vector<Layout>& layouts) {
    Deck deck{{}, {}};
    for (const Tab tab : {Tab::Tree, Tab::Why, Tab::Algorithms, Tab::Charts})
        for (const Layout layout : layouts) {
            Slide& slide = deck.slides.emplace_back();
            slide.rules = Rules::ordinary(20, 140 + static_cast<int>(deck.slides.size()));
            slide.map.range.totals.first = static_cast<int>(deck.slides.size());
            slide.layout = layout;
            slide.tab = tab;
        }
    timePresses(state, deck);
}
BENCHMARK_CAPTURE(changeOfSlide, oneView, {Layout::Map, Layout::Board, Layout::Tabs})
    ->Iterations(1)
    ->UseManualTime()
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(changeOfSlide, toAndFromAll, {Layout::All, Layout::Tabs})
    ->Iterations(1)
    ->UseManualTime()
    ->Unit(benchmark::kMillisecond);

/// From asking for the map until it is all there, in a window that has only just opened.
void openMapTo30Twice(benchmark::State& state) {
    const QTemporaryDir cache;
    const auto secondsToOpen = [&cache] {
        QSettings().clear();
        MainWindow window(1, {.keptRows = RowCache(cache.path())});
        window.resize(1366, 768);
        window.show();
        StallWatch().waitUntil([&] { return !window.document().isBusy(); });
        QElapsedTimer timer;
        timer.start();
        window.document().map().setRange({{1, 30}, {0, sumUpTo(30)}});
        while (window.document().isBusy())
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        window.repaint();
        return static_cast<double>(timer.nsecsElapsed()) / 1e9;
    };
    state.counters["first_s"] = secondsToOpen();
    while (state.KeepRunning())
        state.SetIterationTime(secondsToOpen());
}
BENCHMARK(openMapTo30Twice)->Iterations(1)->UseManualTime()->Unit(benchmark::kMillisecond);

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
