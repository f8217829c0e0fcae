#pragma once

#include "core/base/limits.h"
#include "core/grade/source/languages.h"
#include "core/grade/source/own_files.h"

#include <QTemporaryDir>

#include <mutex>

namespace caniwin {

/// A student's source file, made into a program that reads the judge format. It runs in a temporary
/// folder of its own, among copies of its files, and what it prints is thrown away.
class WrappedSource {
public:
    /// Compiles or loads it once. Throws an InputError, with the tool's own message, if that fails:
    /// a LoadError or a MissingTool where it is one of those.
    explicit WrappedSource(const OwnFiles& files, Rights rights = Rights::Confined,
                           const Monitor& monitor = {},
                           std::uint64_t memoryCap = limits::solutionMemory);

    /// It can be run for as long as this lives.
    const Program& program() const { return runnable_.program; }
    /// The functions that could have been taken for the solution.
    const std::vector<Candidate>& candidates() const { return runnable_.candidates; }

    const QString& path() const { return path_; }
    const QStringList& warnings() const { return runnable_.warnings; }

    bool canRecord() const { return runnable_.buildRecorder != nullptr; }
    /// The same program, recording its calls. It is built when first wanted, or an Error is thrown.
    Program recorder(const Monitor& monitor = {}) const;
    /// For a crash on this case that came with no line. Its line is 0 if it cannot be found.
    CrashSite siteOfCrash(Cell cell, const Monitor& monitor = {}) const;
    /// The start of what the solution prints in that game.
    QString printedIn(Cell cell, const Monitor& monitor = {}) const;

private:
    QString path_;
    QTemporaryDir folder_;
    Runnable runnable_;
    /// Two threads must not build in the folder at once.
    mutable std::mutex building_;
    mutable std::optional<Program> recorder_;
};

} // namespace caniwin
