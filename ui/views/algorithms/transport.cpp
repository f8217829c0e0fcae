#include "ui/views/algorithms/transport.h"

#include <QMap>

namespace caniwin {
namespace {

/// Faster play takes several steps at each tick.
constexpr int mostTicksPerSecond = 25;

} // namespace

Transport::Transport(Tracer& tracer, QObject* parent) : QObject(parent), tracer_(tracer) {
    QHBoxLayout* row = makeRow({restart_, back_, play_, forward_, over_, nextHit_, speed_});
    row->setSpacing(3);
    buttons_->setLayout(row);
    nextHit_->setAccessibleName(translate("Algorithms", "Next memo hit"));
    for (const int speed : {1, 2, 5, 25, 100, 1'000, 10'000})
        speed_->addItem(phrase(translate("Algorithms", "%1/s", "steps a second"), grouped(speed)),
                        speed);
    speed_->setCurrentIndex(1);

    // A button is enabled only while there is a moment and somewhere to go from it.
    const auto goesTo = [this](QToolButton* button, auto target) {
        connect(button, &QToolButton::clicked, this, [this, target] {
            pause();
            tracer_.goTo(target(*tracer_.moment()));
        });
    };
    goesTo(restart_, [](const TraceMoment& /*now*/) { return std::size_t{0}; });
    goesTo(back_, [](const TraceMoment& now) { return now.index() - 1; });
    goesTo(forward_, [](const TraceMoment& now) { return now.index() + 1; });
    goesTo(over_, [](const TraceMoment& now) { return now.stepOver(); });
    goesTo(nextHit_, [](const TraceMoment& now) { return *now.nextHit(); });
    back_->setAutoRepeat(true);
    forward_->setAutoRepeat(true);

    connect(play_, &QToolButton::clicked, this, [this] {
        if (tracer_.moment()->isLast())
            tracer_.goTo(0);
        setPlaying(!timer_.isActive());
    });
    connect(speed_, &QComboBox::currentIndexChanged, this,
            [this] { setPlaying(timer_.isActive()); });
    connect(slider_, &QSlider::valueChanged, this, [this](int step) {
        pause();
        tracer_.goTo(static_cast<std::size_t>(step));
    });
    connect(&timer_, &QTimer::timeout, this, &Transport::tick);
    connect(&tracer, &Tracer::changed, this, &Transport::refresh);
    refresh();
}

QToolButton* Transport::buttonFor(int key) const {
    return QMap<int, QToolButton*>{{Qt::Key_Space, play_}, {Qt::Key_Home, restart_},
                                   {Qt::Key_Left, back_},  {Qt::Key_Right, forward_},
                                   {Qt::Key_O, over_},     {Qt::Key_N, nextHit_}}
        .value(key);
}

int Transport::stepsPerSecond() const {
    return speed_->currentData().toInt();
}

void Transport::setPlaying(bool isPlaying) {
    if (isPlaying)
        timer_.start(1000 / std::min(stepsPerSecond(), mostTicksPerSecond));
    else
        timer_.stop();
    play_->setIcon(iconOf(isPlaying ? Icon::Pause : Icon::Play));
    play_->setAccessibleName(isPlaying ? translate("Algorithms", "Pause")
                                       : translate("Algorithms", "Play", "a trace"));
}

void Transport::tick() {
    const int stride = std::max(1, stepsPerSecond() / mostTicksPerSecond);
    tracer_.goTo(tracer_.moment()->index() + static_cast<std::size_t>(stride));
}

void Transport::refresh() {
    const auto now = tracer_.moment();
    const bool canGoOn = now && !now->isLast();
    if (!canGoOn)
        pause();
    play_->setEnabled(now.has_value());
    restart_->setEnabled(now && now->index() > 0);
    back_->setEnabled(now && now->index() > 0);
    forward_->setEnabled(canGoOn);
    over_->setEnabled(canGoOn);
    nextHit_->setEnabled(now && now->nextHit());

    const QSignalBlocker blocker(slider_);
    slider_->setMaximum(now ? static_cast<int>(now->trace().lastStep()) : 0);
    slider_->setPageStep(std::max(2, slider_->maximum() / 20));
    slider_->setValue(now ? static_cast<int>(now->index()) : 0);
}

} // namespace caniwin
