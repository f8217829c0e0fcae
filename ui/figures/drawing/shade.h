#pragma once

#include "ui/figures/style.h"

#include <QPainterPath>
#include <QPen>

class QPainter;

namespace caniwin {

/// What a filled shape stands for.
enum class Shade : std::uint8_t { First, Second, Unreachable, Unsolved, Hidden };

/// No winner means that the total is unreachable.
constexpr Shade shadeOf(std::optional<Player> winner) {
    if (!winner)
        return Shade::Unreachable;
    return winner == Player::First ? Shade::First : Shade::Second;
}

QColor fillOf(Shade shade, const Theme& theme);
QColor textOn(Shade shade, const Theme& theme);
/// For a legend: "First player wins", "Unreachable".
QString labelOf(Shade shade);

/// Fills with the shade's colour. In black and white it adds the pattern and an outline.
void fillShape(QPainter& painter, const QPainterPath& shape, Shade shade, const Style& style);
void fillShape(QPainter& painter, const QRectF& rect, Shade shade, const Style& style,
               double cornerRadius = 0);

/// Only the pattern, which lines up from shape to shape; nothing outside black and white.
void drawPattern(QPainter& painter, const QPainterPath& shape, Shade shade, const Style& style);

/// Diagonal lines that ink the share `cover` of the shape: a grey that survives a photocopier.
void drawHatching(QPainter& painter, const QPainterPath& shape, double cover, const Style& style,
                  int slope = 1);

/// Centred and fitted text over fillShape(). Over a pattern it gets a plain patch to stand on.
void drawTextOn(QPainter& painter, const QRectF& rect, const QString& text, const QFont& font,
                Shade shade, const Style& style);

/// With round corners, in colours of its own. Leaves the painter's pen and brush changed.
void drawBox(QPainter& painter, const QRectF& rect, double radius, const QPen& pen,
             const QBrush& brush = {});

} // namespace caniwin
