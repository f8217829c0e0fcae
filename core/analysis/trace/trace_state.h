#pragma once

#include "core/solver/textbook.h"

#include <optional>
#include <set>

namespace caniwin {

/// Which textbook algorithm is being watched, and how far it has got.
struct TraceState {
    Engine engine = Engine::MemoHash;
    textbook::Order order = textbook::Order::Ascending;
    /// Counted from 0. Past the end of the run, it means the last step.
    std::size_t step = 0;
    /// The chart of all the engines' work is on show instead.
    bool isCompared = false;
    /// The steps that Page Down moves through while presenting.
    std::set<std::size_t> stops = {};
    /// With it, the chart is two bars: the calls of this engine and of `engine`, on the one game.
    std::optional<Engine> versus = {};

    bool operator==(const TraceState&) const = default;
};

} // namespace caniwin
