#include "core/analysis/play/offer.h"

#include "core/base/random.h"
#include "core/solver/solve.h"

namespace caniwin {

Offer makeOffer(std::uint64_t seed, int goodCalls) {
    const int largest = std::min(5 + goodCalls / 2, 11);
    const Range maxes{std::max(4, largest - 3), largest};
    Random random(seed);
    const Outcome wanted = winIf(random.oneIn(2));
    while (true) {
        const int max = random.between(maxes.first, maxes.last);
        // Up to three quarters of its sum, max 4 has no lost game.
        const Cell cell{max, random.between(max + 2, max == 4 ? 9 : sumUpTo(max) * 3 / 4)};
        if (solveGame(Rules::ordinary(cell.max, cell.total)) == wanted)
            return {cell, wanted};
    }
}

} // namespace caniwin
