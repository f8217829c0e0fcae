#pragma once

#include "core/analysis/trace/moment.h"
#include "core/game/answers.h"

/// A trace in words. Nothing here states a result that the moment hides.
namespace caniwin {

/// "Hash memo", "Descending": for a menu, a legend or a title.
QString titleOf(Engine engine);
QString titleOf(textbook::Order order);

/// "{1, 4, 5}".
QString usedSet(textbook::Mask used);

/// A picture marks each call with its pick, so a call's number beside it would mislead.
enum class CallNames : std::uint8_t { Picks, Numbers };

/// What the step does, in a sentence or two. The web page finds work stored by the first release
/// by a hash of these sentences, so rewording one loses that work.
QString stepSentence(const Shown<TraceMoment>& moment, CallNames names = CallNames::Picks);

/// One call or table entry, as far as it has got: for a tooltip.
QString callSummary(const Shown<TraceMoment>& moment, CallIndex call);

/// "Step 12 of 4,748".
QString stepNumber(const TraceMoment& moment);

/// "1,147 calls · 683 memo hits · 464 entries", with only the counts that the engine has.
QString countsLine(const TextbookRun& run, const WorkCounts& counts);

/// The sentence, indented by the depth of its call.
QString stepLine(const Shown<TraceMoment>& moment);

} // namespace caniwin
