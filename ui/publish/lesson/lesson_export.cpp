#include "ui/publish/lesson/lesson_export.h"

#include "core/analysis/trace/narration.h"
#include "core/lesson/presses.h"
#include "core/lesson/slide_task.h"
#include "ui/figures/drawing/text.h"

namespace caniwin {

Pages slidePages(const LessonExport& lesson) {
    checkPage(lesson.page);
    requireFonts();
    const std::vector<Slide>& slides = lesson.deck.slides;
    std::vector<std::pair<std::size_t, Slide>> states;
    for (std::size_t index = 0; index < slides.size(); ++index) {
        states.emplace_back(index, firstStateOf(slides[index]));
        for (std::optional<Slide> state = states.back().second;
             lesson.hasEveryPress && (state = stateAfterPress(*state));)
            // With every answer kept back, a reveal shows nothing new.
            if (!lesson.page.answers.areHidden || state->trace != states.back().second.trace)
                states.emplace_back(index, *state);
    }
    const auto draw = [&lesson, states](QPainter& painter, std::size_t number) {
        const auto& [index, state] = states.at(number);
        const auto figure = lesson.figureOf(index, state);
        Page page = lesson.page;
        if (page.answers == Answers())
            page.answers = state.answers;
        const FittedPage fitted = fittedTo(*figure, page);
        lesson.warnOf(index, warningsAbout(*figure, fitted, FileFormat::Pdf));
        drawPage(painter, *figure, fitted);
    };
    Pages pages{lesson.title(), lesson.page.pixels(), lesson.page.dpi, states.size(), draw};
    for (const Slide& slide : lesson.deck.slides) {
        pages.typed += slide.title.left(400) + slide.shownNotes().left(4'000) +
                       slide.figure.notation.allWords();
        for (const Label& label : slide.labels)
            pages.typed += label.text;
    }
    return pages;
}

std::shared_ptr<const SlideFigure> LessonExport::figureOf(std::size_t index,
                                                          const std::optional<Slide>& state) const {
    const Slide slide = state ? *state : firstStateOf(deck.slides.at(index));
    return figureOf(index, slide, Solved::onDemand(slide, options, page.monitor));
}

std::shared_ptr<const SlideFigure> LessonExport::figureOf(std::size_t index, Slide slide,
                                                          Solved solved,
                                                          const Exercise* workedOut) const {
    std::shared_ptr<SlideFigure> figure;
    std::shared_ptr<const Exercise> task;
    try {
        if (slide.task)
            task = std::make_shared<const Exercise>(
                workedOut != nullptr
                    ? *workedOut
                    : taskOf(slide, index + 1, options, page.monitor, solved.solutionFor));
        // Recorded here, where one that is too large can still give way.
        TracePtr trace;
        if (isTraceInView(slide) && slide.rules.isOrdinary()) {
            trace = solved.trace(
                TextbookRun::of(slide.rules, slide.trace.engine, slide.trace.order), page.monitor);
            solved.trace = [trace](const auto&... /*asked*/) { return trace; };
        }
        if (slide.tab == Tab::Algorithms && slide.trace.isCompared && !slide.trace.versus &&
            solved.growth.empty() && slide.rules.isOrdinary() &&
            std::ranges::any_of(kinds, [](const FigureKind& kind) { return kind.id == "work"; }))
            measureGrowth(
                {cellOf(slide.rules), slide.trace.order},
                [&solved](const std::vector<WorkSample>& more) {
                    solved.growth.insert(solved.growth.end(), more.begin(), more.end());
                },
                page.monitor);
        figure = std::make_shared<SlideFigure>(slide, solved, kinds, task);
        // On paper, to tell one page of a trace from the next.
        if (QString& foot = figure->text().foot; trace)
            foot += (foot.isEmpty() ? "" : "  ·  ") + stepNumber({trace, slide.trace.step});
        if (figure->lacksTab())
            warn(phrase(
                translate(
                    "Lesson",
                    "the %1 tab of slide %2 cannot be drawn here, so the board stands in for it"),
                nameOf(slide.tab), index + 1));
    } catch (const LimitError& error) {
        warn(phrase(translate("Lesson", "slide %1 shows only its board, with no answers: %2"),
                    index + 1, error.what()));
        slide.layout = Layout::Board;
        figure = std::make_shared<SlideFigure>(
            slide, Solved{{}, [](const Position& /*position*/) { return nullptr; }, {}}, kinds,
            task);
    }
    figure->text().family = page.fontFamily;
    figure->text().setPlace(index, deck.slides.size());
    return figure;
}

void LessonExport::warnOf(std::size_t index, const QStringList& warnings) const {
    for (const QString& warning : warnings)
        warn(phrase(translate("Lesson", "on slide %1, %2"), index + 1, warning));
}

Page LessonExport::pageOf(const Slide& slide) const {
    Page shown = page;
    if (shown.answers == Answers())
        shown.answers = slide.answers;
    if (slide.task && !shown.answers.areHidden)
        shown.answers = {true, {}, {}};
    return shown;
}

} // namespace caniwin
