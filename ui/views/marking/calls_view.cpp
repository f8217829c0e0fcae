#include "ui/views/marking/calls_view.h"

#include "core/grade/calls/wrong_call.h"
#include "ui/figures/trace/painters.h"
#include "ui/views/marking/marking_parts.h"
#include "ui/widgets/legend_row.h"

#include <QSplitter>

namespace caniwin {

class CallsView::Tree : public QWidget {
public:
    explicit Tree(const CallsView& view) : view_(view) {}

    /// The spots stand for the calls of one trace.
    void forgetSpots() { spots_.clear(); }

    std::vector<LegendItem> legend() const {
        if (!view_.moment_)
            return {};
        std::vector<LegendItem> items =
            legendOfCalls(view_.moment_->showing(view_.document_.style().answers),
                          view_.document_.style(), &spots_);
        if (view_.isBlaming_)
            items.insert(items.begin(),
                         {CallsView::tr("The wrong call"),
                          [](QPainter& painter, const QRectF& key, const Style& look) {
                              drawRing(painter, key.adjusted(1, 1, -1, -1), look);
                          }});
        return items;
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        if (!view_.moment_)
            return;
        QPainter painter(this);
        const Style& style = view_.document_.style();
        // The legend explains what is drawn, so its height is known only now.
        if (spots_.empty())
            view_.legend_->updateGeometry();
        spots_ = drawCallTree(painter, rect().adjusted(4, 8, -4, -4),
                              view_.moment_->showing(style.answers), style);
        for (const CallSpot& spot : spots_)
            if (view_.isBlaming_ && !spot.isFold && spot.call == view_.moment_->step().call) {
                const double halo = spot.rect.width() * 0.3;
                drawRing(painter, spot.rect.adjusted(-halo, -halo, halo, halo), style);
            }
    }

private:
    static void drawRing(QPainter& painter, const QRectF& rect, const Style& style) {
        painter.setPen(QPen(style.theme.danger, style.em * 0.18));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(rect);
    }

    const CallsView& view_;
    CallSpots spots_;
};

CallsView::CallsView(const Document& document, const char* name)
    : document_(document), title_(makeParagraph("callsTitle", {}, TextRole::Body)),
      tree_(new Tree(*this)),
      legend_(new LegendRow(
          document.style(), [this] { return tree_->legend(); }, LegendRow::Rows::AsNeeded)) {
    setObjectName(name);
    QVBoxLayout* column = makeColumn(this);
    column->addWidget(title_);
    column->addWidget(tree_, 1);
    column->addWidget(legend_);
    connect(&document, &Document::styleChanged, this, qOverload<>(&QWidget::update));
    hide();
}

QWidget* CallsView::beside(QWidget* code) {
    auto* halves = new QSplitter;
    halves->setChildrenCollapsible(false);
    halves->setHandleWidth(10);
    halves->addWidget(code);
    halves->addWidget(this);
    halves->setSizes({6'700, 3'300});
    return halves;
}

void CallsView::present(const GradeReport& report) {
    isBlaming_ = report.wrongCall.has_value();
    const TracePtr calls = isBlaming_ ? report.exhibits.calls : rightCalls(report);
    moment_.reset();
    tree_->forgetSpots();
    if (calls && !calls->calls().empty()) {
        moment_.emplace(calls, calls->lastStep());
        title_->setText(phrase(
            isBlaming_
                ? tr("Calls of this program in canIWin(%1, %2). The colours are what it answered.")
                : tr("These calls are not from this program. For comparison, a right solution "
                     "makes them in "
                     "canIWin(%1, %2)."),
            calls->run().game.max, calls->run().game.total));
        setAccessibleName(title_->text());
    }
    setVisible(moment_.has_value());
    update();
}

} // namespace caniwin
