#pragma once

#include "core/game/outcome.h"

#include <QString>

#include <array>
#include <optional>

namespace caniwin {

/// What an author calls the parts of a figure, as typed. An empty one keeps its usual name.
struct Notation {
    QString xLabel = {};
    QString yLabel = {};
    std::array<QString, 2> players = {};
    /// The games that meet a condition.
    QString matches = {};

    /// Set as maths, or else `usual`.
    QString nameOf(Player player, const QString& usual) const;
    /// One of our messages, with the players' names in place of "the first player" and the like.
    QString naming(const QString& message) const;
    /// For a cell or a tile: the name's initial if that tells the two apart, or else "1st".
    QString markOf(Player player) const;
    /// With the other's words where this has none.
    Notation over(Notation other) const;
    /// A line for each, to be checked.
    QString allWords() const;

    bool operator==(const Notation&) const = default;
};

struct FigureWords {
    Notation notation = {};
    /// These two are for the single picture. Without a title it has its own.
    std::optional<QString> title = {};
    QString caption = {};

    bool operator==(const FigureWords&) const = default;
};

} // namespace caniwin
