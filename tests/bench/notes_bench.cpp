#include "ui/publish/lesson/handout.h"
#include "ui/publish/web/web_page.h"

#include <benchmark/benchmark.h>

namespace caniwin::bench {
namespace {

struct NotesShape {
    QString opening;
    QString repeated;

    Slide slideOf(std::int64_t kilobytes) const {
        Slide slide;
        slide.markup = Markup::Markdown;
        slide.layout = Layout::Board;
        slide.notes = opening + repeated.repeated(kilobytes * 1'000 / repeated.size());
        return slide;
    }
};

/// As slides, as a handout and as a web page. The argument is the kilobytes of notes.
void exportingNotes(benchmark::State& state, const NotesShape& shape) {
    const LessonExport lesson{{{}, {shape.slideOf(state.range(0))}}};
    for ([[maybe_unused]] auto _ : state)
        benchmark::DoNotOptimize(slidePages(lesson).pdf() + handoutPages(lesson).pdf() +
                                 webPage(lesson));
}

/// What the window does when typing pauses.
void checkingNotes(benchmark::State& state, const NotesShape& shape) {
    const Slide slide = shape.slideOf(state.range(0));
    for ([[maybe_unused]] auto _ : state)
        benchmark::DoNotOptimize(warningsAboutWords(slide));
}

void atBothSizes(benchmark::internal::Benchmark* work) {
    work->Arg(10)->Arg(100)->Iterations(2)->Unit(benchmark::kMillisecond);
}

const NotesShape styledWords{{}, "a *memo* keeps **each** `mask` "};
BENCHMARK_CAPTURE(exportingNotes, paragraph, styledWords)->Apply(atBothSizes);
BENCHMARK_CAPTURE(exportingNotes, list, {{}, "1. pick a number\n"})->Apply(atBothSizes);
BENCHMARK_CAPTURE(exportingNotes, table, {"|max|total|\n|---|---|\n", "|ten|eleven|\n"})
    ->Apply(atBothSizes);
BENCHMARK_CAPTURE(checkingNotes, paragraph, styledWords)->Apply(atBothSizes);

} // namespace
} // namespace caniwin::bench
