#include "core/grade/source/tool.h"

#include <QDir>
#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>

namespace caniwin {

namespace {

Tool installedTool(const Language& language) {
    QStringList names = language.tools;
    QStringList words;
    if (language.toolVariable != nullptr)
        words = QProcess::splitCommand(qEnvironmentVariable(language.toolVariable));
    if (!words.isEmpty()) {
        const QString name = words.takeFirst();
        names = QStringList{name.contains('/') ? QFileInfo(name).absoluteFilePath() : name};
    }
    for (const QString& name : names)
        if (const QString path = QStandardPaths::findExecutable(name); !path.isEmpty())
            return {path, words};
    throw MissingTool(
        phrase(translate("Grading",
                         "grading %1 needs %2, which is not installed on this computer: install %3",
                         "%1 is a programming language"),
               translate("Languages", language.name), names.first(),
               translate("Languages", language.toInstall)));
}

/// Not the whole prefix, which may be a home folder, or a course's with a venv made at its top.
QStringList partsOfInstallation(const QString& prefix) {
    const QDir folder(prefix);
    QStringList parts{folder.filePath("ssl/openssl.cnf")};
    for (const QString& name : folder.entryList({"bin", "lib", "lib64", "libexec", "include",
                                                 "conf", "release", "pyvenv.cfg", "*-linux-gnu"}))
        parts << folder.filePath(name);
    return parts;
}

QString prefixOf(const QString& program) {
    return QFileInfo(QFileInfo(program).path()).path();
}

/// The user's own list, less the folders that are no part of the tool.
QString libraryPathWithin(const QStringList& readable) {
    QStringList folders = qEnvironmentVariable("LD_LIBRARY_PATH").split(':');
    folders.removeIf([&readable](const QString& folder) {
        return std::ranges::none_of(readable,
                                    [&](const QString& part) { return folder.startsWith(part); });
    });
    return folders.join(':');
}

} // namespace

Tool toolFor(const Language& language, const QString& emptyFolder, const Monitor& monitor) {
    Tool tool = installedTool(language);
    QStringList programs{tool.path};
    // As in CXX="ccache g++".
    for (const QString& word : tool.arguments)
        if (const QString path = QStandardPaths::findExecutable(word); !path.isEmpty())
            programs << path;
    if (!language.toLocate.isEmpty()) {
        const ProgramRun run =
            runProgram({tool.path, language.toLocate, Confinement{emptyFolder, 0, Rights::Users}},
                       {}, timeToLoad, monitor);
        if (!run.succeeded())
            throw brokenTool(language, tool.path, run);
        static const QRegularExpression setting(R"((?m)^ *([\w.]+) = (.+?)\r?$)");
        for (const QRegularExpressionMatch& line :
             setting.globalMatch(QString::fromUtf8(run.output + run.errors))) {
            const QString key = line.captured(1);
            const QString value = line.captured(2);
            if (key == u"executable")
                tool.path = value;
            else if (key == u"java.home")
                tool.path = value + "/bin/java";
            else if (key == u"prefix")
                tool.readable << partsOfInstallation(value);
            else if (key == u"packages")
                tool.readable << value;
            else if (key == u"PYTHONUSERBASE")
                tool.variables.insert(key, value);
        }
        programs.prepend(tool.path);
    }
    QStringList searchPath;
    for (const QString& program : programs) {
        const QString real = QFileInfo(program).canonicalFilePath();
        tool.readable << real << partsOfInstallation(prefixOf(program))
                      << partsOfInstallation(prefixOf(real));
        searchPath << QFileInfo(program).path();
    }
    tool.readable.removeDuplicates();
    tool.variables.insert("PATH", searchPath.join(':') + ":/usr/local/bin:/usr/bin:/bin");
    tool.variables.insert("CCACHE_DISABLE", "1");
    if (const QString libraries = libraryPathWithin(tool.readable); !libraries.isEmpty())
        tool.variables.insert("LD_LIBRARY_PATH", libraries);
    return tool;
}

MissingTool brokenTool(const Language& language, const QString& path, const ProgramRun& run) {
    return {phrase(translate("Grading",
                             "grading %1 needs %2, and this computer's %3 does not work for it",
                             "%1 is a programming language"),
                   translate("Languages", language.name),
                   translate("Languages", language.toInstall), path),
            run.firstErrors};
}

} // namespace caniwin
