#include "ui/figures/tree/tree_scene.h"

#include "core/analysis/tree/tree_wording.h"

namespace caniwin {
namespace {

constexpr double siblingGap = 5;
constexpr double labelHeight = 16;
constexpr double labelGap = 4;
constexpr double stackGap = 10;
constexpr double stackBend = 6;
/// Under the last row, for the mark of a folded node.
constexpr double footroom = 7;

double lengthOf(const QString& text) {
    // In bytes, by which a Chinese character counts for its greater width.
    return static_cast<double>(text.toUtf8().size());
}

/// From counts of characters rather than font metrics, which would cost more than the layout.
QSizeF nodeSizeFor(const GameTree& tree, bool showsMasks) {
    double width = 55;
    for (const TreeNode& node : tree.nodes()) {
        width = std::max({width, 9.5 * lengthOf(concat(node.position.runningTotal())) + 14,
                          6 * lengthOf(shortVerdict(node)) + 4});
        if (showsMasks)
            width = std::max(width, 7.3 * lengthOf(maskText(tree.rules(), node.position)) + 16);
    }
    return {width, showsMasks ? 50.0 : 36.0};
}

/// For a cubic that never turns back, and so stays in the box between its ends.
bool curveMayCross(const std::array<QPointF, 4>& curve, const QRectF& area, int halvings) {
    const auto& [a, b, c, d] = curve;
    if (d.y() < area.top() || a.y() > area.bottom() || std::max(a.x(), d.x()) < area.left() ||
        std::min(a.x(), d.x()) > area.right())
        return false;
    const QPointF middle = (a + 3 * b + 3 * c + d) / 8;
    return halvings == 0 ||
           curveMayCross({a, (a + b) / 2, (a + 2 * b + c) / 4, middle}, area, halvings - 1) ||
           curveMayCross({middle, (b + 2 * c + d) / 4, (c + d) / 2, d}, area, halvings - 1);
}

} // namespace

TreeScene::TreeScene(GameTreePtr tree, Masks masks, LastLevel lastLevel)
    : tree_(std::move(tree)), showsMasks_(masks == Masks::Shown && hasMasks(tree_->rules())),
      nodeSize_(nodeSizeFor(*tree_, showsMasks_)),
      labelWidth_(7 * std::max(2.0, lengthOf(concat(tree_->rules().pool().numbers().back()))) + 5),
      labelSlots_(tree_->edges().size()) {
    if (tree_->form() == TreeForm::Merged) {
        places_ = layeredLayout(*tree_, (labelWidth_ + 5) / pitch());
        assignLabelSlots();
    } else {
        places_ = tidyLayout(*tree_, lastLevel);
    }
    const double firstColumn = std::ranges::min(places_, {}, &NodePlace::column).column;
    for (NodePlace& place : places_) {
        place.column -= firstColumn;
        lastColumn_ = std::max(lastColumn_, place.column);
        stackRows_ = std::max(stackRows_, place.stackRow);
    }
}

TreeScene TreeScene::forExercise(const GameTree& tree) {
    TreeScene scene(std::make_shared<const Shown<GameTree>>(tree.showing({})), Masks::Hidden);
    scene.nodeSize_ = {29, 38};
    scene.gutter_ = 0;
    return scene;
}

void TreeScene::assignLabelSlots() {
    std::vector<std::vector<EdgeId>> arrivals(tree_->size());
    for (EdgeId id = 0; id < tree_->edges().size(); ++id)
        arrivals[tree_->edges()[id].to].push_back(id);
    for (std::vector<EdgeId>& edges : arrivals) {
        std::ranges::sort(edges, {},
                          [this](EdgeId id) { return places_[tree_->edges()[id].from].column; });
        const auto count = static_cast<double>(edges.size());
        overhang_ = std::max(overhang_, (count * (labelWidth_ + 1) - nodeSize_.width()) / 2);
        for (std::size_t slot = 0; slot < edges.size(); ++slot)
            labelSlots_[edges[slot]] = static_cast<double>(slot) - (count - 1) / 2;
    }
}

double TreeScene::indent() const {
    return stackRows_ > 0 ? labelWidth_ + 3 * labelGap : 0;
}

double TreeScene::pitch() const {
    return (nodeSize_.width() + siblingGap + indent() * 1.3) * spread_.columns;
}

double TreeScene::levelGap() const {
    // Edges that cross need height to be told apart.
    return (tree_->form() == TreeForm::Merged ? 62 : 42) + spread_.extraLevelGap;
}

QSizeF TreeScene::size() const {
    const int gaps = tree_->depth() - (stackRows_ > 0 ? 1 : 0);
    return {gutter_ + lastColumn_ * pitch() + nodeSize_.width() + indent() + 2 * overhang_,
            gaps * (levelGap() + nodeSize_.height()) + nodeSize_.height() + footroom +
                stackRows_ * (stackGap + nodeSize_.height())};
}

double TreeScene::fitInto(const QSizeF& room, double largestScale) {
    spread_ = {};
    const QSizeF tightest = size();
    const double scale =
        std::max(1e-6, std::min({room.width() / tightest.width(), room.height() / tightest.height(),
                                 largestScale}));
    const QSizeF spare = (room / scale - tightest).expandedTo({0, 0});
    if (lastColumn_ > 0)
        spread_.columns = std::min(1 + spare.width() / (lastColumn_ * pitch()), 2.6);
    if (const int gaps = tree_->depth() - (stackRows_ > 0 ? 1 : 0); gaps > 0)
        spread_.extraLevelGap = std::min(spare.height() / gaps, std::max(40.0, size().width() / 4));
    return scale;
}

QRectF TreeScene::nodeRect(NodeId id) const {
    const NodePlace& place = places_[id];
    const int level = (*tree_)[id].depth - (place.stackRow > 0 ? 1 : 0);
    return {QPointF(gutter_ + overhang_ + indent() + place.column * pitch(),
                    level * (nodeSize_.height() + levelGap()) +
                        place.stackRow * (nodeSize_.height() + stackGap)),
            nodeSize_};
}

QRectF TreeScene::levelRect(int depth) const {
    if (stackRows_ > 0 && depth == tree_->depth())
        return {};
    return {0, depth * (nodeSize_.height() + levelGap()), std::max(0.0, gutter_ - 8),
            nodeSize_.height()};
}

QRectF TreeScene::labelRect(EdgeId id) const {
    const NodeId child = tree_->edges()[id].to;
    const QRectF node = nodeRect(child);
    QRectF label(0, 0, labelWidth_, labelHeight);
    if (isStacked(child))
        label.moveCenter({node.left() - labelGap - labelWidth_ / 2, node.center().y()});
    else
        label.moveCenter({node.center().x() + labelSlots_[id] * (labelWidth_ + 1),
                          node.top() - labelGap - labelHeight / 2});
    return label;
}

std::array<QPointF, 4> TreeScene::curveOf(EdgeId id) const {
    const QRectF parent = nodeRect(tree_->edges()[id].from);
    const QRectF label = labelRect(id);
    // Every curve of a level has the same shape, so two cross only where straight lines would.
    const QPointF from(parent.center().x(), parent.bottom());
    const QPointF to(label.center().x(), label.top());
    const QPointF pull(0, (to.y() - from.y()) * (tree_->form() == TreeForm::Merged ? 0.1 : 0.55));
    return {from, from + pull, to - pull, to};
}

std::vector<EdgeId> TreeScene::edgesAround(const QRectF& area) const {
    enum Side : std::uint8_t { Left = 1, Right = 2, Above = 4, Below = 8 };
    // Labels may reach out to a node's sides.
    const double reach = std::max(overhang_, indent());
    std::vector<int> sidesOf(tree_->size());
    for (NodeId id = 0; id < tree_->size(); ++id) {
        const QRectF rect = nodeRect(id);
        sidesOf[id] = (rect.right() + reach < area.left() ? Left : 0) |
                      (rect.left() - reach > area.right() ? Right : 0) |
                      (rect.bottom() < area.top() ? Above : 0) |
                      (rect.top() > area.bottom() ? Below : 0);
    }
    std::vector<EdgeId> around;
    for (EdgeId id = 0; const TreeEdge& edge : tree_->edges()) {
        if ((sidesOf[edge.from] & sidesOf[edge.to]) == 0)
            around.push_back(id);
        ++id;
    }
    return around;
}

bool TreeScene::edgeMayCross(EdgeId id, const QRectF& area) const {
    const TreeEdge& edge = tree_->edges()[id];
    const QRectF end = nodeRect(edge.to) | labelRect(id);
    if (isStacked(edge.to))
        return area.intersects((nodeRect(edge.from) | end).adjusted(-stackBend, 0, 0, 0));
    constexpr int halvings = 6;
    return area.intersects(end) || curveMayCross(curveOf(id), area, halvings);
}

QPainterPath TreeScene::edgePath(EdgeId id) const {
    const TreeEdge& edge = tree_->edges()[id];
    const QRectF parent = nodeRect(edge.from);
    const QRectF child = nodeRect(edge.to);
    const QRectF label = labelRect(id);
    QPainterPath path;
    if (isStacked(edge.to)) {
        const QPointF top(label.left() - stackBend, parent.center().y());
        const QPointF bottom(top.x(), label.center().y());
        path.moveTo(parent.left(), top.y());
        path.lineTo(top + QPointF(stackBend, 0));
        path.quadTo(top, top + QPointF(0, stackBend));
        path.lineTo(bottom - QPointF(0, stackBend));
        path.quadTo(bottom, bottom + QPointF(stackBend, 0));
        path.moveTo(label.right(), bottom.y());
        path.lineTo(child.left(), bottom.y());
        return path;
    }
    const auto [from, firstControl, secondControl, to] = curveOf(id);
    path.moveTo(from);
    path.cubicTo(firstControl, secondControl, to);
    path.moveTo(to.x(), label.bottom());
    path.lineTo(std::clamp(to.x(), child.left() + 14, child.right() - 14), child.top());
    return path;
}

std::optional<NodeId> TreeScene::nodeAt(const QPointF& point) const {
    for (NodeId id = 0; id < tree_->size(); ++id)
        if (nodeRect(id).adjusted(-2, -labelGap, 2, footroom).contains(point))
            return id;
    for (EdgeId id = 0; id < tree_->edges().size(); ++id)
        if (labelRect(id).contains(point))
            return tree_->edges()[id].to;
    return std::nullopt;
}

FittedScene fittedScene(const GameTreePtr& tree, Masks masks, const QSizeF& room,
                        double largestScale) {
    TreeScene row(tree, masks);
    const double rowScale = row.fitInto(room, largestScale);
    if (tree->form() != TreeForm::Merged && tree->depth() > 1) {
        TreeScene stacks(tree, masks, LastLevel::Stacks);
        if (const double scale = stacks.fitInto(room, largestScale); scale > rowScale * 1.3)
            return {std::move(stacks), scale};
    }
    return {std::move(row), rowScale};
}

} // namespace caniwin
