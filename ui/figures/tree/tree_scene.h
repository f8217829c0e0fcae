#pragma once

#include "core/analysis/tree/tree_layout.h"

#include <QPainterPath>

#include <array>
#include <memory>

namespace caniwin {

using GameTreePtr = std::shared_ptr<const Shown<GameTree>>;

enum class Masks : std::uint8_t { Hidden, Shown };

/// How far a scene is spread out beyond its tightest.
struct TreeSpread {
    double columns = 1;
    double extraLevelGap = 0;
};

/// Where every node, edge and label of a tree goes, in units that are pixels when an em is `em`.
class TreeScene {
public:
    static constexpr double em = 13;

    TreeScene(GameTreePtr tree, Masks masks, LastLevel lastLevel = LastLevel::Row);
    /// A true tree with narrow nodes, which hold a total and one letter.
    static TreeScene forExercise(const GameTree& tree);

    const Shown<GameTree>& tree() const { return *tree_; }
    bool showsMasks() const { return showsMasks_; }
    LastLevel lastLevel() const { return stackRows_ > 0 ? LastLevel::Stacks : LastLevel::Row; }
    bool isStacked(NodeId id) const { return places_[id].stackRow > 0; }
    /// The scene starts at the origin.
    QSizeF size() const;

    TreeSpread spread() const { return spread_; }
    void setSpread(TreeSpread spread) { spread_ = spread; }
    /// Spreads out to fill the room at the largest scale that fits, up to `largestScale`, which it
    /// returns.
    double fitInto(const QSizeF& room, double largestScale);

    QRectF nodeRect(NodeId id) const;
    QRectF labelRect(EdgeId id) const;
    /// At the left of a level, for who picks there. Empty for stacks, and in an exercise.
    QRectF levelRect(int depth) const;
    /// From the parent to the label, and on from the label to the child.
    QPainterPath edgePath(EdgeId id) const;
    /// Ascending: those with their label or either node in the area, or with the area between.
    std::vector<EdgeId> edgesAround(const QRectF& area) const;
    /// A closer test, which is never false where the edge's path crosses the area.
    bool edgeMayCross(EdgeId id, const QRectF& area) const;
    /// Whether there are too many edges to tell apart when all are in view.
    bool hasThicket() const { return tree_->edges().size() > limits::treeNodes; }
    /// A node, or the one that a label stands over.
    std::optional<NodeId> nodeAt(const QPointF& point) const;

private:
    /// From the parent to the label, for a child that is not stacked.
    std::array<QPointF, 4> curveOf(EdgeId id) const;
    void assignLabelSlots();
    double pitch() const;
    double levelGap() const;
    double indent() const;

    GameTreePtr tree_;
    bool showsMasks_;
    QSizeF nodeSize_;
    double labelWidth_;
    std::vector<NodePlace> places_;
    /// For each edge, how many labels its own is to the right of its node's centre.
    std::vector<double> labelSlots_;
    double lastColumn_ = 0;
    /// In the merged form labels may reach past the outermost nodes.
    double overhang_ = 0;
    double gutter_ = 52;
    int stackRows_ = 0;
    TreeSpread spread_;
};

struct FittedScene {
    TreeScene scene;
    double scale;
};

/// With its last level in a row, unless stacks can be drawn much larger.
FittedScene fittedScene(const GameTreePtr& tree, Masks masks, const QSizeF& room,
                        double largestScale);

} // namespace caniwin
