#pragma once

#include "core/analysis/trace/trace.h"

namespace caniwin {

struct CodeLine {
    QString text;
    /// The step that happens on this line. A won call and a lost one end on the same line, so that
    /// the mark does not tell them apart.
    std::optional<StepKind> step = {};
};

std::vector<CodeLine> pseudocode(const TextbookRun& run);

} // namespace caniwin
