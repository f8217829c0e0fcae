#pragma once

#include "core/game/map_projection.h"

#include <QPointF>
#include <QString>

#include <variant>

namespace caniwin {

/// What a label points at: cells of the map, a tile's number, or the picks that lead to a node.
using LabelAnchor = std::variant<MapRegion, int, Picks>;

/// In the order of LabelAnchor.
enum class LabelHost : std::uint8_t { Map, Board, Tree };

constexpr auto namesOf(LabelHost /*tag*/) {
    return std::to_array<Named<LabelHost>>(
        {{LabelHost::Map, "map"}, {LabelHost::Board, "board"}, {LabelHost::Tree, "tree"}});
}

/// A teacher's words on a figure.
struct Label {
    LabelAnchor at;
    QString text;
    /// Where it was dragged to, from the middle of what it points at, in widths and heights of the
    /// figure. Without one it finds a place by itself.
    std::optional<QPointF> offset = {};

    LabelHost host() const { return static_cast<LabelHost>(at.index()); }
    bool operator==(const Label&) const = default;
};

/// A slide keeps them in the order of their hosts, as a file does.
using Labels = std::vector<Label>;

Labels labelsOn(LabelHost host, const Labels& labels);
/// The labels with those of one host replaced.
Labels withLabelsOn(LabelHost host, const Labels& replacements, Labels labels);

/// "9:35", "8..12:30..45" or "8..12:slack 0..5" on a map, where a list's one row needs no max;
/// "5" on a board; "start" or "3,8" on a tree. Throws an InputError that names `what`.
LabelAnchor parseAnchor(LabelHost host, const QString& text, const QString& what,
                        const GameFamily& family);
/// As parseAnchor() reads it.
QString anchorText(const LabelAnchor& anchor);
/// For a reader: "max 12, totals 69 to 78", "the number 5", "after 3, 8".
QString anchorName(const LabelAnchor& anchor, const GameFamily& family);

/// Throws past a limit, and for a label with no words.
void checkLabels(const Labels& labels);

} // namespace caniwin
