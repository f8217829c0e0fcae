#pragma once

#include "app/cli/commands.h"

namespace caniwin::cli {

/// Throws an InputError if a file that the command would write is a source file, one of its inputs,
/// or another of its outputs.
void checkOutputs(const Arguments& arguments);

} // namespace caniwin::cli
