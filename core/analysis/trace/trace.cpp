#include "core/analysis/trace/trace.h"

#include <algorithm>

namespace caniwin {

class Trace::Recorder : public textbook::Observer {
public:
    Recorder(Trace& trace, const Monitor& monitor, std::size_t limit)
        : trace_(trace), monitor_(monitor), limit_(std::max<std::size_t>(limit, 1)) {}

    void checkedTotal(bool /*isSettled*/) { add(StepKind::CheckTotal); }
    void checkedSum(bool /*isSettled*/) { add(StepKind::CheckSum); }
    void reachedTotal(int number) { add(StepKind::ReachTotal, number); }
    void tried(int number) { add(StepKind::Try, number); }
    void heardBack(int number, bool /*opponentWins*/) { add(StepKind::HearBack, number); }
    void answered() { add(StepKind::Answer); }

    void read(int number, bool /*opponentWins*/) {
        trace_.readSteps_.push_back(add(StepKind::Read, number));
    }

    void entered(textbook::Mask used, int needed) {
        Call call;
        call.used = used;
        call.needed = needed;
        call.parent = open_;
        if (open_) {
            call.pick = trace_.steps_.back().number;
            call.depth = static_cast<std::uint8_t>(trace_.calls_[*open_].depth + 1);
        }
        open_ = static_cast<CallIndex>(trace_.calls_.size());
        call.entered = add(StepKind::Enter);
        trace_.calls_.push_back(call);
        trace_.deepest_ = std::max<int>(trace_.deepest_, call.depth);
    }

    void recalled(bool wins) {
        Call& call = trace_.calls_[leave(StepKind::Recall, wins)];
        call.storedBy = trace_.storerOf_.at(call.used);
        trace_.hitSteps_.push_back(call.returned);
    }

    void concluded(bool wins) {
        const CallIndex index = leave(StepKind::Conclude, wins);
        if (!trace_.run_.hasMemo())
            return;
        trace_.stores_.push_back(index);
        trace_.storerOf_.emplace(trace_.calls_[index].used, index);
    }

private:
    std::uint32_t add(StepKind kind, int number = 0) {
        monitor_.throwIfCancelled();
        if (trace_.steps_.size() == limit_)
            throw RunCutShort();
        trace_.steps_.push_back({kind, static_cast<std::uint8_t>(number), open_});
        return static_cast<std::uint32_t>(trace_.lastStep());
    }

    CallIndex leave(StepKind kind, bool wins) {
        const CallIndex index = *open_;
        Call& call = trace_.calls_[index];
        call.returned = add(kind);
        call.wins = wins;
        call.subtreeEnd = static_cast<CallIndex>(trace_.calls_.size());
        open_ = call.parent;
        return index;
    }

    Trace& trace_;
    const Monitor& monitor_;
    std::size_t limit_;
    std::optional<CallIndex> open_;
};

TracePtr Trace::record(const TextbookRun& run, const SolveOptions& options, const Monitor& monitor,
                       std::size_t stepLimit) {
    run.checkMemory(options, stepLimit);
    auto trace = std::make_shared<Trace>();
    trace->run_ = run;
    Recorder recorder(*trace, monitor, stepLimit);
    try {
        const Outcome outcome = run.watchedBy(recorder);
        recorder.answered();
        trace->outcome_ = outcome;
    } catch (const RunCutShort&) {
        trace->outcome_.reset();
    }
    return trace;
}

TracePtr Trace::ofCalls(const TextbookRun& run, std::vector<Step> steps, std::vector<Call> calls) {
    auto trace = std::make_shared<Trace>();
    trace->run_ = run;
    trace->steps_ = std::move(steps);
    trace->calls_ = std::move(calls);
    trace->deepest_ = std::ranges::max(trace->calls_, {}, &Call::depth).depth;
    return trace;
}

std::vector<int> numbersIn(textbook::Mask used) {
    std::vector<int> numbers;
    for (; used != 0; used &= used - 1)
        numbers.push_back(std::countr_zero(used) + 1);
    return numbers;
}

} // namespace caniwin
