#include "ui/figures/tree/tree_labels.h"

namespace caniwin {

LabelStage treeStage(const Labels& labels, const TreeScene& scene, const TreeLook& look,
                     const QRectF& bounds) {
    const GameTree& tree = scene.tree();
    const QTransform transform = look.transform();
    LabelStage stage{bounds};
    const QRectF inScene = transform.inverted().mapRect(bounds);
    std::vector<QRectF> rows(static_cast<std::size_t>(tree.depth()) + 1);
    for (NodeId id = 0; id < tree.size(); ++id) {
        const QRectF node = transform.mapRect(
            scene.nodeRect(id).adjusted(0, 0, 0, tree[id].isFolded() ? TreeScene::em * 0.6 : 0));
        rows[static_cast<std::size_t>(tree[id].depth)] |= node;
        if (node.intersects(bounds))
            stage.contents.push_back(node);
    }
    for (int depth = 0; depth <= tree.depth(); ++depth)
        stage.contents.push_back(transform.mapRect(scene.levelRect(depth)));
    // A thicket fills the space between its rows.
    for (std::size_t row = 1; scene.hasThicket() && row < rows.size(); ++row)
        stage.contents.push_back(rows[row - 1] | rows[row]);
    for (const EdgeId id :
         scene.hasThicket() ? std::vector<EdgeId>() : scene.edgesAround(inScene)) {
        stage.contents.push_back(transform.mapRect(scene.labelRect(id)));
        const QPainterPath path = transform.map(scene.edgePath(id));
        // Among thousands of edges there is no gap worth finding.
        if (tree.edges().size() > 300) {
            stage.contents.push_back(path.controlPointRect());
            continue;
        }
        for (const QPolygonF& curve : path.toSubpathPolygons())
            for (qsizetype point = 1; point < curve.size(); ++point)
                stage.lines.emplace_back(curve[point - 1], curve[point]);
    }
    for (const Label& label : labels) {
        const auto id = tree.find(std::get<Picks>(label.at));
        const QRectF node = id ? transform.mapRect(scene.nodeRect(*id)) & bounds : QRectF();
        stage.targets.push_back(node.isEmpty() ? std::vector<QRectF>() : std::vector{node});
    }
    return stage;
}

} // namespace caniwin
