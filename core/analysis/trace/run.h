#pragma once

#include "core/base/monitor.h"
#include "core/game/rules.h"
#include "core/io/text.h"
#include "core/solver/textbook.h"

namespace caniwin {

/// One textbook algorithm on one ordinary game.
struct TextbookRun {
    Cell game;
    Engine engine = Engine::MemoHash;
    textbook::Order order = textbook::Order::Ascending;
    /// The numbers that are used before the first call. `bottom-up` makes none, and ignores it.
    textbook::Mask start = 0;

    /// Throws an InputError for a related game, and for the sweep.
    static TextbookRun of(const Rules& rules, Engine engine,
                          textbook::Order order = textbook::Order::Ascending);

    bool makesCalls() const { return engine != Engine::BottomUp; }
    bool hasMemo() const { return engine != Engine::Recursion; }
    /// "memo-hash on max 10 with total 40".
    QString name() const;

    /// Runs the real engine under the observer.
    template <class Watcher>
    Outcome watchedBy(Watcher& observer) const {
        using textbook::Order;
        return order == Order::Ascending
                   ? textbook::canIWin<Order::Ascending>(engine, game, observer, start)
                   : textbook::canIWin<Order::Descending>(engine, game, observer, start);
    }

    /// Throws a LimitError if the memo may pass the budget within that many calls.
    void checkMemory(const SolveOptions& options, std::uint64_t calls) const;

    bool operator==(const TextbookRun&) const = default;
};

struct WorkCounts {
    /// Entries into the recursive function, the first and memo hits included. For `bottom-up`,
    /// the masks visited.
    std::uint64_t calls = 0;
    std::uint64_t memoHits = 0;
    std::uint64_t memoEntries = 0;
    /// Of the table, by `bottom-up`.
    std::uint64_t reads = 0;

    /// What the engines are compared by.
    std::uint64_t work() const { return calls + reads; }
    bool operator==(const WorkCounts&) const = default;
};

struct CountedRun {
    WorkCounts counts;
    /// Empty when the run was cut short.
    std::optional<Outcome> outcome;
};

/// Counts without storing any step, and stops once the work would pass the limit. The monitor
/// hears the share of that limit which is used up.
CountedRun countRun(const TextbookRun& run, std::uint64_t workLimit = limits::countedWork,
                    const SolveOptions& options = {}, const Monitor& monitor = {});

/// Thrown by an observer to end a run at its limit.
struct RunCutShort {};

} // namespace caniwin
