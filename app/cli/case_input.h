#pragma once

#include "app/cli/console.h"
#include "core/base/text.h"
#include "core/cases/cases.h"

namespace caniwin::cli {

/// The cases of a file, or of standard input for "-". Warnings go to standard error.
inline std::vector<Case> casesIn(const QString& path, AnswerNeed need) {
    CaseFile file = readCaseFile(caseFileContents(path), need);
    for (const std::string& warning : file.warnings)
        tell(phrase("warning: %1", warning));
    return std::move(file.cases);
}

} // namespace caniwin::cli
