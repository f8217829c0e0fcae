#pragma once

#include "ui/figures/figure.h"

#include <functional>

class QChart;

namespace caniwin {

/// Adds series and axes to an empty chart. It owns a copy of its data. Fonts and the colours of
/// axes, grid and legend are set afterwards; the series' colours are its own job.
using ChartBuilder = std::function<void(QChart&, const Style&)>;

std::unique_ptr<QChart> makeChart(const ChartBuilder& build, const Style& style);

/// A chart as a figure for export.
class ChartFigure final : public Figure {
public:
    ChartFigure(QString title, QString subtitle, ChartBuilder build)
        : Figure(std::move(title), std::move(subtitle)), build_(std::move(build)) {}

    QString description(const Style& style) const override;
    void draw(QPainter& painter, const QRectF& area, const Style& style) const override;

private:
    ChartBuilder build_;
};

} // namespace caniwin
