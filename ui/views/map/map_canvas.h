#pragma once

#include "ui/document/document.h"
#include "ui/figures/map/map_painter.h"

#include <QPixmap>
#include <QWidget>

namespace caniwin {

class LabelEditor;

/// The map on screen, and the gestures on it. Its selection is the open game.
class MapCanvas : public QWidget {
    Q_OBJECT
public:
    static constexpr double zoomStep = 1.5;

    explicit MapCanvas(Document& document);

    /// Call it before anything else.
    void setContent(const Shown<MapContent>& content, const Style& style);

    const MapWindow& mapWindow() const { return window_; }
    /// Signals nothing.
    void setMapWindow(const MapWindow& window);
    /// About the selection if that is in view.
    void zoom(double factor);
    void fit();
    void panToSelection();
    MapFrame frame() const { return currentLayout().frame; }
    const LabelLayout& labels() const { return currentLayout().labels; }

    QSize minimumSizeHint() const override;

signals:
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

    Cell selection() const { return cellOf(document_.game().rules()); }
    void choose(Cell cell);
    void hover(std::optional<Cell> cell) { document_.setHover({cell, std::nullopt}); }
    const MapPainter::Layout& currentLayout() const;
    void moveWindow(const MapWindow& window);
    void panBy(QPointF pixels);
    void zoomAbout(QPointF point, double factor);
    MapGrid draggedRegion() const;
    void askForLabel(const MapGrid& part, QPointF point);
    void stepSelection(QPoint step);
    void drawPointers(QPainter& painter) const;

    Document& document_;
    LabelEditor* labelEditor_;
    std::optional<MapPainter> painter_;
    Style style_;
    MapGrid range_;
    /// Kept, because placing labels takes longer than a hover may.
    mutable std::optional<MapPainter::Layout> layout_;
    mutable std::pair<QSize, double> laidOutFor_;
    MapWindow window_;
    std::optional<Drag> drag_;
    /// Everything but the pointers, so that a hover costs one copy.
    QPixmap picture_;
    /// On a slide it then shows no selection until a cell is chosen.
    bool isQuiet_ = false;
    bool isPictureStale_ = true;
};

} // namespace caniwin
