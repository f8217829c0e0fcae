#include "app/cli/console.h"
#include "app/cli/drawing.h"
#include "app/cli/grade_class.h"
#include "app/cli/shared_options.h"
#include "core/grade/class/marking.h"
#include "core/grade/grader.h"
#include "core/grade/report_file.h"
#include "core/grade/report_text.h"
#include "core/grade/source/languages.h"
#include "core/io/parse.h"
#include "ui/publish/feedback/feedback_figure.h"

#include <cmath>

namespace caniwin::cli {
namespace {

/// It names a row and a file, so it is never translated.
constexpr auto unnamedSolution = "solution";

MapRange gradedRangeFrom(const Arguments& arguments, MapRange range = {}) {
    if (arguments.has("--max"))
        range.maxes = parseRange(arguments["--max"], parseMax);
    if (arguments.has("--total"))
        range.totals = parseRange(arguments["--total"], parseTotal);
    return range;
}

std::optional<Seconds> timeLimitFrom(const Arguments& arguments, const QString& option) {
    if (!arguments.has(option))
        return std::nullopt;
    const double seconds = arguments[option].toDouble();
    if (!std::isfinite(seconds) || seconds <= 0)
        throw InputError(phrase("%1 must be a number of seconds above 0, not %2", option,
                                excerpt(arguments[option])));
    return Seconds(seconds);
}

GradeReport gradeAnswersFile(const Arguments& arguments) {
    const MapRange range = gradedRangeFrom(arguments, {anyMax, anyTotal});
    const SolveOptions options = solveOptionsFrom(arguments);
    std::vector<Case> cases = casesIn(arguments.path("--answers"), AnswerNeed::Required);
    std::erase_if(cases, [&range](const Case& each) { return !range.contains(each.cell); });
    if (cases.empty())
        throw InputError("none of the cases is within --max and --total");
    return gradeAnswers(cases, options, ProgressBar().monitor());
}

GradeJob jobFrom(const Arguments& arguments, GradeJob job) {
    job.range = gradedRangeFrom(arguments, job.range);
    job.timeLimit = timeLimitFrom(arguments, "--time-limit");
    job.memoTimeLimit = timeLimitFrom(arguments, "--memo-time-limit").value_or(job.memoTimeLimit);
    job.solving = solveOptionsFrom(arguments);
    if (arguments.has("--keep-going"))
        job.afterCrash = AfterCrash::KeepGoing;
    if (arguments.has("--max") || arguments.has("--total"))
        job.coverage = std::min(job.coverage, Coverage::Memo);
    if (arguments.has("--check-memo"))
        job.coverage = std::max(job.coverage, Coverage::Memo);
    if (arguments.has("--unconfined"))
        job.rights = Rights::Users;
    if (arguments.has("--memory-cap"))
        job.memoryCap = parseByteSize(arguments["--memory-cap"], "--memory-cap");
    if (job.memoryCap < limits::leastSolutionMemory)
        throw InputError(
            phrase("--memory-cap must be at least %1", byteSize(limits::leastSolutionMemory)));
    checkRange({}, job.range);
    return job;
}

OwnFiles namedFiles(const QString& path) {
    try {
        return ownFilesOf(path);
    } catch (const InputError& error) {
        if (languageOf(path) != nullptr || isArchive(path))
            throw;
        throw InputError(concat(error.what(),
                                "; put a command after --, and a file of answers after --answers"));
    }
}

GradeReport gradeByRunning(const Arguments& arguments) {
    ProgressBar bar;
    GradeJob job = jobFrom(arguments, {});
    job.onProgress = [&bar](double share, const QString& note) { bar.show(share, note); };
    job.onFirstWrong = [&bar](const GradeReport& report) {
        bar.clear();
        tell(paragraph({firstWrongSentence(report),
                        translate("Grading", "Grading goes on; Ctrl-C reports on it so far.")}));
    };

    const InterruptGuard guard;
    if (!arguments.trailing) {
        const OwnFiles files = namedFiles(arguments.path("FILE..."));
        if (const auto reason =
                job.rights == Rights::Confined ? whyConfinementFails() : std::nullopt) {
            const QString result = translate("Grading", "This one runs with your own rights.");
            tell(phrase("warning: %1", paragraph({*reason, result})));
            job.rights = Rights::Users;
        }
        job.batchesAtOnce = usualBatchesAtOnce(job.solving);
        GradeReport report = gradeSource(files, job, bar.monitor());
        report.file = files.solution.shownAs;
        return report;
    }
    for (const QByteArray& word : *arguments.trailing) {
        if (!QByteArrayView(word).isValidUtf8())
            throw InputError(
                phrase("cannot pass %1 to a command, as it is not UTF-8", excerpt(word)));
        job.program.arguments << word;
    }
    job.program.path = job.program.arguments.takeFirst();
    return gradeProgram(job, bar.monitor());
}

ExitCode runGrade(const Arguments& arguments) {
    const std::array sources{arguments.has("FILE..."), arguments.has("--answers"),
                             arguments.trailing.has_value()};
    if (std::ranges::count(sources, true) != 1 ||
        (arguments.trailing && arguments.trailing->empty()))
        throw InputError(
            "give one thing to grade: source files, a folder, --answers FILE or -- COMMAND...");
    QStringList paths;
    for (const QByteArray& word : arguments.all("FILE..."))
        paths << pathFromSystem(word);
    if (paths.size() > 1 || (paths.size() == 1 && isFolder(paths.first())))
        return gradeClass(paths, jobFrom(arguments, classJob()), arguments);
    if (arguments.has("--answers") && arguments.has("--check-memo"))
        throw InputError("--check-memo needs a solution to run, and --answers runs none");
    const ClassOutputs classOutputs(arguments);
    std::optional<FigureOutput> output;
    if (arguments.has("--output"))
        output.emplace(arguments);

    const GradeReport report =
        arguments.has("--answers") ? gradeAnswersFile(arguments) : gradeByRunning(arguments);
    // Whatever could be refused comes before anything is printed.
    std::optional<MapFigure> figure;
    if (output && !report.wasInterrupted)
        figure.emplace(mapOfReport(report, report.wrongCells(), solveOptionsFrom(arguments),
                                   ProgressBar().monitor()));
    const QString text = arguments.has("--json") ? reportJson(report) : reportText(report);
    if (report.wasInterrupted) {
        print(text);
        return ExitCode::Interrupted;
    }
    classOutputs.printAndSave(text, {{{paths.isEmpty() ? unnamedSolution : report.file}, report}});
    if (figure) {
        output->page().title = output->page().title.value_or(reportTitle(report));
        output->save(*figure);
    }
    return report.passes() ? ExitCode::Success : ExitCode::Failure;
}

} // namespace

Command gradeCommand() {
    const Options options{
        {"FILE...", "",
         phrase("Source files (%1), or a class's folder; or give -- COMMAND...", sourceSuffixes())},
        {"--answers", "FILE", "Check a file of max,total,answer, and run nothing"},
        {"--max", "A..B",
         "The rows to check (default: 1..20; for a class, 1..12 and some larger games)"},
        {"--total", "A..B", "The columns to check (default: 0..300, or 0..90 for a class)"},
        {"--time-limit", "SECONDS",
         "Processor time for each batch of 50 (default: from 10, to 610 at max 20)"},
        {"--keep-going", "", "After a crash, go on with the next case (always, for a class)"},
        {"--check-memo", "", "Also try large games that need a memo (always, for a class)"},
        {"--memo-time-limit", "SECONDS", "For all of those games (default: 9)"},
        {"--memory-cap", "SIZE",
         phrase("What a source file may use as it runs (default: %1)",
                byteSize(limits::solutionMemory))},
        {"--unconfined", "", "Run source files with your own rights"},
        {"--csv", "FILE", "Write a row for each solution"},
        {"--excel", "", "Start that file with the mark that Excel needs to show accents"},
        {"--feedback", "FOLDER", "Write a page for each solution, as NAME.pdf"},
        {"--json", "", "Print the report as JSON, which the window can open"}};
    return {"grade",
            "Find where a solution is wrong, or mark a class",
            options + resourceOptions() + pageOptions(),
            runGrade,
            {},
            Trailing::Command};
}

} // namespace caniwin::cli
