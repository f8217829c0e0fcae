#pragma once

#include "ui/publish/catalogue.h"
#include "ui/publish/lesson/slide_layout.h"

namespace caniwin {

/// A slide as it is projected. The style decides which answers show. LessonExport::figureOf()
/// makes one, with its task and a way round what is too large.
class SlideFigure final : public Figure {
public:
    /// `kinds` are the figures that can be drawn here. A task with a picture of its own takes the
    /// place of the views.
    SlideFigure(const Slide& slide, const Solved& solved, std::span<const FigureKind> kinds,
                const std::shared_ptr<const Exercise>& task);

    /// Whether the slide's tab cannot be drawn, and gave way to the board.
    bool lacksTab() const { return lacksTab_; }
    SlideText& text() { return text_; }
    const SlideText& text() const { return text_; }

    /// Where draw() puts each view.
    struct Part {
        View view;
        FigurePtr figure;
        QRectF area;
        Style style;
    };
    std::vector<Part> partsIn(const QRectF& area, const Style& style) const;

    QString title() const override { return text_.title; }
    QString subtitle() const override { return text_.foot; }
    QString description(const Style& style) const override;
    QStringList warnings(const QRectF& area, const Style& style) const override;
    void draw(QPainter& painter, const QRectF& area, const Style& style) const override;
    bool setsPageWords() const override { return true; }

    // The same in a layout of one's own.
    QStringList warningsIn(const SlideLayout& layout, const Style& style) const;
    void drawIn(QPainter& painter, const SlideLayout& layout, const Style& style) const;

private:
    std::vector<Part> placedIn(const SlideLayout& layout, const Style& style) const;
    Style styleOfViews(const SlideLayout& layout, const Style& style) const;
    SlideLayout layoutIn(const QRectF& area, const Style& style) const;
    bool hasTaskPicture() const { return task_ && !isAskedOnBoard(task_->kind); }
    void drawChoices(QPainter& painter, const SlideLayout& layout, const Style& style) const;

    SlideText text_;
    Notation notation_;
    std::shared_ptr<const Exercise> task_;
    /// Each area is a share of the whole.
    std::vector<Part> parts_;
    bool lacksTab_ = false;
};

} // namespace caniwin
