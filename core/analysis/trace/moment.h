#pragma once

#include "core/analysis/trace/trace.h"
#include "core/game/answers.h"

namespace caniwin {

/// A trace as it stands just after one step. It is cheap to make and to copy, and no question
/// replays the run.
class TraceMoment {
public:
    /// Past the end of the run, `index` means the last step.
    TraceMoment(TracePtr trace, std::size_t index);

    const Trace& trace() const { return *trace_; }
    const TextbookRun& run() const { return trace_->run(); }
    std::size_t index() const { return index_; }
    const Step& step() const { return trace_->steps()[index_]; }
    bool isLast() const { return index_ == trace_->lastStep(); }
    Call call(CallIndex index) const;

    /// With no result in the calls that are hidden.
    Shown<TraceMoment> showing(const Answers& answers) const;
    bool hidesAny() const { return hidesAny_; }
    bool hides(textbook::Mask used) const { return revealed_ && !revealed_->contains(used); }

    /// The call whose result the step is about: the one just heard from or read, or else its own.
    std::optional<CallIndex> subject() const;

    WorkCounts counts() const;

    /// The call that this step belongs to and those that wait for it, outermost first.
    std::vector<CallIndex> stack() const;
    /// The picks that lead from the first call to this one.
    Picks picksTo(CallIndex call) const;
    bool hasReturned(CallIndex index) const { return link(index).returned <= index_; }
    /// Whether the call has turned out to be a memo hit.
    bool isHit(CallIndex index) const { return hasReturned(index) && link(index).storedBy; }
    /// The calls made so far by this one, and by it and its descendants.
    std::vector<CallIndex> children(CallIndex parent) const;
    std::size_t descendants(CallIndex parent) const;

    /// The calls whose results are in the memo, in the order stored.
    std::span<const CallIndex> memo() const;
    std::optional<CallIndex> storerOf(textbook::Mask used) const;
    /// For `bottom-up`: the entries read so far for the current mask, in order.
    std::vector<CallIndex> entriesRead() const;

    /// The next step, without going into a call or through the reads of a mask.
    std::size_t stepOver() const;
    std::optional<std::size_t> nextHit() const;

private:
    /// For its place in the run, not for its result.
    const Call& link(CallIndex index) const { return trace_->calls()[index]; }
    CallIndex subtreeEnd(CallIndex parent) const;

    TracePtr trace_;
    std::size_t index_;
    CallIndex callsMade_;
    bool hidesAny_ = false;
    /// Empty where every result is shown.
    std::optional<std::set<textbook::Mask>> revealed_;
};

} // namespace caniwin
