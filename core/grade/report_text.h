#pragma once

#include "core/analysis/explain/wording.h"
#include "core/grade/report.h"

namespace caniwin {

/// "20 of 6,020 cells are wrong."
QString reportHeadline(const GradeReport& report);
/// The same with no full stop, for above a figure.
QString reportTitle(const GradeReport& report);
/// "The answers match a known mistake: ", then the mistake and its cure.
QString describe(Mistake mistake, const GradeReport& report);
/// "memo keyed by what is needed, and no check for an unreachable total".
QString mistakeTitles(std::span<const Mistake> mistakes);
/// What the solution should do, in a sentence or two.
QString mistakeCure(Mistake mistake, const GradeReport& report);
/// A sentence, without the program's own error output.
QString faultSentence(const Fault& fault);
/// "The smallest wrong one is (4, 6): …". There must be one.
QString firstWrongSentence(const GradeReport& report);
QString tooSlowSentence();
/// What stands above the wrong call, and above a right solution's calls. No full stop.
QString wrongCallTitle(Cell game);
QString rightCallsTitle(Cell game);
/// The first calls, a line each.
QString callOutline(const Trace& trace);
/// The notes, and then why no call is shown.
QStringList allNotes(const GradeReport& report);
/// Sentences mark code with backticks. This puts `before` and `after` in their place.
QString withCodeBetween(QString text, const QString& before, const QString& after);
/// The whole report, in lines.
QString reportText(const GradeReport& report);

} // namespace caniwin
