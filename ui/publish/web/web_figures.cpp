#include "ui/publish/web/web_figures.h"

#include "core/io/maths.h"
#include "ui/figures/labels/label_painter.h"

#include <QPainter>

namespace caniwin {

namespace {

constexpr WebScreen laptop{"wide", 920, 16};
constexpr WebScreen besideWords{"wide", 520, 16};
constexpr WebScreen phone{"narrow", 344, 13};

/// The screen's width, unless the figure would lose detail in it.
QSize sizeOn(const WebScreen& screen, View view, const Figure& figure, const Style& style) {
    constexpr double largestFactor = 5;
    // What will do on paper is too fine for a finger.
    constexpr double margin = 1.3;
    const bool isColumn = screen.width < laptop.width &&
                          (view == View(Tab::Why) ||
                           (view == View(Tab::Algorithms) && !figure.heightWanted({}, style)));
    QSizeF size(screen.width, screen.em * (isColumn ? 60 : view == View(Layout::Board) ? 22 : 28));
    size.rwidth() *= std::min(
        largestFactor,
        figure.enlargementNeeded({size.width() / margin, size.height() * largestFactor}, style));
    size.rheight() *= std::min(
        largestFactor,
        figure.enlargementNeeded({size.width() * largestFactor, size.height() / margin}, style));
    return {qRound(size.width()), qRound(figure.heightWanted(size, style).value_or(size.height()))};
}

/// Where a picture that scrolls opens.
QString rootAt(const QRectF& root, QSize picture) {
    return QString(" data-root=\"%1\"").arg(root.center().x() / picture.width());
}

} // namespace

void WebFigures::beginSlide(std::size_t index, const Slide& slide, SlideLayout::Form form) {
    slide_ = index;
    title_ = plainOfSetText(setMaths(slide.title)).simplified();
    style_.notation = lesson_.page.notation.over(slide.figure.notation);
    wide_ = form == SlideLayout::Form::Beside ? besideWords : laptop;
}

QString WebFigures::add(View view, const FigurePtr& figure, const AnswerState& state,
                        const QString& attributes) {
    QString both;
    for (const WebScreen& screen : {wide_, phone})
        both += drawnFor(view, figure, screen, state, attributes);
    return both;
}

int WebFigures::taskWidth() {
    return phone.width - 34;
}

QString WebFigures::addTask(const Exercise& task, const TaskPicture& picture) {
    const QSize size = picture.size().toSize().grownBy({1, 1, 1, 1});
    const QString given =
        paragraph({sentence(task.setting.isEmpty() ? exerciseTitle(task.kind) : task.setting),
                   task.givenInWords(), describeLabels(task.labels, GameFamily::of(task.rules))});
    // Twelve bits fit a phone, and are still wide enough for a finger.
    const int least = task.surface() == Surface::Mask ? size.width() * 7 / 8 : size.width();
    const QString svg = pictures_.add(size, underTitle(given), [&](QPainter& painter) {
        painter.translate(1, 1);
        picture.draw(painter, {}, style_);
    });
    return QString(
               R"(<div class="scroller"><div class="sheet" style="min-width:%1px;max-width:%2px;--units:%3"%4>%5</div></div>)")
        .arg(QString::number(least), QString::number(size.width() * 3 / 2),
             QString::number(size.width()),
             task.tree ? rootAt(picture.blanks().front(), size) : QString(), svg);
}

QString WebFigures::drawnFor(View view, const FigurePtr& figure, const WebScreen& screen,
                             const AnswerState& state, const QString& attributes) {
    Style style = style_;
    style.em = screen.em;
    style.smallestType = screen.em * 0.8;
    style.answers = state.second;
    const QSize size = sizeOn(screen, view, *figure, style);
    if (const QStringList warnings = figure->warnings({QPointF(), size}, style);
        screen.width > phone.width)
        lesson_.warnOf(slide_, wideWarnings_ = warnings);
    else if (!warnings.isEmpty() && warnings != wideWarnings_)
        lesson_.warnOf(slide_, {translate("Web", "a phone has no room for some of the labels, so "
                                                 "they are left out there; use fewer")});
    const QString description = describe(view, *figure, style);
    // A legend must not scroll away with a wide tree.
    const std::optional<QRectF> start = figure->startIn({QPointF(), size}, style);
    const bool scrolls = start && size.width() > screen.width;
    const QString legend = scrolls ? legendOf(*figure, screen, style) : QString();
    style.showsLegend = !scrolls;
    const QString svg = pictures_.add(size, description, [&](QPainter& painter) {
        figure->draw(painter, {QPointF(), size}, style);
    });
    QString data;
    if (const MapFigure* map = figure->asMap())
        data = QString(" data-map=\"%1\"").arg(maps_.add(*map, size, style));
    if (start)
        data = rootAt(*figure->startIn({QPointF(), size}, style), size);
    // One that is only a little too wide shrinks rather than scrolls. A tree shrinks further, since
    // its branches are there to be compared.
    const int widestShrunk = start ? screen.width * 7 / 5 : screen.width * 8 / 7;
    const int least = size.width() > widestShrunk   ? size.width()
                      : size.width() > screen.width ? screen.width
                                                    : size.width() * 7 / 10;
    return QString(
               R"(<div class="picture %1" data-answers="%2"%3><div class="scroller"><div class="sheet" style="min-width:%4px;max-width:%5px"%6>%7</div></div>%8</div>)"
               "\n")
        .arg(screen.name, state.first, attributes, QString::number(least),
             QString::number(size.width() * 4 / 3), data, svg, legend);
}

QString WebFigures::describe(View view, const Figure& figure, const Style& style) const {
    QString told = figure.description(style);
    // Other figures name themselves.
    if (told.isEmpty() || view == View(Layout::Map) || view == View(Tab::Tree))
        told = phrase(translate("Web", "%1 — %2", "a figure's title, and its description"),
                      figure.title(), told);
    return underTitle(told);
}

QString WebFigures::underTitle(const QString& told) const {
    return title_.isEmpty() ? told
                            : phrase(translate("Web", "For “%1”: %2",
                                               "a slide's title, and its figure's description"),
                                     title_, told);
}

QString WebFigures::legendOf(const Figure& figure, const WebScreen& screen, const Style& style) {
    const Legend legend(figure.legendToKeepInSight(style), style, screen.width);
    const QSize size(screen.width, qRound(legend.height()));
    return QString(R"(<div class="legend" aria-hidden="true" style="max-width:%1px">%2</div>)")
        .arg(QString::number(size.width()),
             pictures_.add(size, {}, [&](QPainter& painter) { legend.draw(painter, {}); }));
}

} // namespace caniwin
