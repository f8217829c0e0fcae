#include "core/jobs/row_cache.h"

#include "core/io/files.h"

#include <QCryptographicHash>
#include <QDataStream>
#include <QDir>

namespace caniwin {
namespace {

constexpr auto rowHash = QCryptographicHash::Sha256;
constexpr std::size_t largestRowFile = std::size_t{16} << 20;
constexpr qint32 unsolvedPart = -1;

QString fileNameOfRow(const GameFamily& family, int max) {
    QByteArray key;
    QDataStream out(&key, QIODevice::WriteOnly);
    out << max << family.copies.count() << family.goal;
    for (const int number : family.list)
        out << number;
    return QString::fromLatin1(QCryptographicHash::hash(key, rowHash).toHex().left(32)) + ".row";
}

QByteArray payloadOf(const RowValues& values) {
    QByteArray payload;
    QDataStream out(&payload, QIODevice::WriteOnly);
    for (const auto& [total, value] : values)
        out << total << value.outcome.value()
            << std::optional<int>(value.winningPicks).value_or(unsolvedPart)
            << value.picks.value_or(unsolvedPart);
    return payload;
}

RowValues rowIn(const QByteArray& payload) {
    RowValues values;
    for (QDataStream in(payload); !in.atEnd();) {
        int total = 0;
        Outcome outcome{};
        int winningPicks = 0;
        int picks = 0;
        in >> total >> outcome >> winningPicks >> picks;
        CellValue& value = values[total];
        value.outcome = outcome;
        if (winningPicks != unsolvedPart)
            value.winningPicks = static_cast<std::uint8_t>(winningPicks);
        if (picks != unsolvedPart)
            value.picks = picks;
    }
    return values;
}

} // namespace

RowCache::RowCache(QString folder, std::chrono::milliseconds longWork, QByteArray solverVersion)
    : RowStore(longWork), folder_(std::move(folder)), solverVersion_(std::move(solverVersion)) {}

QByteArray RowCache::builtSolverVersion() {
    return CANIWIN_SOLVER_VERSION;
}

/// It covers the name too, so that one row's file cannot pass for another's.
QByteArray RowCache::checksumOf(const QString& name, const QByteArray& payload) const {
    return QCryptographicHash::hash(solverVersion_ + name.toLatin1() + payload, rowHash);
}

RowValues RowCache::load(const GameFamily& family, int max) const {
    const QString name = fileNameOfRow(family, max);
    const QFileInfo file(QDir(folder_), name);
    try {
        const QByteArray contents =
            file.isFile() ? readFile(file.filePath(), largestRowFile, "a row") : QByteArray();
        const QByteArray payload = contents.mid(QCryptographicHash::hashLength(rowHash));
        return contents.startsWith(checksumOf(name, payload)) ? rowIn(payload) : RowValues();
    } catch (const Error&) {
        return {};
    }
}

void RowCache::save(const GameFamily& family, int max, const RowValues& values) const {
    const QString name = fileNameOfRow(family, max);
    const QByteArray payload = payloadOf(values);
    QDir folder(folder_);
    try {
        folder.mkpath(".");
        saveFile(folder.filePath(name), checksumOf(name, payload) + payload);
    } catch (const Error&) {
        return;
    }
    for (const QString& oldest :
         folder.entryList({"*.row"}, QDir::Files, QDir::Time).mid(mostFiles))
        folder.remove(oldest);
}

} // namespace caniwin
