#pragma once

#include "ui/document/game.h"
#include "ui/document/map_document.h"
#include "ui/figures/catalogue.h"
#include "ui/figures/style.h"

namespace caniwin {

/// What the pointer is over in one view, so that the others can show it too.
struct Hover {
    std::optional<Cell> cell;
    /// A position of the open game, by its picks from the start.
    std::optional<Picks> picks;

    bool operator==(const Hover&) const = default;
};

/// What can use the views for a while without changing the lesson.
enum class Borrower : std::uint8_t {
    Presentation,
    Challenge,
    Practice,
    TryIt,
    Marking,
    Report,
    Check,
    Other
};

/// Everything that the views show. A gesture changes it, it signals, and the views redraw.
/// A setter that changes nothing signals nothing.
class Document : public QObject {
    Q_OBJECT
public:
    /// The game and the map each get half of the memory budget.
    explicit Document(const SolveOptions& options = {});

    Game& game() { return game_; }
    const Game& game() const { return game_; }
    MapDocument& map() { return map_; }
    const MapDocument& map() const { return map_; }
    /// For other work that a view starts on a Worker of its own.
    const SolveOptions& solveOptions() const { return options_; }
    bool isBusy() const { return game_.worker().isBusy() || map_.worker().isBusy(); }

    /// The map with the hidden answers taken out.
    GameMap shownMap() const { return map_.values().showing(style_.answers); }
    /// For the catalogue of figures. A trace is recorded by whoever draws it.
    Solved solved() const;

    /// The theme, the type size and which answers may be shown.
    const Style& style() const { return style_; }
    void setLook(const Theme& theme, double em, double smallestType = 0);
    /// Panels then show no controls, and nothing private.
    bool isPresenting() const { return borrower_ == Borrower::Presentation; }
    bool areAnswersHidden() const { return slide_.answers.areHidden; }
    /// Hiding starts afresh, with nothing revealed.
    void setAnswersHidden(bool areHidden);
    /// The open game's cell and its starting position are one answer, and are revealed together.
    void reveal(Cell cell);
    void reveal(const Picks& picks);
    void revealReview();
    /// The open game's cell and all its positions, even while the answers are locked.
    void revealGame();
    /// While something is being scored, the calls above that would show an answer only say so.
    bool areAnswersLocked() const;

    /// Another game clears its root and what is expanded, before any view hears of that game.
    const TreeState& tree() const { return slide_.tree; }
    void setTree(const TreeState& tree) { set(slide_.tree, tree, &Document::treeChanged); }
    /// Another game sets its step to 0.
    const TraceState& trace() const { return slide_.trace; }
    void setTrace(const TraceState& trace) { set(slide_.trace, trace, &Document::traceChanged); }

    const Hover& hover() const { return hover_; }
    void setHover(const Hover& hover) { set(hover_, hover, &Document::hoverChanged); }
    Tab tab() const { return slide_.tab; }
    void setTab(Tab tab) { set(slide_.tab, tab, &Document::tabChanged); }
    Layout layout() const { return slide_.layout; }
    void setLayout(Layout layout) { set(slide_.layout, layout, &Document::layoutChanged); }
    /// Fills the window with one view, or with Layout::All shows all three.
    void setView(View view) {
        if (const Tab* tab = std::get_if<Tab>(&view))
            setTab(*tab);
        setLayout(std::holds_alternative<Tab>(view) ? Layout::Tabs : std::get<Layout>(view));
    }
    bool showsValues() const { return slide_.showsValues; }
    void setShowsValues(bool shows) { set(slide_.showsValues, shows, &Document::layoutChanged); }
    const Labels& labels() const { return slide_.labels; }
    /// They stay through a change of game, and show wherever their places do.
    void setLabels(const Labels& labels) { set(slide_.labels, labels, &Document::labelsChanged); }
    std::optional<ExerciseKind> task() const { return slide_.task; }
    void setTask(std::optional<ExerciseKind> task) {
        set(slide_.task, task, &Document::taskChanged);
    }
    const QString& title() const { return slide_.title; }
    const QString& notes() const { return slide_.notes; }
    void setNotes(const QString& title, const QString& notes);
    Markup markup() const { return slide_.markup; }
    void setMarkup(Markup markup) { set(slide_.markup, markup, &Document::notesChanged); }
    const QString& privateNotes() const { return slide_.privateNotes; }
    void setPrivateNotes(const QString& notes) {
        set(slide_.privateNotes, notes, &Document::notesChanged);
    }

    Slide slide() const;
    /// Takes all of it before any view hears of a part. It must be valid, as parseLesson() returns.
    void show(const Slide& slide, GradedCells graded = {});
    bool isShowingSlide() const { return isShowing_; }
    Slide lesson() const { return slide(); }
    void restore(const Slide& lesson) { show(lesson); }

    /// Makes the changes with one slideChanged(), so that they are undone together.
    void changeAtOnce(const std::function<void()>& change);
    /// Has each field that holds back its text until Enter hand it over.
    void finishTyping() { emit typingMustFinish(); }

    /// Puts the user's slide aside, and first takes the views back from any other borrower.
    void lend(Borrower borrower);
    /// Brings that slide back, whoever has the views.
    void takeBack();
    void takeBackFrom(Borrower borrower);
    std::optional<Borrower> borrower() const { return borrower_; }
    /// From lend() until the slide is back.
    bool isAside() const { return aside_.has_value(); }
    /// The user's own: what was put aside, or else what is on show.
    Slide ownSlide() const { return aside_ ? aside_->slide : slide(); }

    /// Older names, for borrowers that do not say who they are.
    void putAside() { lend(borrower_.value_or(Borrower::Other)); }
    void bringBack() { takeBack(); }
    void setPresenting(bool isPresenting) {
        isPresenting ? lend(Borrower::Presentation) : takeBackFrom(Borrower::Presentation);
    }
    void setAnswersLocked(bool areLocked) { areAnswersLocked_ = areLocked; }

    /// A passing remark for the status line, in plain text.
    void say(const QString& message) { emit said(message); }

signals:
    void styleChanged();
    void treeChanged();
    void traceChanged();
    void hoverChanged();
    void tabChanged();
    void notesChanged();
    void labelsChanged();
    void taskChanged();
    /// The layout, or whether the tiles show their values.
    void layoutChanged();
    /// A whole slide is about to replace what is on show.
    void restoring();
    /// A whole slide has replaced what was on show.
    void restored();
    /// Follows any change to the slide, and comes once for a whole one.
    void slideChanged();
    /// The borrower must let go: the user's slide is about to come back.
    void recalling(Borrower borrower);
    /// And now it has.
    void returned(Borrower borrower);
    void asideChanged();
    void typingMustFinish();
    void presentingChanged();
    void said(const QString& message);

private:
    struct Aside {
        Slide slide;
        GradedCells graded;
    };

    template <class Value>
    void set(Value& member, const Value& value, void (Document::*signal)()) {
        if (std::exchange(member, value) != value)
            (this->*signal)();
    }

    void announce();
    bool mayShowAnswers();
    void leaveLastGame();
    void updateAnswers();

    SolveOptions options_;
    Game game_;
    MapDocument map_;
    Style style_;
    /// Without the parts that the game and the map hold.
    Slide slide_;
    Hover hover_;
    bool isShowing_ = false;
    /// Between the news of other rules and the news of the game that always follows it.
    bool isChangingGame_ = false;
    bool isChangingAtOnce_ = false;
    bool areAnswersLocked_ = false;
    std::optional<Borrower> borrower_;
    std::optional<Aside> aside_;
};

} // namespace caniwin
