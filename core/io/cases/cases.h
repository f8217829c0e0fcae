#pragma once

#include "core/game/patterns.h"
#include "core/solver/monitor.h"

#include <QByteArray>
#include <QString>

namespace caniwin {

struct Case {
    Cell cell;
    /// Where it stands in its file, from 1.
    int line = 0;
    /// What the file claims: true if the first player wins.
    std::optional<bool> answer;

    bool operator==(const Case&) const = default;
};

enum class AnswerNeed : std::uint8_t { Optional, Required };

/// Every case of a file in any of the forms in docs/cases.md, in order; there is at least one.
/// Whatever is in doubt throws an InputError that starts with "line N: ", and too much throws a
/// LimitError.
std::vector<Case> readCases(const QByteArray& contents, AnswerNeed need = AnswerNeed::Optional,
                            const Monitor& monitor = {});

/// The bytes of a file of cases, or of standard input for "-".
QByteArray caseFileContents(const QString& path);

std::vector<Cell> cellsOf(const std::vector<Case>& cases);

/// The line that a message of readCases() names.
std::optional<int> lineNamedIn(std::string_view message);

} // namespace caniwin
