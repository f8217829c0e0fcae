#pragma once

#include "core/base/monitor.h"
#include "core/game/patterns.h"

#include <QByteArray>
#include <QStringList>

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

struct CaseFile {
    /// In order; there is at least one.
    std::vector<Case> cases;
    /// For the user: which lines were taken on trust or skipped.
    QStringList warnings;
};

/// Reads any of the forms in docs/cases.md. Throws an InputError for what is in doubt and a
/// LimitError for too much; one that is about a line is also a FaultyLine.
CaseFile readCaseFile(const QByteArray& contents, AnswerNeed need = AnswerNeed::Optional,
                      const Monitor& monitor = {});

/// The bytes of a file of cases, or of standard input for "-".
QByteArray caseFileContents(const QString& path);

std::vector<Cell> cellsOf(const std::vector<Case>& cases);

} // namespace caniwin
