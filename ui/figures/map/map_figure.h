#pragma once

#include "ui/figures/figure.h"
#include "ui/figures/map/map_content.h"
#include "ui/figures/map/map_frame.h"

namespace caniwin {

/// A rectangle of the map with its axes and legend.
class MapFigure : public Figure {
public:
    /// Shows the map's whole range.
    explicit MapFigure(MapContent content);
    /// Shows a copy of that part of the grid. Cells that the map lacks are unsolved.
    MapFigure(MapContent content, const MapGrid& part);

    const MapContent& content() const { return content_; }
    /// Where draw() puts the cells.
    MapFrame frameIn(const QRectF& area, const Style& style) const;

    const MapFigure* asMap() const override { return this; }
    QString description(const Style& style) const override;
    void draw(QPainter& painter, const QRectF& area, const Style& style) const override;
    double enlargementNeeded(const QSizeF& area, const Style& style) const override;
    std::optional<double> heightWanted(const QSizeF& area, const Style& style) const override;
    QStringList warnings(const QRectF& area, const Style& style) const override;
    std::optional<double> plotRoom(const QSizeF& area, const Style& style) const override;
    std::vector<FileFormat> dataFormats() const override;
    QByteArray data(FileFormat format, const Style& style) const override;

private:
    MapContent content_;
};

} // namespace caniwin
