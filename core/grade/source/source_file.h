#pragma once

#include "core/base/limits.h"
#include "core/grade/source/languages.h"
#include "core/grade/source/own_files.h"

#include <QTemporaryDir>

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
    /// The same program, recording its calls. Empty for a language that cannot.
    const std::optional<Program>& recorder() const { return runnable_.recorder; }
    /// For a crash on this case that came with no line. Its line is 0 if it cannot be found.
    SourcePlace placeOfCrash(Cell cell, const Monitor& monitor = {}) const;

private:
    QString path_;
    QTemporaryDir folder_;
    Runnable runnable_;
};

} // namespace caniwin
