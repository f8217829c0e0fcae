#pragma once

#include "core/grade/source/candidates.h"

namespace caniwin {

/// In a preprocessor's output, outside the system's headers. A free function's name is given with
/// its namespaces.
std::vector<Candidate> cppCandidates(const QString& preprocessed);

} // namespace caniwin
