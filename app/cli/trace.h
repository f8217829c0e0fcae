#pragma once

#include "app/cli/commands.h"
#include "core/analysis/trace/run.h"

namespace caniwin::cli {

/// MAX, TOTAL, --engine, --order and --memory, for every command that traces.
Options textbookRunOptions();
TextbookRun textbookRunFrom(const Arguments& arguments);

} // namespace caniwin::cli
