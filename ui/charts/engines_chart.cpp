#include "ui/charts/engines_chart.h"

#include "core/analysis/explain/wording.h"
#include "core/analysis/trace/narration.h"
#include "ui/widgets/controls.h"

#include <QChart>
#include <QLegendMarker>
#include <QLineSeries>
#include <QLogValueAxis>
#include <QScatterSeries>
#include <QToolTip>
#include <QValueAxis>

#include <cmath>

namespace caniwin {
namespace {

constexpr double topOfWorkAxis = 1e8;

/// Blue and orange stand for the players, so no engine has them. The two memos make the same calls:
/// one is a broad band, and the other runs along it.
QPen enginePen(Engine engine, const Style& style) {
    const Theme& theme = style.theme;
    const bool isInColour = theme.palette == Palette::Colour;
    const QColor band = withAlpha(theme.accent, 0.4F);
    switch (engine) {
    case Engine::Recursion:
        return {isInColour ? theme.danger : theme.text, style.em * 0.2};
    case Engine::MemoHash:
        return {band, style.em * 0.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
    case Engine::MemoArray:
        return {theme.accent, style.em * 0.12};
    default:
        return {isInColour ? QColor(theme.isDark ? 0x4CCBA6 : 0x0E8A6A) : theme.text,
                style.em * 0.2, Qt::DashLine};
    }
}

/// It ends at the top of the axis, because SVG output would not clip it there.
QList<QPointF> boundCurve(int largestMax, double (*bound)(int)) {
    QList<QPointF> points;
    for (int max = 1; max <= largestMax; ++max) {
        if (bound(max) > topOfWorkAxis) {
            const double last = bound(max - 1);
            const double share = std::log(topOfWorkAxis / last) / std::log(bound(max) / last);
            return points << QPointF(max - 1 + share, topOfWorkAxis);
        }
        points << QPointF(max, bound(max));
    }
    return points;
}

QList<QPointF> workPoints(const std::vector<WorkSample>& samples,
                          const std::function<bool(const WorkSample&)>& isWanted) {
    QList<QPointF> points;
    for (const WorkSample& sample : samples)
        if (isWanted(sample))
            points << QPointF(sample.run.game.max, static_cast<double>(sample.work));
    return points;
}

ChartBuilder enginesChartBuilder(const std::vector<WorkSample>& samples, int largestMax) {
    return [=](QChart& chart, const Style& style) {
        auto* across = new QValueAxis;
        across->setRange(1, largestMax + 0.3);
        across->setTickType(QValueAxis::TicksDynamic);
        across->setTickAnchor(1);
        across->setTickInterval(1);
        across->setLabelFormat("%.0f");
        across->setTitleText(translate("Charts", "max (n)"));
        auto* up = new QLogValueAxis;
        up->setRange(1, topOfWorkAxis);
        up->setLabelFormat("%.0f");
        up->setTitleText(translate("Charts", "work", "an axis"));
        chart.setLocale(QLocale().language() == QLocale::C ? QLocale(QLocale::English) : QLocale());
        chart.setLocalizeNumbers(true);
        chart.addAxis(across, Qt::AlignBottom);
        chart.addAxis(up, Qt::AlignLeft);
        chart.legend()->setMarkerShape(QLegend::MarkerShapeFromSeries);

        const auto add = [&](QXYSeries* series, const QString& name, const QList<QPointF>& points,
                             const QPen& pen) {
            series->setName(name);
            series->replace(points);
            series->setPen(pen);
            chart.addSeries(series);
            series->attachAxis(across);
            series->attachAxis(up);
        };
        for (const Engine engine : textbookEngines)
            add(new QLineSeries, titleOf(engine),
                workPoints(samples, [engine](auto& sample) { return sample.run.engine == engine; }),
                enginePen(engine, style));
        add(new QLineSeries, "n!", boundCurve(largestMax, [](int n) { return std::tgamma(n + 1); }),
            QPen(style.theme.mutedText, style.em * 0.1, Qt::DotLine));
        add(new QLineSeries, "n·2ⁿ", boundCurve(largestMax, [](int n) { return std::ldexp(n, n); }),
            QPen(style.theme.mutedText, style.em * 0.1, Qt::DashDotLine));

        const QList<QPointF> cuts = workPoints(samples, &WorkSample::isCutShort);
        if (cuts.isEmpty())
            return;
        auto* marks = new QScatterSeries;
        marks->setMarkerShape(QScatterSeries::MarkerShapeTriangle);
        marks->setMarkerSize(style.em * 0.9);
        marks->setBrush(style.theme.text);
        add(marks, translate("Charts", "cut short", "a run that passed the limit"), cuts,
            QPen(style.theme.background, 1));
    };
}

} // namespace

EnginesChart::EnginesChart(const Document& document)
    : ChartView("enginesChart", tr("Work of the algorithms as max grows")), document_(document) {
    setDescriber([this](QPointF point) { return describe(qRound(point.x())); });
    // Another game also signals this.
    connect(&document, &Document::traceChanged, this, &EnginesChart::follow);
    connect(&document, &Document::styleChanged, this, &EnginesChart::redraw);
    connect(&worker_, &Worker::failed, &document, &Document::said);
    connect(this, &ChartView::stepped, this, [this](int direction) {
        mark(std::clamp(marked_ + direction, 1, question().largestMax));
        const QPoint place = chart()->mapToPosition({static_cast<double>(marked_), 1e3}).toPoint();
        QToolTip::showText(mapToGlobal(place), asRichText(accessibleDescription()), this);
    });
}

GrowthQuestion EnginesChart::question() const {
    return {cellOf(document_.game().rules()), document_.trace().order};
}

FigurePtr enginesFigure(const GrowthQuestion& asked, const std::vector<WorkSample>& samples) {
    return std::make_shared<ChartFigure>(
        translate("Charts", "Work of the algorithms as max grows"),
        phrase(translate("Charts", "Work is calls, or masks and reads for bottom-up, cut short "
                                   "at %1. Each total is %2% of the pool's sum."),
               grouped(static_cast<std::int64_t>(asked.workLimit)), qRound(asked.share() * 100)),
        enginesChartBuilder(samples, asked.largestMax));
}

void EnginesChart::showEvent(QShowEvent* event) {
    ChartView::showEvent(event);
    follow();
    redraw();
}

void EnginesChart::hideEvent(QHideEvent* event) {
    ChartView::hideEvent(event);
    if (!worker_.isBusy())
        return;
    worker_.cancel();
    asked_.reset();
    samples_.clear();
}

void EnginesChart::follow() {
    const bool isOrdinary = document_.game().rules().isOrdinary();
    if (isOrdinary && asked_ == question())
        return;
    worker_.cancel();
    asked_.reset();
    samples_.clear();
    if (!isOrdinary || !isVisible())
        return;
    asked_ = question();
    marked_ = asked_->game.max;
    redraw();
    worker_.start([this, asked = *asked_](const Worker::Context& context) {
        const auto deliver = [&](const std::vector<WorkSample>& measured) {
            context.deliver([this, measured] {
                samples_.insert(samples_.end(), measured.begin(), measured.end());
                redraw();
            });
        };
        measureGrowth(asked, deliver, context.monitor);
    });
}

void EnginesChart::redraw() {
    if (!isVisible() || !asked_)
        return;
    showChart(enginesChartBuilder(samples_, asked_->largestMax), document_.style());
    mark(marked_);
}

void EnginesChart::mark(int max) {
    marked_ = max;
    setMarkers(max, std::nullopt);
    setAccessibleDescription(describe(max));
}

QString EnginesChart::describe(int max) const {
    QString text;
    for (const WorkSample& sample : samples_) {
        if (sample.run.game.max != max)
            continue;
        if (text.isEmpty())
            text = cellTitle(sample.run.game);
        text += '\n' +
                phrase(sample.isCutShort
                           ? caniwin::translate("Charts", "%1: cut short at %2",
                                                "an algorithm and its work")
                           : caniwin::translate("Charts", "%1: %2", "an algorithm and its work"),
                       titleOf(sample.run.engine), grouped(static_cast<std::int64_t>(sample.work)));
    }
    return text;
}

} // namespace caniwin
