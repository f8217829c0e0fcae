#include "ui/activities/presentation.h"

#include "core/lesson/presses.h"

#include <QSettings>

#include <cmath>

namespace caniwin {

namespace {

constexpr auto typeStepsKey = "window/presentingTypeSteps";
constexpr auto studiedSlideKey = "lessons/studiedSlide";
constexpr Range anyTypeSteps{-5, 5};

} // namespace

void Presentation::start() {
    if (isOn())
        return;
    document_.finishTyping();
    deck_ = slides_.deck();
    index_ = slides_.current();
    begin();
}

void Presentation::study(Deck lesson) {
    stop();
    deck_ = std::move(lesson);
    index_ =
        std::min<std::size_t>(QSettings().value(studiedSlideKey).toUInt(), deck_.slides.size() - 1);
    isStudy_ = true;
    begin();
}

void Presentation::begin() {
    typeSteps_ = anyTypeSteps.clamp(QSettings().value(typeStepsKey).toInt());
    loan_ = document_.lend(
        {.showsControls = false, .asksTask = true, .onReturn = [this] { finish(); }});
    showSlide(index_);
}

void Presentation::finish() {
    ahead_.cancel();
    isBlank_ = false;
    if (!std::exchange(isStudy_, false))
        slides_.select(index_);
    emit changed();
}

void Presentation::showSlide(std::size_t index) {
    index_ = index;
    if (isStudy_)
        QSettings().setValue(studiedSlideKey, qulonglong{index});
    isBlank_ = false;
    loan_.show(firstStateOf(deck_.slides.at(index)));
    // There is no button to resume a computer whose turn it is. But a task is about this very
    // position, and seats the players itself once it is worked out.
    if (!document_.game().canRedo() && !document_.task())
        document_.game().setPaused(false);
    if (index + 1 < deck_.slides.size())
        solveAhead(deck_.slides[index + 1]);
    emit changed();
}

void Presentation::nextSlide() {
    if (index_ + 1 < deck_.slides.size())
        showSlide(index_ + 1);
}

void Presentation::previousSlide() {
    if (index_ > 0)
        showSlide(index_ - 1);
}

void Presentation::solveAhead(const Slide& slide) {
    SolveOptions options = document_.solveOptions();
    // What does not fit beside the slide on show is solved when its turn comes.
    options.memory = options.memoryBudget() / 4;
    ahead_.start([this, slide, options](const Worker::Context& context) {
        context.deliver([this, solution = Solution::solve(slide.rules, {}, Detail::Picks, options,
                                                          context.monitor)] {
            document_.game().keepReady(solution);
        });
        context.deliver([this, map = Solved::onDemand(slide, options, context.monitor).map()] {
            document_.map().keepReady(*map);
        });
    });
}

Presentation::Press Presentation::nextPress() const {
    if (isBlank_)
        return Press::Unblank;
    if (stateAfterPress(document_.slide()))
        return document_.areAnswersHidden() ? Press::Reveal : Press::StepTrace;
    return index_ + 1 < deck_.slides.size() ? Press::NextSlide : Press::Nothing;
}

bool Presentation::revealsFromStart() const {
    return document_.layout() == Layout::Board && document_.game().isFinished();
}

std::optional<Slide> Presentation::nextState() const {
    switch (nextPress()) {
    case Press::Unblank:
        return document_.slide();
    case Press::Reveal:
        if (const Slide first = firstStateOf(deck_.slides[index_]);
            revealsFromStart() || first.task)
            return first.answers.areHidden ? stateAfterPress(first) : first;
        [[fallthrough]];
    case Press::StepTrace:
        return stateAfterPress(document_.slide());
    case Press::NextSlide:
        return firstStateOf(deck_.slides[index_ + 1]);
    case Press::Nothing:
        break;
    }
    return std::nullopt;
}

void Presentation::forward() {
    switch (nextPress()) {
    case Press::Unblank:
        setBlank(false);
        break;
    case Press::Reveal:
        if (revealsFromStart())
            reset();
        document_.setAnswersHidden(false);
        break;
    case Press::StepTrace:
        document_.setTrace(&TraceState::step, nextState()->trace.step);
        break;
    case Press::NextSlide:
        nextSlide();
        break;
    case Press::Nothing:
        break;
    }
}

void Presentation::back() {
    const Slide first = firstStateOf(deck_.slides[index_]);
    const TraceState& trace = document_.trace();
    if (isBlank_) {
        setBlank(false);
    } else if (isTraceInView(document_.slide()) && !trace.stops.empty() &&
               trace.step > first.trace.step) {
        const auto next = trace.stops.lower_bound(trace.step);
        document_.setTrace(&TraceState::step, next == trace.stops.begin()
                                                  ? first.trace.step
                                                  : std::max(*std::prev(next), first.trace.step));
    } else if (first.answers.areHidden && !document_.areAnswersHidden()) {
        reset();
    } else {
        previousSlide();
    }
}

void Presentation::setBlank(bool isBlank) {
    isBlank_ = isBlank && !isStudy_;
    emit changed();
}

void Presentation::setTypeSteps(int steps) {
    typeSteps_ = anyTypeSteps.clamp(steps);
    QSettings().setValue(typeStepsKey, typeSteps_);
    emit changed();
}

double Presentation::typeScale() const {
    return std::pow(1.1, typeSteps_);
}

} // namespace caniwin
