#pragma once

#include "ui/document/game.h"
#include "ui/document/loan.h"
#include "ui/document/map_document.h"
#include "ui/figures/style.h"
#include "ui/publish/catalogue.h"

namespace caniwin {

/// What the pointer is over in one view, so that the others can show it too.
struct Hover {
    std::optional<Cell> cell;
    /// A position of the open game, by its picks from the start.
    std::optional<Picks> picks;

    bool operator==(const Hover&) const = default;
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
    Shown<GameMap> shownMap() const { return map_.values().showing(style_.answers); }
    /// For the catalogue of figures. A trace is recorded by whoever draws it.
    Solved solved() const;

    /// The theme, the type size and which answers may be shown.
    const Style& style() const { return style_; }
    void setLook(const Theme& theme, double em, double smallestType = 0);

    bool areAnswersHidden() const { return style_.answers.areHidden; }
    /// Hiding starts afresh, with nothing revealed.
    void setAnswersHidden(bool areHidden);
    /// The open game's cell and its starting position are one answer, and are revealed together.
    void reveal(Cell cell);
    void reveal(const Picks& picks);
    void revealReview();
    /// The open game's cell and all its positions, even while the answers are locked.
    void revealGame();
    /// While something is being scored, the calls above that would show an answer only say so.
    bool areAnswersLocked() const { return policy().locksAnswers; }

    /// Another game clears its root and what is expanded, before any view hears of that game.
    const TreeState& tree() const { return frame_.tree; }
    void setTree(const TreeState& tree) { set(frame_.tree, tree, &Document::treeChanged); }
    /// Another game sets its step to 0.
    const TraceState& trace() const { return frame_.trace; }
    void setTrace(const TraceState& trace) { set(frame_.trace, trace, &Document::traceChanged); }
    template <class Part>
    void setTrace(Part TraceState::*part, const Part& value) {
        set(frame_.trace.*part, value, &Document::traceChanged);
    }

    const Hover& hover() const { return hover_; }
    void setHover(const Hover& hover) { set(hover_, hover, &Document::hoverChanged); }
    Tab tab() const { return frame_.tab; }
    void setTab(Tab tab) { set(frame_.tab, tab, &Document::tabChanged); }
    Layout layout() const { return frame_.layout; }
    void setLayout(Layout layout) { set(frame_.layout, layout, &Document::layoutChanged); }
    /// Fills the window with one view, or with Layout::All shows all three.
    void setView(View view) {
        if (const Tab* tab = std::get_if<Tab>(&view))
            setTab(*tab);
        setLayout(std::holds_alternative<Tab>(view) ? Layout::Tabs : std::get<Layout>(view));
    }
    bool showsValues() const { return frame_.showsValues; }
    void setShowsValues(bool shows) { set(frame_.showsValues, shows, &Document::layoutChanged); }
    const Labels& labels() const { return frame_.labels; }
    /// They stay through a change of game, and show wherever their places do.
    void setLabels(const Labels& labels);
    const FigureWords& figureWords() const { return frame_.figure; }
    void setFigureWords(const FigureWords& words);
    std::optional<ExerciseKind> task() const { return frame_.task; }
    void setTask(std::optional<ExerciseKind> task) {
        set(frame_.task, task, &Document::taskChanged);
    }
    const QString& title() const { return frame_.title; }
    const QString& notes() const { return frame_.notes; }
    void setNotes(const QString& title, const QString& notes);
    Markup markup() const { return frame_.markup; }
    void setMarkup(Markup markup) { set(frame_.markup, markup, &Document::notesChanged); }
    const QString& privateNotes() const { return frame_.privateNotes; }
    /// They are covered by a presentation, since the projector is still on when it ends.
    bool coversPrivateNotes() const { return coversPrivateNotes_; }
    void setCoversPrivateNotes(bool covers) {
        set(coversPrivateNotes_, covers, &Document::notesChanged);
    }
    void setPrivateNotes(const QString& notes) {
        set(frame_.privateNotes, notes, &Document::notesChanged);
    }

    Slide slide() const;
    /// Takes all of it before any view hears of a part. It must be valid, as parseDeck() returns.
    void show(const Slide& slide, GradedCells graded = {});
    bool isShowingSlide() const { return isShowing_; }

    /// Makes the changes with one slideChanged(), so that they are undone together.
    void changeAtOnce(const std::function<void()>& change);
    /// Has each field that holds back its text until Enter hand it over.
    void finishTyping() { emit typingMustFinish(); }

    /// Puts the user's slide aside, and first takes the views back from any other borrower.
    [[nodiscard]] Loan lend(LoanPolicy policy);
    /// Brings that slide back, whoever has the views.
    void takeBack();
    /// The loan's, or else the usual one.
    const LoanPolicy& policy() const;
    bool showsControls() const { return policy().showsControls; }
    /// Not from lend() until the slide is back.
    bool mayEdit() const { return !aside_; }
    /// The user's own: what was put aside, or else what is on show.
    Slide ownSlide() const { return aside_ ? aside_->slide : slide(); }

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
    /// The user's slide is about to come back.
    void recalling();
    void mayEditChanged();
    void typingMustFinish();
    void showsControlsChanged();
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
    void warnOfMaths(const QString& typed);
    bool mayShowAnswers();
    void leaveLastGame();
    void changeAnswers(const std::function<void(Answers&)>& change);

    SolveOptions options_;
    Game game_;
    MapDocument map_;
    Style style_;
    SlideFrame frame_;
    Hover hover_;
    bool coversPrivateNotes_ = false;
    bool isShowing_ = false;
    /// Between the news of other rules and the news of the game that always follows it.
    bool isChangingGame_ = false;
    bool isChangingAtOnce_ = false;
    std::shared_ptr<const LoanPolicy> policy_;
    std::optional<Aside> aside_;
};

} // namespace caniwin
