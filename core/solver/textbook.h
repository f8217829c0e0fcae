#pragma once

#include "core/base/errors.h"
#include "core/base/plain_text.h"
#include "core/game/patterns.h"
#include "core/solver/options.h"
#include "core/solver/table_memory.h"

#include <bit>
#include <unordered_map>

/// The four algorithms that the game is taught with. Apart from the two checks in canIWin() they
/// take no shortcut, because they are what students study and what the sweep is measured against.
namespace caniwin::textbook {

/// The used numbers: bit i is the number i + 1.
using Mask = std::uint64_t;

constexpr Mask bitOf(int number) {
    return Mask{1} << (number - 1);
}

enum class Order : std::uint8_t { Ascending, Descending };

constexpr auto namesOf(Order /*tag*/) {
    return std::to_array<Named<Order>>(
        {{Order::Ascending, "ascending"}, {Order::Descending, "descending"}});
}

/// The number that a loop over 1..max tries on its given round, counted from 0.
template <Order order>
constexpr int numberTried(int round, int max) {
    return order == Order::Ascending ? round + 1 : max - round;
}

/// Hears every step and does nothing, so the calls compile away. An observer derives from this and
/// hides the steps that it cares about; it may throw to end the run.
struct Observer {
    void checkedTotal(bool /*isSettled*/) {}
    void checkedSum(bool /*isSettled*/) {}
    void entered(Mask /*used*/, int /*needed*/) {}
    void recalled(bool /*wins*/) {}
    void reachedTotal(int /*number*/) {}
    void tried(int /*number*/) {}
    void heardBack(int /*number*/, bool /*opponentWins*/) {}
    void concluded(bool /*wins*/) {}
    void read(int /*number*/, bool /*opponentWins*/) {}
};

struct NoMemo {
    static std::optional<bool> find(Mask /*used*/) { return std::nullopt; }
    static void store(Mask /*used*/, bool /*wins*/) {}
};

class HashMemo {
public:
    std::optional<bool> find(Mask used) const {
        const auto entry = entries_.find(used);
        return entry == entries_.end() ? std::nullopt : std::optional(entry->second);
    }
    void store(Mask used, bool wins) { entries_.emplace(used, wins); }

private:
    std::unordered_map<Mask, bool> entries_;
};

class ArrayMemo {
public:
    explicit ArrayMemo(int max) : entries_(Mask{1} << max) {}

    std::optional<bool> find(Mask used) const {
        const std::uint8_t entry = entries_.data()[used];
        return entry == unknown ? std::nullopt : std::optional(entry == won);
    }
    void store(Mask used, bool wins) { entries_.data()[used] = wins ? won : lost; }

private:
    static constexpr std::uint8_t unknown = 0, won = 1, lost = 2;
    TableMemory entries_;
};

/// `recursion`, `memo-hash` and `memo-array` are one search with three kinds of memo.
template <Order order, class Memo, class Watcher>
struct Search {
    int max;
    Memo memo;
    Watcher& observer;

    bool wins(Mask used, int needed) {
        observer.entered(used, needed);
        if (const std::optional<bool> known = memo.find(used)) {
            observer.recalled(*known);
            return *known;
        }
        const bool result = hasWinningPick(used, needed);
        memo.store(used, result);
        observer.concluded(result);
        return result;
    }

    bool hasWinningPick(Mask used, int needed) {
        for (int round = 0; round < max; ++round) {
            const int number = numberTried<order>(round, max);
            if ((used & bitOf(number)) != 0)
                continue;
            if (number >= needed) {
                observer.reachedTotal(number);
                return true;
            }
            observer.tried(number);
            const bool opponentWins = wins(used | bitOf(number), needed - number);
            observer.heardBack(number, opponentWins);
            if (!opponentWins)
                return true;
        }
        return false;
    }
};

constexpr int sumOf(Mask used) {
    int sum = 0;
    for (; used != 0; used &= used - 1)
        sum += std::countr_zero(used) + 1;
    return sum;
}

/// A pick only adds bits, so counting the masks down meets every position after its successors.
template <Order order, class Watcher>
bool bottomUp(Cell game, Watcher& observer) {
    const TableMemory table(Mask{1} << game.max);
    std::uint8_t* const wins = table.data();
    for (Mask used = table.size(); used-- > 0;) {
        const int needed = game.total - sumOf(used);
        observer.entered(used, needed);
        bool result = false;
        for (int round = 0; needed > 0 && !result && round < game.max; ++round) {
            const int number = numberTried<order>(round, game.max);
            if ((used & bitOf(number)) != 0)
                continue;
            if (number >= needed) {
                observer.reachedTotal(number);
                result = true;
            } else {
                const bool opponentWins = wins[used | bitOf(number)] != 0;
                observer.read(number, opponentWins);
                result = !opponentWins;
            }
        }
        wins[used] = result ? 1 : 0;
        observer.concluded(result);
    }
    return wins[0] != 0;
}

template <Order order = Order::Ascending, class Watcher>
Outcome canIWin(Engine engine, Cell game, Watcher& observer, Mask start = 0) {
    observer.checkedTotal(game.total <= 0);
    if (game.total <= 0)
        return Outcome::Win;
    observer.checkedSum(sumUpTo(game.max) < game.total);
    if (sumUpTo(game.max) < game.total)
        return Outcome::Unreachable;

    const auto searchWith = [&]<class Memo>(Memo memo) {
        Search<order, Memo, Watcher> search{game.max, std::move(memo), observer};
        return winIf(search.wins(start, game.total - sumOf(start)));
    };
    switch (engine) {
    case Engine::Recursion:
        return searchWith(NoMemo{});
    case Engine::MemoHash:
        return searchWith(HashMemo{});
    case Engine::MemoArray:
        return searchWith(ArrayMemo(game.max));
    case Engine::BottomUp:
        return winIf(bottomUp<order>(game, observer));
    case Engine::Sweep:
        break;
    }
    throw InputError(plain::translate(
        "Solver", "sweep has no trace: choose recursion, memo-hash, memo-array or bottom-up",
        "the names stay English"));
}

} // namespace caniwin::textbook
