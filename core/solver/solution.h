#pragma once

#include "core/base/monitor.h"
#include "core/game/rules.h"
#include "core/solver/options.h"

#include <memory>

namespace caniwin {

/// How much to work out. With single copies, picks take eight times the memory of winners.
enum class Detail : std::uint8_t { Winners, Picks };

class Solution;
using SolutionPtr = std::shared_ptr<const Solution>;

/// The value of one position, the root, and of everything that can follow it. It never changes, so
/// any thread may read it, and every question is a lookup.
class Solution {
public:
    /// With picks if the memory budget allows, else winners only, else throws a LimitError.
    static SolutionPtr solve(const Rules& rules, const Position& root = {},
                             const SolveOptions& options = {}, const Monitor& monitor = {});
    static SolutionPtr solve(const Rules& rules, const Position& root, Detail detail,
                             const SolveOptions& options, const Monitor& monitor = {});
    static std::uint64_t bytesNeeded(const Rules& rules, const Position& root, Detail detail);

    const Rules& rules() const { return rules_; }
    const Position& root() const { return root_; }
    /// Whether the position can follow from the root. The questions below require it.
    bool covers(const Position& position) const;

    Value value(const Position& position) const;
    /// Every distinct legal number, ascending.
    std::vector<PickValue> moves(const Position& position) const;
    /// Wins fastest or loses slowest, with ties going to the smallest number. Without picks: an
    /// immediate win, else the smallest winning number, else the smallest. Empty at the end.
    std::optional<int> bestPick(const Position& position) const;
    /// Empty where picks are not known.
    std::vector<int> bestLine(const Position& position) const;
    Analysis analyze(const Position& position) const;

private:
    /// Tests show with it that nothing hidden depends on the values.
    friend struct OppositeAnswers;

    using Lookup = std::function<Value(const Position&)>;
    Solution(Rules rules, const Position& root, Lookup lookup);

    Rules rules_;
    Position root_;
    /// For positions where the game is still open.
    Lookup lookup_;
};

} // namespace caniwin
