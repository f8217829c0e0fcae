#pragma once

#include "core/base/monitor.h"
#include "core/solver/slack.h"
#include "core/solver/table_memory.h"

#include <map>

namespace caniwin {

/// One position's winner at 64 slacks in a row. A bit is set where the player to move loses.
struct WinnersEntry {
    static constexpr int slacks = 64;
    std::uint64_t losses;
};

/// One position's winner and picks at several slacks in a row.
template <int count>
struct PicksEntry {
    static constexpr int slacks = count;
    /// Signed, because every processor has a vector maximum for those.
    std::array<std::int16_t, static_cast<std::size_t>(count)> values;
};

using RowPicksEntry = PicksEntry<16>;
using GamePicksEntry = PicksEntry<1>;

/// For each number, ascending. Those past the end have none.
using CopiesLeft = std::vector<int>;

/// The memo table of a game with copies, for a run of slacks at once.
///
/// A position's index has a digit for each number, which counts the copies left. Every position has
/// a place, so no rank need be worked out, and the successors of neighbours are neighbours.
template <class Entry>
class SlackTable {
public:
    /// Only plans. With no positions `toKeep`, all are kept. Otherwise the positions with one more
    /// copy of the largest number are written over those with one fewer.
    SlackTable(std::span<const int> numbers, const CopiesLeft& root, Goal goal, int firstSlack,
               std::span<const CopiesLeft> toKeep = {});

    std::uint64_t bytesNeeded() const;
    void fill(const Monitor& monitor);

    /// For a kept position, at a slack of the run where it is not past the end of the game.
    Value valueAt(const CopiesLeft& left, int slack) const;

private:
    struct Digit {
        int number;
        int largest;
        /// The positions of the lower digits, and the most that they weigh.
        std::uint64_t stride;
        int weightBelow;
    };

    std::uint64_t indexOf(const CopiesLeft& left) const;
    std::uint64_t storedCount() const;
    Entry* entries() const { return reinterpret_cast<Entry*>(memory_.data()); }

    template <class Fill>
    static void fillParts(Entry* block, const Digit& digit, int deadWeight, const Fill& fillPart);
    template <std::size_t digitCount>
    void fillLowest(Entry* block, int deadWeight) const;
    void fillBlock(Entry* block, std::size_t digitCount, int deadWeight,
                   const Monitor& monitor) const;

    Goal goal_;
    int firstSlack_;
    std::vector<Digit> digits_;
    std::map<std::uint64_t, Entry> kept_;
    TableMemory memory_;
};

} // namespace caniwin
