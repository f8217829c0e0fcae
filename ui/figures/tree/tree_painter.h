#pragma once

#include "ui/figures/drawing/legend.h"
#include "ui/figures/labels/label_layout.h"
#include "ui/figures/tree/tree_scene.h"

namespace caniwin {

/// How much a node says.
enum class NodeDetail : std::uint8_t {
    Full,
    Brief,  ///< Larger type, and the winner by shape and colour alone.
    Totals, ///< For nodes too small to hold two lines.
    Shapes, ///< For nodes too small to hold any text.
    Blank,  ///< No nodes, since an exercise draws its blanks in their places.
};

struct TreeLook {
    /// From the scene to the painter's coordinates: scaled, then moved.
    double scale = 1;
    QPointF origin = {};
    NodeDetail detail = NodeDetail::Full;
    /// On a screen: the part to draw, in the painter's coordinates.
    std::optional<QRectF> viewport = {};

    QTransform transform() const { return {scale, 0, 0, scale, origin.x(), origin.y()}; }
};

/// The look that centres a scene in an area.
TreeLook centredIn(const QRectF& area, const TreeScene& scene, double scale);

void drawTree(QPainter& painter, const TreeScene& scene, const TreeLook& look, const Style& style);

/// The winner shows in a node's shape as well as its colour: square for the first player, round for
/// the second.
QPainterPath nodeShape(const QRectF& rect, Shade shade);
Shade shadeOf(const TreeNode& node);

/// The keys that this tree needs.
std::vector<LegendItem> treeLegend(const Shown<GameTree>& tree);

/// The part of a drawn tree that lies within the bounds, for the labels on its nodes.
LabelStage treeStage(const Labels& labels, const TreeScene& scene, const TreeLook& look,
                     const QRectF& bounds);

} // namespace caniwin
