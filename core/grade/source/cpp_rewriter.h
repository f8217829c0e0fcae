#pragma once

#include <QString>

#include <cstdint>

namespace caniwin {

enum class Recorded : std::uint8_t { AllInSight, Arguments };

/// The source with each function telling resources/drivers/cpp_recorder.h what it does, and every
/// line in its place. It goes by tokens and knows no types, so the result may not compile.
QString rewrittenToRecord(const QString& source, Recorded variables);

} // namespace caniwin
