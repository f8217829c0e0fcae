#include "core/cases/cases.h"
#include "tests/bench/peak_memory.h"

#include <benchmark/benchmark.h>

namespace caniwin {
namespace {

/// `row` has %1 for the max and %2 for the total.
void readingCases(benchmark::State& state, const char* head, const QString& row, const char* tail) {
    QByteArray text = head;
    for (int index = 0; index < state.range(0); ++index)
        text += row.arg(1 + index % 20).arg(index % 301).toUtf8();
    text += tail;
    const bench::PeakMemory memory(state);
    for ([[maybe_unused]] auto _ : state)
        benchmark::DoNotOptimize(readCaseFile(text).cases);
    state.SetItemsProcessed(state.iterations() * state.range(0));
}

void atTwoSizes(benchmark::internal::Benchmark* reading) {
    reading->Arg(10'000)->Arg(100'000)->Unit(benchmark::kMillisecond);
}

BENCHMARK_CAPTURE(readingCases, pairs, "", "%1 %2\n", "")->Apply(atTwoSizes);
BENCHMARK_CAPTURE(readingCases, csv, "max,total,note\n", "%1,%2,\"a, b\"\n", "")->Apply(atTwoSizes);
BENCHMARK_CAPTURE(readingCases, json, "[", R"({"max": %1, "total": %2},)", "[4, 6]]")
    ->Apply(atTwoSizes);
BENCHMARK_CAPTURE(readingCases, calls, "", "assert s.canIWin(%1, %2)\n", "")->Apply(atTwoSizes);

} // namespace
} // namespace caniwin
