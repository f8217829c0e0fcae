#include "core/grade/mistakes.h"

#include "core/solver/solve.h"

namespace caniwin {
namespace {

struct Facts {
    Cell cell;
    bool wins = false;
    /// With a total one higher, which is the game that > in place of ≥ plays.
    bool winsOneHigher = false;
};

/// How a solution answers for a total from 1 to the pool's sum.
struct Search {
    std::optional<Mistake> mistake;
    bool (*answer)(const Facts&);
};

bool takesWholePool(const Facts& facts) {
    return facts.cell.total == sumUpTo(facts.cell.max);
}

/// With nothing left to pick, the player to move is counted as the loser: right by luck.
bool strictSearch(const Facts& facts) {
    return takesWholePool(facts) ? facts.wins : facts.winsOneHigher;
}

bool hasOnePickShortcut(const Facts& facts) {
    return facts.cell.total <= facts.cell.max;
}

/// Solutions compare in up to three places, and any of them can be the strict one: the search, the
/// shortcut for total ≤ max, and the check that the pool's sum is enough.
constexpr std::array searches{
    Search{std::nullopt, [](const Facts& facts) { return facts.wins; }},
    Search{Mistake::StrictlyGreater, strictSearch},
    Search{Mistake::StrictlyGreater, [](const Facts& facts) { return facts.winsOneHigher; }},
    Search{Mistake::StrictlyGreater,
           [](const Facts& facts) { return hasOnePickShortcut(facts) || strictSearch(facts); }},
    Search{Mistake::StrictlyGreater,
           [](const Facts& facts) { return hasOnePickShortcut(facts) || facts.winsOneHigher; }},
    Search{Mistake::StrictlyGreater,
           [](const Facts& facts) { return facts.wins && !takesWholePool(facts); }},
    Search{Mistake::StrictlyGreater,
           [](const Facts& facts) {
               return hasOnePickShortcut(facts) || (facts.wins && !takesWholePool(facts));
           }},
    Search{Mistake::NumbersReused,
           [](const Facts& facts) { return facts.cell.total % (facts.cell.max + 1) != 0; }}};

enum class LosesAt : std::uint8_t { Neither, Zero, ZeroAndBelow };

struct FaultySolution {
    Search search;
    LosesAt losesAt = LosesAt::Neither;
    bool checksReach = true;

    bool answer(const Facts& facts) const {
        const auto [max, total] = facts.cell;
        if (total <= 0)
            return losesAt == LosesAt::Neither || (losesAt == LosesAt::Zero && total < 0);
        if (total <= sumUpTo(max))
            return search.answer(facts);
        // Unchecked, the search runs until the numbers run out, if they do.
        return !checksReach &&
               (search.mistake == Mistake::NumbersReused ? search.answer(facts) : max % 2 == 1);
    }

    std::vector<Mistake> mistakes() const {
        std::vector<Mistake> made;
        if (!checksReach)
            made.push_back(Mistake::NoUnreachableCheck);
        if (losesAt != LosesAt::Neither)
            made.push_back(Mistake::TotalZero);
        if (search.mistake)
            made.push_back(*search.mistake);
        return made;
    }
};

} // namespace

std::vector<Mistake> mistakesBehind(std::span<const GivenAnswer> answers,
                                    std::span<const Outcome> truth, const SolveOptions& options,
                                    const Monitor& monitor) {
    std::vector<Cell> higher;
    for (const GivenAnswer& answer : answers)
        higher.push_back({answer.cell.max, answer.cell.total + 1});
    const std::vector<Outcome> truthOneHigher = solveCases(higher, options, monitor);
    const auto fits = [&](const FaultySolution& solution) {
        for (std::size_t index = 0; index < answers.size(); ++index)
            if (solution.answer({answers[index].cell, truth[index] == Outcome::Win,
                                 truthOneHigher[index] == Outcome::Win}) != answers[index].saysWin)
                return false;
        return true;
    };

    std::set<std::vector<Mistake>> explanations;
    for (const Search& search : searches)
        for (const LosesAt losesAt : {LosesAt::Neither, LosesAt::Zero, LosesAt::ZeroAndBelow})
            for (const bool checksReach : {true, false})
                if (const FaultySolution solution{search, losesAt, checksReach}; fits(solution))
                    explanations.insert(solution.mistakes());
    if (explanations.empty())
        return {};
    const auto sizeOf = [](const auto& mistakes) { return mistakes.size(); };
    const auto fewest = std::ranges::min_element(explanations, {}, sizeOf);
    return std::ranges::count(explanations, fewest->size(), sizeOf) == 1 ? *fewest
                                                                         : std::vector<Mistake>();
}

} // namespace caniwin
