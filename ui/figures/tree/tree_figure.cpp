#include "ui/figures/tree/tree_figure.h"

#include "core/analysis/explain/wording.h"
#include "core/analysis/tree/tree_dot.h"
#include "core/analysis/tree/tree_wording.h"
#include "core/analysis/tree/unfolding.h"
#include "ui/figures/drawing/text.h"
#include "ui/figures/labels/label_painter.h"
#include "ui/figures/tree/tree_painter.h"

namespace caniwin {
namespace {

constexpr double noteScale = 0.85;

GameTreePtr shared(Shown<GameTree> tree) {
    return std::make_shared<const Shown<GameTree>>(std::move(tree));
}

QString readingNote(const GameTree& tree, TreeForm wanted, Masks masks) {
    return paragraph(
        {phrase(translate("Tree", "%1: %2.", "a form of the tree, and its size"),
                formTitle(tree.form()), treeSummary(tree)),
         tree.form() != wanted
             ? translate("Tree", "The winning strategy would give the answers away.")
             : "",
         translate("Tree", "Each edge is a pick."),
         masks == Masks::Shown && hasMasks(tree.rules())
             ? translate("Tree",
                         "A node shows the running total, who wins from there and in how many "
                         "picks, and the used numbers, with the smallest at the right.")
             : translate(
                   "Tree",
                   "A node shows the running total, who wins from there and in how many picks.")});
}

} // namespace

int readableDepth(const Solution& solution, const Picks& root, TreeForm form, Masks masks) {
    constexpr QSizeF readablePage(2'100, 820);
    for (int depth = 1;; ++depth) {
        const GameTreePtr deeper =
            shared(GameTree::toDepth(solution, root, form, depth + 1).showing({}));
        if (deeper->depth() <= depth || deeper->isCutShort() ||
            fittedScene(deeper, masks, readablePage, 1).scale < 1)
            return depth;
    }
}

struct TreeFigure::Plan {
    TreeScene scene;
    TreeLook look;
    Legend legend;
    QRectF note;
    /// Of the tree and the labels on it.
    QRectF bounds;
};

TreeFigure::TreeFigure(const Solution& solution, const Picks& root, const TreeState& state,
                       Labels labels)
    : Figure(phrase(root.empty() ? translate("Tree", "%1: the game tree")
                                 : translate("Tree", "%1: the game tree after %2"),
                    gameTitle(solution.rules()), picksText(root)),
             rulesLine(solution.rules())),
      tree_(shared(treeToShow(solution, root, state, {}))),
      discreetTree_(discreetTree(solution, root, state)),
      masks_(state.showsMasks ? Masks::Shown : Masks::Hidden), labels_(std::move(labels)) {}

GameTreePtr TreeFigure::tree(const Answers& answers) const {
    return answers.areHidden ? shared(discreetTree_.showing(answers)) : tree_;
}

QString TreeFigure::description(const Style& style) const {
    const Shown<GameTree> shown = *tree(style.answers);
    QStringList parts{
        phrase(translate("Tree", "A game tree. %1: %2.", "a form of the tree, and its size"),
               formTitle(shown.form()), treeSummary(shown))};
    constexpr NodeId mostDescribed = 12;
    for (NodeId id = 0; id < std::min(shown.size(), mostDescribed) && shown[id].depth <= 1; ++id)
        parts << describeNode(shown, id);
    parts << describeLabels(labels_, GameFamily::of(shown.rules()));
    return paragraph(parts);
}

TreeFigure::Plan TreeFigure::planFor(const LabelRoom& given, const Style& style) const {
    const QRectF& area = given.area;
    const GameTreePtr shown = tree(style.answers);
    const Legend legend(treeLegend(*shown), style, area.width());
    const QFont noteFont = style.font(noteScale);
    // On a slide the teacher says how to read it.
    const auto noteLines =
        style.showsLegend && !style.isOnSlide()
            ? wrappedLines(readingNote(*shown, tree_->form(), masks_), noteFont, area.width())
                  .size()
            : 0;
    QRectF note = area;
    note.setTop(area.bottom() -
                std::min(lineHeight(noteFont) * static_cast<double>(noteLines), area.height() / 4));

    const double gap = style.showsLegend ? style.em * 0.8 : 0;
    QRectF room = area.adjusted(1, 1, -1, -1);
    room.setBottom(std::max(room.top() + 1, note.top() - legend.height() - gap));
    const QRectF bounds = room;
    const double band = std::min(given.band, room.height() / 3);
    room.adjust(0, band, 0, -band);
    auto [scene, scale] = fittedScene(shown, masks_, room.size(), 1.7 * style.em / TreeScene::em);
    const TreeLook look = centredIn(room, scene, scale);
    return {std::move(scene), look, legend, note, bounds};
}

LabelLayout TreeFigure::labelsIn(const QRectF& area, const Style& style) const {
    return {labels_, area, style, [&](const LabelRoom& room) {
                const Plan plan = planFor(room, style);
                return treeStage(labels_, plan.scene, plan.look, plan.bounds);
            }};
}

std::vector<LegendItem> TreeFigure::legendToKeepInSight(const Style& style) const {
    return treeLegend(*tree(style.answers));
}

std::optional<QRectF> TreeFigure::startIn(const QRectF& area, const Style& style) const {
    const Plan plan = planFor(labelsIn(area, style).room, style);
    // The slide's words are most likely about a label's node, or else the first that repeats.
    const GameTree& shown = plan.scene.tree();
    const auto repeat = std::ranges::find(shown.nodes(), 0, &TreeNode::repeatGroup);
    NodeId start = GameTree::rootId;
    if (!labels_.empty())
        start = shown.nearest(std::get<Picks>(labels_.front().at));
    else if (repeat != shown.nodes().end())
        start = static_cast<NodeId>(repeat - shown.nodes().begin());
    return plan.look.transform().mapRect(plan.scene.nodeRect(start));
}

QStringList TreeFigure::warnings(const QRectF& area, const Style& style) const {
    return labelWarnings(labels_, labelsIn(area, style), style);
}

void TreeFigure::draw(QPainter& painter, const QRectF& area, const Style& style) const {
    const LabelLayout labels = labelsIn(area, style);
    const Plan plan = planFor(labels.room, style);
    drawTree(painter, plan.scene, plan.look, style);
    plan.legend.draw(painter, plan.note.topLeft() - QPointF(0, plan.legend.height()));
    drawWrappedText(painter, plan.note, readingNote(plan.scene.tree(), tree_->form(), masks_),
                    style.font(noteScale), style.theme.mutedText);
    drawLabels(painter, labels, style);
}

double TreeFigure::enlargementNeeded(const QSizeF& area, const Style& style) const {
    // Any smaller and a verdict is under 7 pixels tall.
    constexpr double smallestScale = 0.7;
    return std::max(1.0, smallestScale / planFor({{QPointF(), area}}, style).look.scale);
}

QByteArray TreeFigure::data(FileFormat /*format*/, const Style& style) const {
    return treeDot(*tree(style.answers), {masks_ == Masks::Shown, style.theme.first.tint.name(),
                                          style.theme.second.tint.name()})
        .toUtf8();
}

} // namespace caniwin
