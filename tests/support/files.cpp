#include "tests/support/files.h"

#include "core/base/errors.h"

#include <QDir>
#include <QProcess>

namespace caniwin::test {

QString dataPath(const QString& name) {
    return sourcePath("tests/data/" + name);
}

QString sourcePath(const QString& name) {
    return CANIWIN_SOURCE_DIR "/" + name;
}

QString programPath(const QString& name) {
#if defined(Q_OS_DARWIN)
    if (name == "caniwin")
        return CANIWIN_BIN_DIR "/caniwin.app/Contents/MacOS/caniwin";
#endif
    return CANIWIN_BIN_DIR "/" + name;
}

QByteArray contentsOf(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw std::runtime_error(QString("cannot read " + path).toStdString());
    return file.readAll();
}

void putContents(const QString& path, const QByteArray& contents) {
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(contents) != contents.size())
        throw std::runtime_error(QString("cannot write " + path).toStdString());
}

void putFiles(const QTemporaryDir& folder, const Files& files) {
    for (const auto& [name, contents] : files) {
        QDir().mkpath(QFileInfo(folder.filePath(name)).path());
        putContents(folder.filePath(name), contents);
    }
}

Run run(const QString& program, const QStringList& arguments, const QByteArray& input) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
        environment.remove(name);
    QProcess process;
    process.setProcessEnvironment(environment);
    process.start(program, arguments);
    process.write(input);
    process.closeWriteChannel();
    const bool ended = process.waitForFinished(300'000);
    const auto textOf = [](QByteArray bytes) {
        return QString::fromUtf8(isWindows ? bytes.replace("\r\n", "\n") : bytes);
    };
    return {ended && process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
            textOf(process.readAllStandardOutput()), textOf(process.readAllStandardError())};
}

Run runCli(const QStringList& arguments, const QByteArray& input) {
    QStringList words = arguments;
    if (rightsHere == Rights::Users && words.value(0) == "grade" && !words.contains("--") &&
        !words.contains("--answers"))
        words.insert(1, "--unconfined");
    return run(programPath("caniwin-cli"), words, input);
}

QString errorFrom(const std::function<void()>& work) {
    try {
        work();
    } catch (const Error& error) {
        return error.what();
    }
    return {};
}

} // namespace caniwin::test
