#include "ui/charts/chart_figure.h"

#include <QAbstractAxis>
#include <QAreaSeries>
#include <QChart>
#include <QCoreApplication>
#include <QGraphicsLayout>
#include <QGraphicsScene>
#include <QLineSeries>
#include <QPainter>
#include <QPicture>

#include <cmath>
#include <future>

namespace caniwin {
namespace {

/// An area is the outline of bars, whose tops are its values.
QList<QPointF> valuesOf(const QAbstractSeries* series) {
    if (const auto* points = qobject_cast<const QXYSeries*>(series))
        return points->points();
    QList<QPointF> tops;
    if (const auto* area = qobject_cast<const QAreaSeries*>(series)) {
        const QList<QPointF> outline = area->upperSeries()->points();
        for (qsizetype index = 1; index < outline.size(); ++index)
            if (outline[index].y() != 0 && outline[index].y() == outline[index - 1].y())
                tops << (outline[index] + outline[index - 1]) / 2;
    }
    return tops;
}

QString describeChart(const QString& title, const QChart& chart) {
    QStringList parts{phrase(translate("Charts", "A chart: “%1”."), title)};
    for (const QAbstractAxis* axis : chart.axes())
        if (!axis->titleText().isEmpty())
            parts << phrase(axis->orientation() == Qt::Horizontal
                                ? translate("Charts", "Across: %1.")
                                : translate("Charts", "Up: %1."),
                            axis->titleText());
    constexpr qsizetype mostListed = 40;
    for (const QAbstractSeries* series : chart.series()) {
        const QList<QPointF> values = valuesOf(series);
        QStringList listed;
        for (const QPointF value : values.mid(0, mostListed))
            listed.push_back(
                phrase(translate("Charts", "%1 at %2", "a value, and its place across a chart"),
                       QString::number(std::round(std::abs(value.y()) * 10) / 10, 'g', 12),
                       qRound(value.x())));
        if (!listed.empty() && !series->name().isEmpty())
            parts << phrase(
                values.size() > mostListed
                    ? translate("Charts", "%1: %2 and so on.", "a series and its values")
                    : translate("Charts", "%1: %2.", "a series and its values"),
                series->name(), withCommas(listed));
    }
    return paragraph(parts);
}

QPicture recordChart(const ChartBuilder& build, const QRectF& area, const Style& style) {
    // Qt Charts has paddings in fixed pixels, so it is laid out at screen size and then scaled.
    Style onScreen = style;
    onScreen.em = Style().em;
    const QRectF box({}, area.size() * onScreen.em / style.em);
    QGraphicsScene scene;
    QChart* chart = makeChart(build, onScreen).release();
    scene.addItem(chart);
    chart->setGeometry(box);
    chart->layout()->activate();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    QPicture recording;
    QPainter painter(&recording);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
    scene.render(&painter, area, box);
    painter.end();
    return recording;
}

/// Qt Charts works on no other thread. The work must own what it uses, since a cancelled caller
/// does not wait for it.
template <class Work>
auto onInterfaceThread(const Style& style, const Work& work) {
    Style unwatched = style;
    unwatched.monitor = {};
    const auto task = std::make_shared<std::packaged_task<decltype(work(style))()>>(
        [work, unwatched] { return work(unwatched); });
    auto result = task->get_future();
    QMetaObject::invokeMethod(qApp, [task] { (*task)(); });
    // The interface thread may itself be waiting for this one to be cancelled.
    while (result.wait_for(std::chrono::milliseconds(5)) != std::future_status::ready)
        style.monitor.throwIfCancelled();
    return result.get();
}

} // namespace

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

QString ChartFigure::description(const Style& style) const {
    return onInterfaceThread(style, [title = title(), build = build_](const Style& look) {
        return describeChart(title, *makeChart(build, look));
    });
}

void ChartFigure::draw(QPainter& painter, const QRectF& area, const Style& style) const {
    const QPicture recording = onInterfaceThread(style, [build = build_, area](const Style& look) {
        return recordChart(build, area, look);
    });
    // Qt scales a recording to the device's resolution.
    const double scale = 1.0 * recording.logicalDpiX() / painter.device()->logicalDpiX();
    painter.save();
    painter.scale(scale, scale);
    painter.drawPicture(0, 0, recording);
    painter.restore();
}

} // namespace caniwin
