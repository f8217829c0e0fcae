#include "core/grade/class/marking.h"
#include "core/grade/source/source_file.h"
#include "core/io/files.h"

#include <QTemporaryDir>

#include <benchmark/benchmark.h>

#if defined(Q_OS_UNIX)
#include <sys/resource.h>
#endif

namespace caniwin {

namespace {

/// As most are written: a cached recursion over a mask.
constexpr auto correctPython = R"(class Solution:
    def canIWin(self, top: int, total: int) -> bool:
        @cache
        def wins(used: int, need: int) -> bool:
            return any(pick >= need or not wins(used | 1 << pick, need - pick)
                       for pick in range(1, top + 1) if not used >> pick & 1)
        return total <= top * (top + 1) // 2 and wins(0, total)
)";

double childrenCpuSeconds() {
#if defined(Q_OS_UNIX)
    rusage usage{};
    getrusage(RUSAGE_CHILDREN, &usage);
    return static_cast<double>(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           static_cast<double>(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
#else
    return 0;
#endif
}

/// The arguments are the numbers of threads and of students.
void markingAClass(benchmark::State& state) {
    const std::int64_t studentsInClass = state.range(1);
    const QTemporaryDir folder;
    for (int student = 1; student <= studentsInClass; ++student)
        saveFile(folder.filePath(QString("student-%1.py").arg(student)), correctPython);
    GradeJob job = classJob();
    job.solving.threads = static_cast<int>(state.range(0));
    const double cpuBefore = childrenCpuSeconds();
    for ([[maybe_unused]] auto _ : state) {
        const ClassReport marked = markClass(findHomework({folder.path()}).handIns, job);
        if (std::ranges::count(marked, true, [](const MarkedSolution& each) {
                return each.report.passes();
            }) != studentsInClass)
            state.SkipWithError("a correct solution did not pass");
    }
    state.counters["solutions_cpu_s"] = childrenCpuSeconds() - cpuBefore;
}

/// As Check my solution does, up to its verdict. The first slip makes the search cheap, and the
/// second leaves it whole.
void checkingAWrongSolution(benchmark::State& state) {
    const QTemporaryDir folder;
    QByteArray wrong = correctPython;
    state.range(0) == 0 ? wrong.replace("any(", "all(") : wrong.replace(">= need", "> need");
    saveFile(folder.filePath("mine.py"), wrong);
    GradeJob job = classJob();
    job.coverage = Coverage::Range;
    job.batchesAtOnce = usualBatchesAtOnce(job.solving);
    for ([[maybe_unused]] auto _ : state)
        if (!markFile(ownFilesOf(folder.filePath("mine.py")), job).wrongCall)
            state.SkipWithError("no call was found");
}

/// Each keys its memo by what is still needed.
const std::array<std::pair<QString, QByteArray>, 2> compiledSlips{
    {{"a.cpp", R"(class Solution {
    map<int, bool> seen;
    bool wins(int top, int used, int need) {
        if (seen.count(need)) return seen[need];
        for (int n = top; n > 0; n--)
            if (!(used >> n & 1) && (n >= need || !wins(top, used | 1 << n, need - n)))
                return seen[need] = true;
        return seen[need] = false;
    }
public:
    bool canIWin(int top, int total) { return total <= top * (top + 1) / 2 && wins(top, 0, total); }
};)"},
     {"Solution.java", R"(class Solution {
    Boolean[] seen = new Boolean[301];
    boolean wins(int top, int used, int need) {
        if (seen[need] != null) return seen[need];
        for (int n = top; n > 0; n--)
            if ((used >> n & 1) == 0 && (n >= need || !wins(top, used | 1 << n, need - n)))
                return seen[need] = true;
        return seen[need] = false;
    }
    boolean canIWin(int top, int total) { return total <= top * (top + 1) / 2 && wins(top, 0, total); }
})"}}};

Seconds timeOf(const std::function<void()>& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::steady_clock::now() - start;
}

/// Beside compiling the same file and grading it as a program, whose calls cannot be recorded.
void findingACompiledCall(benchmark::State& state) {
    const auto& [name, code] = compiledSlips.at(static_cast<std::size_t>(state.range(0)));
    const QTemporaryDir folder;
    saveFile(folder.filePath(name), code);
    const OwnFiles files = ownFilesOf(folder.filePath(name));
    GradeJob job = classJob();
    job.coverage = Coverage::Range;
    job.batchesAtOnce = usualBatchesAtOnce(job.solving);
    Seconds gradingAlone{0};
    Seconds withTheCall{0};
    for ([[maybe_unused]] auto _ : state) {
        gradingAlone += timeOf([&] {
            const WrappedSource source(files);
            job.program = source.program();
            gradeProgram(job);
        });
        const Seconds taken = timeOf([&] {
            if (!gradeSource(files, job).wrongCall)
                state.SkipWithError("no call was found");
        });
        state.SetIterationTime(taken.count());
        withTheCall += taken;
    }
    state.SetLabel(name.toStdString());
    state.counters["times_grading_alone"] = withTheCall / gradingAlone;
}

BENCHMARK(findingACompiledCall)
    ->Arg(0)
    ->Arg(1)
    ->Iterations(3)
    ->UseManualTime()
    ->Unit(benchmark::kSecond);

BENCHMARK(checkingAWrongSolution)
    ->Arg(0)
    ->Arg(1)
    ->Iterations(3)
    ->UseRealTime()
    ->Unit(benchmark::kSecond);

BENCHMARK(markingAClass)
    ->Args({2, 30})
    ->Args({2, 300})
    ->Iterations(1)
    ->Repetitions(1)
    ->UseRealTime()
    ->MeasureProcessCPUTime()
    ->Unit(benchmark::kSecond);

} // namespace

} // namespace caniwin
