#pragma once

#include "ui/figures/task/task_picture.h"
#include "ui/publish/lesson/lesson_export.h"
#include "ui/publish/web/web_maps.h"
#include "ui/publish/web/web_pictures.h"

namespace caniwin {

struct WebScreen {
    const char* name;
    int width;
    double em;
};

/// Sizes, draws and describes a web page's figures. Each is drawn for a laptop and again for a
/// phone, so that its type is never scaled down.
class WebFigures {
public:
    /// The answers on show, with the name that the page's script knows them by.
    using AnswerState = std::pair<const char*, Answers>;

    WebFigures(const LessonExport& lesson, Style style)
        : lesson_(lesson), style_(std::move(style)) {}

    void beginSlide(std::size_t index, const Slide& slide, SlideLayout::Form form);
    // These return the markup that shows what they drew.
    QString add(View view, const FigurePtr& figure, const AnswerState& state,
                const QString& attributes);
    QString addTask(const Exercise& task, const TaskPicture& picture);
    /// A task has one picture for every screen.
    static int taskWidth();

    const WebPictures& pictures() const { return pictures_; }
    const WebMaps& maps() const { return maps_; }

private:
    QString drawnFor(View view, const FigurePtr& figure, const WebScreen& screen,
                     const AnswerState& state, const QString& attributes);
    QString describe(View view, const Figure& figure, const Style& style) const;
    /// The slide's title says what to look for.
    QString underTitle(const QString& told) const;
    QString legendOf(const Figure& figure, const WebScreen& screen, const Style& style);

    const LessonExport& lesson_;
    Style style_;
    WebPictures pictures_;
    WebMaps maps_;
    // Of the slide that is being written.
    std::size_t slide_ = 0;
    QString title_;
    WebScreen wide_ = {};
    /// Of the figure that is being drawn.
    QStringList wideWarnings_;
};

} // namespace caniwin
