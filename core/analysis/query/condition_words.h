#pragma once

#include "core/game/game_map.h"
#include "core/io/text.h"

namespace caniwin {

/// A condition that cannot be read, and where it goes wrong.
class ConditionError : public InputError {
public:
    ConditionError(const QString& message, int start, int length)
        : InputError(message), start(start), length(length) {}

    /// Counted from 0, as a QString counts. The length is 0 where something is missing.
    int start;
    int length;
};

enum class Quantity : std::uint8_t { Max, Total, Sum, Slack, Picks, Winning, Proven };

constexpr auto namesOf(Quantity /*tag*/) {
    return std::to_array<Named<Quantity>>({{Quantity::Max, "max"},
                                           {Quantity::Total, "total"},
                                           {Quantity::Sum, "sum"},
                                           {Quantity::Slack, "slack"},
                                           {Quantity::Picks, "picks"},
                                           {Quantity::Winning, "winning"},
                                           {Quantity::Proven, "proven"}});
}

struct ConditionWord {
    enum class Kind : std::uint8_t {
        Number,
        Quantity,
        Arithmetic,
        Comparison,
        Joint,
        Opening,
        Closing
    };

    Kind kind;
    /// In its one plain spelling: "<=" for "≤", "&&" for "AND".
    QString text;
    QString typed;
    int start = 0;

    /// The message's %1 is the word as typed, and %2 its place.
    ConditionError error(const QString& message) const;
};

/// Throws a ConditionError for a word that the language lacks, or that these games give no meaning.
std::vector<ConditionWord> conditionWords(const QString& typed, const GameFamily& family);

/// Throws for `2 < total < 5` and `max == 3 or 5`, which parse but do not mean what they say.
void refuseMisleadingForms(std::span<const ConditionWord> words);

} // namespace caniwin
