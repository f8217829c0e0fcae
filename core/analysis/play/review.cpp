#include "core/analysis/play/review.h"

#include <deque>

namespace caniwin {

Shown<Review> Review::showing(const Answers& answers) const {
    return Shown<Review>(
        answers.showsReview() ? *this : Review{decltype(standings)(standings.size()), {}, true});
}

Review reviewOf(const Solution& solution, const Picks& picks, std::size_t explained) {
    const auto standingAt = [&solution](const Position& position) {
        return solution.covers(position) ? std::optional(solution.value(position)) : std::nullopt;
    };
    Position position;
    Review review{{standingAt(position)}, {}};
    std::deque<Position> beforeBlunders;
    for (std::size_t index = 0; index < picks.size(); ++index) {
        const Position next = solution.rules().after(position, picks[index]);
        const auto before = review.standings.back();
        const auto after = review.standings.emplace_back(standingAt(next));
        if (before && before->outcome == Outcome::Win && after->outcome == Outcome::Win) {
            review.blunders.push_back({index, picks[index], {}});
            beforeBlunders.push_front(position);
            beforeBlunders.resize(std::min(beforeBlunders.size(), explained));
        }
        position = next;
    }
    auto blunder = review.blunders.rbegin();
    for (const Position& before : beforeBlunders)
        blunder++->winningPicks = winningNumbers(solution.moves(before));
    return review;
}

std::optional<Blunder> Review::blunderToRetry(Seats seats) const {
    const auto human =
        std::find_if(blunders.rbegin(), blunders.rend(), [&](const Blunder& blunder) {
            return seats.of(playerAfter(blunder.index)) == Seat::Human;
        });
    if (blunders.empty())
        return std::nullopt;
    return human != blunders.rend() ? *human : blunders.back();
}

} // namespace caniwin
