#include "core/grade/source/source_file.h"

#include "core/grade/batch.h"
#include "core/grade/source/listing.h"
#include "core/grade/source/submission.h"
#include "core/io/files.h"

#include <QDir>

namespace caniwin {

namespace {

/// A file with no solution may be anything, such as the teacher's own script, so it is never run.
void requireSolution(const OwnFiles& files) {
    if (contentsOfSource(files.solution.path).solution != Contents::Solution::None)
        return;
    Fault fault = lackOfSolution();
    if (!files.withheld.isEmpty())
        fault.detail = phrase(
            translate("Faults", "has no solution of its own, and uses that of %1: check that file",
                      "Follows \"the solution\""),
            files.withheld.first());
    throw LoadError(files.solution.path, fault);
}

Confinement confinementIn(const QString& folder, const OwnFiles& files, const Tool& tool) {
    Confinement confinement{
        .folder = folder,
        .readable = tool.readable + files.given.packages,
        .variables = tool.variables,
        .workingFolder =
            (Confinement::ownFolder + ('/' + files.solution.name())).section('/', 0, -2)};
    if (!files.given.packages.isEmpty())
        confinement.variables.insert("NODE_PATH", files.given.packages.join(QDir::listSeparator()));
    return confinement;
}

} // namespace

WrappedSource::WrappedSource(const OwnFiles& files, Rights rights, const Monitor& monitor,
                             std::uint64_t memoryCap)
    : path_(files.solution.path) {
    const Language* language = languageOf(path_);
    const QString text = sourceText(path_);
    requireSolution(files);
    if (!folder_.isValid())
        throw WriteError(phrase(translate("Grading", "cannot make a temporary folder: %1"),
                                folder_.errorString()));
    const QString folder = QDir(folder_.path()).canonicalPath();
    const Tool tool = toolFor(*language, folder, monitor);
    Submission submission{*language, path_, "caniwin_submission." + language->suffixes.first(),
                          confinementIn(folder, files, tool), tool};
    submission.confinement.rights = rights;
    submission.confinement.memoryCap = memoryCap;
    QDir().mkpath(submission.home());
    files.copyInto(submission.pathOf(Confinement::ownFolder));
    saveFile(folder_.filePath(submission.copy), text.toUtf8());
    submission.addDriverFile(language->driver);
    runnable_ = language->prepare(submission, monitor);
}

Program WrappedSource::recorder(const Monitor& monitor) const {
    const std::scoped_lock lock(building_);
    if (!recorder_)
        recorder_ = runnable_.buildRecorder(monitor);
    return *recorder_;
}

CrashSite WrappedSource::siteOfCrash(Cell cell, const Monitor& monitor) const {
    const std::scoped_lock lock(building_);
    try {
        return runnable_.locateCrash ? runnable_.locateCrash(cell, monitor) : CrashSite();
    } catch (const Error&) {
        // The verdict stands without it.
        return {};
    }
}

QString WrappedSource::printedIn(Cell cell, const Monitor& monitor) const {
    constexpr qsizetype mostLines = 200;
    constexpr qsizetype mostBytes = 20'000;
    Program printing = runnable_.program;
    printing.confinement->variables.insert("CANIWIN_PRINTS", "1");
    const QByteArray all =
        runProgram(printing, judgeFormat({&cell, 1}), Seconds(1), monitor).errors;
    const QStringList lines = printableLines(all.left(mostBytes));
    const bool isCut = all.size() > mostBytes || lines.size() > mostLines;
    return lines.mid(0, mostLines).join('\n') + (isCut ? "\n…" : "");
}

} // namespace caniwin
