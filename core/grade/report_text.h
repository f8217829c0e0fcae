#pragma once

#include "core/analysis/explain/wording.h"
#include "core/grade/report.h"

namespace caniwin {

/// "20 of 6,020 cells are wrong."
std::string reportHeadline(const GradeReport& report);
/// The same with no full stop, for above a figure.
std::string reportTitle(const GradeReport& report);
/// "The answers match a known mistake: ", then the mistake and its cure.
std::string describe(Mistake mistake);
/// "memo keyed by what is needed, and no check for an unreachable total".
std::string mistakeTitles(std::span<const Mistake> mistakes);
/// What the solution should do, in a sentence or two.
std::string mistakeCure(Mistake mistake);
/// A sentence, without the program's own error output.
std::string faultSentence(const Fault& fault);
/// "The smallest wrong one is (4, 6): …". There must be one.
std::string firstWrongSentence(const GradeReport& report);
std::string tooSlowSentence();
/// What stands above the wrong call, and above a right solution's calls. No full stop.
std::string wrongCallTitle(Cell game);
std::string rightCallsTitle(Cell game);
/// The notes, and then why no call is shown.
std::vector<std::string> allNotes(const GradeReport& report);
/// The whole report, in lines.
std::string reportText(const GradeReport& report);

} // namespace caniwin
