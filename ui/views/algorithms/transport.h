#pragma once

#include "ui/views/algorithms/stop_slider.h"
#include "ui/views/algorithms/tracer.h"
#include "ui/widgets/controls.h"

#include <QTimer>

namespace caniwin {

/// The controls that move through a trace, and the timer that plays it.
class Transport : public QObject {
public:
    /// The caller puts the buttons and the slider in a layout.
    Transport(Tracer& tracer, QObject* parent);

    QWidget* buttons() const { return buttons_; }
    StopSlider* slider() const { return slider_; }

    void pause() { setPlaying(false); }
    /// Null if the key presses none of its buttons.
    QToolButton* buttonFor(int key) const;

private:
    void setPlaying(bool isPlaying);
    int stepsPerSecond() const;
    void tick();
    void refresh();

    Tracer& tracer_;
    QTimer timer_;
    QWidget* buttons_ = new QWidget;
    QToolButton* restart_ =
        makeIconButton("traceRestart", Icon::Restart, translate("Algorithms", "First step (Home)"));
    QToolButton* back_ =
        makeIconButton("traceBack", Icon::StepBack, translate("Algorithms", "Step back (Left)"));
    QToolButton* play_ =
        makeIconButton("tracePlay", Icon::Play, translate("Algorithms", "Play or pause (Space)"));
    QToolButton* forward_ = makeIconButton("traceForward", Icon::StepForward,
                                           translate("Algorithms", "Step forward (Right)"));
    QToolButton* over_ =
        makeIconButton("traceOver", Icon::StepOver, translate("Algorithms", "Step over (O)"));
    QToolButton* nextHit_ = makeButton("traceNextHit", translate("Algorithms", "Next hit"),
                                       translate("Algorithms", "Go to the next memo hit (N)"));
    QComboBox* speed_ =
        makeChoice("traceSpeed", translate("Algorithms", "Speed, in steps a second"), {});
    StopSlider* slider_ =
        makeNamed<StopSlider>("traceSlider", translate("Algorithms", "Step", "a place in a trace"));
};

} // namespace caniwin
