#pragma once

#include "core/grade/source/candidates.h"

#include <cstdint>

namespace caniwin {

enum class Recorded : std::uint8_t { AllInSight, Arguments };

/// The source with each function telling resources/drivers/cpp_recorder.h what it does, and every
/// line in its place. It goes by tokens and knows no types, so the result may not compile.
QString rewrittenToRecord(const QString& source, Recorded variables);

/// The source with its main function blanked, and every line in its place.
QString withoutMain(QString source);

/// The same for each class Solution but the last that has a canIWin. `blanked` gets those that had
/// one too.
QString withOneSolutionClass(QString source, std::vector<Candidate>& blanked);

} // namespace caniwin
