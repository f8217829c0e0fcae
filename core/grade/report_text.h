#pragma once

#include "core/explain/wording.h"
#include "core/grade/report.h"

namespace caniwin {

/// "20 of 6,020 cells are wrong."
std::string reportHeadline(const GradeReport& report);
/// "Known mistake: ", then the mistake and its cure.
std::string describe(Mistake mistake);
/// The whole report, in lines.
std::string reportText(const GradeReport& report);

} // namespace caniwin
