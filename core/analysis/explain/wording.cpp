#include "core/analysis/explain/wording.h"

#include <cmath>

namespace caniwin {
namespace {

QString howToPick(const QString& numbers, Copies copies) {
    if (copies.isUnlimited())
        return phrase(translate("Game", "Take turns picking from %1, as often as you like."),
                      numbers);
    const int count = copies.count();
    return phrase(copies.isSingle()
                      ? translate("Game", "Take turns picking from %1, each number once.")
                      : translate("Game", "Take turns picking from %1, each up to %n times.",
                                  "Take turns picking from %1, each up to %n time.", count),
                  numbers);
}

} // namespace

QString byPlayer(Player player, QString first, QString second) {
    return std::move(player == Player::First ? first : second);
}

QString playerName(Player player) {
    return byPlayer(player, translate("Game", "First player"), translate("Game", "Second player"));
}

QString verdict(const Value& value, Player toMove) {
    const auto winner = winnerOf(value.outcome, toMove);
    if (!winner)
        return translate("Game", "Nobody can reach the total");
    if (value.picks == 0)
        return byPlayer(*winner, translate("Game", "First player has won"),
                        translate("Game", "Second player has won"));
    if (!value.picks)
        return byPlayer(*winner, translate("Game", "First player wins"),
                        translate("Game", "Second player wins"));
    const int picks = *value.picks;
    return byPlayer(
        *winner,
        translate("Game", "First player wins in %n picks", "First player wins in %n pick", picks),
        translate("Game", "Second player wins in %n picks", "Second player wins in %n pick",
                  picks));
}

QString verdict(const CellValue& value) {
    if (!value.outcome)
        return value.isHidden ? translate("Game", "Answer hidden")
                              : translate("Game", "Not solved yet");
    if (value.picks == 0)
        return byPlayer(value.winner(), translate("Game", "First player wins before any pick"),
                        translate("Game", "Second player wins before any pick"));
    return verdict(Value{*value.outcome, value.picks}, Player::First);
}

QString proofTitle(std::optional<Proof> proof) {
    constexpr std::array titles{
        translatable("Proofs", "Small total"), translatable("Proofs", "Even mirror"),
        translatable("Proofs", "Odd mirror"), translatable("Proofs", "Even wedge"),
        translatable("Proofs", "Odd wedge")};
    return proof ? translate("Proofs", titles.at(static_cast<std::size_t>(*proof)))
                 : translate("Proofs", "Not proven");
}

QString cellName(Cell cell) {
    return concat("(", cell.max, ", ", cell.total, ")");
}

QString cellTitle(Cell cell, const GameFamily& family) {
    return family.isList()
               ? phrase(translate("Game", "Total %1"), grouped(cell.total))
               : phrase(translate("Game", "Max %1, total %2"), cell.max, grouped(cell.total));
}

QString gameTitle(const Rules& rules) {
    const Pool& pool = rules.pool();
    QString title = pool.max()
                        ? cellTitle(cellOf(rules))
                        : phrase(pool.size() == 1 ? translate("Game", "Number %1, total %2")
                                                  : translate("Game", "Numbers %1, total %2"),
                                 listed(pool.numbers()), grouped(rules.total()));
    if (pool.copies().isUnlimited())
        title = phrase(translate("Game", "%1, unlimited copies", "%1 names a game"), title);
    else if (const int copies = pool.copies().count(); copies > 1)
        title = phrase(translate("Game", "%1, %n copies", "%1, %n copy", copies), title);
    if (rules.goal() == Goal::Reach)
        return title;
    return phrase(rules.goal() == Goal::Exact
                      ? translate("Game", "%1, exact total", "%1 names a game")
                      : translate("Game", "%1, avoid the total", "%1 names a game"),
                  title);
}

QString positionTitle(const Rules& rules, const Picks& picks) {
    constexpr std::size_t longestListed = 8;
    if (picks.empty())
        return gameTitle(rules);
    return phrase(picks.size() <= longestListed
                      ? translate("Board", "%1, after %2", "a game, and a list of picks")
                      : translate("Board", "%1, after %n picks", "%1, after %n pick", picks.size()),
                  gameTitle(rules),
                  listed(std::span(picks).first(std::min(picks.size(), longestListed))));
}

QString goalProgress(const Rules& rules, const Position& position) {
    const int needed = rules.needed(position);
    const auto say = [&rules](const QString& pattern, int amount = 0) {
        return phrase(pattern, grouped(rules.total()), grouped(amount));
    };
    switch (rules.goal()) {
    case Goal::Exact:
        return needed == 0 ? say(translate("Game", "Do not pass %1  ·  no room left"))
               : rules.isOver(position)
                   ? say(translate("Game", "Do not pass %1  ·  no pick fits"))
                   : say(translate("Game", "Do not pass %1  ·  room for %2"), needed);
    case Goal::Avoid:
        return needed < 0 ? say(translate("Game", "Stay below %1  ·  failed, %2 past it"), -needed)
               : needed == 0 ? say(translate("Game", "Stay below %1  ·  failed"))
               : needed == 1 ? say(translate("Game", "Stay below %1  ·  no room left"))
                             : say(translate("Game", "Stay below %1  ·  room for %2"), needed - 1);
    case Goal::Reach:
        break;
    }
    return needed < 0    ? say(translate("Game", "Reach %1  ·  %2 past it"), -needed)
           : needed == 0 ? say(translate("Game", "Reach %1  ·  made"))
                         : say(translate("Game", "Reach %1  ·  %2 to go"), needed);
}

QString rulesLine(const Rules& rules) {
    const Pool& pool = rules.pool();
    const QString numbers =
        pool.max() > 1
            ? phrase(translate("Game", "1 to %1", "the numbers to pick from"), *pool.max())
        : pool.size() == 1 ? phrase(translate("Game", "just %1", "the only number to pick from"),
                                    pool.numbers().front())
                           : listed(pool.numbers());
    const QString ending =
        rules.goal() == Goal::Exact
            ? translate("Game", "The sum may not pass %1; whoever cannot pick loses.")
        : rules.goal() == Goal::Reach
            ? translate("Game", "Whoever brings the sum to %1 or past it wins.")
            : translate("Game", "Whoever brings the sum to %1 or past it loses.");
    return paragraph({howToPick(numbers, pool.copies()), phrase(ending, grouped(rules.total()))});
}

QString rulesLine(const GameFamily& family) {
    const QString numbers = family.isList()
                                ? listed(family.list)
                                : translate("Game", "1 to max", "the numbers to pick from");
    const QString ending =
        family.goal == Goal::Exact
            ? translate("Game", "The sum may not pass the total; whoever cannot pick loses.")
        : family.goal == Goal::Reach
            ? translate("Game", "Whoever brings the sum to the total or past it wins.")
            : translate("Game", "Whoever brings the sum to the total or past it loses.");
    return paragraph({howToPick(numbers, family.copies), ending});
}

QString timeLeft(double shareDone, std::chrono::duration<double> elapsed) {
    if (shareDone < 1e-6 || elapsed.count() < 0.3)
        return {};
    const double seconds = elapsed.count() * (1 - shareDone) / shareDone;
    const int unit = seconds < 90 ? 1 : seconds < 5400 ? 60 : 3600;
    const std::int64_t count = std::max(1LL, std::llround(seconds / unit));
    return unit == 1 ? translate("Progress", "about %n seconds left", "about %n second left", count)
           : unit == 60
               ? translate("Progress", "about %n minutes left", "about %n minute left", count)
               : translate("Progress", "about %n hours left", "about %n hour left", count);
}

} // namespace caniwin
