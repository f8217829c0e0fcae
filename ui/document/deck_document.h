#pragma once

#include "core/lesson/lesson.h"
#include "ui/document/document.h"
#include "ui/document/edit.h"

#include <QUndoStack>

namespace caniwin {

/// The slides of the open lesson, and its history. The document shows one of them, and whatever is
/// done there becomes an edit of that slide, unless the views are borrowed. Only an edit changes
/// the lesson, and every edit can be undone.
class DeckDocument : public QObject {
    Q_OBJECT

public:
    explicit DeckDocument(Document& document);
    ~DeckDocument() override;

    Deck deck() const;
    std::size_t count() const { return state_.slides.size(); }
    std::size_t current() const { return state_.current; }
    Slide slideAt(std::size_t index) const { return *state_.slides.at(index); }

    /// Shows its first slide, and forgets what could be undone. This and every other change below
    /// first takes the views back.
    void replace(const Deck& deck);
    void select(std::size_t index);

    /// Empty while the lesson goes by its first slide's.
    const QString& title() const { return state_.title; }
    void setTitle(const QString& title);

    /// After the current one, and then shows the first of them. Throws a LimitError past the limit.
    void insert(const std::vector<Slide>& slides);
    /// What is on show, without its words.
    void addWhatIsOnShow();
    /// The only slide stays.
    void removeCurrent();
    void move(std::size_t from, std::size_t to);

    QUndoStack& history() { return history_; }
    /// With no edit left, this takes back a pick, and what could be redone still can.
    void undo();
    /// With no edit left, this plays a pick again.
    void redo();
    /// Whether redo() would first put back a pick that undo() took.
    bool hasTakenBackPicks() const { return !beforeTakingBack_.empty(); }
    /// Of the edit that those would undo and redo. Empty if it would be a pick, or nothing.
    QString undoName() const;
    QString redoName() const { return hasTakenBackPicks() ? QString() : history_.redoText(); }

    /// Until it ends, edits of one kind are one step: a drag, a held key, a turn of the wheel.
    void beginGesture();
    void endGesture() { isInGesture_ = false; }

signals:
    /// The slides, their order, the current one or the title; not what a slide holds.
    void changed();
    /// What undo() and redo() would do.
    void historyChanged();

private:
    /// Cheap to copy, since the slides are shared.
    struct State {
        QString title;
        std::vector<std::shared_ptr<const Slide>> slides;
        std::size_t current = 0;

        const Slide& slide() const { return *slides[current]; }
        bool holdsTheSameAs(const State& other) const;
    };
    class Step;
    enum class Joining : std::uint8_t { No, Yes };

    /// Keeps what is being typed, and ends any borrowing.
    void prepareForChange();
    void show(const State& state);
    void recordWhatIsOnShow();
    /// Shows nothing.
    void record(EditKind kind, const State& after, Joining joining = Joining::No);
    void recordWhatWasHeldBack();
    void rearrange(EditKind kind, const State& after);

    Document& document_;
    State state_;
    /// The document tidies a slide, and merely looking at it is no edit.
    Slide asShown_;
    QUndoStack history_;
    /// The states that undo() left by going on past the start of the history, the latest last.
    std::vector<State> beforeTakingBack_;
    /// Looking around must not cost what can be redone, so it stays out of the history until an
    /// edit follows.
    std::optional<State> beforeLooking_;
    bool isStepOpen_ = false;
    bool isInGesture_ = false;
    bool hasGestureEdited_ = false;
    bool isMovingViews_ = false;
};

} // namespace caniwin
