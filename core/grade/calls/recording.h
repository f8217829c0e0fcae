#pragma once

#include "core/grade/report.h"
#include "core/grade/run/process.h"

#include <map>
#include <variant>

namespace caniwin {

/// Of the game that is followed. They count the calls of every function in the file.
inline constexpr int mostRecordedCalls = 5'000;
inline constexpr Seconds timeToRecord{5};

/// A number, or the numbers in a collection.
using RecordedValue = std::variant<std::int64_t, std::vector<std::int64_t>>;

struct RecordedCall {
    QString function;
    /// Tells apart functions of one name.
    SourcePlace definedAt;
    bool namesItself = false;
    std::optional<std::size_t> caller;
    SourcePlace madeAt;
    QStringList parameters;
    /// As they were on entry.
    std::map<QString, RecordedValue> variables = {};

    /// The result as the language writes it. Empty if the call did not return.
    QString shownResult = {};
    /// Empty if it is nothing like a verdict.
    std::optional<std::int64_t> result = {};
    SourcePlace returnedAt = {};
    bool enteredALoop = false;
    /// How many calls returned before it.
    int returnOrder = 0;
};

struct RecordedGame {
    Cell cell;
    /// In the order in which they were made.
    std::vector<RecordedCall> calls = {};
    std::optional<bool> answer = {};
    bool passedTheLimit = false;
};

/// Plays the `earlier` games unwatched, for what they leave behind, and records the one game. A few
/// small games follow it in the result, which show what the variables mean.
std::vector<RecordedGame> recordCalls(const Program& recorder, Cell game,
                                      std::span<const Cell> earlier, const Monitor& monitor = {});

} // namespace caniwin
