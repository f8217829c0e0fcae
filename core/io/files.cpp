#include "core/io/files.h"

#include "core/io/paths.h"

#include <QFile>
#include <QSaveFile>

#include <cerrno>

#if defined(Q_OS_UNIX)
#include <fcntl.h>
#endif

namespace caniwin {
namespace {

[[noreturn]] void failToWrite(const QString& path, const QString& cause) {
    throw WriteError(phrase(translate("Files", "cannot write %1: %2"), path, cause));
}

[[noreturn]] void failToRead(const QString& path, const QString& cause) {
    throw InputError(phrase(translate("Files", "cannot read %1: %2"), path, cause));
}

/// A write that the disk cuts short has no error; the next one says why.
bool writeAll(QFileDevice& file, QByteArrayView contents) {
    while (!contents.empty()) {
        const qint64 count = file.write(contents.data(), contents.size());
        if (count <= 0)
            return false;
        contents = contents.sliced(count);
    }
    return file.flush();
}

} // namespace

QByteArray readAll(QIODevice& device, const QString& name, std::size_t limit, const QString& kind) {
    const auto checkSize = [&](qint64 size) {
        if (static_cast<std::size_t>(size) > limit)
            throw LimitError(phrase(
                translate("Files", "cannot read %1: it is too large, as %2 can be at most %3"),
                name, kind, byteSize(limit)));
    };
    if (!device.isSequential())
        checkSize(device.size());
    QByteArray contents;
    QByteArray block(1 << 16, Qt::Uninitialized);
    while (const qint64 count = device.read(block.data(), block.size())) {
        if (count < 0)
            failToRead(name, device.errorString());
        checkSize(contents.size() + count);
        contents.append(block.constData(), count);
    }
    return contents;
}

QByteArray readFile(const QString& path, std::size_t limit, const QString& kind) {
    QFile file(path);
#if defined(Q_OS_UNIX)
    if (!path.isValidUtf16()) {
        const int handle = open(systemPath(path).c_str(), O_RDONLY | O_CLOEXEC);
        if (handle < 0 || !file.open(handle, QIODevice::ReadOnly, QFile::AutoCloseHandle))
            failToRead(path, qt_error_string(errno));
    }
#endif
    if (path.isEmpty() || !(file.isOpen() || file.open(QIODevice::ReadOnly)))
        failToRead(path, path.isEmpty() ? translate("Files", "no file name") : file.errorString());
    return readAll(file, path, limit, kind);
}

void checkSavable(const QString& path) {
    std::error_code error;
    const std::filesystem::path file = absolute(systemPath(path), error);
#if defined(Q_OS_UNIX)
    if (!pathFromSystem(file.c_str()).isValidUtf16())
        failToWrite(path, translate("Files", "its name, or its folder's, is not valid text"));
#endif
    // Any other error is for the write itself to name.
    if (const auto folder = status(file.parent_path(), error);
        !path.isEmpty() && status_known(folder) && !is_directory(folder))
        failToWrite(path, translate("Files", "its folder does not exist"));
    // Saving renames a new file over the old, which would replace a device or a pipe.
    if (exists(file, error) && !is_regular_file(file, error))
        failToWrite(path, translate("Files", "it is not an ordinary file"));
}

void saveFile(const QString& path, const QByteArray& contents) {
    checkSavable(path);

    // commit() alone can report success after a short write.
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered) || !writeAll(file, contents) ||
        !file.commit())
        failToWrite(path, file.errorString());
}

} // namespace caniwin
