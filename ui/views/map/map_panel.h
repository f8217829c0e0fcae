#pragma once

#include "ui/figures/map/map_content.h"
#include "ui/views/panel.h"

class QComboBox;
class QLabel;
class QToolButton;

namespace caniwin {

class AskBar;
class MapCanvas;
class MoreButton;
class RangeFields;

/// The map under one row of controls. Its selection is the open game.
class MapPanel : public Panel {
    Q_OBJECT
public:
    explicit MapPanel(Document& document);

private:
    QLayout* makeControls();
    void followCanvas();

    void editMaxes(Range maxes);
    void editColumns(Range columns);
    void editRange(const MapRange& range);

    void showState();
    void showColumns();
    void showValues();
    void showAskBar();
    void showGame();
    void showWords();

    QString wordsFor(Cell cell) const;

    MapCanvas* canvas_;
    QComboBox* layer_;
    QToolButton* patterns_;
    RangeFields* maxes_;
    RangeFields* totals_;
    QLabel* words_;
    QToolButton* reveal_;
    QToolButton* closeReport_;
    QToolButton* ask_;
    AskBar* askBar_;
    MoreButton* more_ = nullptr;
    QToolButton* fit_ = nullptr;

    /// With the hidden answers taken out.
    std::shared_ptr<const GameMap> shown_;
    /// While the canvas tells the document of a move, which changes no value.
    bool isReportingMove_ = false;
};

} // namespace caniwin
