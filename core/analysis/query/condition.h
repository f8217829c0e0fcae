#pragma once

#include "core/analysis/query/condition_words.h"

#include <memory>

namespace caniwin {

enum class Match : std::uint8_t {
    No,
    Yes,
    Unknown, ///< It turns on a value that is hidden or unsolved.
};

/// A question to put to each game of a family, such as `total % (max + 1) == 0`. docs/map.md has
/// the language.
class Condition {
public:
    /// Throws a ConditionError.
    Condition(const QString& text, GameFamily family);
    ~Condition();

    /// What a map must be solved for, to settle it in every game.
    Layer depth() const { return depth_; }
    /// A game that cannot be played never matches, and nor does one where it divides by zero.
    Match test(Cell cell, const CellValue& value);

private:
    class Formula;

    GameFamily family_;
    Layer depth_ = Layer::Outcome;
    bool asksForProof_ = false;
    std::unique_ptr<Formula> formula_;
};

} // namespace caniwin
