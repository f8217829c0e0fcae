#include "ui/views/algorithms/work_bars_view.h"

#include "ui/figures/trace/trace_figures.h"

#include <QPainter>

namespace caniwin {

WorkBarsView::WorkBarsView(const Document& document) : document_(document) {
    setObjectName("workBars");
    setAccessibleName(translate("Algorithms", "The work of two algorithms on this game"));
    connect(&worker_, &Worker::failed, &document, &Document::said);
}

void WorkBarsView::follow() {
    const TraceState& trace = document_.trace();
    const std::pair asked(TextbookRun{cellOf(document_.game().rules()), trace.engine, trace.order},
                          trace.versus.value());
    if (std::exchange(asked_, asked) != asked) {
        bars_.reset();
        worker_.start([this, asked](const Worker::Context& context) {
            const FigurePtr bars = workBarsFigure(asked.first, asked.second);
            bars->description({.monitor = context.monitor});
            context.deliver([this, bars] {
                bars_ = bars;
                setAccessibleDescription(bars_->description(document_.style()));
                update();
            });
        });
    }
    setAccessibleDescription(bars_ ? bars_->description(document_.style()) : QString());
    update();
}

void WorkBarsView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    if (bars_)
        bars_->draw(painter, rect(), document_.style());
}

} // namespace caniwin
