#include "core/grade/run/process_tree.h"

#include "core/base/limits.h"
#include "core/io/text.h"

#include <mutex>
#if defined(Q_OS_UNIX)
#include <csignal>
#include <sys/resource.h>
#include <unistd.h>
#endif
#if defined(Q_OS_LINUX)
#include <sys/prctl.h>
#endif

namespace caniwin {
namespace {

#if defined(Q_OS_UNIX)
/// Safe between fork and exec.
template <class Resource>
void setLimit(Resource resource, rlim_t amount) {
    rlimit limit{};
    getrlimit(resource, &limit);
    limit.rlim_cur = std::min(amount, limit.rlim_max);
    setrlimit(resource, &limit);
}
#endif

QProcessEnvironment environmentFor(const Confinement& confinement) {
    QProcessEnvironment environment = confinement.variables;
    if (confinement.holds()) {
        environment.insert("HOME", confinement.folder);
        environment.insert("USER", "student");
        environment.insert("TMPDIR", confinement.folder);
    } else {
        environment.insert(QProcessEnvironment::systemEnvironment());
    }
#if defined(Q_OS_LINUX)
    // A compiler's words go into reports, which must not change with the locale.
    environment.remove("LANGUAGE");
    environment.insert("LC_ALL", "C.UTF-8");
#endif
    return environment;
}

} // namespace

ProcessTree::ProcessTree(const std::optional<Confinement>& confinement,
                         [[maybe_unused]] Seconds timeLimit) {
    if (confinement) {
        setWorkingDirectory(confinement->folder + '/' + confinement->workingFolder);
        setProcessEnvironment(environmentFor(*confinement));
    }
    if (confinement && confinement->holds()) {
#if defined(Q_OS_LINUX)
        const Seconds lastResort = std::min(timeLimit, Seconds(1e9)) + Seconds(5);
        sandbox_.emplace(*confinement, std::chrono::ceil<std::chrono::seconds>(lastResort));
#else
        throw InputError(*whyConfinementFails());
#endif
    }
#if defined(Q_OS_UNIX)
    setChildProcessModifier([this, cap = confinement ? confinement->memoryCap : 0] {
        setsid();
#if defined(Q_OS_LINUX)
        // Orphans stay under it, where they can be found, and it cannot outlive the grader.
        prctl(PR_SET_CHILD_SUBREAPER, 1);
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        if (sandbox_ && !sandbox_->enter())
            _exit(EXIT_FAILURE);
#endif
        if (cap > 0) {
            // Room for a memo that is a local array.
            setLimit(RLIMIT_STACK, limits::solutionStack);
            setLimit(RLIMIT_CORE, 0);
            // Not RLIMIT_AS: Java and Node.js reserve far more than they use.
            setLimit(RLIMIT_DATA, cap);
        }
    });
#elif defined(Q_OS_WIN)
    // The child inherits this, so that its crash opens no dialog.
    SetErrorMode(GetErrorMode() | SEM_NOGPFAULTERRORBOX);
    setCreateProcessArgumentsModifier([this](CreateProcessArguments* arguments) {
        arguments->flags |= CREATE_SUSPENDED;
        started_ = arguments->processInformation;
    });
#endif
}

ProcessTree::~ProcessTree() {
#if defined(Q_OS_UNIX)
    if (const auto leader = static_cast<pid_t>(id_); leader > 0) {
        if (state() != NotRunning) {
            ::kill(-leader, SIGSTOP);
            for (const qint64 member : familyOf(leader))
                ::kill(static_cast<pid_t>(member), SIGKILL);
        }
        ::kill(-leader, SIGKILL);
    }
#elif defined(Q_OS_WIN)
    // Its files cannot be removed until all that it started is gone.
    TerminateJobObject(job_, EXIT_FAILURE);
    JOBOBJECT_BASIC_ACCOUNTING_INFORMATION left{};
    for (int waited = 0; waited < 2'000; ++waited, Sleep(1))
        if (!QueryInformationJobObject(job_, JobObjectBasicAccountingInformation, &left,
                                       sizeof left, nullptr) ||
            left.ActiveProcesses == 0)
            break;
    CloseHandle(job_);
#endif
    kill();
    waitForFinished();
}

void ProcessTree::launch(const Program& program) {
    // On Windows, one that started meanwhile would inherit this one's files and hold them open.
    static std::mutex starting;
    const std::scoped_lock alone(starting);
    start(program.path, program.arguments);
    if (!waitForStarted())
        throw InputError(phrase(translate("Grading", "cannot run %1: %2"), program.path,
                                errorString().section(": ", -1)));
    id_ = processId();
#if defined(Q_OS_WIN)
    // So that it ends even with our own crash.
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
    SetInformationJobObject(job_, JobObjectExtendedLimitInformation, &limits, sizeof limits);
    AssignProcessToJobObject(job_, started_->hProcess);
    ResumeThread(started_->hThread);
#endif
}

} // namespace caniwin
