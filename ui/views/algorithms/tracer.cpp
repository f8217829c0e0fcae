#include "ui/views/algorithms/tracer.h"

#include "core/analysis/trace/growth.h"

namespace caniwin {

Tracer::Tracer(Document& document, QObject* parent) : QObject(parent), document_(document) {
    // Another game also signals this.
    connect(&document, &Document::traceChanged, this, &Tracer::follow);
    connect(&worker_, &Worker::failed, this, [this](const QString& message) {
        if (!trace_)
            failure_ = phrase(tr("There is no trace: %1."), message);
        emit changed();
    });
}

void Tracer::setWanted(bool isWanted) {
    isWanted_ = isWanted;
    follow();
}

std::optional<TextbookRun> Tracer::wantedRun() const {
    const Rules& rules = document_.game().rules();
    if (!rules.isOrdinary())
        return std::nullopt;
    return TextbookRun{cellOf(rules), document_.trace().engine, document_.trace().order};
}

void Tracer::follow() {
    const std::optional<TextbookRun> run = wantedRun();
    if (requested_ != run) {
        worker_.cancel();
        requested_.reset();
        trace_.reset();
        failure_.clear();
        comparison_.clear();
    }
    if (isWanted_ && run && !requested_) {
        requested_ = run;
        worker_.start([this, run, options = document_.solveOptions()](const auto& context) {
            context.deliver([this, trace = Trace::record(*run, options, context.monitor)] {
                trace_ = trace;
                emit changed();
            });
            context.deliver([this, words = workAgainstRecursion(*run, options, context.monitor)] {
                comparison_ = words;
                emit changed();
            });
        });
    }
    emit changed();
}

std::optional<Shown<TraceMoment>> Tracer::moment() const {
    if (!trace_ || trace_->run() != wantedRun())
        return std::nullopt;
    return TraceMoment(trace_, document_.trace().step).showing(document_.style().answers);
}

QString Tracer::problem() const {
    if (wantedRun())
        return failure_;
    return tr("The textbook algorithms solve only the ordinary game: 1 to max, each number once, "
              "reaching or passing the total. This related game is solved by the sweep, which has "
              "no steps to watch.");
}

void Tracer::goTo(std::size_t step) {
    if (moment())
        document_.setTrace(&TraceState::step, std::min(step, trace_->lastStep()));
}

std::optional<Picks> Tracer::picksOf(CallIndex call) const {
    const auto now = moment();
    if (!now || now->call(call).needed <= 0)
        return std::nullopt;
    return now->run().makesCalls() ? now->picksTo(call) : numbersIn(now->call(call).used);
}

} // namespace caniwin
