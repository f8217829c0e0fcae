#pragma once

#include "core/lesson/lesson.h"
#include "core/task/worksheet.h"

namespace caniwin {

/// The tasks of a lesson, under its title. One that needs the computer is left out, with a warning.
/// Throws an InputError if a task makes no sense, or none is left.
Worksheet worksheetOf(const Deck& deck, const std::function<void(const QString&)>& warn,
                      const SolveOptions& options = {}, const Monitor& monitor = {});

} // namespace caniwin
