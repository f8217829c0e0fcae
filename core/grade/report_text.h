#pragma once

#include "core/grade/report.h"

namespace caniwin {

/// "(10, 11)".
std::string cellName(Cell cell);
/// "20 of 6,020 cells are wrong."
std::string reportHeadline(const GradeReport& report);
/// One sentence on the mistake and its cure.
std::string_view describe(Mistake mistake);
/// The whole report, in lines.
std::string reportText(const GradeReport& report);

} // namespace caniwin
