#pragma once

#include "core/grade/report.h"
#include "core/grade/run/confinement.h"

#include <QStringList>

namespace caniwin {

/// One line from a driver. resources/drivers/README.md lists them.
class DriverLine {
public:
    static std::vector<DriverLine> allIn(const QByteArray& output);

    bool is(QStringView word) const { return fields_.first() == word; }
    /// From 0, which is the first word. Empty past the last.
    QString field(qsizetype index) const { return fields_.value(index); }

    std::optional<bool> answer() const;
    /// With no cell. Empty unless the line is a failure.
    std::optional<Fault> failure(const Confinement& confinement) const;

private:
    explicit DriverLine(QStringList fields) : fields_(std::move(fields)) {}

    QStringList fields_;
};

/// What a driver exits with when it has reported a failure and cannot go on.
inline constexpr int driverWantsRestart = 3;

/// From a driver's "12" or "3:2".
SourcePlace placeFrom(const QString& place);
/// "line 12" or "line 2 of cell 3".
QString placeName(SourcePlace place);

QString outOfMemoryText(std::uint64_t memoryCap);

} // namespace caniwin
