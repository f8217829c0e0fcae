#include "core/lesson/slide_task.h"

#include "core/analysis/trace/trace.h"

namespace caniwin {

namespace {

/// How far the trace has got, where the slide is of a memoized search from its own position.
std::optional<std::size_t> callsMadeIn(const Slide& slide, const Monitor& monitor) {
    const TraceState& trace = slide.trace;
    if (slide.played > 0 || trace.step == 0 || !slide.rules.isOrdinary() ||
        (trace.engine != Engine::MemoHash && trace.engine != Engine::MemoArray))
        return std::nullopt;
    const TracePtr soFar =
        Trace::record(TextbookRun::of(slide.rules, Engine::MemoHash, trace.order), {}, monitor,
                      std::min(trace.step + 1, limits::traceSteps));
    return soFar->calls().empty() ? std::nullopt : std::optional(soFar->calls().size());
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
                               [&] { return callsMadeIn(slide, monitor); }, options, monitor});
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
