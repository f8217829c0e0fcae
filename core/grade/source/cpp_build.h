#pragma once

#include "core/grade/source/submission.h"

namespace caniwin {

/// C++ cannot list its own functions, so they are found in the preprocessor's output, and the
/// driver is compiled around the chosen one.
Runnable buildCpp(const Submission& submission, const Monitor& monitor);

} // namespace caniwin
