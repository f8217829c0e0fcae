#include "ui/views/charts/chart_figure.h"

#include <QAbstractAxis>
#include <QCoreApplication>
#include <QGraphicsLayout>
#include <QGraphicsScene>
#include <QPainter>

namespace caniwin {

std::unique_ptr<QChart> makeChart(const ChartBuilder& build, const Style& style) {
    auto chart = std::make_unique<QChart>();
    build(*chart, style);
    const Theme& theme = style.theme;
    chart->setBackgroundVisible(false);
    chart->setBackgroundRoundness(0);
    chart->layout()->setContentsMargins(0, 0, 0, 0);
    chart->setMargins({0, qRound(style.em * 0.3), qRound(style.em * 0.5), 0});
    chart->legend()->setAlignment(Qt::AlignBottom);
    chart->legend()->setFont(style.font(0.9));
    chart->legend()->setLabelColor(theme.text);
    chart->legend()->layout()->setContentsMargins(0, 0, 0, 0);
    if (!style.showsLegend)
        chart->legend()->hide();
    for (QAbstractAxis* axis : chart->axes()) {
        axis->setLabelsFont(style.font(0.85));
        axis->setLabelsColor(theme.mutedText);
        axis->setTruncateLabels(false);
        axis->setTitleFont(style.font(0.9));
        axis->setTitleBrush(theme.mutedText);
        axis->setLinePen(QPen(theme.line, style.em / 13));
        axis->setGridLinePen(QPen(theme.line, style.em / 26));
        axis->setGridLineVisible(axis->orientation() == Qt::Vertical);
    }
    return chart;
}

void ChartFigure::draw(QPainter& painter, const QRectF& area, const Style& style) const {
    // Qt Charts has paddings in fixed pixels, so it is laid out at screen size and then scaled.
    Style onScreen = style;
    onScreen.em = Style().em;
    const QRectF box({}, area.size() * onScreen.em / style.em);
    QGraphicsScene scene;
    QChart* chart = makeChart(build_, onScreen).release();
    scene.addItem(chart);
    chart->setGeometry(box);
    chart->layout()->activate();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    scene.render(&painter, area, box);
}

} // namespace caniwin
