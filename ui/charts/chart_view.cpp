#include "ui/charts/chart_view.h"

#include "ui/widgets/controls.h"

#include <QChart>
#include <QMouseEvent>
#include <QToolTip>

namespace caniwin {

ChartView::ChartView(const char* name, const QString& accessibleName) {
    setObjectName(name);
    setAccessibleName(accessibleName);
    setFrameShape(QFrame::NoFrame);
    setRenderHint(QPainter::Antialiasing);
    setMouseTracking(true);
    setMinimumSize(160, 100);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setBackgroundRole(QPalette::Window);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setScene(new QGraphicsScene(this));
    setChart(new QChart);
    chart()->setBackgroundVisible(false);
}

void ChartView::setChart(QChart* chart) {
    delete std::exchange(chart_, chart);
    scene()->addItem(chart_);
    resizeEvent(nullptr);
}

void ChartView::resizeEvent(QResizeEvent* /*event*/) {
    chart_->resize(size());
    setMinimumSize(chart_->minimumSize().toSize().expandedTo(minimumSize()));
    setSceneRect(chart_->geometry());
}

void ChartView::showChart(const ChartBuilder& build, const Style& style) {
    theme_ = style.theme;
    setBackgroundBrush(theme_.background);
    setChart(makeChart(build, style).release());
}

void ChartView::setMarkers(std::optional<double> selected, std::optional<double> hovered) {
    selected_ = selected;
    hovered_ = hovered;
    viewport()->update();
}

std::optional<QPointF> ChartView::pointAt(QPoint place) const {
    const QPointF onChart = chart()->mapFromScene(mapToScene(place));
    if (chart()->series().isEmpty() || !chart()->plotArea().contains(onChart))
        return std::nullopt;
    return chart()->mapToValue(onChart);
}

void ChartView::mouseMoveEvent(QMouseEvent* event) {
    const auto point = pointAt(event->pos());
    const QString text = point && describe_ ? describe_(*point) : QString();
    QToolTip::showText(event->globalPosition().toPoint(), text.isEmpty() ? text : asRichText(text),
                       this);
    emit hovered(point);
}

void ChartView::mousePressEvent(QMouseEvent* event) {
    if (const auto point = pointAt(event->pos()); point && event->button() == Qt::LeftButton)
        emit clicked(*point);
}

void ChartView::leaveEvent(QEvent* event) {
    QGraphicsView::leaveEvent(event);
    emit hovered(std::nullopt);
}

void ChartView::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right)
        emit stepped(event->key() == Qt::Key_Left ? -1 : 1);
    else
        event->ignore();
}

void ChartView::drawForeground(QPainter* painter, const QRectF& /*exposed*/) {
    if (chart()->series().isEmpty())
        return;
    const QRectF plot = chart()->plotArea();
    for (const auto& [value, pen] :
         {std::pair(hovered_, QPen(theme_.text, 1, Qt::DotLine)),
          std::pair(selected_, QPen(theme_.accent, hasFocus() ? 2.5 : 1.5))}) {
        const double x = value ? chart()->mapToPosition({*value, 1}).x() : -1;
        if (x < plot.left() || x > plot.right())
            continue;
        painter->setPen(pen);
        painter->drawLine(QPointF(x, plot.top()), QPointF(x, plot.bottom()));
    }
}

} // namespace caniwin
