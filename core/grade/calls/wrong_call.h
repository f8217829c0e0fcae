#pragma once

#include "core/analysis/trace/trace.h"
#include "core/grade/calls/recording.h"
#include "core/grade/source/source_file.h"
#include "core/solver/options.h"

namespace caniwin {

struct FollowedGame {
    /// Its `code` is left for whoever has the file.
    std::variant<WrongCall, NoCall> finding = NoCall::Unreadable;
    /// The student's calls as far as the wrong one, which its last step is about.
    TracePtr calls = {};
    /// Mistakes that a solution which makes these calls cannot have. So many slips give every game
    /// one verdict that only calls can show a result that is not negated.
    std::set<Mistake> ruledOut = {Mistake::ResultNotNegated};
};

/// Runs a playable game again, and looks for the first call that is wrong. `earlier` are the games
/// that the same process had answered. Whatever goes wrong but cancelling is a finding.
FollowedGame followGame(const WrappedSource& source, GivenAnswer wrong,
                        std::span<const Cell> earlier, const SolveOptions& options = {},
                        const Monitor& monitor = {});

/// The textbook memo on the report's game. Null if a call is blamed, or nothing ran.
TracePtr rightCalls(const GradeReport& report);

} // namespace caniwin
