#include "ui/publish/lesson/handout.h"

#include "core/io/maths.h"
#include "core/io/text.h"
#include "core/lesson/presses.h"
#include "ui/figures/drawing/text.h"
#include "ui/publish/page/type_gauge.h"

#include <QPainter>

namespace caniwin {

namespace {

/// On paper a link cannot be followed.
Prose withAddresses(Prose prose) {
    for (Prose::Block& block : prose.blocks)
        for (auto span = block.spans.begin(); span != block.spans.end(); ++span)
            if (const QString link = span->link;
                !link.isEmpty() && !link.contains(span->text) &&
                (span + 1 == block.spans.end() || span[1].link != link))
                span = block.spans.insert(span + 1, {" (" + link + ')'});
    return prose;
}

/// Breaks a handout into pages, in half points, since fonts come in whole units.
class Handout {
public:
    static constexpr int dpi = 144;

    explicit Handout(const LessonExport& lesson)
        : lesson_(lesson), size_(pointsOf(lesson.paper) * 2),
          body_(QRectF(QPointF(), size_).adjusted(92, 80, -92, -100)),
          style_{.theme = Theme::forPrint(lesson.page.palette),
                 .em = 20,
                 .monitor = lesson.page.monitor,
                 .notation = lesson.page.notation,
                 .family = lesson.page.fontFamily} {
        const std::vector<Slide>& slides = lesson.deck.slides;
        startPage();
        addText(Prose(setMaths(lesson.title().left(400))), {style_.em * 1.8, 0, QFont::DemiBold});
        for (std::size_t index = 0; index < slides.size(); ++index) {
            addSlide(index, slides[index], lesson.pageOf(slides[index]).answers);
            addPrivateNotes(slides[index].privateNotes);
        }

        bool hasAnswers = false;
        for (std::size_t index = 0; index < slides.size(); ++index) {
            if (!lesson.hasKey || slides[index].isWordsAlone() ||
                lesson.pageOf(slides[index]).answers == Answers())
                continue;
            if (!std::exchange(hasAnswers, true)) {
                startPage();
                addText(Prose(translate("Lesson", "Answers")),
                        {style_.em * 1.8, 0, QFont::DemiBold});
            }
            Slide answered = slides[index];
            answered.showsValues = true;
            answered.notes.clear();
            addSlide(index, answered, {});
        }
    }

    QSize size() const { return size_; }
    std::size_t count() const { return pages_.size(); }
    const QString& typed() const { return typed_; }

    void draw(QPainter& painter, std::size_t index) const {
        painter.save();
        painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
        for (const auto& piece : pages_.at(index))
            piece(painter);
        drawFittedText(painter, {body_.left(), body_.bottom() + 24, body_.width(), 24},
                       phrase(translate("Lesson", "Page %1 of %2"), index + 1, count()),
                       style_.font(0.8), style_.theme.mutedText, Qt::AlignRight);
        painter.restore();
    }

private:
    void startPage() {
        pages_.emplace_back();
        top_ = body_.top();
    }

    /// The next place of that height, on a new page if need be.
    QRectF take(double height) {
        if (top_ + height > body_.bottom())
            startPage();
        return {body_.left(), std::exchange(top_, top_ + height), body_.width(), height};
    }

    Typeset typeset(const Prose& prose, const Typeset::Type& type) const {
        return {prose,
                {body_.topLeft(), QSizeF(body_.width(), std::numeric_limits<double>::max())},
                type};
    }

    void addText(const Prose& prose, Typeset::Type type, std::optional<QColor> ink = {}) {
        type.family = style_.family;
        for (const Prose::Block& block : prose.blocks)
            typed_ += block.text();
        const auto text = std::make_shared<const Typeset>(typeset(prose, type));
        for (std::size_t line = 0; line < text->lineCount(); ++line) {
            const double bottom = take(text->heightOf(line)).bottom();
            pages_.back().emplace_back([=, this](QPainter& painter) {
                text->drawLine(painter, line, bottom, style_.theme,
                               ink.value_or(style_.theme.text));
            });
        }
    }

    void addSlide(std::size_t index, Slide slide, const Answers& answers) {
        // On paper a trace cannot be stepped, so it stands where the class last saw it.
        if (isTraceInView(slide) && !slide.trace.stops.empty())
            slide.trace.step = std::max(slide.trace.step, *slide.trace.stops.rbegin());
        const double height = slide.isWordsAlone()                           ? 0
                              : slide.layout == Layout::All                  ? 900
                              : slide.layout == Layout::Board && !slide.task ? 330
                                                                             : 500;
        const Prose notes = withAddresses(Prose(slide.markup == Markup::Plain
                                                    ? slide.notes.trimmed()
                                                    : keepingTitleLines(slide, slide.notes),
                                                slide.markup));
        // A slide that fits on a page is not broken.
        if (const double whole = 80 + typeset(notes, {style_.em}).rect().height() + height;
            top_ + (whole < body_.height() ? whole : 160) > body_.bottom())
            startPage();
        const double rule = take(32).top() + 24;
        pages_.back().emplace_back([=, this](QPainter& painter) {
            painter.fillRect(QRectF(body_.left(), rule, body_.width(), 1), style_.theme.line);
        });
        const QString title = slide.title.isEmpty() && slide.task && !isAskedOnBoard(*slide.task)
                                  ? exerciseTitle(*slide.task)
                                  : SlideText(slide, nullptr).title;
        addText(Prose(QString("%1. %2").arg(QString::number(index + 1), setMaths(title.left(400)))),
                {style_.em * 1.25, 0, QFont::DemiBold});
        addText(notes, {style_.em});
        lesson_.warnOf(index, notes.warnings);
        if (!canDraw(title + slide.notes.left(100'000), style_.font()))
            lesson_.warnOf(index, {translate("Lesson", "no installed font has every character of "
                                                       "the title and notes, so some are boxes")});
        if (height == 0)
            return;
        slide.notes.clear();
        const QRectF place = take(height + 12).adjusted(0, 12, 0, 0);
        pages_.back().emplace_back(
            [=, this](QPainter& painter) { drawViews(painter, place, index, slide, answers); });
    }

    void drawViews(QPainter& painter, const QRectF& place, std::size_t index, const Slide& slide,
                   const Answers& answers) const {
        const auto figure = lesson_.figureOf(index, slide);
        SlideText text = figure->text();
        text.title = text.place = QString();
        text.question = text.questionOnPaper;
        // The views' type is 7 to 9 points.
        const SlideLayout layout(text.views == SlideText::Views::Several ? 30 : 22, text, place);
        Style style = style_;
        style.answers = answers;
        const auto drawOn = [&](QPainter& target) { figure->drawIn(target, layout, style); };
        lesson_.warnOf(index, figure->warningsIn(layout, style));
        if (smallestTypeOf(drawOn).value_or(dpi) * 72 / dpi < 5)
            lesson_.warnOf(
                index, {translate("Lesson", "some type is too small to read in print; show less")});
        drawOn(painter);
    }

    void addPrivateNotes(const QString& notes) {
        if (lesson_.privateNotes == PrivateNotes::LeftOut || notes.trimmed().isEmpty())
            return;
        addText(Prose(translate("Lesson", "Private:", "over the teacher's own notes")),
                {style_.em, 0, QFont::DemiBold}, style_.theme.mutedText);
        addText(Prose(notes.trimmed()), {style_.em}, style_.theme.mutedText);
    }

    const LessonExport& lesson_;
    QSize size_;
    QRectF body_;
    Style style_;
    std::vector<std::vector<std::function<void(QPainter&)>>> pages_;
    double top_ = 0;
    QString typed_;
};

} // namespace

Pages handoutPages(const LessonExport& lesson) {
    requireFonts();
    const auto handout = std::make_shared<const Handout>(lesson);
    return {lesson.title(),
            handout->size(),
            Handout::dpi,
            handout->count(),
            [handout](QPainter& painter, std::size_t index) { handout->draw(painter, index); },
            handout->typed()};
}

} // namespace caniwin
