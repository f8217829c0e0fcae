#pragma once

#include "core/jobs/worker.h"
#include "core/lesson/slide.h"

#include <QImage>

namespace caniwin {

/// Small pictures of slides, drawn on a worker.
class SlidePictures : public QObject {
    Q_OBJECT

public:
    enum class Moment : std::uint8_t { FirstShown, AsGiven };

    /// The width is in pixels, of a picture in the shape of a slide.
    explicit SlidePictures(int width, Moment moment = Moment::FirstShown)
        : width_(width), moment_(moment) {}

    /// Draws those that it lacks, and forgets all others.
    void want(const std::vector<Slide>& slides);
    /// Null until it is drawn.
    QImage of(const Slide& slide) const;
    bool isBusy() const { return worker_.isBusy(); }

signals:
    void drawn();

private:
    int width_;
    Moment moment_;
    std::vector<std::pair<Slide, QImage>> pictures_;
    Worker worker_;
};

} // namespace caniwin
