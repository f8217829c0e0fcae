#pragma once

#include "core/base/monitor.h"
#include "core/grade/report.h"
#include "core/solver/options.h"

namespace caniwin {

/// How many calls of the recursion may be spent on trying mistakes out: enough to follow any of
/// them through the usual range.
inline constexpr std::int64_t callsToExplain = 400'000'000;

/// Every shortest list of known mistakes that gives exactly these answers, the right ones and the
/// wrong. Where the answers are few, longer lists that do not hold a shorter one count too. Lists
/// that could not be tried within `calls` are left out.
std::vector<std::vector<Mistake>> explanationsOf(std::span<const Sitting> sittings,
                                                 const SolveOptions& options = {},
                                                 const Monitor& monitor = {},
                                                 std::int64_t calls = callsToExplain);

/// For an explanation with StrictlyGreater in it. Empty if the answers fit more than one.
std::optional<Comparison> strictComparisonIn(std::span<const Sitting> sittings,
                                             const std::vector<Mistake>& mistakes,
                                             const SolveOptions& options, const Monitor& monitor);

/// Neither one pick nor the pool's sum settles it.
inline bool takesASearch(const GivenAnswer& given) {
    return given.cell.total > given.cell.max && given.cell.total <= sumUpTo(given.cell.max);
}

} // namespace caniwin
