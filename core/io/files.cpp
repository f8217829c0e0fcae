#include "core/io/files.h"

#include "core/game/errors.h"
#include "core/game/text.h"

#include <QDir>
#include <QFileInfo>
#include <QSaveFile>

namespace caniwin {
namespace {

[[noreturn]] void failToWrite(const QString& path, const QString& cause) {
    throw WriteError(concat("cannot write ", path.toStdString(), ": ", cause.toStdString()));
}

} // namespace

QByteArray readAll(QIODevice& device, const QString& name, std::size_t limit,
                   std::string_view kind) {
    const auto checkSize = [&](qint64 size) {
        if (static_cast<std::size_t>(size) > limit)
            throw LimitError(concat(name.toStdString(), " is too large: ", kind, " can be at most ",
                                    byteSize(limit)));
    };
    if (!device.isSequential())
        checkSize(device.size());
    QByteArray contents;
    QByteArray block(1 << 16, Qt::Uninitialized);
    while (const qint64 count = device.read(block.data(), block.size())) {
        if (count < 0)
            throw InputError(concat("cannot read ", name.toStdString(), ": ",
                                    device.errorString().toStdString()));
        checkSize(contents.size() + count);
        contents.append(block.constData(), count);
    }
    return contents;
}

QByteArray readFile(const QString& path, std::size_t limit, std::string_view kind) {
    QFile file(path);
    if (path.isEmpty() || !file.open(QIODevice::ReadOnly))
        throw InputError(
            concat("cannot read ", path.toStdString(), ": ",
                   path.isEmpty() ? "no file name" : file.errorString().toStdString()));
    return readAll(file, path, limit, kind);
}

void checkSavable(const QString& path) {
    const QFileInfo info(path);
    if (!info.dir().exists())
        failToWrite(path, "its folder does not exist");
    // Saving renames a new file over the old, which would replace a device or a pipe.
    if (info.exists() && !info.isFile())
        failToWrite(path, "it is not an ordinary file");
}

void saveFile(const QString& path, const QByteArray& contents) {
    checkSavable(path);
    // commit() alone can report success after a short write.
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(contents) != contents.size() ||
        !file.flush() || !file.commit())
        failToWrite(path, file.errorString());
}

} // namespace caniwin
