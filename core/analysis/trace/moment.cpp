#include "core/analysis/trace/moment.h"

#include <algorithm>

namespace caniwin {
namespace {

/// How many items have happened by the step; `stepOf` must rise along them.
template <class Item, class StepOf = std::identity>
std::size_t countBy(std::size_t step, const std::vector<Item>& items, StepOf stepOf = {}) {
    const auto end = std::ranges::upper_bound(items, step, {}, stepOf);
    return static_cast<std::size_t>(end - items.begin());
}

} // namespace

TraceMoment::TraceMoment(TracePtr trace, std::size_t index)
    : trace_(std::move(trace)), index_(std::min(index, trace_->lastStep())),
      callsMade_(static_cast<CallIndex>(countBy(index_, trace_->calls(), &Call::entered))) {}

Shown<TraceMoment> TraceMoment::showing(const Answers& answers) const {
    TraceMoment shown = *this;
    shown.hidesAny_ = answers.areHidden;
    if (!answers.showsGame()) {
        shown.revealed_.emplace();
        for (const Position& position :
             answers.revealedPositions(Rules::ordinary(run().game.max, run().game.total)))
            shown.revealed_->insert(position.usedMask());
    }
    return Shown<TraceMoment>(std::move(shown));
}

Call TraceMoment::call(CallIndex index) const {
    Call shown = link(index);
    shown.isHidden = hides(shown.used);
    shown.wins = shown.wins && !shown.isHidden;
    return shown;
}

std::optional<CallIndex> TraceMoment::subject() const {
    if (step().kind == StepKind::HearBack)
        return trace_->steps()[index_ - 1].call;
    return step().kind == StepKind::Read ? entriesRead().back() : step().call;
}

WorkCounts TraceMoment::counts() const {
    return {callsMade_, countBy(index_, trace_->hitSteps_), memo().size(),
            countBy(index_, trace_->readSteps_)};
}

std::vector<CallIndex> TraceMoment::stack() const {
    std::vector<CallIndex> frames;
    for (std::optional<CallIndex> frame = step().call; frame; frame = link(*frame).parent)
        frames.insert(frames.begin(), *frame);
    return frames;
}

Picks TraceMoment::picksTo(CallIndex call) const {
    Picks picks;
    for (const Call* made = &link(call); made->parent; made = &link(*made->parent))
        picks.insert(picks.begin(), made->pick);
    return picks;
}

CallIndex TraceMoment::subtreeEnd(CallIndex parent) const {
    return std::min(link(parent).subtreeEnd, callsMade_);
}

std::vector<CallIndex> TraceMoment::children(CallIndex parent) const {
    std::vector<CallIndex> found;
    for (CallIndex child = parent + 1; child < subtreeEnd(parent); child = subtreeEnd(child))
        found.push_back(child);
    return found;
}

std::size_t TraceMoment::descendants(CallIndex parent) const {
    return subtreeEnd(parent) - parent - 1;
}

std::span<const CallIndex> TraceMoment::memo() const {
    const auto storedAt = [this](CallIndex index) { return link(index).returned; };
    return {trace_->stores_.data(), countBy(index_, trace_->stores_, storedAt)};
}

std::optional<CallIndex> TraceMoment::storerOf(textbook::Mask used) const {
    const auto entry = trace_->storerOf_.find(used);
    if (entry == trace_->storerOf_.end() || !hasReturned(entry->second))
        return std::nullopt;
    return entry->second;
}

std::vector<CallIndex> TraceMoment::entriesRead() const {
    std::vector<CallIndex> entries;
    if (run().makesCalls() || !step().call)
        return entries;
    const Call& mask = link(*step().call);
    for (std::size_t index = mask.entered; index <= index_; ++index)
        if (const Step& read = trace_->steps()[index]; read.kind == StepKind::Read)
            entries.push_back(trace_->storerOf_.at(mask.used | textbook::bitOf(read.number)));
    return entries;
}

std::size_t TraceMoment::stepOver() const {
    if (isLast())
        return index_;
    const Step& next = trace_->steps()[index_ + 1];
    std::size_t target = index_ + 1;
    if (step().kind == StepKind::Try)
        target = std::size_t{link(*next.call).returned} + 1;
    else if (!run().makesCalls() && next.call)
        target = link(*next.call).returned;
    return std::min(target, trace_->lastStep());
}

std::optional<std::size_t> TraceMoment::nextHit() const {
    const std::size_t passed = countBy(index_, trace_->hitSteps_);
    if (passed == trace_->hitSteps_.size())
        return std::nullopt;
    return trace_->hitSteps_[passed];
}

} // namespace caniwin
