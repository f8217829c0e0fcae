#pragma once

#include "core/grade/report.h"
#include "core/solver/monitor.h"
#include "core/solver/options.h"

namespace caniwin {

/// The fewest known mistakes that give exactly these answers, the right ones and the wrong. Empty
/// if none do, or if the answers are too few to tell two explanations apart. `truth` has the
/// outcome of each answer's cell.
std::vector<Mistake> mistakesBehind(std::span<const GivenAnswer> answers,
                                    std::span<const Outcome> truth,
                                    const SolveOptions& options = {}, const Monitor& monitor = {});

} // namespace caniwin
