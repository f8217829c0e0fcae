#include "tests/support/brute_force.h"

#include <algorithm>

namespace caniwin::test {

BruteForce::Verdict BruteForce::solve(const std::vector<int>& left, int needed) {
    if (needed <= 0)
        return {goal_ == "avoid", 0};
    if (const auto found = known_.find({left, needed}); found != known_.end())
        return found->second;
    Verdict best;
    for (const int number : left) {
        if (goal_ == "exact" && number > needed)
            continue;
        const Verdict next = solve(without(left, number), needed - number);
        const Verdict mine{!next.wins, next.picks + 1};
        if (mine.wins ? !best.wins || mine.picks < best.picks
                      : !best.wins && mine.picks > best.picks)
            best = mine;
    }
    return known_[{left, needed}] = best;
}

std::vector<int> BruteForce::upTo(int max, int copies) {
    std::vector<int> left;
    for (int number = 1; number <= max; ++number)
        left.insert(left.end(), static_cast<std::size_t>(copies), number);
    return left;
}

std::vector<int> BruteForce::without(std::vector<int> left, int number) {
    left.erase(std::find(left.begin(), left.end(), number));
    return left;
}

} // namespace caniwin::test
