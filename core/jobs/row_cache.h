#pragma once

#include "core/solver/cells.h"

#include <QString>

#include <chrono>
#include <map>

namespace caniwin {

/// The solved cells of one row of a map, by total.
using RowValues = std::map<int, CellValue>;

/// Keeps each row in a file of its own, which counts only if this very solver wrote it and it is
/// whole. The files are not a stored format: any of them may be deleted at any time.
class RowCache {
public:
    static constexpr int mostFiles = 500;

    /// A digest of the solver's source.
    static QByteArray builtSolverVersion();

    /// Work quicker than `longWork` is not kept.
    explicit RowCache(QString folder,
                      std::chrono::milliseconds longWork = std::chrono::milliseconds(20),
                      QByteArray solverVersion = builtSolverVersion());

    /// As a RowStore.
    void operator()(const CellJob& job, const std::function<void(const CellJob&)>& solve) const;

private:
    RowValues load(const GameFamily& family, int max) const;
    void save(const GameFamily& family, int max, const RowValues& values) const;
    QByteArray checksumOf(const QString& name, const QByteArray& payload) const;

    QString folder_;
    std::chrono::milliseconds longWork_;
    QByteArray solverVersion_;
};

} // namespace caniwin
