#include "ui/publish/lesson/slide_layout.h"

#include "core/analysis/explain/wording.h"
#include "core/io/maths.h"
#include "core/lesson/presses.h"
#include "ui/figures/drawing/text.h"

#include <QPainter>

namespace caniwin {

namespace {

/// More than any slide holds.
constexpr qsizetype longestWords = 6'000;
constexpr int titleSlideLines = 3;

// In units.
constexpr double leastWords = 0.7;
constexpr double footType = 0.66;
constexpr double answerType = 0.8;
constexpr double questionIndent = 0.7;

QRectF withHeight(QRectF rect, double height) {
    rect.setHeight(std::min(rect.height(), height));
    return rect;
}

} // namespace

QString keepingTitleLines(const Slide& slide, const QString& notes) {
    const QStringList lines = notes.split('\n', Qt::SkipEmptyParts);
    if (!slide.isWordsAlone() || slide.markup != Markup::Markdown || lines.size() > titleSlideLines)
        return notes;
    const Prose whole(notes, slide.markup);
    const QString apart = lines.join("\n\n");
    // Emphasis or a link may run from one line into the next.
    return whole.isRunningText() &&
                   Prose(apart, slide.markup).text().remove(' ') == whole.text().remove(' ')
               ? apart
               : notes;
}

bool hasChoiceButtons(const Exercise& task, Layout layout) {
    const bool isBoardInSight = layout == Layout::All || layout == Layout::Board;
    // Many picks would be wider than the screen, and can be typed.
    return task.choice && task.choice->options.size() <= 12 &&
           !(isAnsweredBy(Answering::Pick, task.kind) && isBoardInSight);
}

SlideText::SlideText(const Slide& slide, const Exercise* task)
    : views(slide.layout == Layout::All && (task == nullptr || isAskedOnBoard(task->kind))
                ? Views::Several
                : Views::One),
      title(slide.title.trimmed().left(longestWords)), words(slide.shownNotes().left(longestWords)),
      markup(slide.markup) {
    if (words.size() == longestWords)
        words += "…";
    if (slide.isWordsAlone()) {
        views = Views::None;
        words = keepingTitleLines(slide, words);
        return;
    }
    if (isTraceInView(slide) && views == Views::One && words.isEmpty())
        mostScale = 1;
    const Rules& rules = slide.rules;
    const bool isOfManyGames =
        task != nullptr ? task->surface() == Surface::Strip : slide.layout == Layout::Map;
    // A board shows its picks.
    QString game =
        slide.layout == Layout::Tabs && slide.tab != Tab::Algorithms
            ? positionTitle(rules, slide.tab == Tab::Tree ? slide.tree.root.value_or(slide.picks())
                                                          : slide.picks())
            : gameTitle(rules);
    if (task != nullptr) {
        // A task's own picture does not show the position, so the question states it.
        const bool isOnBoard = isAskedOnBoard(task->kind);
        question = paragraph({isOnBoard ? "" : task->setting, task->prompt});
        questionOnPaper = paragraph({isOnBoard ? "" : task->setting, task->question});
        if (!isOnBoard)
            game.clear();
        answer = task->answerBesidePicture();
        if (hasChoiceButtons(*task, slide.layout))
            for (const Option& option : task->choice->options)
                choices << option.label;
    } else if (isOfManyGames) {
        game = layerText(infoOf(slide.map.layer).question);
    }
    if (title.isEmpty())
        title =
            task != nullptr && game.isEmpty() ? exerciseTitle(task->kind) : std::exchange(game, {});
    QStringList parts{game};
    if (!rules.isOrdinary())
        parts << (isOfManyGames ? rulesLine(GameFamily::of(rules)) : rulesLine(rules));
    parts.removeAll({});
    foot = parts.join("  ·  ");
}

void SlideText::setPlace(std::size_t index, std::size_t count) {
    if (count > 1)
        place = phrase(translate("Lesson", "%1 / %2", "a slide's number, and how many there are"),
                       index + 1, count);
}

SlideLayout::SlideLayout(const SlideText& text, const QRectF& area, double scale)
    : SlideLayout(unitFor(area.size()) * std::min(scale, text.mostScale), text,
                  area.marginsRemoved(QMarginsF(area.width() * 0.045, area.height() * 0.04,
                                                area.width() * 0.045, area.height() * 0.025))) {}

SlideLayout::SlideLayout(double size, const SlideText& text, const QRectF& inside)
    : unit(size), notes_(text.words, text.markup), family_(text.family), place_(text.place),
      isTooLong_(text.words.size() >= longestWords) {
    QRectF room = inside;
    const double footLine = unit * footType * 1.3;
    placeRect_ = {room.right() - unit * 4, room.bottom() - footLine, unit * 4, footLine};
    foot_ =
        set(Prose(text.foot),
            withHeight(room, footLine * 3.1).adjusted(0, 0, place_.isEmpty() ? 0 : -unit * 4, 0),
            {unit * footType});
    foot_.moveDown(room.height() - foot_.rect().height());
    room.setBottom(std::min(foot_.rect().top(), placeRect_.top()) - unit * 0.3);

    title = set(Prose(setMaths(text.title)), withHeight(room, unit * 2),
                {unit * 1.45, unit * 1.2, QFont::DemiBold});
    if (title.isCut())
        title = set(Prose(setMaths(text.title)), withHeight(room, unit * 3.3),
                    {unit * 1.2, unit, QFont::DemiBold});
    if (text.views == SlideText::Views::None) {
        layOutWordsAlone(text, room);
    } else {
        room.setTop(title.rect().bottom() + (text.title.isEmpty() ? 0 : unit * 0.25));
        view = layOutTask(text, layOutWords(room));
    }
    em_ = std::min(words.size(),
                   unit * (text.views == SlideText::Views::Several ? crowdedType : viewType));
}

Typeset SlideLayout::set(const Prose& prose, const QRectF& room, Typeset::Type type) const {
    type.family = family_;
    return {prose, room, type};
}

void SlideLayout::layOutWordsAlone(const SlideText& text, QRectF room) {
    const QRectF middle = room.adjusted(unit, 0, -unit, 0);
    const Typeset large = set(Prose(setMaths(text.title)), withHeight(middle, unit * 6),
                              {unit * 2.3, unit * 1.5, QFont::DemiBold, true});
    words = set(notes_, withHeight(middle, unit * 6.1), {unit * 1.15, 0, QFont::Normal, true});
    if (notes_.isRunningText() && !large.isCut() && !words.isCut() &&
        words.lineCount() <= titleSlideLines) {
        form = Form::TitleSlide;
        const double above = large.rect().height() +
                             (large.lineCount() > 0 && words.lineCount() > 0 ? unit * 0.7 : 0);
        const double top = (room.height() - above - words.rect().height()) * 0.47;
        title = large;
        title.moveDown(top);
        words.moveDown(top + above);
        return;
    }
    form = Form::Page;
    room.setTop(title.rect().bottom() + (text.title.isEmpty() ? 0 : unit * 0.8));
    words = set(notes_, room, {unit * 1.25, unit * leastWords});
}

QRectF SlideLayout::layOutWords(QRectF room) {
    words = set(notes_, withHeight(room, unit * 4.1), {unit});
    if (notes_.blocks.empty() ||
        (notes_.blocks.size() == 1 && notes_.isRunningText() && !words.isCut())) {
        room.setTop(words.rect().bottom() + (room.top() > title.rect().top() ? unit * 0.55 : 0));
        return room;
    }
    form = Form::Beside;
    room.setTop(room.top() + unit * 0.55);
    // The view gives up some width before the words get small.
    for (const double share : {0.28, 0.43, 0.52}) {
        words = set(notes_, {room.topLeft(), QSizeF(room.width() * share, room.height())},
                    {unit, unit * (share > 0.5 ? leastWords : 0.85)});
        // Only short lines get the narrowest column.
        const bool isEasy = words.lineCount() == notes_.blocks.size() && words.size() == unit;
        if (!words.isCut() && !words.wrapsCode() && (share > 0.4 || isEasy))
            break;
    }
    if (!words.isCut() && !words.wrapsCode())
        words = set(notes_, {room.topLeft(), QSizeF(words.widthUsed(), room.height())},
                    {words.size(), unit * leastWords});
    room.setLeft(words.rect().right() + unit);
    return room;
}

QRectF SlideLayout::layOutTask(const SlideText& text, QRectF room) {
    if (text.question.isEmpty())
        return room;
    const double size = std::min(words.size(), unit * 0.88);
    question = set(Prose(text.question),
                   withHeight(room, room.height() * 0.3).adjusted(unit * questionIndent, 0, 0, 0),
                   {size, size * 0.7, QFont::Medium});
    room.setTop(question.rect().bottom() + unit * 0.4);

    // The stage has buttons at its right.
    answer = room.adjusted(0, 0, text.choices.isEmpty() ? -unit * 4.5 : 0, 0);
    const double line = unit * answerType * 1.32;
    const Typeset said = set(Prose(text.answer), withHeight(answer, line * 4), {unit * answerType});
    answer.setTop(room.bottom() -
                  line * static_cast<double>(std::max<std::size_t>(2, said.lineCount())));
    const double row = text.choices.isEmpty() ? 0 : unit * 1.6;
    choices = {room.left(), answer.top() - row * 1.2, room.width(), row};
    room.setBottom(choices.top() - unit * 0.3);
    return room;
}

Style SlideLayout::forViews(Style style) const {
    style.em = em_;
    style.smallestType = em_ * 0.75 / viewType;
    return style;
}

void SlideLayout::draw(QPainter& painter, const Theme& theme) const {
    for (const Typeset* block : {&title, &words, &question})
        block->draw(painter, theme, theme.text);
    if (const QRectF asked = question.rect(); !asked.isEmpty())
        painter.fillRect(
            QRectF(asked.left() - unit * questionIndent, asked.top(), unit * 0.18, asked.height()),
            theme.accent);
    foot_.draw(painter, theme, theme.mutedText);
    drawFittedText(painter, placeRect_, place_, Style{.em = unit, .family = family_}.font(footType),
                   theme.mutedText, Qt::AlignRight);
}

void SlideLayout::drawAnswer(QPainter& painter, const QString& said, const Theme& theme,
                             const QColor& ink) const {
    set(Prose(said), answer, {unit * answerType, unit * 0.5}).draw(painter, theme, ink);
}

QStringList SlideLayout::warnings() const {
    QStringList all = notes_.warnings;
    if (isCut())
        all.push_front(translate(
            "Lesson",
            "the words do not fit, and end in an ellipsis; shorten them, or add a slide"));
    else if (words.wrapsCode())
        all.push_front(
            translate("Lesson", "a line of code is too long, and is broken; shorten it"));
    return all;
}

QStringList warningsAboutWords(const Slide& slide) {
    const SlideText text(slide, nullptr);
    const SlideLayout narrow(text, {0, 0, 1'024, 768});
    QStringList all = narrow.warnings();
    if (!narrow.isCut())
        all += SlideLayout(text, {0, 0, 1'920, 1'080}).warnings();
    all.removeDuplicates();
    return all;
}

} // namespace caniwin
