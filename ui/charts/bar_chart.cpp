#include "ui/charts/bar_chart.h"

#include "core/io/maths.h"
#include "ui/figures/drawing/shade.h"

#include <QAreaSeries>
#include <QCategoryAxis>
#include <QChart>
#include <QLegendMarker>
#include <QLineSeries>
#include <QScatterSeries>

namespace caniwin {
namespace {

/// The least of 1, 2, 5, 10, 20… that covers the span in at most this many steps.
int roundStep(double span, int steps) {
    for (int decade = 1;; decade *= 10)
        for (const int step : {decade, 2 * decade, 5 * decade})
            if (span / step <= steps)
                return step;
}

QValueAxis* makeWholeAxis(double first, double last, int step) {
    auto* axis = new QValueAxis;
    axis->setRange(first, last);
    axis->setTickType(QValueAxis::TicksDynamic);
    axis->setTickAnchor(0);
    axis->setTickInterval(step);
    axis->setLabelFormat("%d");
    return axis;
}

QValueAxis* makeAcrossAxis(const BarChart& data) {
    const double first = data.xs.first - 0.5;
    const double last = data.xs.last + 0.5;
    if (data.xLabels.isEmpty())
        return makeWholeAxis(first, last,
                             roundStep(data.xs.size() - 1, data.xs.last > 9999 ? 4 : 11));
    auto* axis = new QCategoryAxis;
    axis->setRange(first, last);
    axis->setStartValue(first);
    // Qt Charts takes a label for rich text.
    for (const QString& label : data.xLabels)
        axis->append(label.toHtmlEscaped(), first + axis->count() + 1);
    return axis;
}

void addFlag(QChart& chart, int x, const QString& name, const Style& style) {
    auto* flag = new QScatterSeries;
    flag->append(x, 0);
    flag->setName(name);
    flag->setMarkerShape(QScatterSeries::MarkerShapeRotatedRectangle);
    flag->setMarkerSize(style.em * 1.6);
    chart.addSeries(flag);
    flag->setBrush(style.theme.danger);
    flag->setPen(QPen(style.theme.background, style.em / 8));
}

QValueAxis* makeHeightAxis(const BarChart& data) {
    if (data.scale == BarChart::Scale::Sides) {
        auto* axis = new QCategoryAxis;
        axis->setRange(-1.1, 1.1);
        axis->setStartValue(-1.1);
        axis->append(translate("Charts", "Second", "the player"), 0);
        axis->append(translate("Charts", "First", "the player"), 1.1);
        return axis;
    }
    if (data.scale == BarChart::Scale::Percent) {
        QValueAxis* axis = makeWholeAxis(0, 100, 25);
        axis->setLabelFormat("%d%%");
        return axis;
    }
    double tallest = 1;
    for (const BarChart::Bar& bar : data.bars)
        tallest = std::max(tallest, bar.height);
    const int step = roundStep(tallest, data.yTitle.isEmpty() ? 3 : 10); // No title: a small chart.
    const double top = std::ceil(tallest / step) * step;
    return makeWholeAxis(-top * 0.05, top, step);
}

/// One outline round all of a player's bars, so that vector output has no seams.
void addBars(QChart& chart, const BarChart& data, Player winner, const Style& style) {
    const double half = data.xs.size() <= 80 ? 0.41 : 0.5;
    QList<QPointF> outline{{data.xs.first - 0.5, 0}};
    QList<QPointF> dots;
    for (const auto& [x, height, barWinner] : data.bars) {
        if (barWinner != winner)
            continue;
        if (height == 0) {
            dots.append({static_cast<double>(x), 0});
            continue;
        }
        // Edges between bars that touch would take most of the time to paint.
        if (outline.size() > 1 && outline.back().x() == x - half)
            outline.removeLast();
        else
            outline.append({x - half, 0});
        outline.append({{x - half, height}, {x + half, height}, {x + half, 0}});
    }
    const Theme& theme = style.theme;
    const QColor colour =
        theme.usesPatterns() && winner == Player::Second ? theme.text : theme.of(winner).fill;
    const QPen edge = theme.usesPatterns() ? QPen(theme.text, 0.7) : QPen(Qt::NoPen);

    auto* area = new QAreaSeries;
    auto* upper = new QLineSeries(area);
    auto* lower = new QLineSeries(area);
    upper->replace(outline);
    lower->replace({outline.front(), outline.back()});
    area->setUpperSeries(upper);
    area->setLowerSeries(lower);
    // Qt Charts reads a name as HTML.
    area->setName(htmlOfSetText(style.notation.naming(labelOf(shadeOf(winner)))));
    chart.addSeries(area);
    area->setBrush(colour);
    area->setPen(edge);
    if (dots.isEmpty())
        return;
    auto* scatter = new QScatterSeries;
    scatter->replace(dots);
    scatter->setMarkerSize(style.em * 0.45);
    chart.addSeries(scatter);
    scatter->setBrush(colour);
    scatter->setPen(edge);
    chart.legend()->markers(scatter).front()->setVisible(false);
}

} // namespace

ChartBuilder builderOf(BarChart chart) {
    return [data = std::move(chart)](QChart& target, const Style& style) {
        addBars(target, data, Player::First, style);
        if (data.scale != BarChart::Scale::Percent)
            addBars(target, data, Player::Second, style);
        if (data.flag)
            addFlag(target, data.flag->first, data.flag->second, style);
        QValueAxis* across = makeAcrossAxis(data);
        QValueAxis* up = makeHeightAxis(data);
        across->setTitleText(data.xTitle);
        up->setTitleText(data.yTitle);
        target.addAxis(across, Qt::AlignBottom);
        target.addAxis(up, Qt::AlignLeft);
        for (QAbstractSeries* series : target.series()) {
            series->attachAxis(across);
            series->attachAxis(up);
        }
    };
}

} // namespace caniwin
