#include "ui/charts/chart_catalogue.h"

#include "core/analysis/explain/wording.h"
#include "core/io/text.h"
#include "ui/charts/engines_chart.h"
#include "ui/charts/map_charts.h"
#include "ui/charts/review_chart.h"

#include <QChart>

namespace caniwin {

namespace {

FigureKind layerChartKind(const LayerInfo& layer) {
    return {layer.name, layer.chart, Tab::Charts,
            [&layer](const Slide& slide, const Solved& solved) {
                return std::make_shared<ChartFigure>(
                    chartHeading(layer, slide.rules), rulesLine(GameFamily::of(slide.rules)),
                    [&layer, map = solved.map(), game = cellOf(slide.rules)](QChart& chart,
                                                                             const Style& style) {
                        builderOf(chartOf(layer, map->showing(style.answers), game))(chart, style);
                    });
            }};
}

FigurePtr workOf(const Slide& slide, const Solved& solved) {
    if (solved.growth.empty())
        throw InputError(translate("Charts", "the work of the algorithms is not measured"));
    return enginesFigure({cellOf(slide.rules), slide.trace.order}, solved.growth);
}

FigurePtr standingsOf(const Slide& slide, const Solved& solved) {
    const std::optional<Review> review = reviewOf(slide, solved);
    if (!review)
        throw InputError(translate("Charts", "there are no solved picks to review"));
    return std::make_shared<ChartFigure>(
        translate("Charts", "Who stood to win after each pick"), rulesLine(slide.rules),
        [review, slide](QChart& chart, const Style& style) {
            builderOf(reviewChart(review->showing(style.answers), slide))(chart, style);
        });
}

} // namespace

const std::vector<FigureKind>& catalogueWithCharts() {
    static const std::vector<FigureKind> kinds = [] {
        std::vector<FigureKind> all = figureCatalogue();
        for (const LayerInfo& layer : layers)
            if (layer.chart != nullptr)
                all.push_back(layerChartKind(layer));
        all.push_back(
            {"work", translatable("Figures", "Work of the algorithms"), Tab::Algorithms, workOf});
        all.push_back(
            {"review", translatable("Figures", "Chart: review"), Tab::Review, standingsOf});
        return all;
    }();
    return kinds;
}

} // namespace caniwin
