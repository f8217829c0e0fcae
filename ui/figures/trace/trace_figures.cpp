#include "ui/figures/trace/trace_figures.h"

#include "core/analysis/explain/wording.h"
#include "core/analysis/trace/growth.h"
#include "core/analysis/trace/narration.h"
#include "ui/figures/drawing/text.h"
#include "ui/figures/trace/run_picture.h"

#include <QPainter>

#include <mutex>

namespace caniwin {
namespace {

class TraceFigure final : public Figure {
public:
    struct Kind {
        /// Takes the max and the total.
        QString title;
        decltype(&drawCallTree) draw;
        /// Null where `draw` has its own words and legend.
        decltype(&callTreeLegend) legend;
    };

    TraceFigure(Kind kind, const TextbookRun& run, std::size_t step, TraceSource source)
        : Figure(concat(phrase(kind.title, run.game.max, run.game.total), " · ",
                        titleOf(run.engine),
                        run.order == textbook::Order::Descending ? " · " + titleOf(run.order) : ""),
                 rulesLine(Rules::ordinary(run.game.max, run.game.total))),
          kind_(std::move(kind)), run_(run), step_(step), source_(std::move(source)) {}

    QString description(const Style& style) const override {
        const auto moment = TraceMoment(trace(style.monitor), step_).showing(style.answers);
        return paragraph({sentence(title()), sentence(progress(moment)), stepSentence(moment)});
    }

    void draw(QPainter& painter, const QRectF& area, const Style& style) const override {
        const auto moment = TraceMoment(trace(style.monitor), step_).showing(style.answers);
        painter.save();
        if (kind_.legend == nullptr) {
            kind_.draw(painter, area, moment, style);
            painter.restore();
            return;
        }
        const QFont font = style.font();
        const QRectF lines(area.topLeft(), QSizeF(area.width(), area.height() / 3));
        const double head = drawWrappedText(
            painter, lines, progress(moment) + "\n" + stepSentence(moment), font, style.theme.text);
        const Legend legend(kind_.legend(moment, style), style, area.width());
        legend.draw(painter, {area.left(), area.bottom() - legend.height()});
        const double gap = style.em * 0.7;
        kind_.draw(painter, area.adjusted(0, head + gap, 0, -legend.height() - gap), moment, style);
        painter.restore();
    }

private:
    TracePtr trace(const Monitor& monitor) const {
        const std::scoped_lock lock(mutex_);
        return trace_ = trace_ ? trace_ : source_(run_, monitor);
    }

    static QString progress(const Shown<TraceMoment>& moment) {
        return concat(moment.trace().isCutShort()
                          ? phrase(translate("Algorithms", "%1, where the run is cut short",
                                             "%1 is “Step 3 of 9”"),
                                   stepNumber(moment))
                          : stepNumber(moment),
                      " · ", countsLine(moment.run(), moment.counts()));
    }

    Kind kind_;
    TextbookRun run_;
    std::size_t step_;
    TraceSource source_;
    mutable std::mutex mutex_;
    mutable TracePtr trace_;
};

CallSpots drawRun(QPainter& painter, const QRectF& whole, const Shown<TraceMoment>& moment,
                  const Style& style) {
    const RunPicture picture(whole, moment.run(), style);
    picture.drawAround(
        painter, moment, style,
        picture.main().isEmpty() ? CallSpots()
                                 : RunPicture::drawMain(painter, picture.main(), moment, style),
        RunPicture::statesWork(moment) ? workAgainstRecursion(moment.run(), {}, style.monitor)
                                       : QString());
    return {};
}

} // namespace

FigurePtr callTreeFigure(const TextbookRun& run, std::size_t step, const TraceSource& source) {
    if (!run.makesCalls())
        throw InputError(
            translate("Algorithms", "bottom-up makes no calls, so it has no call tree"));
    return std::make_shared<TraceFigure>(
        TraceFigure::Kind{translate("Algorithms", "Calls on max %1 with total %2"), drawCallTree,
                          callTreeLegend},
        run, step, source);
}

FigurePtr memoTableFigure(const TextbookRun& run, std::size_t step, const TraceSource& source) {
    if (!run.hasMemo())
        throw InputError(
            translate("Algorithms", "recursion remembers nothing, so it has no memo table"));
    return std::make_shared<TraceFigure>(
        TraceFigure::Kind{run.makesCalls()
                              ? translate("Algorithms", "Memo on max %1 with total %2")
                              : translate("Algorithms", "Table on max %1 with total %2"),
                          drawMemoTable, memoTableLegend},
        run, step, source);
}

FigurePtr runFigure(const TextbookRun& run, std::size_t step, const TraceSource& source) {
    return std::make_shared<TraceFigure>(
        TraceFigure::Kind{translate("Algorithms", "Run on max %1 with total %2"), drawRun, nullptr},
        run, step, source);
}

} // namespace caniwin
