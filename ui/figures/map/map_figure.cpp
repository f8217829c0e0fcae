#include "ui/figures/map/map_figure.h"

#include "core/analysis/explain/map_table.h"
#include "core/analysis/explain/wording.h"
#include "ui/figures/labels/label_painter.h"
#include "ui/figures/map/map_description.h"
#include "ui/figures/map/map_painter.h"

namespace caniwin {
namespace {

/// In ems.
constexpr double stripHeight = 3.5;

MapPainter::Layout figureLayout(const MapPainter& painter, const MapContent& content,
                                const QRectF& area, const Style& style) {
    return painter.layOut(area, windowOf(content.grid()), 1,
                          QSizeF(12, content.map->family().isList() ? stripHeight : 12) * style.em);
}

} // namespace

MapFigure::MapFigure(MapContent content)
    : Figure(layerText(infoOf(content.drawnLayer()).question), rulesLine(content.map->family())),
      content_(std::move(content)) {}

MapFigure::MapFigure(MapContent content, const MapGrid& part) : MapFigure(std::move(content)) {
    MapRange range = content_.projection.cellsAround(part);
    if (content_.projection.across() == Across::Slack)
        range = partWithin(range, content_.map->range());
    auto copy = std::make_shared<GameMap>(content_.map->family(), range);
    copy->adopt(*content_.map);
    content_.map = std::move(copy);
    content_.part = part;
}

QString MapFigure::description(const Style& style) const {
    return describeMap(content_.showing(style.answers), style.notation);
}

MapFrame MapFigure::frameIn(const QRectF& area, const Style& style) const {
    const MapPainter map(content_.showing(style.answers), style);
    return figureLayout(map, content_, area, style).frame;
}

void MapFigure::draw(QPainter& painter, const QRectF& area, const Style& style) const {
    const MapPainter map(content_.showing(style.answers), style);
    map.draw(painter, figureLayout(map, content_, area, style));
}

double MapFigure::enlargementNeeded(const QSizeF& area, const Style& style) const {
    const QSizeF cell = frameIn({QPointF(), area}, style).cellSize();
    // The overlay's three signs cannot be told apart in fewer pixels.
    const double needed = content_.hasOverlay() ? 4 : 1;
    return std::max(1.0, needed / std::min(cell.width(), cell.height()));
}

std::optional<double> MapFigure::heightWanted(const QSizeF& area, const Style& style) const {
    if (!content_.map->family().isList())
        return std::nullopt;
    // The least that leaves the strip its height, and the labels all that they had.
    const MapPainter map(content_.showing(style.answers), style);
    const auto layoutAt = [&](double height) {
        return figureLayout(map, content_, {0, 0, area.width(), height}, style);
    };
    const auto numbered = [](const MapPainter::Layout& layout) {
        return std::ranges::count_if(layout.labels.placed, &PlacedLabel::number) +
               static_cast<std::ptrdiff_t>(layout.labels.leftOut());
    };
    const auto atBest = numbered(layoutAt(area.height()));
    for (int ems = 5; ems * style.em < area.height() && ems < 40; ++ems)
        if (const auto layout = layoutAt(ems * style.em);
            layout.frame.plot().height() >= stripHeight * style.em - 1 &&
            numbered(layout) <= atBest)
            return ems * style.em;
    return std::nullopt;
}

std::optional<double> MapFigure::plotRoom(const QSizeF& area, const Style& style) const {
    if (content_.map->family().isList())
        return std::nullopt;
    MapContent measured = content_;
    if (style.leastPlot > 0)
        measured.labels.clear();
    return figureLayout(MapPainter(measured.showing(style.answers), style), measured,
                        {QPointF(), area}, style)
        .plotRoom;
}

QStringList MapFigure::warnings(const QRectF& area, const Style& style) const {
    if (content_.labels.empty())
        return {};
    const MapPainter map(content_.showing(style.answers), style);
    return labelWarnings(content_.labels, figureLayout(map, content_, area, style).labels, style);
}

std::vector<FileFormat> MapFigure::dataFormats() const {
    return {FileFormat::Csv, FileFormat::Json};
}

QByteArray MapFigure::data(FileFormat format, const Style& style) const {
    const MapContent shown = content_.showing(style.answers);
    const MapFrame frame({}, windowOf(shown.grid()), 1, shown.projection);
    const auto found = shown.finding();
    return mapTable(
        *shown.map, shown.drawnLayer(),
        format == FileFormat::Csv ? TableFormat::Csv : TableFormat::Json, [&](Cell cell) {
            return found ? std::ranges::binary_search(found->matches, cell) : frame.shows(cell);
        });
}

} // namespace caniwin
