#include "ui/views/charts/charts_panel.h"

#include "core/analysis/explain/wording.h"
#include "ui/charts/chart_view.h"
#include "ui/charts/map_charts.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>

namespace caniwin {

ChartsPanel::ChartsPanel(Document& document) : LazyPanel(document, Tab::Charts) {
    setObjectName("chartsPanel");
    // The wins by max stand at the left, and the rows of numbers above each other at the right.
    auto* byMax = new QVBoxLayout;
    auto* byTotal = new QVBoxLayout;
    for (const LayerInfo& layer : layers) {
        if (layer.chart == nullptr)
            continue;
        const Plot& plot = plots_.emplace_back(makePlot(layer));
        QVBoxLayout* column = plot.layer.hasNumbers() ? byTotal : byMax;
        column->setSpacing(2);
        column->addWidget(plot.heading);
        column->addWidget(plot.view, 1);
    }
    QHBoxLayout* columns = makeRow({});
    columns->setSpacing(14);
    columns->addLayout(byMax, 2);
    columns->addLayout(byTotal, 3);
    makePanelLayout(this)->addLayout(columns);
    setFocusProxy(plots_[1].view);

    connect(&document.map(), &MapDocument::valuesChanged, this, &ChartsPanel::markStale);
    connect(&document.game(), &Game::rulesChanged, this, &ChartsPanel::markStale);
    connect(&document, &Document::hoverChanged, this, &ChartsPanel::placeMarkers);
    connect(&document, &Document::styleChanged, this, [this] {
        for (Plot& plot : plots_)
            plot.shown.reset();
        markStale();
    });
}

ChartsPanel::Plot ChartsPanel::makePlot(const LayerInfo& layer) {
    const QStringList words = QString(layer.hasNumbers() ? layer.name : "win-share").split('-');
    auto* view = new ChartView(qPrintable(words[0] + capitalized(words.value(1)) + "Chart"),
                               layerText(layer.title));
    view->setDescriber([this, layer](QPointF point) {
        const auto cell = cellAt(layer, point.x());
        return cell ? describe(layer, *cell) : QString();
    });
    const auto choose = [this, layer](double x) {
        if (const auto cell = cellAt(layer, x))
            document().game().choose(*cell);
    };
    // Queued, because choosing replaces the chart that is handling the event.
    connect(
        view, &ChartView::clicked, this, [choose](QPointF point) { choose(point.x()); },
        Qt::QueuedConnection);
    connect(view, &ChartView::stepped, this, [this, layer, choose](int direction) {
        const Cell game = cellOf(document().game().rules());
        choose((!layer.hasNumbers() ? game.max : game.total) + direction);
    });
    connect(view, &ChartView::hovered, this, [this, layer](std::optional<QPointF> point) {
        document().setHover({point ? cellAt(layer, point->x()) : std::nullopt, std::nullopt});
    });
    QLabel* title = makeWrappedLabel("");
    title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    return {layer, title, view, std::nullopt};
}

std::optional<Cell> ChartsPanel::cellAt(const LayerInfo& layer, double x) const {
    Cell cell = cellOf(document().game().rules());
    (!layer.hasNumbers() ? cell.max : cell.total) = qRound(x);
    const MapRange& range = shown_.range();
    const bool isOnMap =
        !layer.hasNumbers() ? range.maxes.contains(cell.max) : range.contains(cell);
    return isOnMap ? std::optional(cell) : std::nullopt;
}

QString ChartsPanel::describe(const LayerInfo& layer, Cell cell) const {
    if (!layer.hasNumbers()) {
        const auto count = countWins(shown_, cell.max);
        if (!count)
            return {};
        const int totals = count->reachable;
        return phrase(translate("Charts", "%1: the first player wins %2 of %n totals (%3%)",
                                "%1: the first player wins %2 of %n total (%3%)", totals),
                      shown_.family().isList() ? translate("Charts", "This list")
                                               : phrase(translate("Charts", "Max %1"), cell.max),
                      grouped(count->wins), qRound(100.0 * count->wins / totals));
    }
    const CellValue& value = shown_.at(cell);
    if (value.isHidden)
        return phrase(tr("Total %1: hidden"), grouped(cell.total));
    QString words = phrase(tr("Total %1: %2"), grouped(cell.total), verdict(value));
    if (const int count = value.winningPicks.value_or(0); value.winningPicks)
        words +=
            '\n' + translate("Charts", "%n winning first picks", "%n winning first pick", count);
    return words;
}

void ChartsPanel::refresh() {
    // A slide arrives as many changes, and charts are slow to build. This comes before the repaint.
    if (document().isShowingSlide() && !std::exchange(isRefreshDue_, true))
        QMetaObject::invokeMethod(
            this,
            [this] {
                isRefreshDue_ = false;
                markStale();
            },
            Qt::QueuedConnection);
    if (isRefreshDue_)
        return;
    Style style = document().style();
    style.showsLegend = false; // The map above has the key.
    shown_ = document().shownMap();
    const Rules& rules = document().game().rules();
    const bool isOnMap = shown_.range().maxes.contains(cellOf(rules).max);
    for (Plot& plot : plots_) {
        BarChart chart = chartOf(plot.layer, shown_, cellOf(rules));
        const QString heading = !chart.bars.empty() ? "%1"
                                : shown_.hidesAny() ? tr("%1: hidden", "%1 heads a chart")
                                : !isOnMap ? tr("%1: beyond the map's range", "%1 heads a chart")
                                : plot.layer.depth > infoOf(document().map().state().layer).depth &&
                                        !document().isBusy()
                                    ? tr("%1: choose that layer of the map", "%1 heads a chart")
                                    : tr("%1: not solved yet", "%1 heads a chart");
        plot.heading->setText(phrase(heading, chartHeading(plot.layer, rules)));
        plot.view->setAccessibleName(plot.heading->text());
        // The heading names the axes, which leaves these small charts more room.
        chart.xTitle = chart.yTitle = QString();
        if (plot.shown != chart)
            plot.view->showChart(builderOf(chart), style);
        plot.shown = std::move(chart);
    }
    placeMarkers();
}

void ChartsPanel::placeMarkers() {
    const Cell game = cellOf(document().game().rules());
    const auto& hovered = document().hover().cell;
    for (const Plot& plot : plots_) {
        const bool isByMax = !plot.layer.hasNumbers();
        std::optional<double> hoveredX;
        if (hovered && (isByMax || hovered->max == game.max))
            hoveredX = isByMax ? hovered->max : hovered->total;
        plot.view->setMarkers(isByMax ? game.max : game.total, hoveredX);
    }
}

} // namespace caniwin
