#pragma once

#include "core/grade/source/languages.h"

namespace caniwin {

/// A language's interpreter or compiler, with all that it needs when it is confined.
struct Tool {
    QString path;
    QStringList arguments;
    QStringList readable = {};
    QProcessEnvironment variables = {};
};

/// Asks a version manager's stand-in for the real one, which runs no student's code. Throws
/// MissingTool.
Tool toolFor(const Language& language, const QString& emptyFolder, const Monitor& monitor);

/// For a tool that is there, and does not work.
MissingTool brokenTool(const Language& language, const QString& path, const ProgramRun& run);

} // namespace caniwin
