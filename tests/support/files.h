#pragma once

#include <QByteArray>
#include <QStringList>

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

struct Run {
    /// -1 when the program crashed, hung or did not start.
    int exitCode = -1;
    QString out;
    QString err;
};

/// Runs a program to its end, with no display.
Run run(const QString& program, const QStringList& arguments, const QByteArray& input = {});
Run runCli(const QStringList& arguments, const QByteArray& input = {});

/// The message of the caniwin::Error that `work` throws; empty if it throws none.
QString errorFrom(const std::function<void()>& work);

} // namespace caniwin::test
