#pragma once

#include "core/analysis/trace/growth.h"
#include "core/lesson/slide.h"
#include "core/solver/solution.h"
#include "ui/figures/trace/trace_figures.h"

namespace caniwin {

/// Where figures get their answers: the window has them at hand, and others solve on demand.
struct Solved {
    /// Covers the slide's range.
    std::function<std::shared_ptr<const GameMap>()> map;
    /// Null where the position is not solved.
    std::function<SolutionPtr(const Position&)> solutionFor;
    TraceSource trace;
    GradedCells graded = {};
    /// Empty until it is measured.
    std::vector<WorkSample> growth = {};

    /// Solves what a figure asks for, when it asks. The slide must outlive the making of figures.
    static Solved onDemand(const Slide& slide, const SolveOptions& options = {},
                           const Monitor& monitor = {});
};

struct FigureKind {
    QString id;
    /// For a menu, in English. figuresOf() translates it, in the context "Figures".
    const char* title;
    /// The view that it is a picture of.
    View view;
    /// Throws an Error that says why, if the slide has no such figure.
    std::function<FigurePtr(const Slide&, const Solved&)> make;
};

/// Every figure that needs no widget.
const std::vector<FigureKind>& figureCatalogue();

FigurePtr makeFigure(const QString& id, const Slide& slide, const Solved& solved);

/// Those of the kinds that the slide has of a view.
std::vector<NamedFigure> figuresOf(View view, const Slide& slide, const Solved& solved,
                                   std::span<const FigureKind> kinds = figureCatalogue());

} // namespace caniwin
