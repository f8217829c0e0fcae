#include "core/lesson/presses.h"

namespace caniwin {

Slide firstStateOf(const Slide& slide) {
    Slide first = slide;
    // Choosing stops leaves a trace at the last of them. But a task on the memo is about the step
    // that the teacher left the trace on.
    if (!slide.trace.stops.empty() && (!slide.task || isAskedOnBoard(*slide.task)))
        first.trace.step = std::min(slide.trace.step, *slide.trace.stops.begin());
    if (first.task && !first.answers.areHidden)
        first.answers = {true, {}, {}};
    return first;
}

std::optional<Slide> stateAfterPress(Slide slide) {
    if (slide.answers.areHidden && !slide.isWordsAlone()) {
        slide.answers = {};
        return slide;
    }
    const auto stop = slide.trace.stops.upper_bound(slide.trace.step);
    if (!isTraceInView(slide) || stop == slide.trace.stops.end())
        return std::nullopt;
    slide.trace.step = *stop;
    return slide;
}

bool isTraceInView(const Slide& slide) {
    return slide.showsTrace() && (!slide.task || isAskedOnBoard(*slide.task));
}

} // namespace caniwin
