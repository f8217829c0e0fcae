#include "ui/figures/map/map_labels.h"

#include <QMarginsF>

namespace caniwin {

LabelStage mapStage(const MapContent& content, const MapFrame& frame, double band,
                    const Style& style) {
    const GameFamily& family = content.map->family();
    LabelStage stage{frame.plot().adjusted(style.em * 0.2, style.em * 0.2 - band, style.em * -0.2,
                                           style.em * -0.2)};
    stage.hasTextInContents = false;
    const auto visible = [least = style.em * 0.3](const QRectF& rect) {
        const QPointF more(std::max(0.0, least - rect.width()) / 2,
                           std::max(0.0, 1 - rect.height()) / 2);
        return QRectF(rect.topLeft() - more, rect.bottomRight() + more);
    };
    const Range maxes = content.map->range().maxes;
    for (int max = maxes.first; max <= maxes.last; ++max)
        if (const auto row = frame.rectOf(max, {anyTotal.first, family.largestReachable(max)}))
            stage.contents.push_back(visible(*row));
    for (const std::set<Cell>& cells :
         {content.marked, content.graded.value_or(GradedCells()).wrong})
        for (const Cell cell : cells)
            if (frame.shows(cell))
                stage.contents.push_back(visible(frame.rectOf(cell)));
    for (const Label& label : content.labels) {
        const auto& region = std::get<MapRegion>(label.at);
        std::vector<QRectF>& target = stage.targets.emplace_back();
        for (int max = region.maxes.first; max <= region.maxes.last; ++max)
            if (const auto totals = region.totalsAt(max, family))
                if (const auto row = frame.rectOf(max, *totals))
                    target.push_back(visible(*row) + QMarginsF(1, 1, 1, 1) * (style.em * 0.13));
    }
    return stage;
}

} // namespace caniwin
