#pragma once

#include "app/shared/command.h"

namespace caniwin::cli {

Command solveCommand();
Command judgeCommand();
Command mapCommand();
Command findCommand();
Command analyzeCommand();
Command exportCommand();
Command exportLessonCommand();
Command worksheetCommand();
Command traceCommand();
Command gradeCommand();

} // namespace caniwin::cli
