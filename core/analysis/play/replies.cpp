#include "core/analysis/play/replies.h"

#include "core/analysis/play/computer.h"
#include "core/io/text.h"

#include <map>
#include <memory_resource>
#include <queue>
#include <unordered_set>

namespace caniwin {

namespace {

/// The same for two positions of one player's turn only if they are alike in all that follows.
using Likeness = std::pair<int, Position::Counts>;

struct LikenessHash {
    std::size_t operator()(const Likeness& key) const { return qHashBits(&key, sizeof key); }
};

} // namespace

void checkPlayable(const Rules& rules, const Position& start) {
    const Pool& pool = rules.pool();
    const int needed = rules.needed(start);
    if (pool.copies().isUnlimited()) {
        if (needed > limits::playableWithUnlimitedCopies)
            throw LimitError(
                phrase(translate("Web", "more than %1 is still needed, with unlimited copies"),
                       grouped(limits::playableWithUnlimitedCopies)));
        return;
    }
    // How many positions add each amount to the sum without ending the game.
    std::map<int, std::size_t> ways{{0, 1}};
    std::size_t positions = 1;
    for (std::size_t index = 0; index < pool.numbers().size(); ++index) {
        const int number = pool.numbers()[index];
        for (const auto& [sum, count] : std::map(ways)) {
            for (int copies = 1; copies <= pool.copies().count() - start.taken(index) &&
                                 sum + copies * number < needed;
                 ++copies) {
                ways[sum + copies * number] += count;
                positions += count;
            }
            if (positions > limits::playablePositions)
                throw LimitError(phrase(translate("Web", "it has more than %1 positions"),
                                        grouped(limits::playablePositions)));
        }
    }
}

QByteArray replyTable(const Solution& solution, const Picks& start, Player computer,
                      const Monitor& monitor) {
    const Rules& rules = solution.rules();
    std::pmr::monotonic_buffer_resource memory;
    std::pmr::unordered_set<Likeness, LikenessHash> listed(&memory);
    std::queue<std::pair<Picks, Position>> waiting;
    const auto addNextTurn = [&](const Picks& picks, const Position& position) {
        for (const int number : rules.legalPicks(position)) {
            const Position next = rules.after(position, number);
            if (!rules.isOver(next) && listed.insert({next.runningTotal(), next.counts()}).second)
                waiting.emplace(picks, next).first.push_back(number);
        }
    };
    if (const Position first = rules.replay(start); first.toMove() != computer)
        addNextTurn(start, first);
    else if (!rules.isOver(first))
        waiting.emplace(start, first);

    QByteArray table;
    for (; !waiting.empty(); waiting.pop()) {
        monitor.throwIfCancelled();
        auto& [picks, position] = waiting.front();
        const int reply = perfectPick(solution, picks);
        const bool wins = solution.value(position).outcome == Outcome::Win;
        table += static_cast<char>(2 * *rules.pool().indexOf(reply) + (wins ? 1 : 0));
        picks.push_back(reply);
        addNextTurn(picks, rules.after(position, reply));
    }
    return table;
}

} // namespace caniwin
