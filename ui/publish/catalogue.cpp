#include "ui/publish/catalogue.h"

#include "core/solver/solve.h"
#include "ui/figures/board/board_figure.h"
#include "ui/figures/map/map_figure.h"
#include "ui/figures/tree/tree_figure.h"
#include "ui/figures/why/why.h"

namespace caniwin {

namespace {

SolutionPtr solutionAfter(const Picks& picks, const Slide& slide, const Solved& solved) {
    if (SolutionPtr solution = solved.solutionFor(slide.rules.replay(picks)))
        return solution;
    throw InputError(translate("Figures", "this position is not solved"));
}

FigurePtr mapOf(const Slide& slide, const Solved& solved) {
    const std::shared_ptr<const GameMap> map = solved.map();
    const MapContent content = mapContent(slide.map, map, solved.graded, slide.labels);
    const MapGrid whole =
        content.projection.wholeGrid(slide.map.range, content.graded.value_or(GradedCells()).wrong);
    return std::make_shared<MapFigure>(
        content, partWithin(slide.map.zoomedGrid(map->family()).value_or(whole), whole));
}

FigurePtr boardOf(const Slide& slide, const Solved& solved) {
    return std::make_shared<BoardFigure>(BoardContent{
        slide.rules, slide.picks(), solved.solutionFor(slide.rules.replay(slide.picks())),
        slide.showsValues, labelsOn(LabelHost::Board, slide.labels)});
}

FigurePtr treeOf(const Slide& slide, const Solved& solved) {
    const Picks root = slide.tree.root.value_or(slide.picks());
    return std::make_shared<TreeFigure>(*solutionAfter(root, slide, solved), root, slide.tree,
                                        labelsOn(LabelHost::Tree, slide.labels));
}

FigurePtr whyOf(const Slide& slide, const Solved& solved) {
    return whyFigure(solutionAfter(slide.picks(), slide, solved), slide.picks());
}

template <FigurePtr (*Make)(const TextbookRun&, std::size_t, const TraceSource&)>
FigurePtr traceOf(const Slide& slide, const Solved& solved) {
    return Make(TextbookRun::of(slide.rules, slide.trace.engine, slide.trace.order),
                slide.trace.step, solved.trace);
}

} // namespace

Solved Solved::onDemand(const Slide& slide, const SolveOptions& options, const Monitor& monitor) {
    const auto map = [&slide, options, monitor] {
        const GameFamily family = GameFamily::of(slide.rules);
        auto solved = std::make_shared<GameMap>(family, slide.map.cellsInView(family));
        // Cheap rows get every layer, as in the window.
        solveMap(*solved,
                 arePicksCheap(family, solved->range().maxes.last) ? deepestLayer
                                                                   : slide.map.depth(family),
                 options, monitor);
        return solved;
    };
    const auto solutionFor = [&slide, options, monitor,
                              last = std::make_shared<SolutionPtr>()](const Position& position) {
        if (!*last || !(*last)->covers(position))
            *last = Solution::solve(slide.rules, position, options, monitor);
        return *last;
    };
    return {map, solutionFor, [options](const TextbookRun& run, const Monitor& watcher) {
                return Trace::record(run, options, watcher);
            }};
}

const std::vector<FigureKind>& figureCatalogue() {
    static const std::vector<FigureKind> kinds{
        {"map", translatable("Figures", "Map"), Layout::Map, mapOf},
        {"board", translatable("Figures", "Board"), Layout::Board, boardOf},
        {"tree", translatable("Figures", "Game tree"), Tab::Tree, treeOf},
        {"why", translatable("Figures", "Why"), Tab::Why, whyOf},
        {"calls", translatable("Figures", "Call tree"), Tab::Algorithms, traceOf<callTreeFigure>},
        {"memo", translatable("Figures", "Memo table"), Tab::Algorithms, traceOf<memoTableFigure>}};
    return kinds;
}

FigurePtr makeFigure(const QString& id, const Slide& slide, const Solved& solved) {
    return std::ranges::find(figureCatalogue(), id, &FigureKind::id)->make(slide, solved);
}

std::vector<NamedFigure> figuresOf(View view, const Slide& slide, const Solved& solved,
                                   std::span<const FigureKind> kinds) {
    std::vector<NamedFigure> figures;
    for (const FigureKind& kind : kinds) {
        try {
            if (kind.view == view)
                figures.push_back(
                    {translate("Figures", kind.title), kind.make(slide, solved), kind.id});
        } catch (const InputError&) {
            // The slide has no such figure.
        }
    }
    return figures;
}

} // namespace caniwin
