#pragma once

#include "ui/charts/chart_figure.h"

#include <QGraphicsView>

namespace caniwin {

/// Shows a chart in the theme. Points are given in the units of its first series.
class ChartView : public QGraphicsView {
    Q_OBJECT
public:
    ChartView(const char* name, const QString& accessibleName);

    QChart* chart() const { return chart_; }
    /// Replaces the chart. Call it again when the data or the style changes.
    void showChart(const ChartBuilder& build, const Style& style);
    /// Gives the plain text of the tooltip for a point; empty for none.
    void setDescriber(std::function<QString(QPointF)> describe) { describe_ = std::move(describe); }
    /// Upright lines at the selected x and the hovered x.
    void setMarkers(std::optional<double> selected, std::optional<double> hovered);

signals:
    void hovered(std::optional<QPointF> point);
    void clicked(QPointF point);
    /// The left and right arrow keys: -1 or 1.
    void stepped(int direction);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void drawForeground(QPainter* painter, const QRectF& exposed) override;

private:
    void setChart(QChart* chart);
    std::optional<QPointF> pointAt(QPoint place) const;

    /// The scene owns it.
    QChart* chart_ = nullptr;
    std::function<QString(QPointF)> describe_;
    std::optional<double> selected_;
    std::optional<double> hovered_;
    Theme theme_ = Theme::light();
};

} // namespace caniwin
