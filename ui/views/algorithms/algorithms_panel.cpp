#include "ui/views/algorithms/algorithms_panel.h"

#include "core/analysis/trace/narration.h"
#include "core/analysis/trace/pseudocode.h"
#include "ui/charts/chart_catalogue.h"
#include "ui/charts/engines_chart.h"
#include "ui/views/algorithms/trace_pane.h"
#include "ui/views/algorithms/transport.h"
#include "ui/views/algorithms/work_bars_view.h"
#include "ui/widgets/folding_row.h"
#include "ui/widgets/keys.h"
#include "ui/widgets/legend_row.h"

#include <QKeyEvent>

namespace caniwin {
namespace {

QString currentCodeLine(const TraceMoment& moment) {
    for (const CodeLine& line : pseudocode(moment.run()))
        if (line.step == moment.step().kind)
            return line.text.trimmed();
    return {};
}

QWidget* makeTraceLegend(const Tracer& tracer, const Style& style) {
    return new LegendRow(style, [&tracer, &style] {
        const auto now = tracer.moment();
        return now ? (now->run().makesCalls() ? callTreeLegend : memoTableLegend)(*now, style)
                   : std::vector<LegendItem>();
    });
}

QString topOfStack(const Shown<TraceMoment>& moment) {
    const std::optional<CallIndex>& call = moment.step().call;
    return call ? callSummary(moment, *call) : QString();
}

} // namespace

AlgorithmsPanel::AlgorithmsPanel(Document& document)
    : Panel(document, Tab::Algorithms), tracer_(new Tracer(document, this)),
      transport_(new Transport(*tracer_, this)),
      engine_(makeChoice("traceEngine", tr("Algorithm"), {})),
      order_(makeChoice("traceOrder", tr("Order of trying the numbers"), {})),
      compare_(
          makeToggle("traceCompare", tr("Compare"), tr("Chart the algorithms' work as max grows"))),
      reveal_(makeRevealButton("traceReveal", tr("Show the hidden result of this step (R)"))),
      stop_(makeToggle("traceStop", tr("Stop here"),
                       tr("While presenting, Page Down goes from one stop to the next (S)"))),
      counts_(new ElidedLabel("traceCounts")), sentence_(makeWrappedLabel("traceSentence")),
      comparison_(makeWrappedLabel("traceComparison")),
      cutShort_(new ElidedLabel("traceCutShort", TextRole::Problem)),
      problem_(makeWrappedLabel("traceProblem", TextRole::Muted)), chartNote_(new ElidedLabel),
      chart_(new EnginesChart(document)),
      code_(new TracePane("traceCode", drawPseudocode, document, *tracer_)),
      stack_(new TracePane("traceStack", drawCallStack, document, *tracer_)),
      tree_(new TracePane("traceTree", drawCallTree, document, *tracer_)),
      memo_(new TracePane("traceMemo", drawMemoTable, document, *tracer_)),
      legend_(makeTraceLegend(*tracer_, document.style())), run_(new RunPane(document, *tracer_)),
      asBars_(makeToggle("traceBars", tr("Two bars"),
                         tr("Compare the work with and without a memo, on this game alone"))),
      bars_(new WorkBarsView(document)) {
    setObjectName("algorithmsPanel");
    setAccessibleName(tr("Algorithms"));
    for (QLabel* label : {sentence_, comparison_})
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    tree_->allowZoom();
    problem_->setAlignment(Qt::AlignCenter);
    problem_->setMargin(24);
    for (const Engine engine : textbookEngines)
        engine_->addItem(titleOf(engine), static_cast<int>(engine));
    for (const auto& [order, name] : namesOf(textbook::Order{}))
        order_->addItem(titleOf(order), static_cast<int>(order));

    QVBoxLayout* layout = makePanelLayout(this);
    layout->addWidget(makeControlRow(
        new FoldingRow(makeRow({engine_, order_}),
                       makeRow({transport_->buttons(), cutShort_, asBars_, compare_}))));
    stepsPage_ = makeStepsPage();
    layout->addWidget(stepsPage_, 1);
    layout->addWidget(problem_, 1);
    layout->addWidget(chartNote_);
    layout->addWidget(chart_, 1);
    layout->addWidget(bars_, 1);

    connect(engine_, &QComboBox::currentIndexChanged, this, &AlgorithmsPanel::chooseAlgorithm);
    connect(order_, &QComboBox::currentIndexChanged, this, &AlgorithmsPanel::chooseAlgorithm);
    connect(compare_, &QToolButton::clicked, this,
            [&document](bool isOn) { document.setTrace(&TraceState::isCompared, isOn); });
    connect(asBars_, &QToolButton::clicked, this,
            [this, &document] { document.setTrace(&TraceState::versus, versus()); });
    connect(reveal_, &QToolButton::clicked, this,
            [this] { this->document().reveal(*hiddenPosition()); });
    connect(stop_, &QToolButton::clicked, this, &AlgorithmsPanel::toggleStop);
    connect(&document, &Document::showsControlsChanged, this, &AlgorithmsPanel::refresh);
    connect(tracer_, &Tracer::changed, this, &AlgorithmsPanel::refresh);

    connect(&document, &Document::styleChanged, this, &AlgorithmsPanel::refresh);
    refresh();
}

QWidget* AlgorithmsPanel::makeStepsPage() {
    auto* page = new QWidget;

    QVBoxLayout* layout = makeColumn(page, 4);
    progress_ = makeRow({makeControlRow(makeRow({transport_->slider(), stop_})), counts_});
    counts_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    layout->addLayout(progress_);
    words_ = makeRow({sentence_, comparison_});
    words_->setStretch(0, 5);
    words_->setStretch(1, 3);
    QHBoxLayout* withReveal = makeRow({makeControlRow(makeRow({reveal_}))});
    withReveal->insertLayout(0, words_, 1);
    layout->addLayout(withReveal);

    textPanes_ = makeRow({code_, stack_});
    picturePanes_ = makeRow({tree_, memo_});
    panes_ = makeRow({});
    panes_->addLayout(textPanes_);
    panes_->addLayout(picturePanes_);
    auto* panes = new QWidget;
    panes->setLayout(panes_);
    panes->setFocusProxy(page);
    layout->addWidget(panes, 1);
    layout->addWidget(legend_);
    layout->addWidget(run_, 1);
    return page;
}

std::vector<NamedFigure> AlgorithmsPanel::figures() const {
    Slide slide = document().slide();
    slide.trace.step = slide.trace.step == 0 ? limits::traceSteps : slide.trace.step;
    Solved solved = document().solved();
    solved.growth = chart_->samples();
    std::vector<NamedFigure> figures = figuresOf(place(), slide, solved, catalogueWithCharts());
    if (slide.trace.isCompared)
        std::ranges::reverse(figures);
    return figures;
}

bool AlgorithmsPanel::event(QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::Show || type == QEvent::Hide) {
        transport_->pause();
        tracer_->setWanted(type == QEvent::Show);
    } else if (type == QEvent::Resize) {
        arrange();
    }
    return Panel::event(event);
}

void AlgorithmsPanel::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    QToolButton* button = key == Qt::Key_R   ? reveal_
                          : key == Qt::Key_S ? stop_
                                             : transport_->buttonFor(key);
    if (button != nullptr && heldModifiers(*event) == Qt::NoModifier)
        button->click();
    else if (key == Qt::Key_End)
        tracer_->goTo(limits::traceSteps);
    else if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus ||
             key == Qt::Key_F)
        (run_->isVisible() ? run_ : tree_)
            ->zoom(key == Qt::Key_F       ? 0
                   : key == Qt::Key_Minus ? 1 / 1.3
                                          : 1.3);
    else
        Panel::keyPressEvent(event);
}

void AlgorithmsPanel::toggleStop() {
    TraceState state = document().trace();
    if (state.stops.erase(state.step) == 0)
        state.stops.insert(state.step);
    document().setTrace(state);
}

void AlgorithmsPanel::chooseAlgorithm() {
    document().setTrace({chosen<Engine>(engine_),
                         chosen<textbook::Order>(order_),
                         0,
                         document().trace().isCompared,
                         {},
                         versus()});
}

std::optional<Engine> AlgorithmsPanel::versus() const {
    if (!asBars_->isChecked())
        return std::nullopt;
    return chosen<Engine>(engine_) == Engine::Recursion ? Engine::MemoHash : Engine::Recursion;
}

std::optional<Picks> AlgorithmsPanel::hiddenPosition() const {
    const auto now = tracer_->moment();
    if (!now)
        return std::nullopt;
    const std::optional<CallIndex> call = now->subject();
    if (!now->hides(call ? now->call(*call).used : 0))
        return std::nullopt;
    return call ? tracer_->picksOf(*call) : Picks();
}

/// The four panes stand in a row in a tab, and two by two where there is the height for it. A
/// narrow tab shows only as many as can be read.
void AlgorithmsPanel::arrange() {
    const double em = document().style().em;
    const bool isPresenting = !document().showsControls();
    const bool isTall = height() > em * 33;
    const bool isNarrow = width() < em * 60;
    const bool isCramped = isNarrow && !isTall;
    const Engine engine = document().trace().engine;
    const bool hasOnePicture = engine == Engine::Recursion || engine == Engine::BottomUp;
    run_->setVisible(isPresenting);
    for (QWidget* part : std::initializer_list<QWidget*>{counts_, sentence_, comparison_,
                                                         panes_->parentWidget(), legend_})
        part->setHidden(isPresenting);
    stack_->setVisible(!isCramped || hasOnePicture);
    tree_->setVisible(engine != Engine::BottomUp);
    memo_->setVisible(engine != Engine::Recursion);
    for (QBoxLayout* pair : {textPanes_, picturePanes_})
        pair->setDirection(isTall ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    for (QBoxLayout* layout : {panes_, textPanes_, picturePanes_})
        layout->setSpacing(qRound(em * (isTall ? 1.2 : 0.7)));
    const int textPercent = !isCramped ? 53 : hasOnePicture ? 64 : 40;
    const int textWidth = isTall ? qRound(em * 26) : width() * textPercent / 100;
    panes_->setStretch(0, textWidth);
    panes_->setStretch(1, std::max(width() - textWidth, 1));
    const int countsWidth = qRound(em * 38);
    progress_->setStretch(0, std::max(width() - countsWidth, countsWidth / 3));
    progress_->setStretch(1, countsWidth);
    textPanes_->setStretch(0, isTall ? 10 : isCramped ? 17 : 14);
    textPanes_->setStretch(1, 10);
    picturePanes_->setStretch(0, 17);
    picturePanes_->setStretch(1, 10);
    legend_->updateGeometry();
    setRole(sentence_, isTall ? TextRole::Heading : TextRole::Body);
    words_->setDirection(isNarrow ? QBoxLayout::BottomToTop : QBoxLayout::LeftToRight);
    words_->setSpacing(isNarrow ? 0 : 6);
    sentence_->setFixedHeight(qRound(em * (isTall ? 3.1 : 2.6)));
    comparison_->setFixedHeight(isNarrow ? qRound(em * 1.35) : sentence_->maximumHeight());
    comparison_->setAlignment((isNarrow ? Qt::AlignLeft : Qt::AlignRight) | Qt::AlignVCenter);
}

void AlgorithmsPanel::refresh() {
    const TraceState& state = document().trace();
    const QSignalBlocker engineBlocker(engine_);
    const QSignalBlocker orderBlocker(order_);
    choose(engine_, state.engine);
    choose(order_, state.order);
    compare_->setChecked(state.isCompared);

    const bool isOrdinary = document().game().rules().isOrdinary();
    const bool showsChart = isOrdinary && compare_->isChecked();
    const bool showsSteps = !showsChart && tracer_->problem().isEmpty();
    if (!showsSteps)
        transport_->pause();
    compare_->setEnabled(isOrdinary);
    transport_->buttons()->setEnabled(showsSteps);
    transport_->buttons()->setHidden(showsChart);
    problem_->setText(tracer_->problem());
    problem_->setVisible(!showsChart && !showsSteps);
    stepsPage_->setVisible(showsSteps);
    const bool showsBars = showsChart && state.versus;
    asBars_->setVisible(showsChart);
    asBars_->setChecked(state.versus.has_value());
    bars_->setVisible(showsBars);
    if (showsBars)
        bars_->follow();
    chart_->setVisible(showsChart && !showsBars);
    chartNote_->setVisible(showsChart && !showsBars);
    chartNote_->setText(showsChart ? chart_->subtitle() : QString());
    // While presenting there is no slider to take the keys.
    stepsPage_->setFocusProxy(document().showsControls() ? transport_->slider() : nullptr);
    setFocusProxy(showsSteps   ? stepsPage_
                  : showsBars  ? bars_
                  : showsChart ? static_cast<QWidget*>(chart_)
                               : engine_);

    arrange();
    refreshSteps();
}

void AlgorithmsPanel::refreshSteps() {
    const auto now = tracer_->moment();

    const QString counts = now ? countsLine(now->run(), now->counts()) : QString();
    const QString sentence = now ? stepSentence(*now) : tr("Tracing…");
    const bool isAtStart = now && now->index() == 0 && document().showsControls();
    comparison_->setText(tracer_->comparison());
    const std::set<std::size_t>& stops = document().trace().stops;
    transport_->slider()->setStops(stops);
    stop_->setChecked(stops.contains(document().trace().step));
    stop_->setText(stops.empty() ? tr("Stop here") : phrase(tr("Stop here (%1)"), stops.size()));
    sentence_->setText(
        isAtStart ? paragraph({sentence, translate("Algorithms", "Press play, or step forward.")})
                  : sentence);
    counts_->setText(now ? stepNumber(*now) + " · " + counts : QString());
    const bool isCutShort = now && now->trace().isCutShort() && !compare_->isChecked();
    using limits::traceSteps;
    cutShort_->setText(isCutShort ? translate("Algorithms", "Cut short at %n steps",
                                              "Cut short at %n step", traceSteps)
                                  : QString());

    reveal_->setEnabled(hiddenPosition().has_value());

    const Engine engine = document().trace().engine;
    const bool isBottomUp = engine == Engine::BottomUp;
    code_->present(tr("Pseudocode"), now ? currentCodeLine(*now) : QString());
    stack_->present(isBottomUp ? tr("This mask, and the entries read") : tr("Call stack"),
                    now ? topOfStack(*now) : QString());
    tree_->present(tr("Call tree"), now ? sentence : QString());
    memo_->present(isBottomUp                   ? tr("Table")
                   : engine == Engine::MemoHash ? tr("Memo, as stored")
                                                : tr("Memo, by mask"),
                   counts);
    run_->present(tr("Trace"), sentence);
    legend_->update();
}

} // namespace caniwin
