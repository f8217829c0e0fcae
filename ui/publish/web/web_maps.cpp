#include "ui/publish/web/web_maps.h"

#include "core/analysis/explain/wording.h"

#include <cmath>

namespace caniwin {

namespace {

QString cellPattern(const CellValue& value, const MapContent& content) {
    const bool isList = content.map->family().isList();
    const QString bySlack = isList ? translate("Web", "Slack %3, total %2")
                                   : translate("Web", "Max %1, slack %3, total %2");
    const QString byTotal =
        isList ? translate("Web", "Total %2") : translate("Web", "Max %1, total %2");
    const QString& game = content.projection.across() == Across::Slack ? bySlack : byTotal;
    if (value.isHidden)
        return phrase(translate("Web", "%1: who wins?"), game);
    const LayerInfo& layer = infoOf(content.layer);
    const int number = value.numberOn(content.layer).value_or(0);
    return layer.remark != nullptr && number > 0
               ? phrase(translate("Web", "%1: %2; %3."), game, verdict(value), layer.remark(number))
               : phrase(translate("Web", "%1: %2."), game, verdict(value));
}

} // namespace

std::size_t WebMaps::add(const MapFigure& figure, QSize size, const Style& style) {
    const MapContent content = figure.content().showing(style.answers);
    const GameMap& map = *content.map;
    const MapFrame frame = figure.frameIn({QPointF(), size}, style);
    const auto [maxes, totals] = map.range();
    std::vector<Json> rows;
    double step = frame.cellSize().width();
    for (int max = maxes.first; max <= maxes.last; ++max) {
        if (!frame.projection().hasRow(max))
            continue;

        std::vector<std::array<std::size_t, 2>> row;
        for (int total = totals.first; total <= totals.last; ++total) {
            const CellValue& value = map.at({max, total});
            if (total > totals.first && value == map.at({max, total - 1}))
                ++row.back()[0];
            else
                row.push_back({1, cells.indexOf(cellPattern(value, content))});
        }
        const QPointF first = frame.centreOf({max, totals.first});
        step = std::copysign(step, frame.centreOf({max, totals.first + 1'000}).x() - first.x());

        rows.push_back(
            Json::object({{"max", max},
                          {"sum", Json(frame.projection().columnOf({max, 0}))
                                      .onlyIf(frame.projection().across() == Across::Slack)},
                          {"x", first.x()},
                          {"y", first.y()},
                          {"runs", runs.indexOf(row)}}));
    }
    return maps.indexOf(Json::object({{"width", size.width()},
                                      {"left", frame.plot().left()},
                                      {"right", frame.plot().right()},
                                      {"rowHeight", frame.cellSize().height()},
                                      {"step", step},
                                      {"firstTotal", totals.first},
                                      {"isList", content.map->family().isList()},
                                      {"rows", rows}}));
}

} // namespace caniwin
