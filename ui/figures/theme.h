#pragma once

#include "core/game/outcome.h"

#include <QColor>

namespace caniwin {

/// How a figure is printed.
enum class Palette : std::uint8_t { Colour, Greyscale, BlackAndWhite };

constexpr auto namesOf(Palette /*tag*/) {
    return std::to_array<Named<Palette>>({{Palette::Colour, "colour"},
                                          {Palette::Greyscale, "greyscale"},
                                          {Palette::BlackAndWhite, "black-and-white"}});
}

/// The colours that stand for one player. They mean the same in every view.
struct PlayerColours {
    QColor fill;
    /// Text on `fill`.
    QColor onFill;
    /// A pale wash, under ordinary text.
    QColor tint;
    /// Text or thin lines on the background.
    QColor ink;
};

struct Theme {
    /// Around and between panels.
    QColor window;
    /// Of a panel or a page.
    QColor background;
    /// Tiles, buttons and nodes that say nothing about who wins.
    QColor surface;
    QColor line;
    QColor text;
    QColor mutedText;
    /// Selection, focus and marks: neither player's colour.
    QColor accent;
    QColor danger;

    PlayerColours first;
    PlayerColours second;
    QColor unreachable;
    QColor unsolved;
    /// An answer that is being kept from the class.
    QColor hidden;

    bool isDark = false;
    /// In black and white, several fills are plain white and only fillShape() tells them apart.
    Palette palette = Palette::Colour;

    bool usesPatterns() const { return palette == Palette::BlackAndWhite; }

    const PlayerColours& of(Player player) const {
        return player == Player::First ? first : second;
    }

    static Theme light();
    static Theme dark();
    static Theme forPrint(Palette palette);
};

/// `share` of the way from one colour to the other, channel by channel.
QColor blend(const QColor& from, const QColor& to, float share);
QColor withAlpha(QColor colour, float alpha);

} // namespace caniwin
