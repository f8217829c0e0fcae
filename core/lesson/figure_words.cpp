#include "core/lesson/figure_words.h"

#include "core/io/maths.h"
#include "core/task/exercise.h"

#include <QRegularExpression>

namespace caniwin {

QString Notation::nameOf(Player player, const QString& usual) const {
    const QString& name = players.at(static_cast<std::size_t>(player));
    return name.isEmpty() ? usual : setMaths(name);
}

QString Notation::naming(const QString& message) const {
    if (players == Notation().players)
        return message;
    const QRegularExpression mention(
        phrase("(?i)(%1)|%2",
               translate("Game", "(?:the )?first player",
                         "a regular expression for how legends and counts name this player"),
               translate("Game", "(?:the )?second player|the second(?= [0-9])",
                         "a regular expression for how legends and counts name this player")));
    return replaced(message, mention, [this](const QRegularExpressionMatch& match) {
        return nameOf(match.hasCaptured(1) ? Player::First : Player::Second, match.captured());
    });
}

QString Notation::markOf(Player player) const {
    const auto initial = [this](Player each) {
        const QString first = plainOfSetText(nameOf(each, {})).left(1);
        return !first.isEmpty() && first[0].isLetter() ? first : QString();
    };
    const QString other = initial(opponentOf(player));
    return initial(player).isEmpty() || other.isEmpty() || initial(player) == other
               ? markFor(player)
               : initial(player);
}

Notation Notation::over(Notation other) const {
    for (const auto& [own, to] : {std::pair(&xLabel, &other.xLabel),
                                  {&yLabel, &other.yLabel},
                                  {&players.front(), &other.players.front()},
                                  {&players.back(), &other.players.back()},
                                  {&matches, &other.matches}})
        if (!own->isEmpty())
            *to = *own;
    return other;
}

QString Notation::allWords() const {
    return QStringList{xLabel, yLabel, players[0], players[1], matches}.join('\n');
}

} // namespace caniwin
