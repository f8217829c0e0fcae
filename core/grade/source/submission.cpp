#include "core/grade/source/submission.h"

#include "core/base/limits.h"
#include "core/grade/source/driver_line.h"
#include "core/io/files.h"

#include <cerrno>

namespace caniwin {

void Submission::addDriverFile(const QString& name) const {
    saveFile(pathOf(name),
             readFile(":/drivers/" + name, limits::sourceFileBytes,
                      translate("Grading", "a driver", "The kind of file that is too large")));
}

Confinement Submission::roomy(Forks forks) const {
    Confinement building = confinement;
    building.memoryCap = std::max(confinement.memoryCap, limits::solutionMemory);
    building.forks = forks;
    building.workingFolder = ".";
    return building;
}

ProgramRun Submission::runTool(const QStringList& arguments, Forks forks, Seconds timeLimit,
                               const Monitor& monitor) const {
    ProgramRun run = runProgram({tool.path, tool.arguments + arguments, roomy(forks)}, "0\n",
                                timeLimit, monitor);
    // A tool that finds the disk full clears up after itself, so only its words tell.
    const QString said = QString::fromUtf8(run.output) + (run.firstErrors + run.lastErrors);
    if (!run.succeeded() &&
        (said.contains(qt_error_string(ENOSPC)) || said.contains("No space left on device") ||
         said.contains("Disk quota exceeded")))
        failForTemporaryFolder();
    return run;
}

Fault lackOfSolution() {
    return {FaultKind::DoesNotLoad,
            translate("Faults",
                      "has no class Solution with a method canIWin, nor any "
                      "other canIWin that takes two numbers",
                      "Follows \"the solution\"")};
}

const Candidate& Submission::choose(std::span<const Candidate> candidates) const {
    if (candidates.empty())
        throw LoadError(path, lackOfSolution());
    return chosenAmong(candidates);
}

Runnable prepareThroughDriver(const Submission& submission, const Monitor& monitor) {
    // The rest of the cap is for the runtime itself.
    const QString heap = QString::number((submission.confinement.memoryCap >> 20) / 2);
    const auto withFiles = [&](QStringList arguments) {
        return arguments.replaceInStrings("{heap}", heap)
                   .replaceInStrings("{folder}", submission.confinement.folder) +
               QStringList{submission.pathOf(submission.copy), submission.home()};
    };
    const ProgramRun run = submission.runTool(withFiles(submission.language.toList), Forks::Refused,
                                              timeToLoad, monitor);
    Runnable runnable{{submission.tool.path, {}, submission.confinement, Dialect::Driver}, {}};
    bool isReady = false;
    for (const DriverLine& line : DriverLine::allIn(run.output)) {
        if (line.is(u"ready"))
            isReady = true;
        else if (line.is(u"found"))
            runnable.candidates.push_back({line.field(1), line.field(2), line.field(3)});
        else if (const auto failure = line.failure(submission.confinement); !failure)
            continue;
        else if (failure->kind == FaultKind::MissingTool)
            throw MissingTool(failure->detail);
        else
            throw LoadError(submission.path, *failure);
    }
    if (!isReady)
        throw brokenTool(submission.language, submission.tool.path, run);
    if (!run.succeeded())
        throw LoadError(submission.path,
                        {FaultKind::DoesNotLoad, run.howItEnded(), run.lastErrors});
    keepBestNamed(runnable.candidates);
    const Candidate& chosen = submission.choose(runnable.candidates);
    runnable.program.arguments =
        withFiles(submission.language.toAnswer) + QStringList{chosen.owner, chosen.name};
    return runnable;
}

Runnable preparePython(const Submission& submission, const Monitor& monitor) {
    Runnable runnable = prepareThroughDriver(submission, monitor);
    runnable.buildRecorder = [program = runnable.program](const Monitor&) { return program; };
    return runnable;
}

Runnable prepareJava(const Submission& submission, const Monitor& monitor) {
    Runnable runnable = prepareThroughDriver(submission, monitor);
    runnable.buildRecorder = [submission, program = runnable.program](const Monitor& watching) {
        QStringList arguments = submission.language.toList;
        arguments.last() = "CaniwinRewriter.java";
        submission.addDriverFile(arguments.last());
        submission.addDriverFile("CaniwinCall.java");
        const ProgramRun run = submission.runTool(arguments, Forks::Refused, timeToLoad, watching);
        if (!run.succeeded())
            throw InputError(run.firstErrors);
        return program;
    };
    return runnable;
}

} // namespace caniwin
