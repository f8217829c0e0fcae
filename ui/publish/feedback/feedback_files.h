#pragma once

#include "core/grade/report.h"
#include "core/solver/options.h"
#include "ui/publish/page/page.h"

namespace caniwin {

/// Makes the folder if it is not there. Throws a WriteError.
void makeFeedbackFolder(const QString& folder);

/// Writes a page for each, and returns warnings about them. If one cannot be written, the rest
/// still are, and then it throws.
QStringList saveFeedback(const QString& folder, const ClassReport& marked, const Page& page,
                         const SolveOptions& options = {}, const Monitor& monitor = {});

} // namespace caniwin
