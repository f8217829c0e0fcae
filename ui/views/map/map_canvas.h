#pragma once

#include "ui/figures/map/map_painter.h"

#include <QPixmap>
#include <QWidget>

namespace caniwin {

/// The map on screen, and the gestures on it. It moves its own window, and reports the rest.
class MapCanvas : public QWidget {
    Q_OBJECT
public:
    explicit MapCanvas(QWidget* parent = nullptr);

    /// Call it before anything else.
    void setContent(const Shown<MapContent>& content, const Style& style,
                    MapPainter::Verdict verdict = MapPainter::Verdict::LeftOut);
    void setSelection(Cell cell);
    /// On a slide it then shows no selection until a cell is chosen.
    void setQuiet(bool isQuiet);
    void setHover(std::optional<Cell> cell);

    const MapWindow& mapWindow() const { return window_; }
    /// Signals nothing.
    void setMapWindow(const MapWindow& window);
    /// About the selection if that is in view.
    void zoomIn();
    void zoomOut();
    void panToSelection();
    MapFrame frame() const { return currentLayout().frame; }
    const LabelLayout& labels() const { return currentLayout().labels; }

    QSize minimumSizeHint() const override;

signals:
    void cellChosen(caniwin::Cell cell);
    void cellHovered(std::optional<caniwin::Cell> cell);
    void revealAsked(caniwin::Cell cell);
    void markAsked(caniwin::Cell cell);
    void labelAsked(const caniwin::MapRegion& region, QPointF point);
    void fitAsked();
    void windowMoved();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Drag {
        enum class Kind : std::uint8_t { Pan, Region, Label };
        Kind kind = Kind::Pan;
        QPointF from;
        QPointF to;
        /// Until then it is a click.
        bool hasMoved = false;
    };

    const MapPainter::Layout& currentLayout() const;
    void moveWindow(const MapWindow& window);
    void panBy(QPointF pixels);
    void zoomAbout(QPointF point, double factor);
    QPointF zoomAnchor() const;
    MapGrid draggedRegion() const;
    void askForLabel(const MapGrid& part, QPointF point);
    void stepSelection(QPoint step);
    void drawPointers(QPainter& painter) const;

    std::optional<MapPainter> painter_;
    Style style_;
    MapGrid range_;
    /// Kept, because placing labels takes longer than a hover may.
    mutable std::optional<MapPainter::Layout> layout_;
    mutable std::pair<QSize, double> laidOutFor_;
    MapWindow window_;
    Cell selection_;
    std::optional<Cell> hover_;
    std::optional<Drag> drag_;
    /// Everything but the pointers, so that a hover costs one copy.
    QPixmap picture_;
    bool isQuiet_ = false;
    bool isPictureStale_ = true;
};

} // namespace caniwin
