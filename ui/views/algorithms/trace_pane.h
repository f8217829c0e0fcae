#pragma once

#include "ui/figures/trace/run_picture.h"
#include "ui/views/algorithms/tracer.h"

#include <QWidget>

namespace caniwin {

/// One picture of the trace under a heading. Pointing at a call describes it; a click reveals its
/// hidden result, or else goes to the step where it returns.
class TracePane : public QWidget {
public:
    using Painter = decltype(&drawCallTree);

    TracePane(const char* name, Painter painter, Document& document, Tracer& tracer);

    /// `description` is what a screen reader gets in place of the picture.
    void present(const QString& heading, const QString& description);
    /// Lets the wheel zoom it, and a drag pan it.
    void allowZoom() { mayZoom_ = true; }
    /// About a point of the widget, or else the current call.
    void zoom(double factor, std::optional<QPointF> fixedPoint = {});

    /// As last painted.
    const CallSpots& spots() const { return spots_; }

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

    /// Where the picture goes: under the heading.
    virtual QRectF area() const;
    virtual void drawAround(QPainter& painter);
    const Document& document() const { return document_; }
    const Tracer& tracer() const { return tracer_; }

private:
    void panBy(QPointF distance);
    std::optional<CallIndex> callAt(QPointF point) const;

    Painter painter_;
    Document& document_;
    Tracer& tracer_;
    CallSpots spots_;
    bool mayZoom_ = false;
    double zoom_ = 1;
    /// From the area's corner to the zoomed picture's.
    QPointF offset_;
    QPointF grip_;
};

/// The whole trace as a slide shows it, around the picture that can be pointed at and zoomed.
class RunPane : public TracePane {
public:
    RunPane(Document& document, Tracer& tracer);

private:
    QRectF area() const override { return picture().main(); }
    void drawAround(QPainter& painter) override;
    RunPicture picture() const;
};

} // namespace caniwin
