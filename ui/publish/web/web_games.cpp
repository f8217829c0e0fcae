#include "ui/publish/web/web_games.h"

#include "core/analysis/play/replies.h"

#include <future>

namespace caniwin {

std::optional<std::size_t> WebGames::add(const Rules& rules, const Picks& start,
                                         const SolutionSource& source, const Monitor& monitor) {
    const Position position = rules.replay(start);
    if (rules.settledValue(position))
        return std::nullopt;
    if (const auto same = std::ranges::find(starts_, std::pair(rules, start));
        same != starts_.end())
        return static_cast<std::size_t>(same - starts_.begin());
    checkPlayable(rules, position);
    const SolutionPtr solution = source(position);
    const auto tableFor = [&](Player computer) {
        return QString(replyTable(*solution, start, computer, monitor).toBase64());
    };
    std::future<QString> second = std::async(tableFor, Player::Second);
    const QStringList tables{tableFor(Player::First), second.get()};
    games_.push_back(Json::object({{"numbers", rules.pool().numbers()},
                                   {"copies", rules.pool().copies().count()},
                                   {"total", rules.total()},
                                   {"goal", rules.goal()},
                                   {"start", start},
                                   {"tables", tables}}));
    starts_.emplace_back(rules, start);
    return games_.size() - 1;
}

bool WebGames::addCells(const MapContent& content, const SolveOptions& options,
                        const Monitor& monitor) {
    if (!content.map->family().isOrdinary())
        return false;
    bool hasAny = false;
    const auto [maxes, totals] = content.map->range();
    for (int max = maxes.first; max <= std::min(maxes.last, largestOpened); ++max) {
        const int last = content.projection.hasRow(max) ? std::min(totals.last, sumUpTo(max)) : 0;
        for (int total = std::max(totals.first, 1); total <= last; ++total) {
            const Rules rules = Rules::ordinary(max, total);
            const auto solve = [&](const Position& start) {
                return Solution::solve(rules, start, options, monitor);
            };
            const std::size_t game = add(rules, {}, solve, monitor).value();
            cells_[{max, total}] = std::vector<Json>{max, total, game};
            hasAny = true;
        }
    }
    return hasAny;
}

} // namespace caniwin
