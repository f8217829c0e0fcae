#include "core/play/offer.h"

#include "core/game/random.h"
#include "core/solver/solve.h"

namespace caniwin {

Offer makeOffer(std::uint64_t seed) {
    Random random(seed);
    const Outcome wanted = winIf(random.oneIn(2));
    while (true) {
        const int max = random.between(5, 11);
        const Cell cell{max, random.between(max + 2, sumUpTo(max) * 3 / 4)};
        if (solveGame(Rules::ordinary(cell.max, cell.total)) == wanted)
            return {cell, wanted};
    }
}

} // namespace caniwin
