#include "core/base/limits.h"
#include "core/grade/run/process.h"
#include "core/grade/run/sandbox.h"
#include "core/io/text.h"

#include <QTemporaryDir>
#include <QTemporaryFile>

#if defined(Q_OS_LINUX)
#include <cerrno>
#include <csignal>

#include <fcntl.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>
#endif

namespace caniwin {

#if defined(Q_OS_LINUX)

namespace {

enum class CanaryFate : std::uint8_t { Safe, NotEntered, Reached };

/// In a child. It calls the kernel directly, since a sanitizer's wrappers need more than it has.
CanaryFate tryToReach(const char* canary, Sandbox& sandbox) {
    // Ours may be a terminal or a log, and a solution's never is.
    syscall(SYS_close, STDERR_FILENO);
    if (!sandbox.enter())
        return CanaryFate::NotEntered;
    const bool isReached = syscall(SYS_openat, AT_FDCWD, canary, O_RDONLY) >= 0 ||
                           syscall(SYS_openat, AT_FDCWD, canary, O_WRONLY) >= 0 ||
                           syscall(SYS_truncate, canary, 0) == 0 ||
                           syscall(SYS_fchmodat, AT_FDCWD, canary, S_IRUSR) == 0 ||
                           syscall(SYS_unlinkat, AT_FDCWD, canary, 0) == 0 ||
                           syscall(SYS_socket, AF_INET, SOCK_STREAM, 0) >= 0 ||
                           syscall(SYS_kill, getppid(), 0) == 0 ||
                           syscall(SYS_clone, SIGCHLD, 0, 0, 0, 0) >= 0;
    return isReached ? CanaryFate::Reached : CanaryFate::Safe;
}

} // namespace

std::optional<QString> whyConfinementFails() {
    if (!Sandbox::isInKernel())
        return translate("Grading", "Solutions cannot be confined here: that takes Linux 5.13 or "
                                    "later, with Landlock turned on.");
    const QTemporaryDir folder;
    QTemporaryFile canary;
    if (!folder.isValid() || !canary.open())
        failForTemporaryFolder();
    Sandbox sandbox({folder.path(), limits::solutionMemory}, std::chrono::seconds(10));
    const QByteArray path = QFile::encodeName(canary.fileName());
    const long child = syscall(SYS_clone, SIGCHLD, 0, 0, 0, 0);
    if (child == 0)
        syscall(SYS_exit_group, static_cast<int>(tryToReach(path.constData(), sandbox)));
    int status = -1;
    while (child > 0 && waitpid(static_cast<pid_t>(child), &status, 0) < 0 && errno == EINTR)
        continue;
    if (status == 0)
        return std::nullopt;
    return WIFEXITED(status) && WEXITSTATUS(status) == static_cast<int>(CanaryFate::Reached)
               ? translate("Grading", "Solutions cannot be confined here: a trial program got out.")
               : translate("Grading", "Solutions cannot be confined here: the system refuses to "
                                      "confine a trial program.");
}

#else

std::optional<QString> whyConfinementFails() {
    return translate("Grading", "Solutions cannot be confined here: that takes Linux.");
}

#endif

} // namespace caniwin
