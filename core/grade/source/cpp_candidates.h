#pragma once

#include "core/grade/source/candidates.h"

namespace caniwin {

/// In a preprocessor's output, outside the system's headers. A free function's name is given with
/// its namespaces.
std::vector<Candidate> cppCandidates(const QString& preprocessed);

/// The source with its main function blanked, and every line in its place.
QString withoutMain(QString source);

/// The same for each class Solution but the last that has a canIWin. `blanked` gets those that had
/// one too.
QString withOneSolutionClass(QString source, std::vector<Candidate>& blanked);

} // namespace caniwin
