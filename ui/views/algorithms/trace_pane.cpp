#include "ui/views/algorithms/trace_pane.h"

#include "core/analysis/trace/narration.h"
#include "ui/figures/drawing/text.h"
#include "ui/widgets/controls.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

#include <cmath>

namespace caniwin {

TracePane::TracePane(const char* name, Painter painter, Document& document, Tracer& tracer)
    : painter_(painter), document_(document), tracer_(tracer) {
    setObjectName(name);
    setMouseTracking(true);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    connect(&document, &Document::restored, this, [this] { zoom(0); });
}

void TracePane::present(const QString& heading, const QString& description) {
    setAccessibleName(heading);
    setAccessibleDescription(description);
    spots_.clear();
    update();
}

void TracePane::drawAround(QPainter& painter) {
    const Style& style = document_.style();
    const QRectF head(0, 0, width(), std::round(style.em * 1.35));
    drawFittedText(painter, head, accessibleName(), style.font(0.88, QFont::DemiBold),
                   style.theme.mutedText, Qt::AlignLeft);
    painter.fillRect(QRectF(0, head.bottom(), width(), 1), style.theme.line);
}

void TracePane::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    if (const auto moment = tracer_.moment(); moment && !area().isEmpty()) {
        // Zooming both enlarges the calls and unfolds more of them.
        Style zoomed = document_.style();
        zoomed.em *= std::sqrt(zoom_);
        painter.setClipRect(area());
        spots_ =
            painter_(painter, {area().topLeft() + offset_, area().size() * zoom_}, *moment, zoomed);
        painter.setClipping(false);
    }
    drawAround(painter);
}

QRectF TracePane::area() const {
    return QRectF(rect()).adjusted(0, std::round(document_.style().em * 1.7), 0, 0);
}

void TracePane::zoom(double factor, std::optional<QPointF> fixedPoint) {
    const auto moment = tracer_.moment();
    const auto current =
        std::ranges::find(spots_, moment ? moment->step().call : std::nullopt,
                          [](const CallSpot& spot) { return std::optional(spot.call); });
    const QPointF fixed =
        fixedPoint.value_or((current != spots_.end() ? current->rect : area()).center()) -
        area().topLeft();
    const double earlier = std::exchange(zoom_, std::clamp(zoom_ * factor, 1.0, 12.0));
    panBy((offset_ - fixed) * (zoom_ / earlier - 1));
}

void TracePane::panBy(QPointF distance) {
    const QSizeF spare = area().size().expandedTo({0, 0}) * (zoom_ - 1);
    offset_ = {std::clamp(offset_.x() + distance.x(), -spare.width(), 0.0),
               std::clamp(offset_.y() + distance.y(), -spare.height(), 0.0)};
    update();
}

void TracePane::wheelEvent(QWheelEvent* event) {
    if (mayZoom_)
        zoom(std::pow(1.3, event->angleDelta().y() / 120.0), event->position());
}

std::optional<CallIndex> TracePane::callAt(QPointF point) const {
    const auto spot = std::ranges::find_if(
        spots_, [point](const CallSpot& drawn) { return drawn.rect.contains(point); });
    // Until the next paint, the spots may be those of an earlier trace.
    const auto moment = tracer_.moment();
    if (spot == spots_.end() || !moment || spot->call >= moment->trace().calls().size())
        return std::nullopt;
    return spot->call;
}

bool TracePane::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    if (const std::optional<CallIndex> call = callAt(help->pos()))
        QToolTip::showText(help->globalPos(), asRichText(callSummary(*tracer_.moment(), *call)),
                           this);
    else
        QToolTip::hideText();
    return true;
}

void TracePane::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons().testFlag(Qt::LeftButton))
        panBy(event->position() - std::exchange(grip_, event->position()));
    const std::optional<CallIndex> call = callAt(event->position());
    setCursor(call ? Qt::PointingHandCursor : Qt::ArrowCursor);
    document_.setHover({std::nullopt, call ? tracer_.picksOf(*call) : std::nullopt});
}

void TracePane::leaveEvent(QEvent* /*event*/) {
    document_.setHover({});
}

void TracePane::mousePressEvent(QMouseEvent* event) {
    grip_ = event->position();
    parentWidget()->setFocus(Qt::MouseFocusReason);
    const std::optional<CallIndex> index = callAt(event->position());
    if (!index || event->button() != Qt::LeftButton)
        return;
    const Call call = tracer_.moment()->call(*index);
    const std::optional<Picks> picks = tracer_.picksOf(*index);
    if (picks && tracer_.moment()->hasReturned(*index) && call.isHidden)
        document_.reveal(*picks);
    else
        tracer_.goTo(call.returned);
}

RunPane::RunPane(Document& document, Tracer& tracer)
    : TracePane("traceSlide", RunPicture::drawMain, document, tracer) {
    allowZoom();
}

RunPicture RunPane::picture() const {
    return {
        rect(),
        {cellOf(document().game().rules()), document().trace().engine, document().trace().order},
        document().style()};
}

void RunPane::drawAround(QPainter& painter) {
    if (const auto moment = tracer().moment())
        picture().drawAround(painter, *moment, document().style(), spots(), tracer().comparison());
}

} // namespace caniwin
