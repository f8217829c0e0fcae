#include "core/grade/run/meter.h"

#include "core/base/limits.h"
#include "core/io/paths.h"

#include <QDir>

#include <map>
#include <utility>

#if defined(Q_OS_UNIX)
#include <unistd.h>
#endif

namespace caniwin {

namespace {

QByteArray procFile(const QString& name) {
    QFile file("/proc/" + name);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// A line of /proc/PID/stat. Every number is 0 for a process that is gone.
class ProcessStatus {
public:
    explicit ProcessStatus(const QString& folder) {
        const QByteArray line = procFile(folder + "/stat");
        fields_ = line.mid(line.lastIndexOf(')') + 2).split(' ');
    }

    bool wantsToRun() const { return fields_.first() == "R" || fields_.first() == "D"; }
    qint64 parent() const { return field(4); }
    /// Its own, and those of the children that it has waited for.
    qint64 ticks() const { return field(14) + field(15) + field(16) + field(17); }
    qint64 threads() const { return field(20); }
    qint64 residentPages() const { return field(24); }

private:
    /// Numbered as in proc(5).
    qint64 field(int number) const { return fields_.value(number - 3).toLongLong(); }

    QByteArrayList fields_;
};

QStringList numberedIn(const QString& folder) {
    return QDir("/proc/" + folder).entryList({"[0-9]*"}, QDir::AllEntries | QDir::System);
}

bool hasAThreadThatWantsToRun(qint64 process) {
    const QString tasks = QString::number(process) + "/task/";
    return std::ranges::any_of(numberedIn(tasks), [&tasks](const QString& thread) {
        return ProcessStatus(tasks + thread).wantsToRun();
    });
}

std::uintmax_t bytesDeletedButHeldBy(qint64 process, const QString& folder) {
    namespace fs = std::filesystem;
    const QString own = QString::number(process);
    // The size of one that is only mapped cannot be asked, so it counts as a large share.
    constexpr std::uintmax_t eachMapped = limits::solutionFolderBytes / 4;
    std::uintmax_t bytes = 0;
    for (const QByteArray& mapping : procFile(own + "/maps").split('\n'))
        if (mapping.endsWith("(deleted)") && mapping.contains(QFile::encodeName(folder)))
            bytes += eachMapped;
    for (const QString& handle : numberedIn(own + "/fd")) {
        std::error_code gone;
        const fs::path file = systemPath("/proc/" + own + "/fd/" + handle);
        if (const std::uintmax_t size = file_size(file, gone);
            !gone && hard_link_count(file, gone) == 0)
            bytes += size;
    }
    return bytes;
}

} // namespace

std::vector<qint64> familyOf(qint64 process) {
    std::multimap<qint64, qint64> childrenOf;
    for (const QString& name : numberedIn({}))
        childrenOf.emplace(ProcessStatus(name).parent(), name.toLongLong());
    std::vector<qint64> family{process};
    for (std::size_t index = 0; index < family.size(); ++index)
        while (auto child = childrenOf.extract(family[index]))
            family.push_back(child.mapped());
    return family;
}

bool Meter::update() {
    const Clock::time_point now = Clock::now();
    if (now - readAt_ < std::chrono::milliseconds(100))
        return false;
    const Seconds interval = now - std::exchange(readAt_, now);
    const std::vector<qint64> family =
        scope_ == Scope::Family ? familyOf(process_) : std::vector{process_};
    Seconds worked{};
    residentBytes_ = 0;
    threads_ = 0;
#if defined(Q_OS_LINUX)
    for (const qint64 member : family) {
        const ProcessStatus status(QString::number(member));
        worked += Seconds(status.ticks()) / sysconf(_SC_CLK_TCK);
        residentBytes_ += static_cast<std::uint64_t>(status.residentPages() * getpagesize());
        threads_ += status.threads();
    }
#endif
    if (worked <= worked_ && std::ranges::none_of(family, hasAThreadThatWantsToRun))
        waited_ += interval;
    worked_ = std::max(worked, worked_);
    return true;
}

bool Meter::isSwarming() const {
    return threads_ > limits::solutionThreads;
}

bool Meter::hasOverfilled(const QString& folder) const {
    namespace fs = std::filesystem;
    // So that empty files count too.
    constexpr std::uintmax_t eachEntry = 16 << 10;
    std::uintmax_t bytes = bytesDeletedButHeldBy(process_, folder);
    std::error_code error;
    for (fs::recursive_directory_iterator entry(systemPath(folder), error), end;
         !error && entry != end && bytes <= limits::solutionFolderBytes; entry.increment(error)) {
        const std::uintmax_t size = entry->is_regular_file(error) ? entry->file_size(error) : 0;
        bytes += eachEntry + (error ? 0 : size);
        if (error && error != std::errc::no_such_file_or_directory)
            break;
    }
    // What is hidden from us could be any size.
    return bytes > limits::solutionFolderBytes ||
           (error && error != std::errc::no_such_file_or_directory);
}

} // namespace caniwin
