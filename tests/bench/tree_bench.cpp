#include "ui/figures/tree/tree_painter.h"

#include <QImage>
#include <QPainter>

#include <benchmark/benchmark.h>

namespace caniwin {
namespace {

/// With every pick, depths 2 and 3 have 226 and 2,956 nodes, and depth 9 stops at the node limit.
GameTreePtr benchmarkTree(TreeForm form, int depth) {
    static const SolutionPtr solution = Solution::solve(Rules::ordinary(15, 100));
    return std::make_shared<Shown<GameTree>>(
        GameTree::toDepth(*solution, {}, form, depth).showing({}));
}

/// Builds the tree and lays it out.
void treeLayout(benchmark::State& state, TreeForm form, int depth) {
    const GameTreePtr tree = benchmarkTree(form, depth);
    for ([[maybe_unused]] auto _ : state) {
        TreeScene scene(benchmarkTree(form, depth), Masks::Hidden);
        benchmark::DoNotOptimize(scene);
    }
    state.counters["nodes"] = static_cast<double>(tree->size());
    state.counters["edges"] = static_cast<double>(tree->edges().size());
    // What the tree and its scene keep.
    state.counters["bytes"] = static_cast<double>(
        tree->nodes().capacity() * sizeof(TreeNode) + tree->edges().capacity() * sizeof(TreeEdge) +
        tree->size() * sizeof(NodePlace) + tree->edges().size() * sizeof(double));
}

void treeRepaint(benchmark::State& state, TreeForm form) {
    TreeScene scene(benchmarkTree(form, 9), Masks::Hidden);
    QImage image(1340, 680, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::white);
    TreeLook look = centredIn(image.rect(), scene, scene.fitInto(image.size(), 1));
    look.detail = NodeDetail::Shapes;
    look.viewport = image.rect();
    QPainter painter(&image);
    for ([[maybe_unused]] auto _ : state)
        drawTree(painter, scene, look, {});
}

BENCHMARK_CAPTURE(treeLayout, everyToDepth2, TreeForm::Every, 2)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(treeLayout, everyToDepth3, TreeForm::Every, 3)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(treeLayout, every, TreeForm::Every, 9)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(treeLayout, strategy, TreeForm::Strategy, 9)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(treeLayout, merged, TreeForm::Merged, 9)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(treeRepaint, every, TreeForm::Every)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(treeRepaint, merged, TreeForm::Merged)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace caniwin
