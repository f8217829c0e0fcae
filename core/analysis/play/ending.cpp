#include "core/analysis/play/ending.h"

#include "core/analysis/explain/explanation.h"

namespace caniwin {
namespace {

/// The game in the row that the player wins in at least so many picks, and whose total is nearest.
std::optional<Cell> gameWonBy(Player player, const GameMap& map, Cell near, int leastPicks) {
    std::optional<Cell> best;
    const auto [maxes, totals] = map.range();
    for (Cell cell{near.max, totals.first}; maxes.contains(cell.max) && cell.total <= totals.last;
         ++cell.total) {
        const CellValue& value = map.at(cell);
        // Where the picks are not solved, no game can be shorter than this.
        const int picks = value.picks.value_or((cell.total + cell.max - 1) / cell.max);
        if (value.outcome && value.outcome != Outcome::Unreachable && value.winner() == player &&
            picks >= leastPicks &&
            (!best || std::abs(cell.total - near.total) < std::abs(best->total - near.total)))
            best = cell;
    }
    return best;
}

} // namespace

Ending endingOf(const Rules& rules, const Picks& picks, Seats seats, const Shown<Review>& review,
                const Shown<GameMap>& map) {
    const Position end = rules.replay(picks);
    const Player winner =
        winnerOf(rules.settledValue(end).value().outcome, end.toMove()).value_or(Player::First);
    const Player human = seats.first == Seat::Human ? Player::First : Player::Second;
    const bool isAgainstComputer = (seats.first == Seat::Human) != (seats.second == Seat::Human);
    const std::optional<Value> start = review.standings.front();
    const std::optional<Blunder> blunder = review.blunderToRetry(seats);
    const Cell game = cellOf(rules);

    Ending ending{howItEnded(rules, end), {}};
    const auto offerGame = [&](const QString& title, int nextRow, int leastPicks) {
        for (const int max : {nextRow, game.max})
            if (const auto cell = gameWonBy(human, map, {max, game.total}, leastPicks)) {
                ending.steps.push_back({title, map.family().rulesAt(*cell), {}, seats});
                return;
            }
    };
    if (isAgainstComputer && winner == human) {
        if (start)
            offerGame(translate("Ending", "A harder game"), game.max + 1,
                      start->picks.value_or(end.picksMade()) + 1);
    } else if (blunder && (!isAgainstComputer || playerAfter(blunder->index) == human)) {
        ending.why = paragraph(
            {ending.why,
             phrase(translate("Ending", "Taking %1 threw the win away, and %2 would have kept it."),
                    blunder->number, listed(blunder->winningPicks, Conjunction::Or))});
        ending.steps.push_back(
            {translate("Ending", "Try that pick again"),
             rules,
             {picks.begin(), picks.begin() + static_cast<std::ptrdiff_t>(blunder->index)},
             seats});
    } else if (isAgainstComputer && start) {
        ending.why = paragraph(
            {ending.why, translate("Ending", "You made no mistake: against best play, your side "
                                             "cannot win this game.")});
        ending.steps.push_back(
            {translate("Ending", "Take the other side"), rules, {}, {seats.second, seats.first}});
        offerGame(translate("Ending", "A game you can win"), game.max, 3);
    }
    if (ending.steps.empty())
        ending.steps.push_back({translate("Ending", "Play again"), rules, {}, seats});
    return ending;
}

} // namespace caniwin
