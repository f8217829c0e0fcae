#include "ui/publish/lesson/slide_figure.h"

#include "core/io/maths.h"
#include "ui/figures/drawing/shade.h"
#include "ui/figures/drawing/text.h"
#include "ui/figures/task/task_picture.h"
#include "ui/figures/trace/trace_figures.h"

namespace caniwin {

namespace {

/// What stands for the slide's tab, side by side; nothing if it cannot be drawn.
std::vector<FigurePtr> figuresOfTab(const Slide& slide, const Solved& solved,
                                    std::span<const FigureKind> kinds) {

    const TraceState& trace = slide.trace;
    if (slide.tab == Tab::Algorithms && slide.rules.isOrdinary() && !trace.isCompared)
        return {runFigure(TextbookRun::of(slide.rules, trace.engine, trace.order), trace.step,
                          solved.trace)};

    if (slide.tab == Tab::Algorithms && slide.rules.isOrdinary() && trace.versus)
        return {
            workBarsFigure(TextbookRun::of(slide.rules, trace.engine, trace.order), *trace.versus)};

    std::vector<FigurePtr> figures;
    for (const NamedFigure& named : figuresOf(slide.tab, slide, solved, kinds))
        // Of the Algorithms tab's figures, only the chart compares.
        if (slide.tab != Tab::Algorithms || named.id == "work")
            figures.push_back(named.figure);
    return figures;
}

} // namespace

SlideFigure::SlideFigure(const Slide& slide, const Solved& solved,
                         std::span<const FigureKind> kinds,
                         const std::shared_ptr<const Exercise>& task)
    : Figure({}, {}), text_(slide, task.get()), notation_(slide.figure.notation), task_(task) {
    if (text_.views == SlideText::Views::None || hasTaskPicture())
        return;
    const bool isAll = slide.layout == Layout::All;
    // The notes stand beside the views, not among them.
    const bool wantsTab = (isAll || slide.layout == Layout::Tabs) && slide.tab != Tab::Notes;
    const auto tab = wantsTab ? figuresOfTab(slide, solved, kinds) : std::vector<FigurePtr>();
    lacksTab_ = wantsTab && tab.empty();

    const double top = isAll ? 0.44 : 0;
    const double left = isAll && !tab.empty() ? 0.36 : 0;
    if (isAll || slide.layout == Layout::Map)
        parts_.push_back(
            {Layout::Map, makeFigure("map", slide, solved), {0, 0, 1, isAll ? top - 0.02 : 1}, {}});
    Slide asked = slide;
    asked.showsValues = slide.showsValues || (task && isAnsweredBy(Answering::Pick, task->kind));
    if (isAll || (slide.layout != Layout::Map && tab.empty()))
        parts_.push_back({Layout::Board,
                          makeFigure("board", asked, solved),
                          {0, top, left > 0 ? left - 0.02 : 1, 1 - top},
                          {}});
    const double width = (1 - left) / static_cast<double>(std::max<std::size_t>(tab.size(), 1));
    for (double x = left; const FigurePtr& figure : tab)
        parts_.push_back(
            {slide.tab, figure, {std::exchange(x, x + width), top, width, 1 - top}, {}});
}

std::vector<SlideFigure::Part> SlideFigure::partsIn(const QRectF& area, const Style& style) const {
    return placedIn({text_, area}, style);
}

Style SlideFigure::styleOfViews(const SlideLayout& layout, const Style& style) const {
    Style forViews = layout.forViews(style);
    forViews.notation = style.notation.over(notation_);
    return forViews;
}

std::vector<SlideFigure::Part> SlideFigure::placedIn(const SlideLayout& layout,
                                                     const Style& style) const {
    const QRectF& view = layout.view;
    std::vector<Part> parts = view.isEmpty() ? std::vector<Part>() : parts_;
    for (Part& part : parts) {
        part.style = styleOfViews(layout, style);
        // A board names its players itself.
        part.style.showsLegend = style.showsLegend && part.view != View(Layout::Board);
        part.area = QTransform(view.width(), 0, 0, view.height(), view.left(), view.top())
                        .mapRect(part.area);
    }
    return parts;
}

SlideLayout SlideFigure::layoutIn(const QRectF& area, const Style& style) const {
    if (!style.pageWords)
        return {text_, area};
    const PageWords& asked = *style.pageWords;
    SlideText text = text_;
    text.family = style.family;
    text.title = asked.title.value_or(title());
    QStringList foot{setMaths(asked.caption), asked.showsRules ? text.foot : QString()};
    foot.removeAll({});
    text.foot = foot.join('\n');
    // The foot has the smallest type.
    return {text, area,
            asked.isTypeSizeGiven ? style.em * 1.3 / SlideLayout::unitFor(area.size()) : 1};
}

QString SlideFigure::description(const Style& style) const {
    QStringList parts{Prose(text_.words, text_.markup).text()};
    if (task_)
        parts << describeTask(*task_, style.answers);
    for (const Part& part : parts_)
        parts << part.figure->description(style);
    return paragraph(parts);
}

QStringList SlideFigure::warnings(const QRectF& area, const Style& style) const {
    return warningsIn(layoutIn(area, style), style);
}

QStringList SlideFigure::warningsIn(const SlideLayout& layout, const Style& style) const {
    QStringList all = layout.warnings();
    if (const auto warning =
            mathsWarning((style.pageWords ? QString() : text_.title) + '\n' + notation_.allWords()))
        all.push_back(*warning);
    if (!canDraw(text_.words, style.font()))
        all.push_back(translate(
            "Lesson", "no installed font has every character of the notes, so some are boxes"));
    if (layout.view.isEmpty() && text_.views != SlideText::Views::None)
        all.push_back(translate("Lesson", "the type leaves no room for the view"));
    for (const Part& part : placedIn(layout, style)) {
        all += part.figure->warnings(part.area, part.style);
        if (part.figure->enlargementNeeded(part.area.size(), part.style) > 1)
            all.push_back(
                translate("Lesson", "a view has detail too small to make out; show less of it"));
    }
    return all;
}

void SlideFigure::draw(QPainter& painter, const QRectF& area, const Style& style) const {
    drawIn(painter, layoutIn(area, style), style);
}

void SlideFigure::drawIn(QPainter& painter, const SlideLayout& layout, const Style& style) const {
    layout.draw(painter, style.theme);
    for (const Part& part : placedIn(layout, style))
        part.figure->draw(painter, part.area, part.style);
    if (hasTaskPicture() && !layout.view.isEmpty())
        drawTaskPicture(painter, *task_, layout.view, styleOfViews(layout, style));
    drawChoices(painter, layout, style);
    if (task_ && !style.answers.areHidden)
        layout.drawAnswer(painter, text_.answer, style.theme, style.theme.text);
}

void SlideFigure::drawChoices(QPainter& painter, const SlideLayout& layout,
                              const Style& style) const {
    const Style type{.em = layout.unit * SlideLayout::viewType, .family = style.family};
    const Theme& theme = style.theme;
    const double gap = type.em * 0.4;
    QRectF box = layout.choices;
    // A task in two parts says which of them the choices are for.
    if (!text_.choices.isEmpty() && !task_->blanks.empty()) {
        const QString name = task_->choice->name;
        drawFittedText(painter, box, name, type.font(), theme.text, Qt::AlignLeft);
        box.setLeft(box.left() + textWidth(name, type.font()) + gap * 2);
    }
    const double widest =
        box.width() / static_cast<double>(std::max<qsizetype>(text_.choices.size(), 1)) - gap;
    for (std::size_t option = 0; const QString& label : text_.choices) {
        const bool isRight = task_->choice->options[option++].isRight && !style.answers.areHidden;
        box.setWidth(std::min(
            std::max(textWidth(label, type.font()) + type.em * 1.4, type.em * 2.6), widest));
        drawBox(painter, box, type.em * 0.3,
                QPen(isRight ? theme.accent : theme.line, type.em * (isRight ? 0.14 : 0.06)),
                blend(theme.background, theme.accent, isRight ? 0.12F : 0));
        drawFittedText(painter, box, label, type.font(), theme.text);
        box.moveLeft(box.right() + gap);
    }
}

} // namespace caniwin
