#include "ui/figures/tree/tree_painter.h"

#include "core/analysis/tree/tree_wording.h"
#include "core/task/exercise.h"
#include "ui/figures/drawing/text.h"

#include <QPainter>

#include <set>

namespace caniwin {
namespace {

/// In pixels: edges whose ends are this close are drawn once.
constexpr double thicketGrain = 10;

QColor edgeColour(const Theme& theme) {
    return theme.usesPatterns() ? theme.text : blend(theme.line, theme.mutedText, 0.38F);
}

/// The stumps of the edges that a folded node does not show.
QPainterPath stumpsBelow(const QPointF& point, double length) {
    QPainterPath stumps;
    for (const double slant : {-1.3, 0.0, 1.3}) {
        stumps.moveTo(point);
        stumps.lineTo(point + QPointF(slant * length, length));
    }
    return stumps;
}

void drawRepeatBadge(QPainter& painter, const QRectF& rect, const QString& name, const QFont& font,
                     const Theme& theme) {
    drawBox(painter, rect, rect.height() / 4, QPen(theme.background, rect.height() / 15),
            theme.accent);
    drawFittedText(painter, rect, name, font, theme.background);
}

Style withEm(Style style, double em) {
    style.em = em;
    return style;
}

class TreePainter {
public:
    TreePainter(QPainter& painter, const TreeScene& scene, const TreeLook& look, const Style& style)
        : painter_(painter), scene_(scene), tree_(scene.tree()), look_(look),
          style_(withEm(style, TreeScene::em)), theme_(style.theme),
          visible_(look.viewport ? look.transform().inverted().mapRect(*look.viewport)
                                 : QRectF(QPointF(), scene.size())),
          edgePen_(edgeColour(theme_), std::max(1.1, 0.8 / look.scale)),
          totalFont_(style_.font(look.detail == NodeDetail::Totals ? 1.7
                                 : isSmall()                       ? 1.35
                                                                   : 1.15,
                                 QFont::DemiBold)),
          verdictFont_(style_.font(isSmall() ? 1.05 : 0.85, QFont::Medium)),
          maskFont_(style_.fixedFont(0.92)),
          labelFont_(style_.font(isSmall() ? 1 : 0.85, QFont::DemiBold)) {
        // Wide enough that any part of the view picks the same edges out of a thicket.
        const double margin = std::max(10.0, thicketGrain / look.scale);
        visible_.adjust(-margin, -margin, margin, margin);
        // Qt draws hairlines many times faster than lines of any other width.
        if (look.viewport && tree_.edges().size() > 600)
            edgePen_.setWidth(0);
    }

    void draw() {
        painter_.save();
        painter_.setRenderHint(QPainter::TextAntialiasing);
        painter_.setTransform(look_.transform(), true);
        // Smoothing a thicket of edges takes long and shows nothing.
        painter_.setRenderHint(QPainter::Antialiasing, !look_.viewport || !scene_.hasThicket());
        const std::vector<EdgeId> edges = scene_.edgesAround(visible_);
        drawEdges(edges);
        painter_.setRenderHint(QPainter::Antialiasing);
        for (NodeId id = 0; id < tree_.size(); ++id)
            if (visible_.intersects(scene_.nodeRect(id))) {
                drawNode(tree_[id], scene_.nodeRect(id));
                drawRepeatMark(tree_[id], scene_.nodeRect(id));
            }
        drawLevels();
        for (const EdgeId id : edges)
            if (look_.detail != NodeDetail::Shapes && visible_.intersects(scene_.labelRect(id)))
                drawLabel(tree_.edges()[id], scene_.labelRect(id));
        painter_.restore();
    }

private:
    bool isSmall() const {
        return look_.detail == NodeDetail::Brief || look_.detail == NodeDetail::Totals;
    }

    bool isStressed(const TreeEdge& edge) const {
        return edge.isOnBestLine && look_.detail != NodeDetail::Blank;
    }

    void drawEdges(std::span<const EdgeId> edges) {
        QPainterPath bestLine;
        for (NodeId id = 0; id < tree_.size(); ++id) {
            style_.monitor.throwIfCancelled();
            const TreeNode& node = tree_[id];
            const QRectF rect = scene_.nodeRect(id);
            QPainterPath fan;
            if (node.isFolded() && look_.detail != NodeDetail::Shapes && visible_.intersects(rect))
                fan = stumpsBelow({rect.center().x(), rect.bottom() - 1}, 6.5);
            for (; !edges.empty() && tree_.edges()[edges.front()].from == id;
                 edges = edges.subspan(1))
                addIfVisible(edges.front(), rect,
                             isStressed(tree_.edges()[edges.front()]) ? bestLine : fan);
            if (!fan.isEmpty())
                painter_.strokePath(fan, edgePen_);
        }
        if (!bestLine.isEmpty())
            painter_.strokePath(bestLine, QPen(theme_.text, std::max(2.4, 1.6 / look_.scale)));
    }

    /// On a screen that is zoomed far out, whether an edge between nearly the same pixels is drawn.
    bool isLostInThicket(EdgeId id) {
        const TreeEdge& edge = tree_.edges()[id];
        if (!look_.viewport || !scene_.hasThicket() || isStressed(edge))
            return false;
        const auto column = [this](NodeId node) {
            return qRound(scene_.nodeRect(node).left() * look_.scale / thicketGrain);
        };
        return !drawnEdges_.emplace(tree_[edge.from].depth, column(edge.from), column(edge.to))
                    .second;
    }

    void addIfVisible(EdgeId id, const QRectF& parent, QPainterPath& path) {
        if (look_.detail != NodeDetail::Shapes) {
            if (!look_.viewport || scene_.edgeMayCross(id, visible_))
                path.addPath(scene_.edgePath(id));
            return;
        }
        if (!isLostInThicket(id)) {
            path.moveTo(parent.center());
            path.lineTo(scene_.nodeRect(tree_.edges()[id].to).center());
        }
    }

    void drawLevels() {
        int depth = -1;
        for (const TreeNode& node : tree_.nodes()) {
            if (!node.hasPicks || std::exchange(depth, node.depth) == node.depth ||
                look_.detail > NodeDetail::Brief)
                continue;
            const QRectF rect = scene_.levelRect(depth);
            if (!visible_.intersects(rect))
                continue;
            const QRectF row(rect.left(), rect.center().y() - 13, rect.width(), 13);
            const Player player = node.position.toMove();
            drawFittedText(
                painter_, row,
                style_.notation.nameOf(
                    player, player == Player::First
                                ? translate("Tree", "First", "the player; above “to pick”")
                                : translate("Tree", "Second", "the player; above “to pick”")),
                labelFont_, theme_.of(player).ink, Qt::AlignLeft);
            drawFittedText(painter_, row.translated(0, 13),
                           translate("Tree", "to pick", "under “First” or “Second”"),
                           style_.font(isSmall() ? 1 : 0.85), theme_.mutedText, Qt::AlignLeft);
        }
    }

    void drawRepeatMark(const TreeNode& node, const QRectF& rect) {
        if (!node.repeatGroup || look_.detail == NodeDetail::Shapes)
            return;
        const QString name = repeatName(*node.repeatGroup);
        QRectF badge(0, 0, textWidth(name, labelFont_) + 8, 15);
        badge.moveTopRight(rect.topRight() + QPointF(1, -8));
        drawRepeatBadge(painter_, badge, name, labelFont_, theme_);
    }

    void drawLabel(const TreeEdge& edge, const QRectF& rect) {
        style_.monitor.throwIfCancelled();
        const bool isBest = isStressed(edge);
        drawBox(painter_, rect, rect.height() / 2,
                isBest ? QPen(theme_.text, 1) : QPen(edgePen_.color(), 0.8),
                isBest ? theme_.text : theme_.background);
        drawFittedText(painter_, rect, QString::number(edge.pick), labelFont_,
                       isBest ? theme_.background : theme_.text);
    }

    void drawNode(const TreeNode& node, const QRectF& rect) {
        style_.monitor.throwIfCancelled();
        if (look_.detail == NodeDetail::Blank)
            return;
        const QString total = QString::number(node.position.runningTotal());
        const Shade shade = shadeOf(node);
        // However far out, a node keeps a mark that can be seen.
        if (const double speck = 6 / look_.scale; look_.viewport && rect.height() < speck) {
            painter_.fillRect(
                QRectF(rect.left(), rect.center().y() - speck / 2, rect.width(), speck),
                fillOf(shade, theme_));
            return;
        }
        fillShape(painter_, nodeShape(rect, shade), shade, style_);
        if (shade == Shade::Unreachable)
            painter_.strokePath(nodeShape(rect, shade), edgePen_);
        if (look_.detail == NodeDetail::Totals)
            drawTextOn(painter_, rect, total, totalFont_, shade, style_);
        if (look_.detail == NodeDetail::Totals || look_.detail == NodeDetail::Shapes)
            return;

        // Rows of small text need one plain patch to stand on, not one each.
        if (theme_.usesPatterns())
            painter_.fillRect(rect.adjusted(5, 4, -5, -4), fillOf(shade, theme_));
        const auto drawRow = [&](double top, double height, const QString& text,
                                 const QFont& font) {
            drawFittedText(painter_, {rect.left() + 3, rect.top() + top, rect.width() - 6, height},
                           text, font, textOn(shade, theme_));
        };
        drawRow(3, 17, total, totalFont_);
        QString verdict = isSmall() ? shortestVerdict(node) : shortVerdict(node);
        if (const auto winner = node.winner(); winner && style_.notation != Notation())
            verdict.replace(markFor(*winner), style_.notation.markOf(*winner));
        drawRow(isSmall() ? 20.5 : 19.5, 12, verdict, verdictFont_);
        if (scene_.showsMasks())
            drawRow(33.5, 13, maskText(tree_.rules(), node.position), maskFont_);
    }

    QPainter& painter_;
    const TreeScene& scene_;
    const Shown<GameTree>& tree_;
    const TreeLook& look_;
    Style style_;
    const Theme& theme_;
    QRectF visible_;
    QPen edgePen_;
    QFont totalFont_;
    QFont verdictFont_;
    QFont maskFont_;
    QFont labelFont_;
    std::set<std::tuple<int, int, int>> drawnEdges_;
};

} // namespace

TreeLook centredIn(const QRectF& area, const TreeScene& scene, double scale) {
    return {scale, area.center() - QRectF(QPointF(), scene.size() * scale).center()};
}

void drawTree(QPainter& painter, const TreeScene& scene, const TreeLook& look, const Style& style) {
    TreePainter(painter, scene, look, style).draw();
}

QPainterPath nodeShape(const QRectF& rect, Shade shade) {
    const double share = shade == Shade::First ? 0.09 : shade == Shade::Second ? 0.4 : 0.22;
    const double radius = std::min(rect.height(), rect.width() * 0.7) * share;
    QPainterPath shape;
    shape.addRoundedRect(rect, radius, radius);
    return shape;
}

Shade shadeOf(const TreeNode& node) {
    return node.isHidden ? Shade::Hidden : shadeOf(node.winner());
}

std::vector<LegendItem> treeLegend(const Shown<GameTree>& tree) {
    std::vector<Shade> shades{Shade::First, Shade::Second, Shade::Unreachable, Shade::Hidden};
    std::erase_if(shades, [&tree](Shade shade) {
        return std::ranges::none_of(
            tree.nodes(), [shade](const TreeNode& node) { return shadeOf(node) == shade; });
    });

    std::vector<LegendItem> items;
    items.reserve(shades.size() + 2);
    for (const Shade shade : shades)
        items.push_back({labelOf(shade),
                         [shade](QPainter& painter, const QRectF& key, const Style& style) {
                             fillShape(painter, nodeShape(key, shade), shade, style);
                             if (shade == Shade::Unreachable)
                                 painter.strokePath(nodeShape(key, shade), edgeColour(style.theme));
                         },
                         1.45});
    if (std::ranges::any_of(tree.nodes(),
                            [](const TreeNode& node) { return node.repeatGroup.has_value(); }))
        items.insert(items.begin(), {translate("Tree", "Same letter, same position"),
                                     [](QPainter& painter, const QRectF& key, const Style& style) {
                                         drawRepeatBadge(painter, key.adjusted(0, -1, 0, 1), "A",
                                                         style.font(0.8, QFont::DemiBold),
                                                         style.theme);
                                     },
                                     1.1});
    if (std::ranges::any_of(tree.edges(), &TreeEdge::isOnBestLine))
        items.push_back({translate("Tree", "Best line"),
                         [](QPainter& painter, const QRectF& key, const Style& style) {
                             const double inset = key.height() * 0.4;
                             painter.fillRect(key.adjusted(0, inset, 0, -inset), style.theme.text);
                         },
                         1.45});
    if (std::ranges::any_of(tree.nodes(), &TreeNode::isFolded))
        items.push_back({translate("Tree", "Play goes on"),
                         [](QPainter& painter, const QRectF& key, const Style& style) {
                             const double length = key.height() * 0.42;
                             painter.strokePath(
                                 stumpsBelow(key.center() - QPointF(0, length / 2), length),
                                 QPen(style.theme.mutedText, style.em * 0.085));
                         }});
    return items;
}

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
