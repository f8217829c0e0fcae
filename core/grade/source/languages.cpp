#include "core/grade/source/languages.h"

#include "core/grade/source/cpp_build.h"
#include "core/grade/source/driver_line.h"

#include <QFileInfo>

namespace caniwin {

namespace {

/// Has the driver list the candidates, and then gives it the chosen one.
Runnable prepareThroughDriver(const Submission& submission, const Monitor& monitor) {
    // The rest of the cap is for the runtime itself.
    const QString heap = QString::number((submission.confinement.memoryCap >> 20) / 2);
    const auto withFiles = [&](QStringList arguments) {
        return arguments.replaceInStrings("{heap}", heap)
                   .replaceInStrings("{folder}", submission.confinement.folder) +
               QStringList{submission.pathOf(submission.copy), submission.home()};
    };
    const ProgramRun run = submission.runTool(withFiles(submission.language.toList), Forks::Refused,
                                              timeToLoad, monitor);
    Runnable runnable{{submission.tool.path, {}, submission.confinement, Dialect::Driver}, {}};
    bool isReady = false;
    for (const DriverLine& line : DriverLine::allIn(run.output)) {
        if (line.is(u"ready"))
            isReady = true;
        else if (line.is(u"found"))
            runnable.candidates.push_back({line.field(1), line.field(2), line.field(3)});
        else if (const auto failure = line.failure(submission.confinement); !failure)
            continue;
        else if (failure->kind == FaultKind::MissingTool)
            throw MissingTool(failure->detail);
        else
            throw LoadError(submission.path, *failure);
    }
    if (!isReady)
        throw brokenTool(submission.language, submission.tool.path, run);
    if (!run.succeeded())
        throw LoadError(submission.path,
                        {FaultKind::DoesNotLoad, run.howItEnded(), run.lastErrors});
    keepBestNamed(runnable.candidates);
    const Candidate& chosen = submission.choose(runnable.candidates);
    runnable.program.arguments =
        withFiles(submission.language.toAnswer) + QStringList{chosen.owner, chosen.name};
    return runnable;
}

Runnable preparePython(const Submission& submission, const Monitor& monitor) {
    Runnable runnable = prepareThroughDriver(submission, monitor);
    runnable.buildRecorder = [program = runnable.program](const Monitor&) { return program; };
    return runnable;
}

Runnable prepareJava(const Submission& submission, const Monitor& monitor) {
    Runnable runnable = prepareThroughDriver(submission, monitor);
    runnable.buildRecorder = [submission, program = runnable.program](const Monitor& watching) {
        QStringList arguments = submission.language.toList;
        arguments.last() = "CaniwinRewriter.java";
        submission.addDriverFile(arguments.last());
        submission.addDriverFile("CaniwinCall.java");
        const ProgramRun run = submission.runTool(arguments, Forks::Refused, timeToLoad, watching);
        if (!run.succeeded())
            throw InputError(run.firstErrors);
        return program;
    };
    return runnable;
}

/// Scripts and notebooks are run alike.
Language pythonRow(const char* name, const QString& suffix) {
#if defined(Q_OS_WIN)
    // Windows comes with a python3 and a python that only open the Store. Installers add py, or a
    // python earlier on the path, but seldom a python3.
    const QStringList tools{"py", "python", "python3"};
#else
    const QStringList tools{"python3", "python"};
#endif
    const QStringList script{"-B", "-S", "{folder}/python.py"};
    return {name,
            Syntax::Python,
            {suffix},
            "python.py",
            tools,
            translatable("Languages", "Python 3.8 or later"),
            {"-c", "import site, sys\n"
                   "sys.stdout.reconfigure(encoding='utf-8')\n"
                   "print('executable =', sys.executable)\n"
                   "for each in sys.prefix, sys.base_prefix: print('prefix =', each)\n"
                   "print('packages =', site.getusersitepackages())\n"
                   "print('PYTHONUSERBASE =', site.getuserbase())"},
            script,
            script,
            preparePython};
}

} // namespace

std::span<const Language> languages() {
    static const std::vector<Language> all{
        pythonRow(translatable("Languages", "Python"), "py"),
        {translatable("Languages", "C++"),
         Syntax::Cpp,
         {"cpp", "cc", "cxx", "c++", "h", "hpp"},
         "cpp.cpp",
         {"c++", "g++", "clang++"},
         translatable("Languages", "g++ or clang++"),
         {},
         {},
         {},
         buildCpp,
         "CXX"},
        {translatable("Languages", "Java"),
         Syntax::Java,
         {"java"},
         "CaniwinDriver.java",
         {"java"},
         translatable("Languages", "a JDK, version 11 or later"),
         {"-XshowSettings:properties", "-version"},
         // With its own classes on the class path, JDK 11 would load the driver from two places.
         {"-Xmx512m", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-XX:TieredStopAtLevel=1", "-cp",
          "none", "CaniwinDriver.java"},
         {"-Xmx{heap}m", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-cp", "{folder}",
          "CaniwinDriver"},
         prepareJava},
        {translatable("Languages", "JavaScript"),
         Syntax::JavaScript,
         {"js", "mjs", "cjs"},
         "javascript.cjs",
         {"node", "nodejs"},
         translatable("Languages", "Node.js 14 or later"),
         {"-p", "'executable = ' + process.execPath"},
         {"{folder}/javascript.cjs"},
         {"--max-old-space-size={heap}", "{folder}/javascript.cjs"},
         prepareThroughDriver},
        pythonRow(translatable("Languages", "a Jupyter notebook"), "ipynb")};
    return all;
}

const Language* languageOf(const QString& path) {
    for (const Language& language : languages())
        if (language.suffixes.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive))
            return &language;
    return nullptr;
}

QString sourceSuffixes() {
    QStringList suffixes;
    for (const Language& language : languages())
        suffixes << '.' + language.suffixes.first();
    return suffixes.join(", ");
}

bool isArchive(const QString& path) {
    static const QStringList suffixes = QString("zip 7z rar tar gz tgz bz2 xz zst jar").split(' ');
    return suffixes.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
}

bool isInAnotherLanguage(const QString& path) {
    static const QStringList suffixes =
        QString("c cs go rs rb kt kts swift ts php scala hs ml lua pl r jl m dart ex exs erl clj "
                "rkt scm lisp fs vb pas zig nim")
            .split(' ');
    return suffixes.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
}

LoadError::LoadError(const QString& path, Fault cause)
    : InputError(
          (cause.kind == FaultKind::NotGraded
               ? phrase(translate("Grading", "cannot grade %1: %2", "%1 is a file, and %2 why"),
                        path, cause.detail)
               : phrase(translate("Grading", "cannot grade %1: it %2",
                                  "%1 is a file, and %2 a message of Faults"),
                        path, cause.detail)) +
          (cause.errorOutput.isEmpty() ? "" : "\n" + cause.errorOutput)),
      fault(std::move(cause)) {
    if (fault.kind != FaultKind::NotGraded)
        fault.kind = FaultKind::DoesNotLoad;
}

} // namespace caniwin
