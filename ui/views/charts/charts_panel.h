#pragma once

#include "ui/charts/bar_chart.h"
#include "ui/views/lazy_panel.h"

class QLabel;

namespace caniwin {

class ChartView;

/// The first player's wins by max, and the picks and winning first picks along the open game's row.
class ChartsPanel : public LazyPanel {
    Q_OBJECT
public:
    explicit ChartsPanel(Document& document);

protected:
    void refresh() override;

private:
    struct Plot {
        LayerInfo layer;
        QLabel* heading;
        ChartView* view;
        std::optional<BarChart> shown;
    };

    Plot makePlot(const LayerInfo& layer);
    /// The game that a value of x stands for, if it is on the map.
    std::optional<Cell> cellAt(const LayerInfo& layer, double x) const;
    QString describe(const LayerInfo& layer, Cell cell) const;
    void placeMarkers();

    std::vector<Plot> plots_;
    bool isRefreshDue_ = false;
    /// With the hidden answers taken out.
    Shown<GameMap> shown_ = GameMap({}, {{1, 1}, {0, 0}}).showing({});
};

} // namespace caniwin
