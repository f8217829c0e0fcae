#include "ui/views/map/map_panel.h"

#include "core/analysis/explain/wording.h"
#include "ui/views/map/ask_bar.h"
#include "ui/views/map/map_canvas.h"
#include "ui/views/map/range_fields.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/folding_row.h"
#include "ui/widgets/more_button.h"

#include <QScopedValueRollback>

namespace caniwin {
namespace {

QString multiplesRuleWords(Cell cell, Outcome outcome) {
    const int step = cell.max + 1;
    switch (judgeMultiplesRule(cell, outcome)) {
    case MultiplesRule::Holds:
        return phrase(translate("Map", "“multiples of %1 lose” holds"), step);
    case MultiplesRule::Fails:
        return phrase(translate("Map", "“multiples of %1 lose” fails"), step);
    case MultiplesRule::MissesLoss:
        return phrase(translate("Map", "“multiples of %1 lose” misses it"), step);
    case MultiplesRule::Silent:
        break;
    }
    return {};
}

} // namespace

MapPanel::MapPanel(Document& document)
    : Panel(document, Layout::Map), canvas_(new MapCanvas(document)),
      layer_(makeChoice("mapLayer", tr("What the map shows"), {})),
      patterns_(
          makeToggle("mapPatterns", tr("Patterns"),
                     tr("Mark the proven patterns, and where “multiples of max + 1 lose” holds"))),
      maxes_(new RangeFields("mapMax", anyMax)), totals_(new RangeFields("mapTotal", anyTotal)),
      words_(new ElidedLabel("mapWords", TextRole::Body)),
      reveal_(makeRevealButton("mapReveal",
                               tr("Show the chosen cell's answer (Space, or a double click)"))),
      closeReport_(makeButton("mapCloseReport", tr("Close report"))),
      ask_(makeToggle("mapAsk", tr("Ask"),
                      tr("Test a condition on every game, or lay the map out by slack (Ctrl+F)"))),
      askBar_(new AskBar(document)) {
    setObjectName("mapPanel");
    setFocusProxy(canvas_);
    QVBoxLayout* layout = makePanelLayout(this);
    layout->setContentsMargins(10, 8, 10, 3);
    layout->setSpacing(3);
    layout->addWidget(makeControlRow(makeControls()));
    layout->addWidget(askBar_);
    askBar_->hide();
    layout->addWidget(canvas_, 1);
    connect(canvas_, &MapCanvas::windowMoved, this, &MapPanel::followCanvas);

    connect(&document.map(), &MapDocument::stateChanged, this, &MapPanel::showState);
    connect(&document.map(), &MapDocument::valuesChanged, this, &MapPanel::showValues);
    connect(&document.game(), &Game::rulesChanged, this, &MapPanel::showGame);
    connect(&document, &Document::labelsChanged, this, &MapPanel::showValues);
    connect(&document, &Document::showsControlsChanged, this, &MapPanel::showAskBar);
    connect(&document, &Document::restored, this, &MapPanel::showAskBar);
    connect(&document, &Document::hoverChanged, this, &MapPanel::showWords);
    connect(&document, &Document::styleChanged, this, &MapPanel::showState);
    connect(&document, &Document::styleChanged, this, &MapPanel::showValues);
    showState();
    showValues();
}

QLayout* MapPanel::makeControls() {
    MapDocument& map = document().map();
    QToolButton* zoomOut = makeIconButton("mapZoomOut", Icon::ZoomOut, tr("Zoom out (−)"));
    QToolButton* zoomIn = makeIconButton("mapZoomIn", Icon::ZoomIn, tr("Zoom in (+)"));
    zoomIn->setToolTip(tr("Zoom in (+, or the wheel). Shift and a drag zooms to a region."));
    fit_ = makeIconButton("mapFit", Icon::Fit, tr("Fit the reachable totals (F)"));
    maxes_->setWords(tr("max"), tr("The map's lowest max"), tr("The map's highest max"));
    words_->setContentsMargins(4, 0, 0, 0);

    connect(layer_, &QComboBox::currentIndexChanged, this,
            [this, &map] { map.setLayer(chosen<Layer>(layer_)); });
    connect(patterns_, &QToolButton::clicked, &map, &MapDocument::setShowsPatterns);
    connect(maxes_, &RangeFields::edited, this, &MapPanel::editMaxes);
    connect(totals_, &RangeFields::edited, this, &MapPanel::editColumns);
    connect(reveal_, &QToolButton::clicked, this,
            [this] { document().reveal(cellOf(document().game().rules())); });
    connect(closeReport_, &QToolButton::clicked, this, [&map] { map.setGraded({}); });
    connect(ask_, &QToolButton::clicked, askBar_, &AskBar::setOpen);
    addCommand(this, "askMap", tr("&Ask the map"), QKeySequence::Find, [this] {
        ask_->setChecked(true);
        askBar_->setOpen(true);
        showValues();
    });
    connect(zoomOut, &QToolButton::clicked, this,
            [this] { canvas_->zoom(1 / MapCanvas::zoomStep); });
    connect(zoomIn, &QToolButton::clicked, this, [this] { canvas_->zoom(MapCanvas::zoomStep); });
    connect(fit_, &QToolButton::clicked, canvas_, &MapCanvas::fit);
    QWidget* ranges = makeGroup({maxes_, totals_, zoomOut, zoomIn});
    more_ = new MoreButton("mapMore", tr("Show the map's range and zoom"), {ranges});
    auto* row =
        new FoldingRow(makeRow({layer_, patterns_, ask_, closeReport_, reveal_, words_}),
                       makeRow({nullptr, ranges, fit_, more_}),
                       cellTitle({10, 40}, {}) + verdict({Outcome::Loss, 8}, Player::First));
    connect(more_, &QToolButton::toggled, this, [this, row] {
        row->foldAgain();
        showColumns();
    });
    return row;
}

void MapPanel::followCanvas() {
    const QScopedValueRollback reporting(isReportingMove_, true);
    document().map().setZoom(rangeOf(canvas_->mapWindow()));
    showColumns();
    if (document().map().state().across == Across::Slack)
        askBar_->showMap(shown_);
}

void MapPanel::editMaxes(Range maxes) {
    const GameFamily& family = document().map().values().family();
    MapRange range = document().map().state().range;
    // A map that ended at the last reachable total goes on doing so.
    if (range.totals.last == family.largestReachable(range.maxes.last))
        range.totals.last = std::max(range.totals.first, family.largestReachable(maxes.last));
    const MapState before = document().map().state();
    document().changeAtOnce([&] {
        editRange({maxes, range.totals});
        if (before.across == Across::Slack && before.zoom)
            editColumns(before.zoom->totals);
    });
}

void MapPanel::editColumns(Range columns) {
    MapDocument& map = document().map();
    MapRange range = map.state().range;
    if (map.state().across == Across::Total) {
        editRange({range.maxes, columns});
        return;
    }
    // Slacks are a part of the solved totals, which grow until every row has them.
    const MapGrid part{map.rangeInView().maxes, columns};
    const Range needed = map.projection().cellsAround(part).totals;
    const Range playable{0, map.values().family().largestReachable(range.maxes.last)};
    range.totals = {std::min(range.totals.first, playable.clamp(needed.first)),
                    std::max(range.totals.last, playable.clamp(needed.last))};
    document().changeAtOnce([&] {
        editRange(range);
        map.setZoom(part);
    });
    showColumns();
}

void MapPanel::editRange(const MapRange& range) {
    try {
        document().map().setRange(range);
    } catch (const Error& error) {
        showState();
        document().say(phrase(tr("The map keeps its range: %1"), error.what()));
    }
}

void MapPanel::showState() {
    if (isReportingMove_)
        return;
    const MapDocument& map = document().map();
    const MapState& state = map.state();
    const QSignalBlocker blocker(layer_);
    layer_->clear();
    for (const LayerInfo& info : layers)
        if (info.layer == Layer::Wrong
                ? !map.wrongCells().empty()
                : info.layer != Layer::Proofs || map.values().family().isOrdinary())
            layer_->addItem(layerText(info.title), static_cast<int>(info.layer));
    choose(layer_, state.layer);
    layer_->setCurrentIndex(std::max(0, layer_->currentIndex()));
    closeReport_->setVisible(!map.wrongCells().empty());
    patterns_->setChecked(state.showsPatterns);
    patterns_->setVisible(map.values().family().isOrdinary());
    maxes_->setVisible(!map.values().family().isList());
    maxes_->setRange(state.range.maxes);
    showColumns();
}

void MapPanel::showColumns() {
    const MapDocument& map = document().map();
    if (map.state().across == Across::Slack) {
        totals_->setWords(tr("slack"), tr("The map's lowest slack"), tr("The map's highest slack"));
        totals_->setRange(map.rangeInView().totals);
    } else {
        totals_->setWords(tr("total"), tr("The map's lowest total"), tr("The map's highest total"));
        totals_->setRange(map.state().range.totals);
    }
    const MapState& state = map.state();
    more_->setInUse((state.range != MapState().range &&
                     state.range != mapRangeFor(document().game().rules())) ||
                    (state.across == Across::Slack && state.zoom));
    // After a drag or a turn of the wheel, it is the way back.
    fit_->setVisible(more_->isChecked() || state.zoom);
}

void MapPanel::showValues() {
    if (isReportingMove_)
        return;
    const MapDocument& map = document().map();
    const auto content = mapContent(map.state(), std::make_shared<GameMap>(map.values()),
                                    map.graded(), document().labels())
                             .showing(document().style().answers);
    shown_ = content.map;
    Style style = document().style();
    style.showsCount = !document().showsControls() && askBar_->isHidden();
    canvas_->setContent(content, style);
    askBar_->showMap(shown_);
    if (const MapRange inView = document().map().rangeInView();
        inView != rangeOf(canvas_->mapWindow()))
        canvas_->setMapWindow(windowOf(inView));
    showWords();
}

void MapPanel::showAskBar() {
    const MapState& state = document().map().state();
    ask_->setChecked(!state.where.isEmpty() || state.across != Across::Total ||
                     state.rows != Rows::All || askBar_->isAncestorOf(window()->focusWidget()));
    askBar_->setVisible(ask_->isChecked() && document().showsControls());
    if (!state.where.isEmpty())
        showValues();
}

void MapPanel::showGame() {
    showWords();
    // A slide brings its own zoom.
    if (!document().isShowingSlide())
        canvas_->panToSelection();
}

void MapPanel::showWords() {
    const Cell selection = cellOf(document().game().rules());
    const std::optional<Cell> hover = document().hover().cell;
    const bool isHovering = hover && shown_->range().contains(*hover);
    words_->setText(wordsFor(isHovering ? *hover : selection));
    canvas_->setAccessibleDescription(wordsFor(selection));
    reveal_->setEnabled(!shown_->range().contains(selection) || shown_->at(selection).isHidden);
}

QString MapPanel::wordsFor(Cell cell) const {
    const MapDocument& map = document().map();
    const GameFamily& family = shown_->family();
    QString words = cellTitle(cell, family);
    if (map.state().across == Across::Slack)
        words = phrase(tr("%1, slack %2", "%1 names a game"), words,
                       grouped(map.projection().columnOf(cell)));
    if (!shown_->range().contains(cell))
        return phrase(tr("%1 is outside the map"), words);
    const CellValue& value = shown_->at(cell);
    if (value.isHidden)
        return phrase(tr("%1: who wins?"), words);

    // A narrow window cuts the end off, and on this layer the proof matters most.
    const bool namesProof = map.state().layer == Layer::Proofs && family.isOrdinary() &&
                            value.outcome && family.rulesAt(cell).isPlayable();
    words = phrase(tr("%1: %2", "a game and its verdict"), words,
                   namesProof ? proofTitle(proofAt(cell)) : verdict(value));
    const auto remark = [&words](const QString& text) {
        if (!text.isEmpty())
            words = phrase(tr("%1; %2", "a verdict and a remark"), words, text);
    };
    if (map.isShownWrong(cell))
        remark(translate("Map", "the graded solution gets this wrong"));
    else if (map.state().layer == Layer::Wrong && map.graded().isUntried(cell))
        remark(translate("Map", "the graded solution was not tried on this"));
    else if (const LayerInfo& info = infoOf(map.state().layer);
             info.remark && value.numberOn(info.layer) > 0)
        remark(concat(info.remark(*value.numberOn(info.layer))));
    if (namesProof)
        remark(verdict(value));
    if (map.state().showsPatterns && family.isOrdinary() && value.outcome)
        remark(multiplesRuleWords(cell, *value.outcome));
    return words;
}

} // namespace caniwin
