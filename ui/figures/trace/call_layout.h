#pragma once

#include "core/analysis/trace/moment.h"

namespace caniwin {

/// A call, or a fold that stands for some of the calls below one.
struct CallNode {
    CallIndex call = 0;
    /// For a fold, how many calls it holds; `call` is then the one that they descend from.
    std::size_t folded = 0;
    /// An earlier node.
    std::optional<std::size_t> parent;
    int depth = 0;
    /// In slots, from the left edge to its centre. A call takes one slot.
    double x = 0;

    QString foldLabel() const;
    double width() const;
};

struct CallLayout {
    std::vector<CallNode> nodes;
    double width = 0;
    int rows = 0;
};

/// A tidy tree of the calls made so far, with as many as fit the slots and the rest folded. The
/// stack always shows, and so does the call that a memo hit points to.
CallLayout layOutCalls(const TraceMoment& moment, double slotCount);

} // namespace caniwin
