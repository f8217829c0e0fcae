#pragma once

#include "core/trace/trace.h"

namespace caniwin {

struct CodeLine {
    std::string text;
    /// The step that happens on this line. It never depends on a result, so the mark on the
    /// current line gives no answer away.
    std::optional<StepKind> step = {};
};

std::vector<CodeLine> pseudocode(const TextbookRun& run);

} // namespace caniwin
