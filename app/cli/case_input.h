#pragma once

#include "app/cli/console.h"
#include "core/cases/cases.h"
#include "core/io/text.h"

namespace caniwin::cli {

/// The cases of a file, or of standard input for "-". Warnings go to standard error.
inline std::vector<Case> casesIn(const QString& path, AnswerNeed need) {
    CaseFile file = readCaseFile(caseFileContents(path), need);
    for (const QString& warning : file.warnings)
        tell(phrase("warning: %1", warning));
    return std::move(file.cases);
}

} // namespace caniwin::cli
