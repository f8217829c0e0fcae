#pragma once

#include "ui/views/charts/bar_chart.h"
#include "ui/views/lazy_panel.h"

class QLabel;

namespace caniwin {

class ChartView;

/// The first player's wins by max, and the picks and winning first picks along the open game's row.
class ChartsPanel : public LazyPanel {
    Q_OBJECT
public:
    explicit ChartsPanel(Document& document);

    std::vector<NamedFigure> figures() const override;

protected:
    void refresh() override;

private:
    struct Plot {
        /// Layer::Outcome stands for the chart of wins by max.
        Layer layer;
        QLabel* heading;
        ChartView* view;
        std::optional<BarChart> shown;
    };

    Plot makePlot(Layer layer, const char* name);
    BarChart chartOf(Layer layer) const;
    QString headingOf(Layer layer) const;
    /// The game that a value of x stands for, if it is on the map.
    std::optional<Cell> cellAt(Layer layer, double x) const;
    QString describe(Layer layer, Cell cell) const;
    void placeMarkers();

    std::array<Plot, 3> plots_;
};

} // namespace caniwin
