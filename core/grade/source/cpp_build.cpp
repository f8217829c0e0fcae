#include "core/grade/source/cpp_build.h"

#include "core/base/limits.h"
#include "core/grade/batch.h"
#include "core/grade/source/cpp_candidates.h"
#include "core/grade/source/cpp_rewriter.h"
#include "core/grade/source/listing.h"
#include "core/io/files.h"

#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>

namespace caniwin {

namespace {

/// So that the compiler's messages name the student's file.
QString lineDirective(QString name) {
    return "#line 1 \"" + name.replace('\\', "\\\\").replace('"', "\\\"").replace('\n', ' ') +
           "\"\n";
}

/// Each header, such as "stdafx.h" or <conio.h>, is included only if it is there.
QString withOptionalHeaders(const QString& source) {
    static const QRegularExpression include(R"(^\s*#\s*include\s*("[^"]+"|<[^>]+>)[^*]*$)");
    QStringList lines = source.split('\n');
    for (qsizetype index = 0; index < lines.size(); ++index)
        if (const auto match = include.match(lines[index]); match.hasMatch())
            lines[index] = QString("#if __has_include(%1)\n#include %1\n#endif\n#line %2")
                               .arg(match.captured(1), QString::number(index + 2));
    return lines.join('\n');
}

/// Those of a file's warnings that seldom stand in right code.
QStringList warningsOfBugs(const QString& complaints, const QString& fileName,
                           const QString& source) {
    static const QRegularExpression telling(
        R"(comparison in operand|lower precedence than [=!<>]=?;|assignment (?:used )?as|)"
        R"(\[-W[\w-]*(?:uninitialized|empty-body|misleading-indentation|unused-(?:value|comparison)|)"
        R"(bool-|tautological|logical-not|shift-(?:count|negative)|array-bounds|sequence|)"
        R"(infinite-recursion|aggressive-loop|memset|sizeof))");
    const QRegularExpression warning("(?m)^" + QRegularExpression::escape(fileName) +
                                     R"(:(\d+):\d+: warning: (.*) \[-W.*)");
    // As in `return memo[used] = 1`, which is right.
    static const QRegularExpression storesAndReturns(R"(\breturn [^;]*\] *= *[^=])");
    const QStringList lines = source.split('\n');
    QStringList sentences;
    for (const QRegularExpressionMatch& each : warning.globalMatch(complaints))
        if (each.captured().contains(telling) &&
            !(each.captured(2).contains("assignment") &&
              lines.value(each.captured(1).toInt() - 1).contains(storesAndReturns)))
            sentences << phrase(translate("Grading", "The compiler warns at line %1: %2."),
                                each.captured(1), each.captured(2));
    sentences.removeDuplicates();
    return sentences.mid(0, 4);
}

/// Without the lines that only say how the compiler got there.
QString complaintIn(const ProgramRun& run) {
    if (run.firstErrors.isEmpty())
        return phrase(translate("Grading", "The compiler %1.", "%1 is a message of Faults"),
                      run.howItEnded());
    QStringList lines = run.firstErrors.split('\n');
    lines.removeIf([](const QString& line) { return line.contains(" from cpp.cpp:"); });
    return lines.join('\n');
}

class CppBuild {
public:
    CppBuild(Submission submission, const Monitor& monitor)
        : submission_(std::move(submission)), monitor_(&monitor),
          folder_(submission_.confinement.folder) {}

    Runnable run() {
        const QString source = textOf(submission_.copy);
        std::vector<Candidate> earlier;
        const QString lastAlone = withOneSolutionClass(source, earlier);
        // The preprocessor may already choose between them.
        static const QRegularExpression condition(R"((?m)^\s*#\s*if)");
        try {
            if (lastAlone == source || source.contains(condition))
                return buildSomehow(source);
        } catch (const LoadError&) {
            if (lastAlone == source)
                throw;
        }
        Runnable runnable = buildSomehow(lastAlone);
        runnable.candidates.insert(runnable.candidates.begin(), earlier.begin(), earlier.end());
        return runnable;
    }

private:
    /// As the online judge takes it; then without what only its own main needs; then as the
    /// compiler alone would, since the judge's names can clash with the student's.
    Runnable buildSomehow(const QString& source) {
        const QString trimmed = withOptionalHeaders(withoutMain(source));
        const QStringList standard{"-std=c++2a"};
        const QStringList bare{"-DCANIWIN_NO_PRELUDE"};
        std::vector<std::pair<QString, QStringList>> attempts{
            {source, standard}, {trimmed, standard}, {trimmed, standard + bare}, {trimmed, bare}};
        attempts.erase(std::unique(attempts.begin(), attempts.end()), attempts.end());
        std::optional<Fault> first;
        for (const auto& [text, options] : attempts) {
            try {
                options_ = options;
                return build(text);
            } catch (const LoadError& error) {
                first = first.value_or(error.fault);
            }
        }
        saveFile(folder_.filePath("probe.cpp"), "#include <version>\nint main() {}\n");
        if (const ProgramRun probe =
                runCompiler(standard + QStringList{"probe.cpp", "-o", "probe.exe"});
            !probe.succeeded())
            throw brokenTool(submission_.language, submission_.tool.path, probe);
        throw LoadError(submission_.path, *first);
    }

    QString textOf(const QString& name) const {
        constexpr std::size_t mostBytes = std::size_t{64} << 20;
        return QString::fromUtf8(readFile(folder_.filePath(name), mostBytes,
                                          translate("Grading", "a solution with its headers",
                                                    "The kind of file that is too large")));
    }

    ProgramRun runCompiler(const QStringList& arguments) const {
        const QString home = submission_.home();
        QStringList usual{"-O2", "-iquote", home};
        for (const char* headers : {"/include", "/../include", "/../../include"})
            if (const QString path = QDir::cleanPath(home + headers);
                path.startsWith(submission_.pathOf(Confinement::ownFolder) + '/'))
                usual << "-I" << path;
        return submission_.runTool(usual + options_ + arguments, Forks::Allowed, timeToCompile,
                                   *monitor_);
    }

    /// Returns the warnings, if the arguments ask for any.
    QString compile(const QStringList& arguments) const {
        ProgramRun run = runCompiler(arguments);
        // They would bury the error, and some compilers take a few of them for errors.
        if (!run.succeeded() && run.errors.contains("[-W"))
            run = runCompiler(arguments + QStringList{"-w"});
        const QRegularExpression error(QRegularExpression::escape(fileName()) +
                                       R"(:(\d+):\d+: error)");
        if (!run.succeeded())
            throw LoadError(submission_.path, {FaultKind::DoesNotLoad,
                                               translate("Faults", "does not compile"),
                                               complaintIn(run),
                                               {error.match(run.firstErrors).captured(1).toInt()}});
        return printableLines(run.errors).join('\n');
    }

    QString fileName() const { return QFileInfo(submission_.path).fileName(); }

    void saveSource(const QString& name, const QString& source) const {
        saveFile(folder_.filePath(name), (lineDirective(fileName()) + source + '\n').toUtf8());
    }

    /// For work after the build, which has a monitor of its own.
    CppBuild watchedBy(const Monitor& monitor) const {
        CppBuild copy = *this;
        copy.monitor_ = &monitor;
        return copy;
    }

    Runnable build(const QString& source) const {
        saveSource(submission_.copy, source);
        compile({"-E", submission_.copy, "-o", "preprocessed.ii"});
        std::vector<Candidate> candidates = cppCandidates(textOf("preprocessed.ii"));
        const QString& driver = submission_.language.driver;
        // A stray brace hides the function, and the compiler says so better.
        if (candidates.empty())
            compile({"-fsyntax-only", driver});
        const Candidate& chosen = submission_.choose(candidates);
        QStringList naming{"-fno-access-control", "-DCANIWIN_FUNCTION=" + chosen.name};
        if (!chosen.owner.isEmpty())
            naming << "-DCANIWIN_CLASS=::" + chosen.owner;
        const QString complaints =
            compile(naming + QStringList{"-Wall", "-Wextra", "-c", "-fsanitize=return", driver,
                                         "-o", "solution.o"});
        // Apart, since the driver stands in for the sanitizer's library.
        QStringList inputs{"-pthread"};
#if defined(Q_OS_WIN)
        // There a program's stack is fixed when it is linked.
        inputs << "-static" << concat("-Wl,--stack,", limits::solutionStack);
#endif
        if (options_.contains("-DCANIWIN_NO_PRELUDE")) {
            // First, so that it starts before the solution's globals.
            saveFile(folder_.filePath("asker.cpp"),
                     ("#define CANIWIN_NO_SOLUTION\n#include \"" + driver + "\"\n").toUtf8());
            inputs << "asker.cpp";
        }
        const QStringList linking{"solution.o", "-o", "solution.exe"};
        if (!runCompiler(inputs + linking).succeeded()) {
            inputs << helperFiles();
            compile(inputs + linking);
        }
        return {programOf("solution.exe"), std::move(candidates),
                [*this, source, naming, inputs](const Monitor& monitor) {
                    return watchedBy(monitor).buildRecorder(source, naming, inputs);
                },
                [*this, arguments = naming + inputs](Cell cell, const Monitor& monitor) {
                    return watchedBy(monitor).locateCrash(cell, arguments);
                },
                warningsOfBugs(complaints, fileName(), source)};
    }

    /// Optimized as it was when it was graded, since that can change what an unset variable holds.
    Program buildRecorder(const QString& source, const QStringList& naming,
                          const QStringList& inputs) const {
        submission_.addDriverFile("cpp_recorder.h");
        const QStringList compiling =
            naming +
            QStringList{
                "-w", "-DCANIWIN_RECORD", "-c", "-fsanitize=return", submission_.language.driver,
                "-o", "recorder.o"};
        saveSource("caniwin_rewritten.cpp", rewrittenToRecord(source, Recorded::AllInSight));
        if (!runCompiler(compiling).succeeded()) {
            saveSource("caniwin_rewritten.cpp", rewrittenToRecord(source, Recorded::Arguments));
            compile(compiling);
        }
        compile(inputs + QStringList{"recorder.o", "-o", "recorder.exe"});
        return programOf("recorder.exe");
    }

    Program programOf(const QString& name) const {
        Confinement running = submission_.confinement;
        running.forks = Forks::Fatal;
        return {executable(name), {}, running, Dialect::Driver};
    }

    /// A confined linker cannot mark it so.
    QString executable(const QString& name) const {
        QFile::setPermissions(folder_.filePath(name),
                              QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        return folder_.filePath(name);
    }

    /// The files beside it that are neither a program nor a solution.
    QStringList helperFiles() const {
        static const QRegularExpression whole(QString(R"(\bmain\s*\(|)") + solutionNamePattern);
        QStringList paths;
        for (const QFileInfo& file :
             QDir(submission_.home())
                 .entryInfoList({"*.cpp", "*.cc", "*.cxx"}, QDir::Files | QDir::Readable))
            if (file.size() <= qint64{limits::sourceFileBytes} &&
                !sourceText(file.filePath()).contains(whole))
                paths << file.absoluteFilePath();
        return paths;
    }

    /// Runs the case under AddressSanitizer, and takes the innermost of the student's lines.
    CrashSite locateCrash(Cell cell, const QStringList& arguments) const {
        constexpr Seconds timeToCrash{10};
        compile(arguments + QStringList{"-O0", "-gdwarf-4", "-g1", "-fsanitize=address",
                                        "-D_GLIBCXX_ASSERTIONS", "-DCANIWIN_LOCATE",
                                        submission_.language.driver, "-o", "locate.exe"});
        Confinement watched = submission_.roomy(Forks::Refused);
        watched.memoryCap = 0;
        watched.readable << "/proc/self";
        runProgram({executable("locate.exe"), {}, watched}, judgeFormat({&cell, 1}), timeToCrash,
                   *monitor_);
        // Some sanitizers would start a process to name the lines, so that is a step of its own.
        static const QRegularExpression frame(R"((?m)^frame (0x[\da-f]+) .*locate\.exe$)");
        QStringList request{"-i", "-e", "locate.exe"};
        QString log;
        for (const QString& name : folder_.entryList({"sanitizer.*"})) {
            log += textOf(name);
            QFile::remove(folder_.filePath(name));
        }
        for (const QRegularExpressionMatch& each : frame.globalMatch(log))
            request << each.captured(1);
        const ProgramRun lines = runProgram({QStandardPaths::findExecutable("addr2line"), request,
                                             submission_.roomy(Forks::Refused)},
                                            {}, timeToCrash, *monitor_);
        const QRegularExpression own(R"((?m)^(?:.*[/\\])?)" +
                                     QRegularExpression::escape(fileName()) + R"(:(\d+))");
        // It lists no frames if the stack ran out in the sanitizer's own code.
        constexpr qsizetype deeperThanAnyGame = 200;
        return {{own.match(QString::fromUtf8(lines.output)).captured(1).toInt()},
                request.size() > deeperThanAnyGame ||
                    (log.contains("stack-overflow") && log.contains("<empty stack>"))};
    }

    static constexpr Seconds timeToCompile{300};

    Submission submission_;
    const Monitor* monitor_;
    QDir folder_;
    QStringList options_;
};

} // namespace

Runnable buildCpp(const Submission& submission, const Monitor& monitor) {
    return CppBuild(submission, monitor).run();
}

} // namespace caniwin
