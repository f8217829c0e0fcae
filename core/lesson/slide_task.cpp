#include "core/lesson/slide_task.h"

namespace caniwin {

namespace {

/// How far the trace has got, where the slide is of a memoized search from its own position.
std::size_t stepOfSearchIn(const Slide& slide) {
    const Engine engine = slide.trace.engine;
    const bool isMemoized = engine == Engine::MemoHash || engine == Engine::MemoArray;
    return slide.played == 0 && isMemoized ? slide.trace.step : 0;
}

} // namespace

Exercise taskOf(const Slide& slide, const SolveOptions& options, const Monitor& monitor,
                const SolutionSource& source) {
    SolutionPtr solution;
    const auto solve = [&]() -> const Solution& {
        if (const Position position = slide.rules.replay(slide.picks()); !solution)
            solution = source ? source(position)
                              : Solution::solve(slide.rules, position, options, monitor);
        if (!solution)
            throw InputError(translate("Task", "this position is not solved"));
        return *solution;
    };
    Exercise task = infoOf(slide.task.value())
                        .pose({slide.rules, slide.picks(), solve, slide.trace.order,
                               stepOfSearchIn(slide), options, monitor});
    if (task.tree)
        std::ranges::copy_if(labelsOn(LabelHost::Tree, slide.labels),
                             std::back_inserter(task.labels), [&task](const Label& label) {
                                 return task.tree->find(std::get<Picks>(label.at)).has_value();
                             });
    return task;
}

Exercise taskOf(const Slide& slide, std::size_t number, const SolveOptions& options,
                const Monitor& monitor, const SolutionSource& source) {
    try {
        return taskOf(slide, options, monitor, source);
    } catch (const InputError& error) {
        throw InputError(phrase(translate("Task", "slide %1 cannot have the task %2: %3"), number,
                                nameOf(*slide.task), error.what()));
    }
}

} // namespace caniwin
