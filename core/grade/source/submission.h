#pragma once

#include "core/grade/source/tool.h"

namespace caniwin {

/// A solution in its temporary folder, beside its language's driver.
struct Submission {
    const Language& language;
    /// Where it came from, for messages.
    QString path;
    /// The name of the copy that the driver loads.
    QString copy;
    /// For running it.
    Confinement confinement;
    Tool tool;

    QString pathOf(const QString& name) const { return confinement.folder + '/' + name; }
    /// The folder of its copy among the student's files.
    QString home() const { return pathOf(confinement.workingFolder); }

    /// Puts a file of resources/drivers in the folder.
    void addDriverFile(const QString& name) const;

    /// For building, which needs no less than the usual cap.
    Confinement roomy(Forks forks) const;
    ProgramRun runTool(const QStringList& arguments, Forks forks, Seconds timeLimit,
                       const Monitor& monitor) const;
    /// Throws a LoadError if there is none.
    const Candidate& choose(std::span<const Candidate> candidates) const;
};

/// For a file with no solution in it.
Fault lackOfSolution();

} // namespace caniwin
