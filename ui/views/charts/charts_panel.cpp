#include "ui/views/charts/charts_panel.h"

#include "core/explain/wording.h"
#include "ui/views/charts/chart_view.h"
#include "ui/views/charts/map_charts.h"
#include "ui/views/widgets/controls.h"

namespace caniwin {

ChartsPanel::ChartsPanel(Document& document)
    : LazyPanel(document),
      plots_{makePlot(Layer::Outcome, "winShareChart"), makePlot(Layer::Picks, "picksChart"),
             makePlot(Layer::WinningPicks, "winningPicksChart")} {
    setObjectName("chartsPanel");
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(14);
    grid->setVerticalSpacing(0);
    grid->addWidget(plots_[0].heading, 0, 0);
    grid->addWidget(plots_[0].view, 1, 0, 3, 1);
    for (const int index : {1, 2}) {
        const Plot& plot = plots_.at(static_cast<std::size_t>(index));
        grid->addWidget(plot.heading, 2 * index - 2, 1);
        grid->addWidget(plot.view, 2 * index - 1, 1);
        grid->setRowStretch(2 * index - 1, 1);
    }
    plots_[2].heading->setContentsMargins(0, 6, 0, 0);
    grid->setColumnStretch(0, 2);
    grid->setColumnStretch(1, 3);
    makePanelLayout(this)->addLayout(grid);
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

ChartsPanel::Plot ChartsPanel::makePlot(Layer layer, const char* name) {
    auto* view = new ChartView(name, headingOf(layer));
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
        choose((layer == Layer::Outcome ? game.max : game.total) + direction);
    });
    connect(view, &ChartView::hovered, this, [this, layer](std::optional<QPointF> point) {
        document().setHover({point ? cellAt(layer, point->x()) : std::nullopt, std::nullopt});
    });
    return {layer, new ElidedLabel(TextRole::Body), view, std::nullopt};
}

BarChart ChartsPanel::chartOf(Layer layer) const {
    const GameMap& map = document().map().values();
    const Answers& answers = document().style().answers;
    return layer == Layer::Outcome
               ? winShareChart(map, answers)
               : rowChart(map, cellOf(document().game().rules()), layer, answers);
}

QString ChartsPanel::headingOf(Layer layer) const {
    if (layer == Layer::Outcome)
        return "Totals that the first player wins, by max";
    const auto max = document().game().rules().pool().max();
    return qs(concat(layer == Layer::Picks ? "Picks to the end" : "Winning first picks",
                     ", by total", max ? concat(", at max ", *max) : ""));
}

std::optional<Cell> ChartsPanel::cellAt(Layer layer, double x) const {
    Cell cell = cellOf(document().game().rules());
    (layer == Layer::Outcome ? cell.max : cell.total) = qRound(x);
    const MapRange& range = document().map().values().range();
    const bool isOnMap =
        layer == Layer::Outcome ? range.maxes.contains(cell.max) : range.contains(cell);
    return isOnMap ? std::optional(cell) : std::nullopt;
}

QString ChartsPanel::describe(Layer layer, Cell cell) const {
    const GameMap& map = document().map().values();
    const Answers& answers = document().style().answers;
    if (layer == Layer::Outcome) {
        const auto count = countWins(map, cell.max, answers);
        if (!count)
            return {};
        return qs(concat(map.family().isList() ? "This list" : concat("Max ", cell.max),
                         ": the first player wins ", grouped(count->wins), " of ",
                         counted(count->reachable, "total"), " (",
                         qRound(100.0 * count->wins / count->reachable), "%)"));
    }
    const CellValue& value = map.at(cell);
    if (!answers.shows(cell))
        return qs(concat("Total ", grouped(cell.total), ": hidden"));
    return qs(concat("Total ", grouped(cell.total), ": ", verdict(value),
                     value.winningPicks ? "\n" + counted(*value.winningPicks, "winning first pick")
                                        : ""));
}

void ChartsPanel::refresh() {
    Style style = document().style();
    style.showsLegend = false; // The map above has the key.
    const bool isOnMap =
        document().map().values().range().maxes.contains(cellOf(document().game().rules()).max);
    for (Plot& plot : plots_) {
        BarChart chart = chartOf(plot.layer);
        const char* const lack = !chart.bars.empty()       ? ""
                                 : style.answers.areHidden ? ": hidden"
                                 : !isOnMap                ? ": beyond the map's range"
                                 : plot.layer == Layer::Picks && !document().isBusy()
                                     ? ": choose that layer of the map"
                                     : ": not solved yet";
        plot.heading->setText(headingOf(plot.layer) + lack);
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
        const bool isByMax = plot.layer == Layer::Outcome;
        std::optional<double> hoveredX;
        if (hovered && (isByMax || hovered->max == game.max))
            hoveredX = isByMax ? hovered->max : hovered->total;
        plot.view->setMarkers(isByMax ? game.max : game.total, hoveredX);
    }
}

std::vector<NamedFigure> ChartsPanel::figures() const {
    const QString rules = qs(rulesLine(document().map().values().family()));
    std::vector<NamedFigure> all;
    for (const auto& [layer, name] : {std::pair(Layer::Outcome, "Chart: wins by max"),
                                      {Layer::Picks, "Chart: picks to the end"},
                                      {Layer::WinningPicks, "Chart: winning first picks"}}) {
        // The export decides which answers show.
        const auto build = [map = document().map().values(), layer = layer,
                            game = cellOf(document().game().rules())](QChart& chart,
                                                                      const Style& style) {
            builderOf(layer == Layer::Outcome
                          ? winShareChart(map, style.answers)
                          : rowChart(map, game, layer, style.answers))(chart, style);
        };
        all.push_back({name, std::make_shared<ChartFigure>(headingOf(layer), rules, build)});
    }
    return all;
}

} // namespace caniwin
