#include "ui/views/map/map_panel.h"

#include "core/explain/wording.h"
#include "ui/figures/map/map_figure.h"
#include "ui/views/map/map_canvas.h"
#include "ui/views/map/range_fields.h"
#include "ui/views/widgets/controls.h"

#include <QScopedValueRollback>

namespace caniwin {
namespace {

/// As the layer control lists them. An open report's wrong cells come after these.
constexpr std::array listedLayers{Layer::Outcome, Layer::Picks, Layer::WinningPicks};
constexpr int wrongCellsIndex = listedLayers.size();

std::string multiplesRuleWords(Cell cell, Outcome outcome) {
    const std::string rule = concat("“multiples of ", cell.max + 1, " lose”");
    switch (judgeMultiplesRule(cell, outcome)) {
    case MultiplesRule::Holds:
        return concat("; ", rule, " holds");
    case MultiplesRule::Fails:
        return concat("; ", rule, " fails");
    case MultiplesRule::MissesLoss:
        return concat("; ", rule, " misses it");
    case MultiplesRule::Silent:
        break;
    }
    return {};
}

} // namespace

MapPanel::MapPanel(Document& document, QWidget* parent)
    : Panel(document, parent), canvas_(new MapCanvas),
      layer_(makeChoice("mapLayer", "What the map shows",
                        {"Who wins", "Picks to the end", "Winning first picks"})),
      patterns_(
          makeToggle("mapPatterns", "Patterns",
                     "Mark the proven patterns, and where “multiples of max + 1 lose” holds")),
      maxes_(new RangeFields("mapMax", "max", anyMax)),
      totals_(new RangeFields("mapTotal", "total", anyTotal)),
      words_(new ElidedLabel(TextRole::Body)),
      reveal_(makeButton("mapReveal", "Reveal",
                         "Show the chosen cell's answer (Space, or a double click)")),
      closeReport_(makeButton("mapCloseReport", "Close report")) {
    setObjectName("mapPanel");
    setFocusProxy(canvas_);
    QVBoxLayout* layout = makePanelLayout(this);
    layout->setContentsMargins(10, 8, 10, 3);
    layout->setSpacing(3);
    layout->addLayout(makeControls());
    layout->addWidget(canvas_, 1);
    connectCanvas();

    connect(&document.map(), &MapDocument::stateChanged, this, &MapPanel::showState);
    connect(&document.map(), &MapDocument::valuesChanged, this, &MapPanel::showValues);
    connect(&document.game(), &Game::rulesChanged, this, &MapPanel::showGame);
    connect(&document, &Document::hoverChanged, this, &MapPanel::showWords);
    connect(&document, &Document::styleChanged, this, [this] {
        showState();
        showValues();
    });
    showState();
    showValues();
}

QLayout* MapPanel::makeControls() {
    MapDocument& map = document().map();
    QToolButton* zoomOut = makeIconButton("mapZoomOut", Icon::ZoomOut, "Zoom out (−)");
    QToolButton* zoomIn = makeIconButton("mapZoomIn", Icon::ZoomIn, "Zoom in (+)");
    zoomIn->setToolTip("Zoom in (+, or the wheel). Shift and a drag zooms to a region.");
    QToolButton* fitAll = makeIconButton("mapFit", Icon::Fit, "Fit the reachable totals (F)");
    words_->setObjectName("mapWords");
    words_->setContentsMargins(6, 0, 0, 0);

    connect(layer_, &QComboBox::currentIndexChanged, this, &MapPanel::chooseLayer);
    connect(patterns_, &QToolButton::clicked, &map, &MapDocument::setShowsPatterns);
    connect(maxes_, &RangeFields::edited, this, &MapPanel::editMaxes);
    connect(totals_, &RangeFields::edited, this, [this, &map](Range totals) {
        editRange({map.state().range.maxes, totals});
    });
    connect(reveal_, &QToolButton::clicked, this,
            [this] { document().reveal(cellOf(document().game().rules())); });
    connect(closeReport_, &QToolButton::clicked, this, [&map] { map.setWrongCells({}); });
    connect(zoomOut, &QToolButton::clicked, canvas_, &MapCanvas::zoomOut);
    connect(zoomIn, &QToolButton::clicked, canvas_, &MapCanvas::zoomIn);
    connect(fitAll, &QToolButton::clicked, this, &MapPanel::fit);
    return makeRow({layer_, patterns_, closeReport_, reveal_, words_, maxes_, totals_, zoomOut,
                    zoomIn, fitAll});
}

void MapPanel::connectCanvas() {
    connect(canvas_, &MapCanvas::cellChosen, this, &MapPanel::choose);
    connect(canvas_, &MapCanvas::cellHovered, this, [this](std::optional<Cell> cell) {
        document().setHover({cell, std::nullopt});
    });
    connect(canvas_, &MapCanvas::revealAsked, this, [this](Cell cell) { document().reveal(cell); });
    connect(canvas_, &MapCanvas::fitAsked, this, &MapPanel::fit);
    connect(canvas_, &MapCanvas::windowMoved, this, [this] {
        const QScopedValueRollback reporting(isReportingMove_, true);
        document().map().setZoom(rangeOf(canvas_->mapWindow()));
    });
}

void MapPanel::choose(Cell cell) {
    document().game().choose(cell);
    if (showsWrongCells_ && wrongCells_.contains(cell))
        document().setTab(Tab::Why);
}

void MapPanel::chooseLayer(int index) {
    showsWrongCells_ = index == wrongCellsIndex;
    if (!showsWrongCells_)
        document().map().setLayer(listedLayers.at(static_cast<std::size_t>(index)));
    showValues();
}

void MapPanel::editMaxes(Range maxes) {
    const GameFamily& family = document().map().values().family();
    MapRange range = document().map().state().range;
    // A map that ended at the last reachable total goes on doing so.
    if (range.totals.last == family.largestReachable(range.maxes.last))
        range.totals.last = std::max(range.totals.first, family.largestReachable(maxes.last));
    editRange({maxes, range.totals});
}

void MapPanel::editRange(const MapRange& range) {
    try {
        document().map().setRange(range);
    } catch (const Error& error) {
        showState();
        document().say("The map keeps its range: " + qs(error.what()));
    }
}

void MapPanel::fit() {
    MapDocument& map = document().map();
    // A solution can be wrong about unreachable totals too.
    map.setZoom(showsWrongCells_ ? map.state().range
                                 : croppedToReachable(map.values().family(), map.state().range));
    canvas_->setMapWindow(windowOf(map.rangeInView()));
}

void MapPanel::showState() {
    if (isReportingMove_)
        return;
    const MapDocument& map = document().map();
    const MapState& state = map.state();
    if (wrongCells_ != map.wrongCells()) {
        wrongCells_ = map.wrongCells();
        showsWrongCells_ = !wrongCells_.empty();
    }
    const QSignalBlocker blocker(layer_);
    if (wrongCells_.empty())
        layer_->removeItem(wrongCellsIndex);
    else if (layer_->count() == wrongCellsIndex)
        layer_->addItem("Wrong answers");
    layer_->setCurrentIndex(showsWrongCells_
                                ? wrongCellsIndex
                                : static_cast<int>(std::ranges::find(listedLayers, state.layer) -
                                                   listedLayers.begin()));
    closeReport_->setVisible(!wrongCells_.empty());
    patterns_->setChecked(state.showsPatterns);
    patterns_->setVisible(map.values().family().isOrdinary());
    maxes_->setVisible(!map.values().family().isList());
    maxes_->setRange(state.range.maxes);
    totals_->setRange(state.range.totals);
}

void MapPanel::showValues() {
    if (isReportingMove_)
        return;
    canvas_->setContent(content(), document().style());
    if (const MapRange inView = document().map().rangeInView();
        inView != rangeOf(canvas_->mapWindow()))
        canvas_->setMapWindow(windowOf(inView));
    showWords();
}

void MapPanel::showGame() {
    showWords();
    canvas_->panToSelection();
}

void MapPanel::showWords() {
    const Cell selection = cellOf(document().game().rules());
    const std::optional<Cell> hover = document().hover().cell;
    canvas_->setSelection(selection);
    canvas_->setHover(hover);
    const bool isHovering = hover && document().map().values().range().contains(*hover);
    words_->setText(wordsFor(isHovering ? *hover : selection));
    canvas_->setAccessibleDescription(wordsFor(selection));
    const Answers& answers = document().style().answers;
    reveal_->setVisible(answers.areHidden);
    reveal_->setEnabled(!answers.shows(selection));
}

QString MapPanel::wordsFor(Cell cell) const {
    const MapDocument& map = document().map();
    const GameFamily& family = map.values().family();
    std::string words = family.isList() ? concat("Total ", grouped(cell.total))
                                        : concat("Max ", cell.max, ", total ", grouped(cell.total));
    if (!map.values().range().contains(cell))
        return qs(words + " is outside the map");
    if (!document().style().answers.shows(cell))
        return qs(words + ": who wins?");

    const CellValue& value = map.values().at(cell);
    words += ": " + verdict(value);
    if (showsWrongCells_ && wrongCells_.contains(cell))
        words += "; the graded solution gets this wrong";
    else if (map.state().layer == Layer::WinningPicks && value.winningPicks > 0)
        words += value.winningPicks == 1 ? "; only one first pick wins"
                                         : concat("; ", *value.winningPicks, " first picks win");
    if (map.state().showsPatterns && family.isOrdinary() && value.outcome)
        words += multiplesRuleWords(cell, *value.outcome);
    return qs(words);
}

MapContent MapPanel::content() const {
    const MapDocument& map = document().map();
    return {std::make_shared<GameMap>(map.values()),
            map.state().layer,
            map.state().showsPatterns,
            {},
            showsWrongCells_ ? std::optional(wrongCells_) : std::nullopt};
}

std::vector<NamedFigure> MapPanel::figures() const {
    return {{"Map", std::make_shared<MapFigure>(content(), document().map().rangeInView())}};
}

} // namespace caniwin
