#include "ui/figures/trace/call_layout.h"

#include <algorithm>
#include <set>

namespace caniwin {
namespace {

constexpr std::size_t mostOpenCalls = 1'000;

/// The left and right edges of a subtree on each of its rows, measured from its root.
using Outline = std::vector<std::pair<double, double>>;

class CallPlacer {
public:
    CallPlacer(const TraceMoment& moment, const std::vector<CallIndex>& pinned,
               std::span<const CallIndex> open)
        : moment_(moment), pinned_(pinned.begin(), pinned.end()), open_(open.begin(), open.end()) {}

    CallLayout layOut() {
        const Outline outline = place({0, 0, std::nullopt, 0});
        double left = 0;
        double right = 0;
        for (const auto& row : outline) {
            left = std::min(left, row.first);
            right = std::max(right, row.second);
        }
        for (CallNode& node : nodes_)
            node.x += node.parent ? nodes_[*node.parent].x : -left;
        return {std::move(nodes_), right - left, static_cast<int>(outline.size())};
    }

private:
    std::vector<CallNode> childrenOf(std::size_t index) const {
        const CallNode& node = nodes_[index];
        std::vector<CallNode> children;
        if (node.folded > 0)
            return children;
        std::size_t folded = moment_.descendants(node.call);
        const bool isOpen = folded == 1 || open_.contains(node.call);
        for (const CallIndex child : moment_.children(node.call))
            if (isOpen || pinned_.contains(child)) {
                children.push_back({child, 0, index, node.depth + 1});
                folded -= 1 + moment_.descendants(child);
            }
        if (folded > 0)
            children.insert(children.begin(), {node.call, folded, index, node.depth + 1});
        return children;
    }

    /// Adds the subtree, with each x measured from the node's parent.
    Outline place(const CallNode& node) {
        const std::size_t index = nodes_.size();
        nodes_.push_back(node);
        Outline below;
        std::vector<std::size_t> placed;
        double shift = 0;
        for (const CallNode& child : childrenOf(index)) {
            placed.push_back(nodes_.size());
            const Outline outline = place(child);
            for (std::size_t row = 0; row < std::min(below.size(), outline.size()); ++row)
                shift = std::max(shift, below[row].second - outline[row].first);
            for (std::size_t row = 0; row < outline.size(); ++row) {
                if (row == below.size())
                    below.emplace_back(outline[row].first + shift, 0);
                below[row].second = outline[row].second + shift;
            }
            nodes_[placed.back()].x = shift;
        }
        for (const std::size_t child : placed)
            nodes_[child].x -= shift / 2;
        Outline outline{{-node.width() / 2, node.width() / 2}};
        for (const auto& [left, right] : below)
            outline.emplace_back(left - shift / 2, right - shift / 2);
        return outline;
    }

    const TraceMoment& moment_;
    std::set<CallIndex> pinned_;
    std::set<CallIndex> open_;
    std::vector<CallNode> nodes_;
};

/// Innermost first.
std::vector<CallIndex> pinnedCalls(const TraceMoment& moment) {
    std::vector<CallIndex> pinned = moment.stack();
    std::ranges::reverse(pinned);
    if (moment.step().kind == StepKind::Recall)
        for (auto call = moment.call(pinned.front()).storedBy; call;
             call = moment.call(*call).parent)
            pinned.push_back(*call);
    return pinned;
}

/// The pinned calls, then the others level by level and latest first, up to a level too wide to
/// fit.
std::vector<CallIndex> openingOrder(const TraceMoment& moment, std::vector<CallIndex> order,
                                    double slotCount) {
    for (std::vector<CallIndex> level{0}; !level.empty() && order.size() < mostOpenCalls &&
                                          static_cast<double>(level.size()) <= slotCount;) {
        std::vector<CallIndex> next;
        for (const CallIndex call : level) {
            const std::vector<CallIndex> children = moment.children(call);
            next.insert(next.end(), children.rbegin(), children.rend());
            if (!children.empty())
                order.push_back(call);
        }
        level = std::move(next);
    }
    return order;
}

} // namespace

QString CallNode::foldLabel() const {
    return concat("+", grouped(static_cast<std::int64_t>(folded)));
}

double CallNode::width() const {
    return folded == 0 ? 1 : std::max(1.0, 0.3 * static_cast<double>(foldLabel().size()) + 0.15);
}

CallLayout layOutCalls(const TraceMoment& moment, double slotCount) {
    if (moment.counts().calls == 0)
        return {};
    const std::vector<CallIndex> pinned = pinnedCalls(moment);
    const std::vector<CallIndex> order = openingOrder(moment, pinned, slotCount);
    const auto opening = [&](std::size_t count) {
        return CallPlacer(moment, pinned, std::span(order).first(count)).layOut();
    };
    // A fold can be wider than what it holds, so the whole tree may fit where a part does not.
    if (CallLayout whole = opening(order.size()); whole.width <= slotCount)
        return whole;
    std::size_t fits = 0;
    for (std::size_t tooMany = order.size(); fits + 1 < tooMany;) {
        const std::size_t middle = (fits + tooMany) / 2;
        (opening(middle).width <= slotCount ? fits : tooMany) = middle;
    }
    return opening(fits);
}

} // namespace caniwin
