#pragma once

#include "core/base/monitor.h"
#include "core/grade/report.h"
#include "core/solver/options.h"

namespace caniwin {

struct FeedbackSection {
    QString heading;
    QString text;
    /// A compiler's or a program's own words. May be empty.
    QString output = {};
};

/// A sentence for under the student's name.
QString feedbackVerdict(const GradeReport& report);

/// The mistakes, and any other way in which it fails. They give no cell's answer away.
std::vector<FeedbackSection> troubleSections(const GradeReport& report);

/// The wrong call, or else the smallest wrong answers and why they are wrong.
std::vector<FeedbackSection> gameSections(const GradeReport& report);

/// First the wrong call; then those, which matter more than how many cells they cost; then the
/// smallest case that fails and why, with a right solution's calls if none of its own is shown.
std::vector<FeedbackSection> feedbackSections(const GradeReport& report,
                                              const SolveOptions& options = {},
                                              const Monitor& monitor = {});

} // namespace caniwin
