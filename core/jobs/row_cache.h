#pragma once

#include "core/solver/row_store.h"

#include <QString>

namespace caniwin {

/// Keeps each row in a file of its own, which counts only if this very solver wrote it and it is
/// whole. The files are not a stored format: any of them may be deleted at any time.
class RowCache final : public RowStore {
public:
    static constexpr int mostFiles = 500;

    /// A digest of the solver's source.
    static QByteArray builtSolverVersion();

    explicit RowCache(QString folder,
                      std::chrono::milliseconds longWork = std::chrono::milliseconds(20),
                      QByteArray solverVersion = builtSolverVersion());

private:
    RowValues load(const GameFamily& family, int max) const override;
    void save(const GameFamily& family, int max, const RowValues& values) const override;
    QByteArray checksumOf(const QString& name, const QByteArray& payload) const;

    QString folder_;
    QByteArray solverVersion_;
};

} // namespace caniwin
