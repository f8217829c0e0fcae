#include "ui/figures/tree/tree_figure.h"

#include "core/explain/wording.h"
#include "core/tree/tree_dot.h"
#include "core/tree/tree_wording.h"
#include "core/tree/unfolding.h"
#include "ui/figures/drawing/text.h"
#include "ui/figures/tree/tree_painter.h"

namespace caniwin {
namespace {

constexpr double noteScale = 0.85;

Answers allHidden() {
    return {true, {}, {}};
}

GameTreePtr shared(GameTree tree) {
    return std::make_shared<const GameTree>(std::move(tree));
}

GameTreePtr treeToDepth(const Solution& solution, const Picks& root, TreeForm form,
                        std::optional<int> depth, Masks masks) {
    if (depth)
        return shared(GameTree::toDepth(solution, root, form, *depth));
    constexpr QSizeF readablePage(2'100, 820);
    GameTreePtr tree = shared(GameTree::toDepth(solution, root, form, 1));
    while (std::ranges::any_of(tree->nodes(), &TreeNode::isFolded)) {
        GameTreePtr deeper = shared(GameTree::toDepth(solution, root, form, tree->depth() + 1));
        if (deeper->isCutShort() || fittedScene(deeper, masks, readablePage, 1).scale < 1)
            break;
        tree = std::move(deeper);
    }
    return tree;
}

QString readingNote(const GameTree& tree, TreeForm wanted, Masks masks) {
    std::string note = concat(formTitle(tree.form()), ": ", treeSummary(tree), ". ");
    if (tree.form() != wanted)
        note += "The winning strategy would give the answers away. ";
    note += "Each edge is a pick. A node shows the running total, who wins from there and in how "
            "many picks";
    if (masks == Masks::Shown && hasMasks(tree.rules()))
        note += ", and the used numbers, with the smallest at the right";
    return qs(note + ".");
}

} // namespace

struct TreeFigure::Plan {
    TreeScene scene;
    TreeLook look;
    Legend legend;
    QRectF note;
};

TreeFigure::TreeFigure(const Solution& solution, const Picks& root, TreeForm form,
                       std::optional<int> depth, Masks masks)
    : tree_(treeToDepth(solution, root, form, depth, masks)), discreetTree_(tree_), masks_(masks) {
    if (const TreeForm discreet = formToShow(form, allHidden()); discreet != form)
        discreetTree_ = treeToDepth(solution, root, discreet, depth, masks);
}

TreeFigure::TreeFigure(const Solution& solution, const Picks& root, const TreeState& state)
    : tree_(shared(treeToShow(solution, root, state, {}))),
      discreetTree_(shared(treeToShow(solution, root, state, allHidden()))),
      masks_(state.showsMasks ? Masks::Shown : Masks::Hidden) {}

QString TreeFigure::title() const {
    return qs(concat(gameTitle(tree_->rules()), ": the game tree",
                     tree_->root().empty() ? "" : " after " + picksText(tree_->root())));
}

QString TreeFigure::subtitle() const {
    return qs(rulesLine(tree_->rules()));
}

TreeFigure::Plan TreeFigure::planFor(const QRectF& area, const Style& style) const {
    const GameTreePtr& shown = treeFor(style.answers);
    const Legend legend(treeLegend(*shown, style.answers), style, area.width());
    const QFont noteFont = style.font(noteScale);
    const auto noteLines =
        style.showsLegend
            ? wrappedLines(readingNote(*shown, tree_->form(), masks_), noteFont, area.width())
                  .size()
            : 0;
    QRectF note = area;
    note.setTop(area.bottom() -
                std::min(lineHeight(noteFont) * static_cast<double>(noteLines), area.height() / 4));

    const double gap = style.showsLegend ? style.em * 0.8 : 0;
    QRectF room = area.adjusted(1, 1, -1, -1);
    room.setBottom(std::max(room.top() + 1, note.top() - legend.height() - gap));
    auto [scene, scale] = fittedScene(shown, masks_, room.size(), 1.7 * style.em / TreeScene::em);
    const TreeLook look = centredIn(room, scene, scale);
    return {std::move(scene), look, legend, note};
}

void TreeFigure::draw(QPainter& painter, const QRectF& area, const Style& style) const {
    const Plan plan = planFor(area, style);
    drawTree(painter, plan.scene, plan.look, style);
    plan.legend.draw(painter, plan.note.topLeft() - QPointF(0, plan.legend.height()));
    drawWrappedText(painter, plan.note, readingNote(plan.scene.tree(), tree_->form(), masks_),
                    style.font(noteScale), style.theme.mutedText);
}

double TreeFigure::enlargementNeeded(const QSizeF& area, const Style& style) const {
    // Any smaller and a verdict is under 7 pixels tall.
    constexpr double smallestScale = 0.7;
    return std::max(1.0, smallestScale / planFor({QPointF(), area}, style).look.scale);
}

std::string TreeFigure::data(FileFormat /*format*/, const Style& style) const {
    return treeDot(tree(style.answers), {style.answers, masks_ == Masks::Shown,
                                         style.theme.first.tint.name().toStdString(),
                                         style.theme.second.tint.name().toStdString()});
}

} // namespace caniwin
