#include "core/grade/run/process.h"

#include "core/base/limits.h"
#include "core/grade/run/process_tree.h"
#include "core/io/text.h"

#include <QDir>
#include <QRegularExpression>
#include <QTemporaryDir>

#include <csignal>

namespace caniwin {
namespace {

constexpr qint64 mostOutput = qint64{1} << 20;
constexpr qint64 mostErrorOutput = qint64{64} << 20;
constexpr qint64 errorBytesKept = 2'000;
constexpr qsizetype errorLinesKept = 8;

QByteArray partOfFile(const QString& path, qint64 start, qint64 size) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) && file.seek(start) ? file.read(size) : QByteArray();
}

/// The temporary folder's name means nothing to a student, and tells of the teacher's machine.
QByteArray withoutFolder(QByteArray said, const std::optional<Confinement>& confinement) {
    if (!confinement)
        return said;
    const QByteArray folder = confinement->folder.toUtf8();
    return said.replace(folder + '/' + Confinement::ownFolder + '/', "")
        .replace(folder + '/', "")
        .replace(folder, ".");
}

void keepErrors(const QString& path, const std::optional<Confinement>& confinement,
                ProgramRun& run) {
    const qint64 tailStart = std::max<qint64>(0, QFile(path).size() - errorBytesKept);
    run.errors = withoutFolder(partOfFile(path, 0, mostOutput), confinement);
    const QStringList head = printableLines(run.errors.left(errorBytesKept));
    const QStringList tail =
        printableLines(withoutFolder(partOfFile(path, tailStart, errorBytesKept), confinement));
    run.firstErrors = head.mid(0, errorLinesKept).join('\n');
    run.lastErrors = tail.last(std::min(tail.size(), errorLinesKept)).join('\n');
}

std::optional<ProgramRun::Ending> limitPassed(const Meter& meter, const Confinement& confinement) {
    if (meter.hasOverfilled(confinement.folder))
        return ProgramRun::Ending::Overfilled;
    // The kernel's own cap leaves out the program's stack and libraries.
    const std::uint64_t cap =
        confinement.memoryCap > 0 ? confinement.memoryCap : limits::solutionMemory;
    if (meter.isSwarming() || meter.residentBytes() > cap + limits::leastSolutionMemory)
        return ProgramRun::Ending::Overgrown;
    return std::nullopt;
}

#if defined(Q_OS_WIN)
QString windowsCrash(DWORD status) {
    switch (status) {
    case STATUS_STACK_OVERFLOW:
        return translate("Faults", "ran out of stack in a recursion that may never end",
                         "Follows \"the program\"");
    case STATUS_ACCESS_VIOLATION:
        return translate("Faults", "crashed by using memory that is not its own",
                         "Follows \"the program\"");
    case STATUS_INTEGER_DIVIDE_BY_ZERO:
        return translate("Faults", "crashed with an arithmetic error", "Follows \"the program\"");
    default:
        return phrase(
            translate("Faults", "crashed: it exited with code %1", "Follows \"the program\""),
            "0x" + QString::number(status, 16).toUpper());
    }
}
#endif

} // namespace

void failForTemporaryFolder() {
    throw WriteError(
        phrase(translate("Grading", "cannot write a temporary file in %1"), QDir::tempPath()));
}

QStringList printableLines(const QByteArray& bytes) {
    static const QRegularExpression controls(R"(\x1B\[[0-9;]*[A-Za-z]|[^\P{Cc}\n\t])");
    return QString::fromUtf8(bytes).remove(controls).split('\n', Qt::SkipEmptyParts);
}

QString ProgramRun::howItEnded() const {
    switch (ending) {
    case Ending::Exited:
        return phrase(
            translate("Faults", "crashed: it exited with code %1", "Follows \"the program\""),
            code);
    case Ending::Overfilled:
        return phrase(translate("Faults", "was stopped for writing more than %1 of files",
                                "Follows \"the program\""),
                      byteSize(limits::solutionFolderBytes));
    case Ending::Overgrown:
        return translate("Faults", "was stopped for taking too much memory or too many threads",
                         "Follows \"the program\"");
    case Ending::Signalled:
#if defined(Q_OS_LINUX)
        if (code == SIGSYS)
            return translate(
                "Faults", "was stopped for starting another process, which a solution may not do",
                "Follows \"the program\"");
#elif defined(Q_OS_WIN)
        return windowsCrash(static_cast<DWORD>(code));
#endif
        return code == SIGSEGV ? translate("Faults", "crashed with a segmentation fault",
                                           "Follows \"the program\"")
               : code == SIGABRT
                   ? translate("Faults", "crashed: it aborted", "Follows \"the program\"")
               : code == SIGFPE ? translate("Faults", "crashed with an arithmetic error",
                                            "Follows \"the program\"")
                                : phrase(translate("Faults", "crashed: it was ended by signal %1",
                                                   "Follows \"the program\""),
                                         code);
    case Ending::TimedOut:
        return phrase(translate("Faults", "hung or was too slow: it passed the time limit of %1 s",
                                "Follows \"the program\""),
                      QString::number(time.count()));
    case Ending::Flooded:
        break;
    }
    return phrase(translate("Faults", "flooded its output: it wrote more than %1, or %2 of errors",
                            "Follows \"the program\""),
                  byteSize(mostOutput), byteSize(mostErrorOutput));
}

ProgramRun runProgram(const Program& program, const QByteArray& input, Seconds timeLimit,
                      const Monitor& monitor) {
    // With files in place of pipes nothing can block, and a flood takes none of our memory.
    const QTemporaryDir folder;
    const auto write = [&folder](const char* name, const QByteArray& bytes) {
        QFile file(folder.filePath(name));
        if (!folder.isValid() || !file.open(QIODevice::WriteOnly) ||
            file.write(bytes) != bytes.size() || !file.flush())
            failForTemporaryFolder();
        return file.fileName();
    };
    const QString inputPath = write("input", input);
    const QString outputPath = folder.filePath("output");
    const QString errorPath = folder.filePath("errors");

    ProgramRun run;
    {
        const std::optional<Confinement>& confinement = program.confinement;
        const bool isConfined = confinement && confinement->holds();
        ProcessTree process(confinement, timeLimit);
        process.setStandardInputFile(inputPath);
        process.setStandardOutputFile(outputPath, QIODevice::Append);
        process.setStandardErrorFile(errorPath, QIODevice::Append);
        process.launch(program);
        Meter meter(process.processId(), isConfined && confinement->forks != Forks::Allowed
                                             ? Meter::Scope::Process
                                             : Meter::Scope::Family);
        for (bool hasEnded = false; !hasEnded && run.ending == ProgramRun::Ending::Exited;) {
            hasEnded = process.waitForFinished(10) || process.state() == QProcess::NotRunning;
            monitor.throwIfCancelled();
            const bool isNewReading = !hasEnded && meter.update();
            run.time = std::min(meter.time(), timeLimit);
            monitor.report(run.time / timeLimit);
            if (QFile(outputPath).size() > mostOutput || QFile(errorPath).size() > mostErrorOutput)
                run.ending = ProgramRun::Ending::Flooded;
            else if (const auto passed = isConfined && (isNewReading || hasEnded)
                                             ? limitPassed(meter, *confinement)
                                             : std::nullopt)
                run.ending = *passed;
            else if (hasEnded && process.exitStatus() == QProcess::CrashExit)
                run.ending = ProgramRun::Ending::Signalled;
            else if (!hasEnded && run.time >= timeLimit)
                run.ending = ProgramRun::Ending::TimedOut;
        }
        run.code = process.exitCode();
    }
    // On a full disk its answers may have been lost, which is not its fault.
    if (run.ending != ProgramRun::Ending::Flooded && run.ending != ProgramRun::Ending::Overfilled)
        write("room", QByteArray(8'192, ' '));
    run.output = withoutFolder(partOfFile(outputPath, 0, mostOutput), program.confinement);
    keepErrors(errorPath, program.confinement, run);
    return run;
}

} // namespace caniwin
