#include "ui/views/map/map_canvas.h"

#include "ui/figures/map/map_marks.h"
#include "ui/views/map/map_navigation.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>

#include <cmath>
#include <map>
#include <utility>

namespace caniwin {
namespace {

constexpr double zoomStep = 1.5;

/// Across and up.
const std::map<int, QPoint> stepOfKey{{Qt::Key_Left, {-1, 0}},    {Qt::Key_Right, {1, 0}},
                                      {Qt::Key_Up, {0, 1}},       {Qt::Key_Down, {0, -1}},
                                      {Qt::Key_PageUp, {-10, 0}}, {Qt::Key_PageDown, {10, 0}}};

} // namespace

MapCanvas::MapCanvas(QWidget* parent) : QWidget(parent) {
    setObjectName("mapCanvas");
    setAccessibleName(tr("Map of games"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    connect(this, &MapCanvas::cellChosen, this, [this] { setQuiet(false); });
}

QSize MapCanvas::minimumSizeHint() const {
    // Room for the axes, a legend of two rows, and a pixel for each row of the tallest map.
    return {qRound(style_.em * 24), qRound(style_.em * 5.2) + limits::poolSize};
}

void MapCanvas::setContent(const Shown<MapContent>& content, const Style& style,
                           MapPainter::Verdict verdict) {
    const bool isNewRange = !painter_ || range_ != content.grid();
    layout_.reset();
    painter_.emplace(content, style, verdict);
    if (style.em != style_.em)
        updateGeometry();
    style_ = style;
    range_ = content.grid();
    setMapWindow(isNewRange ? windowOf(range_) : window_);
}

void MapCanvas::setSelection(Cell cell) {
    selection_ = cell;
    update();
}

void MapCanvas::setQuiet(bool isQuiet) {
    isQuiet_ = isQuiet;
    update();
}

void MapCanvas::setHover(std::optional<Cell> cell) {
    hover_ = cell;
    update();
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
    const GridPlace place = projection.placeOf(selection_);
    if (projection.hasRow(selection_.max) && range_.contains({place.row, place.column}) &&
        window_ != windowOf(range_))
        moveWindow(pannedToShow(window_, place, windowOf(range_)));
}

void MapCanvas::zoomAbout(QPointF point, double factor) {
    const MapFrame now = frame();
    moveWindow(
        zoomedAbout(window_, now.mapPointAt(point), factor, now.cellSize(), windowOf(range_)));
}

QPointF MapCanvas::zoomAnchor() const {
    const MapFrame now = frame();
    return now.shows(selection_) ? now.rectOf(selection_).center() : now.plot().center();
}

void MapCanvas::zoomIn() {
    zoomAbout(zoomAnchor(), zoomStep);
}

void MapCanvas::zoomOut() {
    zoomAbout(zoomAnchor(), 1 / zoomStep);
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
        emit labelAsked(region, point);
}

void MapCanvas::stepSelection(QPoint step) {
    const MapFrame now = frame();
    GridPlace place = now.projection().placeOf(selection_);
    // A game that has no row is placed in the one above it.
    if (!now.projection().hasRow(selection_.max) && step.y() > 0)
        --place.row;
    const Cell cell = now.projection().cellAt(
        {range_.maxes.clamp(place.row + step.y()), range_.totals.clamp(place.column + step.x())});
    emit cellHovered(std::nullopt);
    emit cellChosen({cell.max, now.cells().totals.clamp(cell.total)});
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
    const auto wash = [&painter](const QRectF& rect, QColor colour, float alpha) {
        colour.setAlphaF(alpha);
        painter.fillRect(rect, colour);
    };
    const bool isHovering = hover_ && now.shows(*hover_);
    if (isHovering) {
        const QRectF cell = now.visibleRectOf(*hover_, 1);
        wash({QPointF(plot.left(), cell.top()), cell.bottomLeft()}, Qt::white, 0.2F);
        wash({cell.bottomLeft(), QPointF(cell.right(), plot.bottom())}, theme.mutedText, 0.2F);
    }
    painter.setRenderHint(QPainter::Antialiasing);
    const bool isQuiet = isQuiet_ && style_.isOnSlide();
    if (hasFocus() && !isQuiet) {
        painter.setPen(QPen(theme.accent, 1));
        painter.drawRect(plot.adjusted(-0.5, -0.5, 0.5, 0.5));
    }
    if (isHovering && (isQuiet || hover_ != selection_))
        drawCellRing(painter, now, *hover_, theme.text, style_);
    if (!isQuiet)
        drawCellRing(painter, now, selection_, theme.accent, style_);
    if (drag_ && drag_->hasMoved && drag_->kind != Drag::Kind::Pan) {
        const auto [maxes, totals] = draggedRegion();
        const QRectF region(QPointF(now.x(totals.first), now.y(maxes.last + 1)),
                            QPointF(now.x(totals.last + 1), now.y(maxes.first)));
        wash(region, Qt::white, 0.3F);
        painter.setPen(QPen(theme.accent, 2));
        painter.drawRect(region);
    }
}

bool MapCanvas::event(QEvent* event) {
    if (event->type() == QEvent::Leave)
        emit cellHovered(std::nullopt);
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
    emit cellHovered(frame().cellAt(point));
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
    } else if (!drag.hasMoved && event->button() == Qt::LeftButton && frame().cellAt(drag.from)) {
        emit cellChosen(frame().cellNearest(drag.from));
    }
    emit cellHovered(frame().cellAt(event->position()));
}

void MapCanvas::mouseDoubleClickEvent(QMouseEvent* event) {
    const auto cell = frame().cellAt(event->position());
    if (!cell || event->button() != Qt::LeftButton)
        return;
    emit cellChosen(*cell);
    emit revealAsked(*cell);
}

void MapCanvas::contextMenuEvent(QContextMenuEvent* event) {
    // The right button's own turn comes when it is let go, after any drag.
    if (event->reason() == QContextMenuEvent::Keyboard && frame().shows(selection_))
        emit labelAsked({{selection_.max, selection_.max}, {selection_.total, selection_.total}},
                        frame().centreOf(selection_));
}

void MapCanvas::wheelEvent(QWheelEvent* event) {
    const QPoint turn = event->angleDelta();
    if (event->modifiers().testFlag(Qt::ShiftModifier) || std::abs(turn.x()) > std::abs(turn.y()))
        panBy({(turn.x() + turn.y()) / 2.0, 0});
    else
        zoomAbout(event->position(), std::pow(zoomStep, turn.y() / 200.0));
    emit cellHovered(frame().cellAt(event->position()));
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
        zoomIn();
    } else if (key == Qt::Key_Minus) {
        zoomOut();
    } else if (key == Qt::Key_F || key == Qt::Key_Home) {
        emit fitAsked();
    } else if (key == Qt::Key_Space || key == Qt::Key_Return || key == Qt::Key_Enter) {
        emit revealAsked(selection_);
    } else if (key == Qt::Key_M && !event->modifiers().testFlag(Qt::ControlModifier)) {
        emit markAsked(selection_);
    } else if (key == Qt::Key_Escape && drag_) {
        drag_.reset();
        unsetCursor();
        update();
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace caniwin
