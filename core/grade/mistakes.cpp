#include "core/grade/mistakes.h"

#include "core/grade/faulty_solution.h"
#include "core/solver/solve.h"

#include <map>

namespace caniwin {

namespace {

using Mistakes = std::vector<Mistake>;

/// Alone and in pairs, and each of those beside a mishandled total of 0, which touches no other
/// cell.
std::vector<Mistakes> combinationsOf(std::size_t size) {
    using enum Mistake;
    std::set<Mistakes> all{{AlwaysTrue}, {AlwaysFalse}};
    for (const auto& first : namesOf(Mistake{}))
        for (const auto& second : namesOf(Mistake{})) {
            std::set<Mistake> some{first.value, second.value};
            if (some.contains(AlwaysTrue) || some.contains(AlwaysFalse) ||
                some == std::set{NoUnreachableCheck, SumNotHalved})
                continue;
            all.emplace(some.begin(), some.end());
            some.insert(TotalZero);
            all.emplace(some.begin(), some.end());
        }
    std::erase_if(all, [size](const Mistakes& each) { return each.size() != size; });
    return {all.begin(), all.end()};
}

/// Tries faulty solutions against the answers.
class Trial {
public:
    Trial(std::span<const Sitting> sittings, const SolveOptions& options, const Monitor& monitor,
          std::int64_t calls)
        : sittings_(sittings), options_(options), monitor_(monitor), callsLeft_(calls) {
        for (const Sitting& sitting : sittings)
            smallestFirst_.insert(smallestFirst_.end(), sitting.begin(), sitting.end());
        std::ranges::sort(smallestFirst_);
        const auto repeats = std::ranges::unique(smallestFirst_);
        smallestFirst_.erase(repeats.begin(), repeats.end());
    }

    bool fits(const FaultySolution& solution) {
        monitor_.throwIfCancelled();
        if (solution.has(Mistake::SharedMemo))
            return std::ranges::all_of(
                sittings_, [&](const Sitting& each) { return fitsBySearch(solution, each); });
        return playsARealGame(solution) ? fitsBySolver(solution)
                                        : fitsBySearch(solution, smallestFirst_);
    }

    /// Only a game that takes a search tells one faulty search from another.
    bool hasFewAnswers() const {
        constexpr int enough = 20;
        return std::ranges::count_if(smallestFirst_, takesASearch) < enough;
    }

private:
    /// Then the solver knows its answers, at any size.
    static bool playsARealGame(const FaultySolution& solution) {
        using enum Mistake;
        return std::ranges::none_of(
            std::array{MemoOnNeed, IndexSubtracted, ResultNotNegated, Greedy},
            [&solution](Mistake each) { return solution.has(each); });
    }

    bool fitsBySolver(const FaultySolution& solution) {
        const Cell shift{solution.has(Mistake::LargestLeftOut) ? -1 : 0,
                         solution.searchesStrictly() ? 1 : 0};
        const auto search = [&](std::size_t index) {
            const int max = smallestFirst_[index].cell.max + shift.max;
            const int total = smallestFirst_[index].cell.total + shift.total;
            if (solution.has(Mistake::NumbersReused))
                return total % (max + 1) != 0;
            // When the numbers run out, the player to move is counted as the loser.
            if (total > sumUpTo(max))
                return max % 2 == 1;
            return outcomesShiftedBy(shift)[index] == Outcome::Win;
        };
        for (std::size_t index = 0; index < smallestFirst_.size(); ++index) {
            const auto early = solution.answerBeforeSearch(smallestFirst_[index].cell);
            if ((early ? *early : search(index)) != smallestFirst_[index].saysWin)
                return false;
        }
        return true;
    }

    const std::vector<Outcome>& outcomesShiftedBy(Cell shift) {
        if (!outcomes_.contains(shift)) {
            std::vector<Cell> cells;
            cells.reserve(smallestFirst_.size());
            for (const auto& [cell, saysWin] : smallestFirst_)
                cells.push_back({std::max(1, cell.max + shift.max),
                                 std::min(cell.total + shift.total, limits::total)});
            outcomes_[shift] = solveCases(cells, options_, monitor_);
        }
        return outcomes_[shift];
    }

    bool fitsBySearch(const FaultySolution& solution, const Sitting& answers) {
        FaultySearch search(solution, callsLeft_);
        return std::ranges::all_of(answers, [&](const GivenAnswer& given) {
            monitor_.throwIfCancelled();
            const auto early = solution.answerBeforeSearch(given.cell);
            return --callsLeft_ >= 0 &&
                   (early ? early : search.answer(given.cell)) == given.saysWin;
        });
    }

    std::span<const Sitting> sittings_;
    const SolveOptions& options_;
    const Monitor& monitor_;
    std::int64_t callsLeft_;
    /// A solution that does not fit mostly shows it on a small game, which costs little.
    Sitting smallestFirst_;
    std::map<Cell, std::vector<Outcome>> outcomes_;
};

} // namespace

std::vector<Mistakes> explanationsOf(std::span<const Sitting> sittings, const SolveOptions& options,
                                     const Monitor& monitor, std::int64_t calls) {
    Trial trial(sittings, options, monitor, calls);
    if (trial.fits({}))
        return {};
    std::vector<Mistakes> explanations;
    for (std::size_t size = 1; size <= 3 && (explanations.empty() || trial.hasFewAnswers()); ++size)
        for (const Mistakes& mistakes : combinationsOf(size))
            if (std::ranges::none_of(explanations,
                                     [&mistakes](const Mistakes& shorter) {
                                         return std::ranges::includes(mistakes, shorter);
                                     }) &&
                std::ranges::any_of(waysToMake(mistakes), [&trial](const FaultySolution& way) {
                    return trial.fits(way);
                }))
                explanations.push_back(mistakes);
    return explanations;
}

std::optional<Comparison> strictComparisonIn(std::span<const Sitting> sittings,
                                             const Mistakes& mistakes, const SolveOptions& options,
                                             const Monitor& monitor) {
    Trial trial(sittings, options, monitor, callsToExplain);
    std::set<Comparison> fitting;
    for (const FaultySolution& way : waysToMake(mistakes))
        if (!fitting.contains(way.strictAt) && trial.fits(way))
            fitting.insert(way.strictAt);
    return fitting.size() == 1 ? std::optional(*fitting.begin()) : std::nullopt;
}

} // namespace caniwin
