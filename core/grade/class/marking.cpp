#include "core/grade/class/marking.h"

#include "core/base/parallel.h"
#include "core/grade/class/class_table.h"
#include "core/grade/source/submission.h"
#include "core/io/text.h"
#include "core/solver/solve.h"

#include <QRegularExpression>

#include <mutex>
#include <utility>

namespace caniwin {

namespace {

GradeReport ungraded(const MapRange& range, Fault fault) {
    GradeReport report;
    report.range = range;
    report.planned = static_cast<std::size_t>(range.maxes.size()) *
                     static_cast<std::size_t>(range.totals.size());
    fault.cell = {range.maxes.first, range.totals.first};
    report.fault = std::move(fault);
    return report;
}

bool isUntouchedStarter(const GradeReport& report) {
    static const QRegularExpression toDo(
        "(?i)not\\W*(?:yet\\W*)?implemented|UnsupportedOperation|to\\W?do\\b|your code");
    return report.checked == 0 &&
           (report.hasFault(FaultKind::NotAnAnswer) ||
            (report.hasFault(FaultKind::Crash) && report.fault->errorOutput.contains(toDo)));
}

bool isRealAttempt(const GradeReport& report) {
    if (report.hasFault(FaultKind::DoesNotLoad))
        return report.fault->detail != lackOfSolution().detail &&
               !contentsOfSource(report.exhibits.sourcePath).isBlank;
    return !isUntouchedStarter(report) && !report.exhibits.givesOneAnswer;
}

Fault disagreement(std::span<const GradeReport> reports) {
    QStringList verdicts;
    for (const GradeReport& report : reports)
        verdicts.push_back(phrase(translate("Class", "%1 (%2)", "A file, and its mark"),
                                  report.file, markText(markOf(report))));
    return notGraded(
        phrase(translate("Class", "the files %1 get different verdicts: leave only the "
                                  "one that counts, and mark again"),
               listed(verdicts)));
}

GradeReport markOne(const HandIn& handIn, const GradeJob& job, const Monitor& monitor) {
    if (handIn.obstacle)
        return ungraded(job.range, *handIn.obstacle);
    std::vector<GradeReport> reports;
    for (const HandedFile& file : handIn.attempts) {
        reports.push_back(markFile({file, handIn.given, handIn.withheld}, job, monitor));
        if (reports.back().wasInterrupted)
            throw Cancelled();
    }
    if (std::ranges::any_of(reports, isRealAttempt)) {
        std::erase_if(reports, std::not_fn(isRealAttempt));
        if (std::ranges::adjacent_find(reports, std::not_equal_to(), markOf) != reports.end()) {
            GradeReport undecided = ungraded(job.range, disagreement(reports));
            undecided.wasConfined = job.rights == Rights::Confined;
            return undecided;
        }
    } else if (handIn.obstacleBehindStarter && std::ranges::any_of(reports, isUntouchedStarter)) {
        return ungraded(job.range, *handIn.obstacleBehindStarter);
    }
    // They all have one mark, so this only chooses whose feedback is given.
    GradeReport shown = std::ranges::max(reports, {}, [](const GradeReport& report) {
        return std::pair(report.hasRun(), report.checked - report.wrong.size());
    });
    QStringList others;
    for (const HandedFile& file : handIn.attempts)
        if (file.shownAs != shown.file)
            others.push_back(file.shownAs);
    if (!others.empty())
        shown.notes.prepend(phrase(translate("Class", "These also define canIWin, and either get "
                                                      "the same verdict or are starters: %1."),
                                   withCommas(others)));
    // In a flat class a helper has no row, though it could be a classmate's work under another
    // name.
    QStringList helpers;
    for (const HandedFile& file : handIn.given.files)
        if (handIn.sourceFiles == 0 && file.shownAs != shown.file)
            helpers.push_back(file.shownAs);
    if (!helpers.empty())
        shown.notes.prepend(phrase(translate("Class", "It was given these files beside it: %1."),
                                   withCommas(helpers)));
    if (handIn.given.isCutShort)
        shown.notes.prepend(phrase(
            translate("Class", "The folder is too large to search beyond its first %1 files."),
            grouped(limits::entriesOfAStudent)));
    if (handIn.sourceFiles > 1)
        shown.notes.prepend(phrase(
            translate("Class", "The folder has %n source files, and %1 was graded.",
                      "The folder has %n source file, and %1 was graded.", handIn.sourceFiles),
            shown.file.section('/', -1)));
    return shown;
}

GradeReport reportOn(const OwnFiles& files, const GradeJob& job, const Monitor& monitor) {
    try {
        return gradeSource(files, job, monitor);
    } catch (const LoadError& error) {
        GradeReport report = ungraded(job.range, error.fault);
        if (contentsOfSource(files.solution.path).solution != Contents::Solution::None)
            report.wasConfined = job.rights == Rights::Confined;
        return report;
    } catch (const MissingTool& error) {
        return ungraded(job.range, {FaultKind::MissingTool, error.need, error.toolOutput});
    } catch (const WriteError& error) {
        return ungraded(
            job.range, {FaultKind::NotGraded,
                        translate("Class", "the temporary folder is full, or cannot be written to: "
                                           "make room in it, and mark again"),
                        error.what()});
    } catch (const Error& error) {
        return ungraded(job.range,
                        {FaultKind::DoesNotLoad,
                         translate("Faults", "cannot be read", "Follows \"the solution\""),
                         error.what()});
    }
}

} // namespace

GradeReport markFile(const OwnFiles& files, const GradeJob& job, const Monitor& monitor) {
    GradeReport report = reportOn(files, job, monitor);
    for (const QString& name : files.withheld)
        if (report.fault && report.checked == 0 &&
            report.fault->errorOutput.contains(
                QRegularExpression("(?:module|file).*\\b" +
                                   QRegularExpression::escape(name.section('.', 0, 0)) + "\\b")))
            report = ungraded(job.range, borrowedSolution(files.solution.shownAs, name));
    report.file = files.solution.shownAs;
    report.exhibits.sourcePath = files.solution.path;
    if (report.fault && report.isGraded() && !files.withheld.isEmpty())
        report.notes.prepend(
            phrase(translate("Class", "It cannot use %1, which holds another solution."),
                   files.withheld.first()));
    return report;
}

GradeJob classJob() {
    GradeJob job;
    job.range = {{1, 12}, {0, 90}};
    job.afterCrash = AfterCrash::KeepGoing;
    job.coverage = Coverage::LargerGames;
    return job;
}

ClassReport markClass(std::span<const HandIn> handIns, const GradeJob& job, const Monitor& monitor,
                      const OnMarked& onMarked) {
    if (const auto reason = job.rights == Rights::Confined ? whyConfinementFails() : std::nullopt)
        throw InputError(*reason);
    // A range that is past a limit is the teacher's to mend, and no row's fault.
    GameMap truth({}, job.range);
    solveMap(truth, Layer::Outcome, job.solving, monitor.withoutProgress());

    std::vector<std::optional<GradeReport>> reports(handIns.size());
    std::atomic<std::size_t> next = 0;
    std::mutex mutex;
    double done = 0;
    const auto markAt = [&](std::size_t index) {
        double share = 0;
        const auto advanceTo = [&](double now) {
            const std::scoped_lock lock(mutex);
            done += now - std::exchange(share, now);
            monitor.report(done / static_cast<double>(handIns.size()));
        };
        GradeJob own = job;
        own.batchesAtOnce = 1;
        own.onProgress = [&](double now, const QString& /*note*/) {
            advanceTo(std::max(share, 0.9 * now));
        };
        GradeReport report = markOne(handIns[index], own, monitor.withoutProgress());
        advanceTo(1);
        const std::scoped_lock lock(mutex);
        if (onMarked)
            onMarked(index, report);
        reports[index] = std::move(report);
    };
    try {
        runOnThreads(std::clamp(static_cast<int>(handIns.size()), 1, job.solving.threadCount()),
                     [&](int /*thread*/) {
                         for (std::size_t index = next++;
                              index < handIns.size() && !monitor.isCancelled(); index = next++)
                             markAt(index);
                     });
    } catch (const Cancelled&) {
        // What was finished still counts.
    }

    ClassReport marked;
    for (std::size_t index = 0; index < handIns.size(); ++index)
        if (reports[index])
            marked.push_back({handIns[index].student, *std::move(reports[index])});
    return marked;
}

} // namespace caniwin
