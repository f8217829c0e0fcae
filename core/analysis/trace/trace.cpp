#include "core/analysis/trace/trace.h"

#include <algorithm>

namespace caniwin {

class Trace::Recorder : public textbook::Observer {
public:
    Recorder(Trace& trace, const Monitor& monitor) : trace_(trace), monitor_(monitor) {}

    void checkedTotal(bool /*isSettled*/) { trace_.add(StepKind::CheckTotal); }
    void checkedSum(bool /*isSettled*/) { trace_.add(StepKind::CheckSum); }
    void reachedTotal(int number) { trace_.add(StepKind::ReachTotal, number); }
    void tried(int number) { trace_.add(StepKind::Try, number); }
    void heardBack(int number, bool /*opponentWins*/) { trace_.add(StepKind::HearBack, number); }

    void read(int number, bool /*opponentWins*/) {
        trace_.readSteps_.push_back(trace_.add(StepKind::Read, number));
    }

    void entered(textbook::Mask used, int needed) {
        monitor_.throwIfCancelled();
        trace_.enter(used, needed, trace_.open_ ? trace_.steps_.back().number : 0);
    }

    void recalled(bool wins) {
        trace_.leave(wins, trace_.storerOf_.at(trace_.calls_.back().used));
        trace_.hitSteps_.push_back(trace_.lastStep());
    }

    void concluded(bool wins) {
        const CallIndex index = trace_.leave(wins);
        if (!trace_.run_.hasMemo())
            return;
        trace_.stores_.push_back(index);
        trace_.storerOf_.emplace(trace_.calls_[index].used, index);
    }

private:
    Trace& trace_;
    const Monitor& monitor_;
};

TracePtr Trace::record(const TextbookRun& run, const SolveOptions& options, const Monitor& monitor,
                       std::size_t stepLimit) {
    run.checkMemory(options, stepLimit);
    auto trace = std::make_shared<Trace>(run, stepLimit);
    Recorder recorder(*trace, monitor);
    try {
        const Outcome outcome = run.watchedBy(recorder);
        trace->add(StepKind::Answer);
        trace->outcome_ = outcome;
    } catch (const RunCutShort&) {
        trace->outcome_.reset();
    }
    return trace;
}

std::uint32_t Trace::add(StepKind kind, int number) {
    if (steps_.size() == stepLimit_)
        throw RunCutShort();
    steps_.push_back({kind, static_cast<std::uint8_t>(number), open_});
    return static_cast<std::uint32_t>(lastStep());
}

CallIndex Trace::enter(textbook::Mask used, int needed, int pick) {
    Call call;
    call.used = used;
    call.needed = needed;
    call.pick = static_cast<std::uint8_t>(pick);
    call.parent = open_;
    if (open_)
        call.depth = static_cast<std::uint8_t>(calls_[*open_].depth + 1);
    open_ = static_cast<CallIndex>(calls_.size());
    call.entered = add(StepKind::Enter);
    calls_.push_back(call);
    deepest_ = std::max<int>(deepest_, call.depth);
    return *open_;
}

CallIndex Trace::leave(bool wins, std::optional<CallIndex> storedBy) {
    const CallIndex index = *open_;
    Call& call = calls_[index];
    call.returned = add(storedBy ? StepKind::Recall : StepKind::Conclude);
    call.wins = wins;
    call.storedBy = storedBy;
    call.subtreeEnd = static_cast<CallIndex>(calls_.size());
    open_ = call.parent;
    return index;
}

std::vector<int> numbersIn(textbook::Mask used) {
    std::vector<int> numbers;
    for (; used != 0; used &= used - 1)
        numbers.push_back(std::countr_zero(used) + 1);
    return numbers;
}

} // namespace caniwin
