#include "core/grade/run/call_filter.h"

#if defined(Q_OS_LINUX)

#include <QFile>

#include <array>
#include <cerrno>
#include <cstring>
#include <memory>

#include <fcntl.h>
#include <sched.h>
#include <seccomp.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/socket.h>

namespace caniwin {

namespace {

/// Each of these is guarded by Landlock, or reaches nothing outside the process.
constexpr auto harmlessCalls =
    "read write readv writev pread64 pwrite64 close close_range lseek ftruncate fsync fdatasync "
    "stat fstat lstat newfstatat statx statfs fstatfs access faccessat faccessat2 readlink "
    "readlinkat getdents getdents64 getcwd chdir fchdir umask creat mkdir mkdirat rmdir unlink "
    "unlinkat rename renameat dup dup2 dup3 pipe pipe2 eventfd2 recvfrom getsockname "
    "poll ppoll select pselect6 epoll_create1 epoll_ctl epoll_wait epoll_pwait "
    "brk munmap mremap mprotect madvise msync futex rseq set_robust_list set_tid_address "
    "arch_prctl rt_sigaction rt_sigprocmask rt_sigreturn rt_sigsuspend rt_sigtimedwait "
    "sigaltstack restart_syscall pause alarm setitimer getitimer nanosleep clock_nanosleep "
    "time times clock_gettime clock_getres gettimeofday getrusage getrlimit setrlimit getrandom "
    "getpid getppid gettid getpgrp getuid geteuid getgid getegid getresuid getresgid uname "
    "sysinfo getcpu sched_yield sched_getparam sched_getscheduler sched_getaffinity "
    "execve wait4 waitid exit exit_group";

/// The kernel reads only the low half of an int, so no more is compared.
scmp_arg_cmp argumentIs(unsigned place, std::uint64_t value, std::uint32_t mask = 0xFFFF'FFFF) {
    return {place, SCMP_CMP_MASKED_EQ, mask, value};
}

class FilterBuilder {
public:
    explicit FilterBuilder(Forks forks) {
        add(SCMP_ACT_ALLOW, harmlessCalls);
        addFiles();
        addOwnProcess();
        addForks(forks);
        add(SCMP_ACT_ERRNO(EACCES), "socket");
        // For an event loop. Such a pair can reach only itself.
        allowIf("socketpair", argumentIs(1, SOCK_STREAM, 0xF));
        allowIf("sendto", argumentIs(5, 0));
        // The cap on memory counts neither shared pages nor a second stack.
        allowIf("mmap", argumentIs(3, 0, MAP_ANONYMOUS | MAP_GROWSDOWN));
        allowIf("mmap", argumentIs(3, 0, MAP_SHARED | MAP_GROWSDOWN));
    }

    std::vector<sock_filter> program() const {
        QFile file;
        if (hasFailed_ ||
            !file.open(memfd_create("filter", MFD_CLOEXEC), QIODevice::ReadOnly,
                       QFile::AutoCloseHandle) ||
            seccomp_export_bpf(context_.get(), file.handle()) != 0 || !file.seek(0))
            return {};
        const QByteArray bytes = file.readAll();
        std::vector<sock_filter> steps(static_cast<std::size_t>(bytes.size()) /
                                       sizeof(sock_filter));
        std::memcpy(steps.data(), bytes.constData(), steps.size() * sizeof(sock_filter));
        return steps;
    }

private:
    void addFiles() {
        // Landlock's first rights let O_RDONLY | O_TRUNC empty a file that may only be read.
        for (const auto& [call, flags] : {std::pair("open", 1U), std::pair("openat", 2U)}) {
            allowIf(call, argumentIs(flags, 0, O_TRUNC));
            allowIf(call, argumentIs(flags, O_WRONLY, O_ACCMODE));
            allowIf(call, argumentIs(flags, O_RDWR, O_ACCMODE));
        }
        for (const int request : {FIOCLEX, FIONCLEX, FIONBIO, FIONREAD, TCGETS})
            allowIf("ioctl", argumentIs(1, static_cast<std::uint64_t>(request)));
        for (const int command :
             {F_DUPFD, F_DUPFD_CLOEXEC, F_GETFD, F_SETFD, F_GETFL, F_SETFL, F_GETLK, F_SETLK})
            allowIf("fcntl", argumentIs(1, static_cast<std::uint64_t>(command)));
    }

    void addOwnProcess() {
        allowIf("kill tgkill", argumentIs(0, ownProcessInFilter));
        allowIf("prlimit64", argumentIs(0, 0));
        allowIf("prctl", argumentIs(0, PR_SET_NAME));
    }

    void addForks(Forks forks) {
        constexpr std::uint32_t namespaces = CLONE_NEWNS | CLONE_NEWCGROUP | CLONE_NEWUTS |
                                             CLONE_NEWIPC | CLONE_NEWUSER | CLONE_NEWPID |
                                             CLONE_NEWNET;
        if (forks == Forks::Allowed) {
            allowIf("clone", argumentIs(0, 0, namespaces));
            add(SCMP_ACT_ALLOW, "fork vfork");
            // Landlock does not guard modes, so the linker's change is answered and not made.
            add(SCMP_ACT_ERRNO(0), "chmod fchmod fchmodat");
            return;
        }
        const std::uint32_t refusal = SCMP_ACT_ERRNO(EPERM);
        constexpr std::uint32_t thread = CLONE_THREAD | CLONE_FILES;
        allowIf("clone", argumentIs(0, thread, thread | namespaces));
        add(refusal, "clone", argumentIs(0, CLONE_VM, CLONE_THREAD | CLONE_VM));
        add(forks == Forks::Fatal ? SCMP_ACT_KILL_PROCESS : refusal, "clone",
            argumentIs(0, 0, CLONE_THREAD | CLONE_VM));
        add(refusal, "fork vfork");
    }

    void allowIf(const char* calls, scmp_arg_cmp condition) {
        add(SCMP_ACT_ALLOW, calls, condition);
    }

    void add(std::uint32_t action, const char* calls, std::optional<scmp_arg_cmp> condition = {}) {
        for (const QByteArray& call : QByteArray(calls).split(' '))
            // A call that this processor lacks has a number below 0.
            if (const int number = seccomp_syscall_resolve_name(call.constData()); number >= 0)
                hasFailed_ |=
                    seccomp_rule_add_array(context_.get(), action, number, condition ? 1 : 0,
                                           condition ? &*condition : nullptr) != 0;
    }

    /// A call that is not listed seems not to exist, so a library falls back on an older one.
    std::unique_ptr<void, decltype(&seccomp_release)> context_{seccomp_init(SCMP_ACT_ERRNO(ENOSYS)),
                                                               seccomp_release};
    bool hasFailed_ = false;
};

} // namespace

const std::vector<sock_filter>& callFilter(Forks forks) {
    static const std::array filters{FilterBuilder(Forks::Refused).program(),
                                    FilterBuilder(Forks::Fatal).program(),
                                    FilterBuilder(Forks::Allowed).program()};
    return filters.at(static_cast<std::size_t>(forks));
}

} // namespace caniwin

#endif
