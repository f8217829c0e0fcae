#pragma once

#include "core/grade/class/homework.h"
#include "core/grade/grader.h"

namespace caniwin {

/// The defaults for a class: the small games, on past a crash, then the check for a memo and larger
/// games.
GradeJob classJob();

/// One file, where whatever stops it from running is a report and not an error.
GradeReport markFile(const OwnFiles& files, const GradeJob& job, const Monitor& monitor = {});

/// Told a hand-in's index as soon as it is marked, from any thread but never from two at once.
using OnMarked = std::function<void(std::size_t, const GradeReport&)>;

/// Grades as many at once as the job has threads. The job's program and onProgress are not used.
/// Throws an InputError if the job is to be confined and that does not hold. Cancelling gives the
/// solutions that were finished, in their order.
ClassReport markClass(std::span<const HandIn> handIns, const GradeJob& job,
                      const Monitor& monitor = {}, const OnMarked& onMarked = {});

} // namespace caniwin
