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
    : folder_(std::move(folder)), longWork_(longWork), solverVersion_(std::move(solverVersion)) {}

QByteArray RowCache::builtSolverVersion() {
    return CANIWIN_SOLVER_VERSION;
}

void RowCache::operator()(const CellJob& job,
                          const std::function<void(const CellJob&)>& solve) const {
    std::map<int, RowValues> rows;
    std::map<int, double> workByRow;
    double allWork = 0;
    CellJob rest{job.family, job.layer, {}, job.options, [&](Cell cell, const CellValue& value) {
                     rows[cell.max][cell.total] = value;
                     job.onSolved(cell, value);
                 }};
    for (const Cell cell : job.cells) {
        if (!rows.contains(cell.max))
            rows[cell.max] = load(job.family, cell.max);
        if (const CellValue& kept = rows[cell.max][cell.total]; kept.isSolvedFor(job.layer)) {
            job.onSolved(cell, kept);
        } else {
            rest.cells.push_back(cell);
            const double work = positionsIn(job.family, cell.max);
            workByRow[cell.max] += work;
            allWork += work;
        }
    }

    const auto start = std::chrono::steady_clock::now();
    solve(rest);
    const auto elapsed = std::chrono::steady_clock::now() - start;
    for (const auto& [max, work] : workByRow)
        if (elapsed * (work / allWork) >= longWork_)
            save(job.family, max, rows[max]);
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
