#pragma once

#include "core/lesson/slide.h"
#include "core/task/exercise.h"

namespace caniwin {

/// Gives a solution that covers the position, or throws.
using SolutionSource = std::function<SolutionPtr(const Position&)>;

/// The task of a slide that has one. Throws an Error that says why, if it makes no sense there. It
/// solves for itself unless it is given a source.
Exercise taskOf(const Slide& slide, const SolveOptions& options = {}, const Monitor& monitor = {},
                const SolutionSource& source = {});

/// The same, with the slide's number, from 1, in any error.
Exercise taskOf(const Slide& slide, std::size_t number, const SolveOptions& options,
                const Monitor& monitor = {}, const SolutionSource& source = {});

} // namespace caniwin
