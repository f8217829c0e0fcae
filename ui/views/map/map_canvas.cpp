#include "ui/views/map/map_canvas.h"

#include "ui/figures/map/map_marks.h"
#include "ui/views/labels/label_editor.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>

#include <cmath>
#include <map>
#include <utility>

namespace caniwin {
namespace {

/// Across and up.
const std::map<int, QPoint> stepOfKey{{Qt::Key_Left, {-1, 0}},    {Qt::Key_Right, {1, 0}},
                                      {Qt::Key_Up, {0, 1}},       {Qt::Key_Down, {0, -1}},
                                      {Qt::Key_PageUp, {-10, 0}}, {Qt::Key_PageDown, {10, 0}}};

// Moving a window about the map. Each result lies within `whole`.

MapWindow keptWithin(MapWindow window, const MapWindow& whole) {
    window.setSize(window.size().boundedTo(whole.size()));
    window.moveTo(std::max(whole.left(), std::min(window.x(), whole.right() - window.width())),
                  std::max(whole.top(), std::min(window.y(), whole.bottom() - window.height())));
    return window;
}

/// `anchor` stays where it is on screen. Zooming in widens thin cells before it makes them taller,
/// so that values become readable while many rows are still in view.
MapWindow zoomedAbout(const MapWindow& window, QPointF anchor, double factor, QSizeF cellSize,
                      const MapWindow& whole) {
    constexpr QSizeF smallest(8, 2);
    constexpr double bestHeightForWidth = 0.75;
    const double upward =
        factor <= 1 ? factor
                    : std::clamp(cellSize.width() * factor * bestHeightForWidth / cellSize.height(),
                                 1.0, factor);
    const QSizeF size = QSizeF(window.width() / factor, window.height() / upward)
                            .expandedTo(smallest.boundedTo(window.size()))
                            .boundedTo(whole.size());
    const QPointF offset = anchor - window.topLeft();
    return keptWithin({anchor - QPointF(offset.x() * size.width() / window.width(),
                                        offset.y() * size.height() / window.height()),
                       size},
                      whole);
}

/// Moved no further than it takes to show the whole cell.
MapWindow pannedToShow(MapWindow window, GridPlace place, const MapWindow& whole) {
    window.moveTo(
        std::max(place.column + 1 - window.width(), std::min<double>(window.x(), place.column)),
        std::max(place.row + 1 - window.height(), std::min<double>(window.y(), place.row)));
    return keptWithin(window, whole);
}

} // namespace

MapCanvas::MapCanvas(Document& document)
    : document_(document),
      labelEditor_(new LabelEditor(*this, document, LabelHost::Map, [this] { return labels(); })) {
    setObjectName("mapCanvas");
    setAccessibleName(tr("Map of games"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    connect(&document, &Document::hoverChanged, this, qOverload<>(&QWidget::update));
    connect(&document.game(), &Game::rulesChanged, this, qOverload<>(&QWidget::update));
    // With no board in sight, nothing would explain the ring.
    connect(&document, &Document::restored, this,
            [this] { isQuiet_ = document_.layout() == Layout::Map; });
}

QSize MapCanvas::minimumSizeHint() const {
    // Room for the axes, a legend of two rows, and a pixel for each row of the tallest map.
    return {qRound(style_.em * 24), qRound(style_.em * 5.2) + limits::poolSize};
}

void MapCanvas::setContent(const Shown<MapContent>& content, const Style& style) {
    const bool isNewRange = !painter_ || range_ != content.grid();
    layout_.reset();
    painter_.emplace(content, style);
    if (style.em != style_.em)
        updateGeometry();
    style_ = style;
    range_ = content.grid();
    setMapWindow(isNewRange ? windowOf(range_) : window_);
}

void MapCanvas::choose(Cell cell) {
    isQuiet_ = false;
    update();
    document_.game().choose(cell);
    if (document_.map().isShownWrong(cell))
        document_.setTab(Tab::Why);
}

void MapCanvas::setMapWindow(const MapWindow& window) {
    window_ = keptWithin(window, windowOf(range_));
    layout_.reset();
    isPictureStale_ = true;
    update();
}

void MapCanvas::moveWindow(const MapWindow& window) {
    setMapWindow(window);
    emit windowMoved();
}

const MapPainter::Layout& MapCanvas::currentLayout() const {
    const std::pair screen(size(), devicePixelRatioF());
    if (std::exchange(laidOutFor_, screen) != screen || !layout_)
        layout_.emplace(painter_->layOut(rect(), window_, 1 / screen.second));
    return *layout_;
}

void MapCanvas::panBy(QPointF pixels) {
    const QSizeF cell = frame().cellSize();
    moveWindow(window_.translated(-pixels.x() / cell.width(), pixels.y() / cell.height()));
}

void MapCanvas::panToSelection() {
    const MapProjection projection = frame().projection();
    const GridPlace place = projection.placeOf(selection());
    if (projection.hasRow(selection().max) && range_.contains({place.row, place.column}) &&
        window_ != windowOf(range_))
        moveWindow(pannedToShow(window_, place, windowOf(range_)));
}

void MapCanvas::zoomAbout(QPointF point, double factor) {
    const MapFrame now = frame();
    moveWindow(
        zoomedAbout(window_, now.mapPointAt(point), factor, now.cellSize(), windowOf(range_)));
}

void MapCanvas::zoom(double factor) {
    const MapFrame now = frame();
    zoomAbout(now.shows(selection()) ? now.rectOf(selection()).center() : now.plot().center(),
              factor);
}

void MapCanvas::fit() {
    MapDocument& map = document_.map();
    // A solution can be wrong about unreachable totals too.
    const MapRange shown = map.projection().cellsAround(map.wholeGrid());
    map.setZoom(
        map.state().layer == Layer::Wrong || map.state().across == Across::Slack
            ? map.wholeGrid()
            : map.projection().gridAround(croppedToReachable(map.values().family(), shown)));
    setMapWindow(windowOf(map.rangeInView()));
}

MapGrid MapCanvas::draggedRegion() const {
    const GridPlace from = frame().placeNearest(drag_->from);
    const GridPlace to = frame().placeNearest(drag_->to);
    return {{std::min(from.row, to.row), std::max(from.row, to.row)},
            {std::min(from.column, to.column), std::max(from.column, to.column)}};
}

void MapCanvas::askForLabel(const MapGrid& part, QPointF point) {
    const MapProjection projection = frame().projection();
    const MapRange cells = projection.cellsAround(part);
    // Only several rows need the slack to name them.
    const MapRegion region = part.maxes.size() > 1
                                 ? MapRegion{cells.maxes, part.totals, projection.across()}
                                 : MapRegion{cells.maxes, cells.totals};
    if (const Range totals = frame().cells().totals;
        cells.totals.last >= totals.first && cells.totals.first <= totals.last)
        labelEditor_->write(region, point);
}

void MapCanvas::stepSelection(QPoint step) {
    const MapFrame now = frame();
    GridPlace place = now.projection().placeOf(selection());
    // A game that has no row is placed in the one above it.
    if (!now.projection().hasRow(selection().max) && step.y() > 0)
        --place.row;
    const Cell cell = now.projection().cellAt(
        {range_.maxes.clamp(place.row + step.y()), range_.totals.clamp(place.column + step.x())});
    hover(std::nullopt);
    choose({cell.max, now.cells().totals.clamp(cell.total)});
}

void MapCanvas::paintEvent(QPaintEvent* /*event*/) {
    const double ratio = devicePixelRatioF();
    if (picture_.size() != size() * ratio || picture_.devicePixelRatio() != ratio) {
        picture_ = QPixmap(size() * ratio);
        picture_.setDevicePixelRatio(ratio);
        isPictureStale_ = true;
    }
    if (isPictureStale_) {
        picture_.fill(style_.theme.background);
        QPainter painter(&picture_);
        painter_->draw(painter, currentLayout());
        isPictureStale_ = false;
    }
    QPainter painter(this);
    painter.drawPixmap(0, 0, picture_);
    drawPointers(painter);
}

void MapCanvas::drawPointers(QPainter& painter) const {
    const Theme& theme = style_.theme;
    const MapFrame now = frame();
    const QRectF& plot = now.plot();
    const std::optional<Cell> hovered = document_.hover().cell;
    const bool isHovering = hovered && now.shows(*hovered);
    if (isHovering) {
        const QRectF cell = now.visibleRectOf(*hovered, 1);
        painter.fillRect(QRectF(QPointF(plot.left(), cell.top()), cell.bottomLeft()),
                         withAlpha(Qt::white, 0.2F));
        painter.fillRect(QRectF(cell.bottomLeft(), QPointF(cell.right(), plot.bottom())),
                         withAlpha(theme.mutedText, 0.2F));
    }
    painter.setRenderHint(QPainter::Antialiasing);
    const bool isQuiet = isQuiet_ && style_.isOnSlide();
    if (hasFocus() && !isQuiet) {
        painter.setPen(QPen(theme.accent, 1));
        painter.drawRect(plot.adjusted(-0.5, -0.5, 0.5, 0.5));
    }
    if (isHovering && (isQuiet || hovered != selection()))
        drawCellRing(painter, now, *hovered, theme.text, style_);
    if (!isQuiet)
        drawCellRing(painter, now, selection(), theme.accent, style_);
    if (drag_ && drag_->hasMoved && drag_->kind != Drag::Kind::Pan) {
        const auto [maxes, totals] = draggedRegion();
        const QRectF region(QPointF(now.x(totals.first), now.y(maxes.last + 1)),
                            QPointF(now.x(totals.last + 1), now.y(maxes.first)));
        painter.fillRect(region, withAlpha(Qt::white, 0.3F));
        painter.setPen(QPen(theme.accent, 2));
        painter.drawRect(region);
    }
}

bool MapCanvas::event(QEvent* event) {
    if (event->type() == QEvent::Leave)
        hover(std::nullopt);
    if (event->type() == QEvent::NativeGesture) {
        const auto* gesture = static_cast<QNativeGestureEvent*>(event);
        if (gesture->gestureType() == Qt::ZoomNativeGesture) {
            zoomAbout(gesture->position(), std::exp(gesture->value()));
            return true;
        }
    }
    return QWidget::event(event);
}

void MapCanvas::mousePressEvent(QMouseEvent* event) {
    if (!frame().plot().contains(event->position()))
        return;
    // With everything in view there is nowhere to pan to.
    const bool isRegion =
        event->button() == Qt::LeftButton &&
        (event->modifiers().testFlag(Qt::ShiftModifier) || window_ == windowOf(range_));
    drag_ = {event->button() == Qt::RightButton ? Drag::Kind::Label
             : isRegion                         ? Drag::Kind::Region
                                                : Drag::Kind::Pan,
             event->position(), event->position()};
}

void MapCanvas::mouseMoveEvent(QMouseEvent* event) {
    const QPointF point = event->position();
    if (drag_ && (point - drag_->from).manhattanLength() >= QApplication::startDragDistance())
        drag_->hasMoved = true;
    if (drag_ && drag_->hasMoved) {
        const bool isPan = drag_->kind == Drag::Kind::Pan;
        if (isPan)
            panBy(point - drag_->to);
        drag_->to = point;
        setCursor(isPan ? Qt::ClosedHandCursor : Qt::CrossCursor);
        update();
    }
    hover(frame().cellAt(point));
}

void MapCanvas::mouseReleaseEvent(QMouseEvent* event) {
    if (!drag_)
        return;
    const Drag drag = *drag_;
    const MapGrid region = draggedRegion();
    drag_.reset();
    unsetCursor();
    if (drag.kind == Drag::Kind::Label) {
        askForLabel(region, event->position());
        update();
    } else if (drag.hasMoved && drag.kind == Drag::Kind::Region) {
        moveWindow(windowOf(region));
    } else if (!drag.hasMoved && event->button() == Qt::LeftButton) {
        if (const auto cell = frame().cellAt(drag.from))
            choose(*cell);
    }
    hover(frame().cellAt(event->position()));
}

void MapCanvas::mouseDoubleClickEvent(QMouseEvent* event) {
    const auto cell = frame().cellAt(event->position());
    if (!cell || event->button() != Qt::LeftButton)
        return;
    choose(*cell);
    document_.reveal(*cell);
}

void MapCanvas::contextMenuEvent(QContextMenuEvent* event) {
    // The right button's own turn comes when it is let go, after any drag.
    if (const Cell cell = selection();
        event->reason() == QContextMenuEvent::Keyboard && frame().shows(cell))
        labelEditor_->write(MapRegion{{cell.max, cell.max}, {cell.total, cell.total}},
                            frame().centreOf(cell));
}

void MapCanvas::wheelEvent(QWheelEvent* event) {
    const QPoint turn = event->angleDelta();
    if (event->modifiers().testFlag(Qt::ShiftModifier) || std::abs(turn.x()) > std::abs(turn.y()))
        panBy({(turn.x() + turn.y()) / 2.0, 0});
    else
        zoomAbout(event->position(), std::pow(zoomStep, turn.y() / 200.0));
    hover(frame().cellAt(event->position()));
}

void MapCanvas::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (stepOfKey.contains(key)) {
        const QPoint step = stepOfKey.at(key);
        if (event->modifiers().testFlag(Qt::ShiftModifier))
            moveWindow(window_.translated(step.x() * window_.width() / 4,
                                          step.y() * window_.height() / 4));
        else
            stepSelection(step);
    } else if (key == Qt::Key_Plus || key == Qt::Key_Equal) {
        zoom(zoomStep);
    } else if (key == Qt::Key_Minus) {
        zoom(1 / zoomStep);
    } else if (key == Qt::Key_F || key == Qt::Key_Home) {
        fit();
    } else if (key == Qt::Key_Space || key == Qt::Key_Return || key == Qt::Key_Enter) {
        document_.reveal(selection());
    } else if (key == Qt::Key_M && !event->modifiers().testFlag(Qt::ControlModifier)) {
        std::set<Cell> marked = document_.map().state().marked;
        if (marked.erase(selection()) == 0)
            marked.insert(selection());
        document_.map().setMarked(marked);
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace caniwin
