#include "core/io/paths.h"

#include <QByteArrayView>

namespace caniwin {
namespace {

constexpr char16_t strayBytes = 0xDC00;

} // namespace

QString pathFromSystem(QByteArrayView bytes) {
    QString path = bytes.startsWith(':') ? "./" : "";
#if defined(Q_OS_UNIX)
    if (!bytes.isValidUtf8()) {
        for (const char byte : bytes) {
            const auto code = static_cast<unsigned char>(byte);
            path += QChar(code < 0x80 ? code : strayBytes + code);
        }
        return path;
    }
#endif
    return path + QString::fromUtf8(bytes);
}

std::filesystem::path systemPath(const QString& path) {
#if defined(Q_OS_UNIX)
    std::string bytes;
    for (qsizetype at = 0; at < path.size(); ++at) {
        if (path[at].isLowSurrogate()) {
            bytes += static_cast<char>(path[at].cell());
        } else {
            const QStringView character = QStringView(path).mid(at, path[at].isSurrogate() ? 2 : 1);
            bytes += character.toUtf8().toStdString();
            at += character.size() - 1;
        }
    }
    return bytes;
#else
    return path.toStdU16String();
#endif
}

bool isSameFile(const QString& first, const QString& second) {
    std::error_code ignored;
    const auto resolved = [&ignored](const QString& path) {
        return weakly_canonical(absolute(systemPath(path), ignored), ignored);
    };
    return equivalent(systemPath(first), systemPath(second), ignored) ||
           (!resolved(first).empty() && resolved(first) == resolved(second));
}

} // namespace caniwin
