#include "ui/figures/trace/trace_figures.h"

#include "core/explain/wording.h"
#include "core/trace/narration.h"
#include "ui/figures/drawing/text.h"
#include "ui/figures/trace/painters.h"

#include <QPainter>

namespace caniwin {
namespace {

class TraceFigure final : public Figure {
public:
    struct Kind {
        std::string name;
        decltype(&drawCallTree) draw;
        decltype(&callTreeLegend) legend;
    };

    TraceFigure(Kind kind, TraceMoment moment)
        : kind_(std::move(kind)), moment_(std::move(moment)) {}

    QString title() const override {
        const TextbookRun& run = moment_.run();
        return qs(concat(kind_.name, " of ", run.name(),
                         run.order == textbook::Order::Descending ? ", descending" : ""));
    }

    QString subtitle() const override {
        const Cell game = moment_.run().game;
        return qs(rulesLine(Rules::ordinary(game.max, game.total)));
    }

    void draw(QPainter& painter, const QRectF& area, const Style& style) const override {
        painter.save();
        const QFont font = style.font();
        const QRectF lines(area.topLeft(), QSizeF(area.width(), area.height() / 3));
        const double head = drawWrappedText(painter, lines, status(style), font, style.theme.text);
        const Legend legend(kind_.legend(moment_, style), style, area.width());
        legend.draw(painter, {area.left(), area.bottom() - legend.height()});
        const double gap = style.em * 0.7;
        kind_.draw(painter, area.adjusted(0, head + gap, 0, -legend.height() - gap), moment_,
                   style);
        painter.restore();
    }

private:
    QString status(const Style& style) const {
        return qs(concat(stepNumber(moment_),
                         moment_.trace().isCutShort() ? ", where the run is cut short" : "", " · ",
                         countsLine(moment_.run(), moment_.counts()), "\n",
                         stepSentence(moment_, style.answers)));
    }

    Kind kind_;
    TraceMoment moment_;
};

} // namespace

FigurePtr callTreeFigure(const TraceMoment& moment) {
    if (!moment.run().makesCalls())
        throw InputError("bottom-up makes no calls, so it has no call tree");
    return std::make_shared<TraceFigure>(TraceFigure::Kind{"Calls", drawCallTree, callTreeLegend},
                                         moment);
}

FigurePtr memoTableFigure(const TraceMoment& moment) {
    if (!moment.run().hasMemo())
        throw InputError("recursion remembers nothing, so it has no memo table");
    const char* name = moment.run().makesCalls() ? "Memo" : "Table";
    return std::make_shared<TraceFigure>(TraceFigure::Kind{name, drawMemoTable, memoTableLegend},
                                         moment);
}

} // namespace caniwin
