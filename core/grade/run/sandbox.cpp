#include "core/grade/run/sandbox.h"

#if defined(Q_OS_LINUX)

#include "core/base/limits.h"

#include <QDir>

#include <array>

#include <fcntl.h>
#include <linux/capability.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>

namespace caniwin {

namespace {

/// The kernel's interface, which older systems' headers lack. Only the rights of Landlock's first
/// version are used, so every kernel from 5.13 confines alike; the filter covers the rest.
namespace kernel {
constexpr long closeRange = 436, createRuleset = 444, addRule = 445, restrictSelf = 446;
constexpr unsigned closeOnExec = 1U << 2;
constexpr int askForVersion = 1, pathBeneath = 1;
constexpr std::uint64_t execute = 1 << 0, writeFile = 1 << 1, readFile = 1 << 2,
                        readFolder = 1 << 3, removeFolder = 1 << 4, removeFile = 1 << 5,
                        makeFolder = 1 << 7, makeFile = 1 << 8, everyRight = (1 << 13) - 1;

struct [[gnu::packed]] PathRule {
    std::uint64_t rights;
    std::int32_t handle;
};
} // namespace kernel

/// Not all of /usr, since work is often kept in /usr/src or /usr/local/share.
QStringList systemPaths() {
    QStringList paths =
        QString("/bin /lib /lib32 /lib64 /usr/bin /usr/lib /usr/lib32 /usr/lib64 /usr/libexec "
                "/usr/include /usr/share /usr/local/bin /usr/local/lib /usr/local/lib64 "
                "/usr/local/include /nix/store /gnu/store /home/linuxbrew/.linuxbrew/Cellar "
                "/etc/ld.so.cache /etc/ssl/openssl.cnf /etc/pki/tls/openssl.cnf "
                "/etc/crypto-policies /dev/urandom /dev/random /dev/zero "
                "/proc/self/stat /proc/self/statm /proc/self/status")
            .split(' ');
    for (const QString& name : QDir("/etc").entryList({"java*"}, QDir::Dirs))
        paths << "/etc/" + name;
    return paths;
}

template <class Resource>
bool setHardLimit(Resource resource, rlim_t amount) {
    rlimit limit{};
    getrlimit(resource, &limit);
    limit.rlim_cur = limit.rlim_max = std::min(amount, limit.rlim_max);
    return setrlimit(resource, &limit) == 0;
}

/// What root could do in spite of a limit or a file's mode.
bool dropCapabilities() {
    __user_cap_header_struct header{_LINUX_CAPABILITY_VERSION_3, 0};
    std::array<__user_cap_data_struct, 2> none{};
    return prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 &&
           syscall(SYS_capset, &header, none.data()) == 0;
}

} // namespace

Sandbox::Sandbox(const Confinement& confinement, std::chrono::seconds processorTime)
    : filter_(callFilter(confinement.forks)), memoryCap_(confinement.memoryCap),
      seconds_(static_cast<std::uint64_t>(processorTime.count())) {
    using namespace kernel;
    static const QStringList system = systemPaths();
    for (const QString& path : system + confinement.readable)
        grants_.push_back({QFile::encodeName(path),
                           execute | readFile | (QFileInfo(path).isDir() ? readFolder : 0)});
    // The second is the file that takes its own errors.
    for (const char* sink : {"/dev/null", "/dev/stderr"})
        grants_.push_back({sink, readFile | writeFile});
    // It can make no link, pipe or device, so what we read from there later is what it seems.
    grants_.push_back({QFile::encodeName(confinement.folder),
                       execute | readFile | readFolder | writeFile | removeFolder | removeFile |
                           makeFolder | makeFile});
}

bool Sandbox::isInKernel() {
    return syscall(kernel::createRuleset, nullptr, 0, kernel::askForVersion) >= 1;
}

bool Sandbox::enter() noexcept {
    return syscall(kernel::closeRange, 3U, ~0U, kernel::closeOnExec) == 0 && dropCapabilities() &&
           restrictFiles() && restrictResources() && restrictCalls();
}

bool Sandbox::restrictFiles() const noexcept {
    const long rules =
        syscall(kernel::createRuleset, &kernel::everyRight, sizeof kernel::everyRight, 0);
    for (const Grant& grant : grants_) {
        // What is not there is not granted.
        const kernel::PathRule rule{grant.rights, open(grant.path.constData(), O_PATH | O_CLOEXEC)};
        syscall(kernel::addRule, rules, kernel::pathBeneath, &rule, 0);
        close(rule.handle);
    }
    return syscall(kernel::restrictSelf, rules, 0) == 0;
}

bool Sandbox::restrictResources() const noexcept {
    constexpr rlim_t openFiles = 256;
    // One byte more, so that it shows as too much.
    return setHardLimit(RLIMIT_FSIZE, limits::solutionFolderBytes + 1) &&
           setHardLimit(RLIMIT_CPU, seconds_) && setHardLimit(RLIMIT_NOFILE, openFiles) &&
           setHardLimit(RLIMIT_STACK, limits::solutionStack) && setHardLimit(RLIMIT_CORE, 0) &&
           (memoryCap_ == 0 || setHardLimit(RLIMIT_DATA, memoryCap_));
}

bool Sandbox::restrictCalls() noexcept {
    for (sock_filter& step : filter_)
        if (step.k == ownProcessInFilter)
            step.k = static_cast<std::uint32_t>(getpid());
    const sock_fprog program{static_cast<unsigned short>(filter_.size()), filter_.data()};
    return prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program) == 0;
}

} // namespace caniwin

#endif
