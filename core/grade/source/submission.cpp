#include "core/grade/source/submission.h"

#include "core/base/limits.h"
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

} // namespace caniwin
