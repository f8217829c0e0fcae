#pragma once

#include "tests/support/systems.h"

#include <QByteArray>
#include <QScopeGuard>
#include <QStringList>
#include <QTemporaryDir>

#include <functional>

namespace caniwin::test {

/// A path under tests/data.
QString dataPath(const QString& name);
QString sourcePath(const QString& name);
/// A program of this build.
QString programPath(const QString& name);

/// These two throw when they fail.
QByteArray contentsOf(const QString& path);
void putContents(const QString& path, const QByteArray& contents);

/// A right solution from tests/data/styles.
inline QByteArray solutionInStyle(const QString& name) {
    return contentsOf(dataPath("styles/" + name));
}

/// Each is a path within the folder, and the file's contents.
using Files = std::vector<std::pair<QString, QByteArray>>;
void putFiles(const QTemporaryDir& folder, const Files& files);

/// Sets a variable of the environment for as long as the result lives.
inline auto settingVariable(const char* name, const QByteArray& value) {
    const QByteArray before = qgetenv(name);
    qputenv(name, value);
    return qScopeGuard([=] { before.isNull() ? qunsetenv(name) : qputenv(name, before); });
}

struct Run {
    /// -1 when the program crashed, hung or did not start.
    int exitCode = -1;
    QString out;
    QString err;
};

/// Runs a program to its end, with no display.
Run run(const QString& program, const QStringList& arguments, const QByteArray& input = {});
/// Where nothing can be confined, `grade` gets --unconfined.
Run runCli(const QStringList& arguments, const QByteArray& input = {});

/// The message of the caniwin::Error that `work` throws; empty if it throws none.
QString errorFrom(const std::function<void()>& work);

} // namespace caniwin::test
