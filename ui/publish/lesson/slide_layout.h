#pragma once

#include "core/task/exercise.h"
#include "ui/publish/lesson/typeset.h"

namespace caniwin {

/// All that a slide says around its views.
struct SlideText {
    /// The task is null if there is none, or until it is worked out.
    SlideText(const Slide& slide, const Exercise* task);

    enum class Views : std::uint8_t { None, One, Several };
    Views views;
    QString title;
    QString words;
    Markup markup;
    QString question = {};
    /// For a handout, where nothing can be clicked.
    QString questionOnPaper = {};
    /// None where the answer is marked on the picture or picked on the board.
    QStringList choices = {};
    /// It has its room before it is revealed.
    QString answer = {};
    /// The game, with its rules if it is a related one.
    QString foot = {};
    /// "3 / 9".
    QString place = {};
    /// Of the font. Empty for the usual one.
    QString family = {};
    /// Of its type. Where a trace fills the slide, larger type could only shrink its tree.
    double mostScale = std::numeric_limits<double>::max();

    /// The index is from 0.
    void setPlace(std::size_t index, std::size_t count);
    bool operator==(const SlideText&) const = default;
};

/// Markdown would run the few lines of a title slide together.
QString keepingTitleLines(const Slide& slide, const QString& notes);

/// Whether a task's choice is made with buttons, as opposed to the tiles of the board.
bool hasChoiceButtons(const Exercise& task, Layout layout);

/// Where everything on a slide goes, and how large its type is. The stage puts its live view in
/// `view`, and an export a figure.
class SlideLayout {
public:
    /// Where the teacher's words stand.
    enum class Form : std::uint8_t { Above, Beside, TitleSlide, Page };

    /// The size of the teacher's words on a slide of that size, of which all else is a multiple.
    static double unitFor(QSizeF size) { return std::min(size.height(), size.width() * 0.75) / 30; }
    /// The views' type for one view, and for several, in units.
    static constexpr double viewType = 0.8;
    static constexpr double crowdedType = 0.5;

    /// With margins.
    SlideLayout(const SlideText& text, const QRectF& area, double scale = 1);
    /// With none, for a handout.
    SlideLayout(double size, const SlideText& text, const QRectF& inside);

    /// All but the view, the choices and the answer.
    void draw(QPainter& painter, const Theme& theme) const;
    void drawAnswer(QPainter& painter, const QString& said, const Theme& theme,
                    const QColor& ink) const;
    /// The views' type, which is never larger than the teacher's words.
    Style forViews(Style style) const;
    bool isCut() const { return isTooLong_ || title.isCut() || words.isCut(); }
    /// About the words.
    QStringList warnings() const;

    double unit;
    Form form = Form::Above;
    Typeset title;
    Typeset words;
    Typeset question;
    QRectF view;
    QRectF choices;
    QRectF answer;

private:
    Typeset set(const Prose& prose, const QRectF& room, Typeset::Type type) const;
    void layOutWordsAlone(const SlideText& text, QRectF room);
    QRectF layOutWords(QRectF room);
    QRectF layOutTask(const SlideText& text, QRectF room);

    Prose notes_;
    Typeset foot_;
    QString family_;
    QString place_;
    QRectF placeRect_;
    bool isTooLong_;
    double em_ = 0;
};

/// What of its words does not come out as written, on a wide screen or on an old projector.
QStringList warningsAboutWords(const Slide& slide);

} // namespace caniwin
