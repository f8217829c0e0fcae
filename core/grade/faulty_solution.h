#pragma once

#include "core/grade/report.h"

#include <unordered_map>

namespace caniwin {

/// One plain recursion, with each known mistake as a switch. The other switches are harmless ways
/// to write it, which change the answers only beside a mistake.
struct FaultySolution {
    enum class Order : std::uint8_t { Ascending, Descending };
    /// Where it sees that a pick reaches the total.
    enum class WinTest : std::uint8_t {
        LargestFirst,
        LargestAfterMemo,
        BeforeCall,
        OnEntry,
        OnEntryAfterMemo
    };
    enum class MemoKey : std::uint8_t { Used, Left, UsedAndNeed };
    /// What a total of 0 or less gives.
    enum class AtZero : std::uint8_t { Wins, IsSearched, Loses, LosesBelowToo };

    /// In the order of the enum.
    std::vector<Mistake> mistakes;
    Order order = Order::Ascending;
    WinTest winTest = WinTest::LargestFirst;
    MemoKey memoKey = MemoKey::Used;
    Comparison strictAt = Comparison::Search;
    AtZero atZero = AtZero::Wins;
    /// Shortcuts for total ≤ max and for total = the pool's sum.
    bool knowsOnePick = false;
    bool knowsWholePool = false;
    bool looksUpStart = true;

    bool has(Mistake mistake) const { return std::ranges::count(mistakes, mistake) > 0; }
    bool searchesStrictly() const {
        return has(Mistake::StrictlyGreater) && strictAt != Comparison::Sum;
    }

    /// Its answer where it does not get as far as the search.
    std::optional<bool> answerBeforeSearch(Cell cell) const;
};

/// Every way of writing a solution with just these mistakes that could answer differently.
std::vector<FaultySolution> waysToMake(const std::vector<Mistake>& mistakes);

/// Runs a faulty solution's search as one process would.
class FaultySearch {
public:
    /// Each call of the recursion is taken from `callsLeft`.
    FaultySearch(const FaultySolution& solution, std::int64_t& callsLeft);

    /// Empty if it would crash, or needs more calls or memory than there are.
    std::optional<bool> answer(Cell cell);

private:
    using Mask = std::uint32_t;
    enum class Entry : std::uint8_t { Unknown, Loses, Wins };

    bool wins(Mask left, int need, int depth);
    bool tryPicks(Mask left, int need, int depth);
    bool reaches(int pick, int need) const { return pick >= need + strictness_; }
    Entry& entryFor(Mask left, int need);

    const FaultySolution solution_;
    std::int64_t& callsLeft_;
    /// The switches, looked up once.
    int strictness_;
    int indexSlip_;
    bool reuses_, negates_, isGreedy_, keysOnNeed_, keepsMemo_;

    Mask pool_ = 0;
    bool hasGivenUp_ = false;
    std::vector<Entry> byMask_;
    std::unordered_map<std::int64_t, Entry> byNeed_;
};

} // namespace caniwin
