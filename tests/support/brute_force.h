#pragma once

#include "core/io/text.h"

#include <map>
#include <vector>

namespace caniwin::test {

/// A plain minimax that shares no code with the product, for checking it.
class BruteForce {
public:
    struct Verdict {
        bool wins = false;
        int picks = 0;
    };

    /// `goal` is "reach", "exact" or "avoid".
    explicit BruteForce(QString goal = "reach") : goal_(std::move(goal)) {}

    /// `left` lists every copy. For the player to move; the total must be within reach.
    Verdict solve(const std::vector<int>& left, int needed);

    /// 1..max, each `copies` times.
    static std::vector<int> upTo(int max, int copies = 1);
    static std::vector<int> without(std::vector<int> left, int number);

private:
    QString goal_;
    std::map<std::pair<std::vector<int>, int>, Verdict> known_;
};

} // namespace caniwin::test
