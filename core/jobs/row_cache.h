#pragma once

#include "core/solver/row_store.h"

#include <QString>

namespace caniwin {

/// Keeps each row in a file of its own, which counts only if this very solver wrote it and it is
/// whole. The files are not a stored format: any of them may be deleted at any time.
class RowCache final : public RowStore {
public:
    static constexpr int mostFiles = 500;

    struct Settings {
        std::chrono::milliseconds longWork{20};
        /// A digest of the solver's source.
        QByteArray solverVersion = builtSolverVersion();
    };

    explicit RowCache(QString folder);
    RowCache(QString folder, const Settings& settings);

private:
    static QByteArray builtSolverVersion();

    RowValues load(const GameFamily& family, int max) const override;
    void save(const GameFamily& family, int max, const RowValues& values) const override;
    QByteArray checksumOf(const QString& name, const QByteArray& payload) const;

    QString folder_;
    QByteArray solverVersion_;
};

} // namespace caniwin
