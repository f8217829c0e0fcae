#include "core/analysis/trace/run.h"

#include "core/game/game_map.h"
#include "core/solver/textbook_batch.h"

namespace caniwin {
namespace {

struct Counter : textbook::Observer {
    const Monitor& monitor;
    std::uint64_t limit;
    WorkCounts counts = {};

    void entered(textbook::Mask /*used*/, int /*needed*/) { add(counts.calls); }
    void recalled(bool /*wins*/) { ++counts.memoHits; }
    void concluded(bool /*wins*/) { ++counts.memoEntries; }
    void read(int /*number*/, bool /*opponentWins*/) { add(counts.reads); }

    void add(std::uint64_t& count) {
        if (counts.work() == limit)
            throw RunCutShort();
        if (++count % 4096 == 0) {
            monitor.throwIfCancelled();
            monitor.report(static_cast<double>(counts.work()) / static_cast<double>(limit));
        }
    }
};

} // namespace

TextbookRun TextbookRun::of(const Rules& rules, Engine engine, textbook::Order order) {
    if (engine == Engine::Sweep)
        throw InputError(translate(
            "Solver", "sweep has no trace: choose recursion, memo-hash, memo-array or bottom-up",
            "the names stay English"));
    if (!rules.isOrdinary())
        throw InputError(
            translate("Solver", "a related game has no trace: only the sweep engine solves it"));
    return {cellOf(rules), engine, order};
}

QString TextbookRun::name() const {
    return phrase(translate("Solver", "%1 on max %2 with total %3", "%1 is an engine"),
                  nameOf(engine), game.max, game.total);
}

void TextbookRun::checkMemory(const SolveOptions& options, std::uint64_t calls) const {
    std::uint64_t bytes = textbook::memoBytes(engine, game);
    // An array is allocated whole, but a hash map grows by at most one entry a call.
    if (engine == Engine::MemoHash && calls < bytes / textbook::bytesPerHashEntry)
        bytes = calls * textbook::bytesPerHashEntry;
    options.checkMemory(bytes, name().toStdString());
}

CountedRun countRun(const TextbookRun& run, std::uint64_t workLimit, const SolveOptions& options,
                    const Monitor& monitor) {
    run.checkMemory(options, workLimit);
    Counter counter{{}, monitor, workLimit};
    std::optional<Outcome> outcome;
    try {
        outcome = run.watchedBy(counter);
    } catch (const RunCutShort&) {
        outcome.reset();
    }
    if (!run.hasMemo())
        counter.counts.memoEntries = 0;
    return {counter.counts, outcome};
}

} // namespace caniwin
