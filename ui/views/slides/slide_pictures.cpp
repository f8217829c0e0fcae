#include "ui/views/slides/slide_pictures.h"

#include "core/lesson/presses.h"
#include "ui/charts/chart_catalogue.h"
#include "ui/publish/lesson/lesson_export.h"
#include "ui/publish/page/render.h"

namespace caniwin {

namespace {

QImage pictureOf(Slide slide, int width, const Monitor& monitor) {
    LessonExport lesson{{{}, {slide}}};
    lesson.page.paper = Paper::Custom;
    lesson.page.customSize = {960, 540};
    lesson.page.monitor = monitor;
    lesson.kinds = catalogueWithCharts();
    // A thumbnail is not worth minutes of solving.
    lesson.options = {Engine::Sweep, 1, std::uint64_t{16} << 20};
    const double scale = 1.0 * width / lesson.page.customSize.width();
    lesson.page.answers = slide.answers;
    // One that fails must not hold up the rest. Mostly its task makes no sense, as its bar says.
    for (const auto task : {slide.task, {}}) {
        try {
            slide.task = task;
            return renderImage(*lesson.figureOf(0, slide), lesson.page, scale);
        } catch (const Error&) {
            // On to the next try.
        }
    }
    QImage blank(lesson.page.customSize * scale, QImage::Format_RGB32);
    blank.fill(Qt::white);
    return blank;
}

} // namespace

void SlidePictures::want(const std::vector<Slide>& slides) {
    std::erase_if(pictures_, [&](const auto& picture) {
        return std::ranges::find(slides, picture.first) == slides.end();
    });
    std::vector<Slide> lacking;
    std::ranges::copy_if(slides, std::back_inserter(lacking),
                         [this](const Slide& slide) { return of(slide).isNull(); });
    worker_.start(
        [this, lacking, width = width_, moment = moment_](const Worker::Context& context) {
            for (const Slide& slide : lacking)
                context.deliver(
                    [this, slide,
                     image = pictureOf(moment == Moment::AsGiven ? slide : firstStateOf(slide),
                                       width, context.monitor)] {
                        pictures_.emplace_back(slide, image);
                        emit drawn();
                    });
        });
}

QImage SlidePictures::of(const Slide& slide) const {
    const auto found = std::ranges::find(pictures_, slide, &std::pair<Slide, QImage>::first);
    return found == pictures_.end() ? QImage() : found->second;
}

} // namespace caniwin
