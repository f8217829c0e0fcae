#include "ui/views/tree/tree_canvas.h"

#include "core/analysis/tree/tree_wording.h"
#include "ui/figures/drawing/text.h"
#include "ui/figures/labels/label_painter.h"
#include "ui/figures/tree/tree_painter.h"
#include "ui/views/labels/label_editor.h"
#include "ui/widgets/controls.h"

#include <QApplication>
#include <QKeyEvent>
#include <QPainter>
#include <QToolTip>

#include <cmath>

namespace caniwin {
namespace {

bool hasSameShape(const GameTree& a, const GameTree& b) {
    return a.rules() == b.rules() && a.root() == b.root() && a.form() == b.form() &&
           a.edges() == b.edges();
}

} // namespace

TreeCanvas::TreeCanvas(ShownTree& shown)
    : shown_(shown), labels_(new LabelEditor(*this, shown.document(), LabelHost::Tree,
                                             [this] { return labelLayout(); })) {
    setObjectName("treeCanvas");
    setAccessibleName(tr("Game tree drawing"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(160, 80);
    const Document& document = shown.document();
    connect(&shown, &ShownTree::changed, this, &TreeCanvas::followTree);
    connect(&shown, &ShownTree::currentChanged, this, &TreeCanvas::followCurrent);
    connect(&document, &Document::styleChanged, this, &TreeCanvas::followStyle);
    connect(&document, &Document::restored, this, &TreeCanvas::fit);
    connect(&document, &Document::labelsChanged, this, &TreeCanvas::followLabels);
    connect(&document, &Document::hoverChanged, this, qOverload<>(&QWidget::update));
    connect(&document.game(), &Game::changed, this, qOverload<>(&QWidget::update));
    followTree();
}

QRectF TreeCanvas::rectOf(const Picks& picks) const {
    const auto id = viewport_ ? shown_.tree()->find(picks) : std::nullopt;
    return id ? viewport_->rectOf(*id) : QRectF();
}

void TreeCanvas::writeLabel(const Picks& picks) {
    labels_->write(picks, rectOf(picks).center());
}

LabelLayout TreeCanvas::labelLayout() const {
    return {viewport_ ? labels_->labels() : Labels(), QRectF(rect()).adjusted(1, 1, -1, -1),
            shown_.document().style(), [this](const LabelRoom& room) {
                return treeStage(labels_->labels(), viewport_->scene(), viewport_->look(),
                                 room.area);
            }};
}

void TreeCanvas::followLabels() {
    if (isFitted_)
        fit();
    redraw();
}

void TreeCanvas::followTree() {
    const GameTreePtr& tree = shown_.tree();
    if (tree && viewport_ && anchor_) {
        viewport_->replaceKeeping(*anchor_, tree, shown_.masks());
        isFitted_ = false;
        redraw();
    } else if (tree && viewport_ && !isFitted_ && hasSameShape(*tree, viewport_->scene().tree())) {
        viewport_->replaceKeeping(tree->picksTo(shown_.current()), tree, shown_.masks());
        redraw();
    } else {
        fit();
    }
    followCurrent();
}

void TreeCanvas::followStyle() {
    if (fittedEm_ != shown_.document().style().em)
        fit();
    redraw();
    followCurrent();
}

void TreeCanvas::followCurrent() {
    setAccessibleDescription(viewport_ ? describeNode(*shown_.tree(), shown_.current())
                                       : shown_.document().game().whyUnsolved());
    update();
}

void TreeCanvas::fit() {
    viewport_.reset();
    if (shown_.tree())
        viewport_.emplace(shown_.tree(), shown_.masks(), size(), usualScale(),
                          !shown_.document().showsControls());
    // A key to the labels takes room from the tree.
    if (const QRectF room = labelLayout().room.area; viewport_ && room.height() < height() - 2)
        viewport_.emplace(shown_.tree(), shown_.masks(), room.size(), usualScale(),
                          !shown_.document().showsControls());
    isFitted_ = true;
    fittedEm_ = shown_.document().style().em;
    redraw();
}

void TreeCanvas::zoom(double factor) {
    if (!viewport_)
        return;
    const QPointF current = viewport_->rectOf(shown_.current()).center();
    viewport_->zoom(factor, rect().contains(current.toPoint()) ? current : QRectF(rect()).center());
    viewMoved();
}

void TreeCanvas::viewMoved() {
    isFitted_ = false;
    placedLabels_.reset();
    update();
}

void TreeCanvas::redraw() {
    picture_.forget();
    placedLabels_.reset();
    update();
}

void TreeCanvas::toggle(NodeId id) {
    anchor_ = shown_.tree()->picksTo(id);
    shown_.toggle(id);
    anchor_.reset();
}

std::optional<NodeId> TreeCanvas::nodeAt(const QPointF& point) const {
    return viewport_ ? viewport_->nodeAt(point) : std::nullopt;
}

void TreeCanvas::paintEvent(QPaintEvent* /*event*/) {
    const Style& style = shown_.document().style();
    QPainter painter(this);
    if (!viewport_) {
        drawWrappedText(painter, QRectF(rect()).adjusted(20, height() * 0.4, -20, 0),
                        shown_.document().game().whyUnsolved(), style.font(), style.theme.mutedText,
                        Qt::AlignHCenter);
        return;
    }
    painter.drawPixmap(0, 0, picture_.of(viewport_->scene(), viewport_->look(), style, *this));
    if (!placedLabels_)
        placedLabels_ = labelLayout();
    if (const QRectF& area = placedLabels_->room.area; area.height() < height() - 2)
        painter.fillRect(QRectF(0, area.bottom(), width(), height()), style.theme.background);
    drawLabels(painter, *placedLabels_, style);
    drawMarks(painter);
}

void TreeCanvas::drawMarks(QPainter& painter) const {
    const Style& style = shown_.document().style();
    const GameTree& tree = *shown_.tree();
    const TreeLook look = viewport_->look();
    const auto ring = [&](NodeId id, const QPen& pen) {
        painter.strokePath(
            nodeShape(viewport_->rectOf(id).adjusted(-3, -3, 3, 3), shadeOf(tree[id])), pen);
    };
    painter.setRenderHint(QPainter::Antialiasing);

    const auto onBoard = tree.find(shown_.document().game().picks());
    if (onBoard && shown_.document().tree().root)
        ring(*onBoard, QPen(style.theme.text, 1.5, Qt::DotLine));
    if (const auto hovered = shown_.hovered()) {
        // Every way from the root to the node: in the merged form there are several.
        std::set<NodeId> onTheWay{*hovered};
        for (EdgeId id = tree.edges().size(); id-- > 0;) {
            if (!onTheWay.contains(tree.edges()[id].to))
                continue;
            onTheWay.insert(tree.edges()[id].from);
            painter.strokePath(look.transform().map(viewport_->scene().edgePath(id)),
                               QPen(style.theme.accent, std::max(1.2, 2.4 * look.scale)));
        }
        ring(*hovered, QPen(style.theme.accent, 1.2));
    }
    // The Reveal button acts on the current node, so that shows without the focus too.
    const bool isAtRest =
        !shown_.document().showsControls() && shown_.current() == GameTree::rootId;
    if ((hasFocus() && !isAtRest) || std::ranges::any_of(tree.nodes(), &TreeNode::isHidden))
        ring(shown_.current(), QPen(style.theme.accent, 2));
}

bool TreeCanvas::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    if (const auto id = nodeAt(help->pos()))
        QToolTip::showText(help->globalPos(), asRichText(describeNode(*shown_.tree(), *id)), this,
                           viewport_->rectOf(*id).toAlignedRect().adjusted(0, -20, 0, 8));
    else
        QToolTip::hideText();
    return true;
}

void TreeCanvas::resizeEvent(QResizeEvent* event) {
    // Filling the window, or leaving it, calls for a fresh look.
    const bool isDrastic = std::abs(height() - event->oldSize().height()) > height() / 3;
    if (isFitted_ || isDrastic)
        fit();
    else if (viewport_)
        viewport_->resize(size());
    redraw();
}

void TreeCanvas::mousePressEvent(QMouseEvent* event) {
    isDragging_ = false;
    clicked_.reset();
    if (event->button() == Qt::LeftButton)
        grip_ = event->position();
    else if (const auto id = nodeAt(event->position()))
        shown_.setCurrent(*id);
}

void TreeCanvas::mouseMoveEvent(QMouseEvent* event) {
    if (!viewport_)
        return;
    if (!grip_) {
        const auto id = nodeAt(event->position());
        setCursor(id ? Qt::PointingHandCursor : Qt::ArrowCursor);
        shown_.hover(id);
        return;
    }
    const QPointF distance = event->position() - *grip_;
    isDragging_ = isDragging_ || distance.manhattanLength() >= QApplication::startDragDistance();
    if (isDragging_) {
        setCursor(Qt::ClosedHandCursor);
        shown_.hover(std::nullopt);
        viewport_->pan(distance);
        grip_ = event->position();
        viewMoved();
    }
}

void TreeCanvas::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton || !std::exchange(grip_, std::nullopt))
        return;
    if (isDragging_) {
        unsetCursor();
    } else if (const auto id = nodeAt(event->position())) {
        clicked_ = shown_.tree()->picksTo(*id);
        toggle(*id);
    }
}

void TreeCanvas::mouseDoubleClickEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton || !viewport_)
        return;
    const auto clicked = std::exchange(clicked_, std::nullopt);
    if (const auto id = clicked ? shown_.tree()->find(*clicked) : nodeAt(event->position())) {
        const Picks picks = shown_.tree()->picksTo(*id);
        if (clicked)
            toggle(*id);
        shown_.document().game().show(picks);
    }
}

void TreeCanvas::leaveEvent(QEvent* /*event*/) {
    shown_.hover(std::nullopt);
}

void TreeCanvas::wheelEvent(QWheelEvent* event) {
    if (!viewport_)
        return;
    const QPoint turn = event->angleDelta();
    if (std::abs(turn.x()) > std::abs(turn.y()))
        viewport_->pan({turn.x() / 2.0, 0});
    else
        viewport_->zoom(std::pow(zoomStep, turn.y() / 120.0), event->position());
    viewMoved();
}

std::optional<NodeId> TreeCanvas::neighbour(NodeId id, int arrowKey) const {
    const GameTree& tree = *shown_.tree();
    const TreeScene& scene = viewport_->scene();
    const auto isStackedWith = [&](NodeId other) {
        return scene.isStacked(id) && other < tree.size() &&
               tree.parentOf(other) == tree.parentOf(id);
    };
    if (arrowKey == Qt::Key_Up)
        return isStackedWith(id - 1) ? id - 1 : tree.parentOf(id);
    if (arrowKey == Qt::Key_Down) {
        if (tree[id].isExpanded())
            return tree.edgesFrom(id).front().to;
        return isStackedWith(id + 1) ? std::optional(id + 1) : std::nullopt;
    }
    std::optional<NodeId> nearest;
    double least = 0;
    for (NodeId other = 0; other < tree.size(); ++other) {
        const QPointF way = scene.nodeRect(other).center() - scene.nodeRect(id).center();
        const double distance = arrowKey == Qt::Key_Left ? -way.x() : way.x();
        if (std::abs(way.y()) < 1 && distance > 0 && (!nearest || distance < least)) {
            nearest = other;
            least = distance;
        }
    }
    return nearest;
}

void TreeCanvas::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const bool isArrow = key >= Qt::Key_Left && key <= Qt::Key_Down;
    if (!viewport_ || (!isArrow && key != Qt::Key_Space && key != Qt::Key_Home)) {
        QWidget::keyPressEvent(event);
        return;
    }
    if (isArrow && event->modifiers().testFlag(Qt::ShiftModifier)) {
        const auto step = [key](int forth, int back) {
            return key == forth ? 60.0 : key == back ? -60.0 : 0.0;
        };
        viewport_->pan({step(Qt::Key_Left, Qt::Key_Right), step(Qt::Key_Up, Qt::Key_Down)});
        viewMoved();
        return;
    }
    const TreeNode node = (*shown_.tree())[shown_.current()];
    const bool opensOnTheWayDown =
        key == Qt::Key_Down && node.isFolded() && !viewport_->scene().isStacked(shown_.current());
    if (key == Qt::Key_Space || opensOnTheWayDown)
        toggle(shown_.current());
    if (key != Qt::Key_Space)
        shown_.setCurrent(key == Qt::Key_Home
                              ? GameTree::rootId
                              : neighbour(shown_.current(), key).value_or(shown_.current()));
    viewport_->bringIntoView(shown_.current());
    placedLabels_.reset();
    update();
}

} // namespace caniwin
