#include "ui/document/deck_document.h"

#include <QScopedValueRollback>

namespace caniwin {

class DeckDocument::Step final : public QUndoCommand {
public:
    Step(DeckDocument& deck, EditKind kind, State before, State after, Joining joining)
        : QUndoCommand(kind.name()), deck_(deck), kind_(kind), joining_(joining),
          before_(std::move(before)), after_(std::move(after)) {}

    EditKind kind() const { return kind_; }
    const State& before() const { return before_; }

    int id() const override { return 0; }
    bool mergeWith(const QUndoCommand* other) override {
        const auto& next = static_cast<const Step&>(*other);
        if (next.joining_ == Joining::No)
            return false;
        after_ = next.after_;
        setObsolete(after_.holdsTheSameAs(before_));
        return true;
    }
    void undo() override { goTo(before_); }
    void redo() override {
        // Pushing calls this for what has been done already.
        if (std::exchange(isPushed_, true))
            goTo(after_);
    }

private:
    void goTo(const State& state) {
        deck_.document_.takeBack();
        deck_.beforeTakingBack_.clear();
        deck_.beforeLooking_.reset();
        deck_.show(state);
    }

    DeckDocument& deck_;
    EditKind kind_;
    Joining joining_;
    State before_;
    State after_;
    bool isPushed_ = false;
};

bool DeckDocument::State::holdsTheSameAs(const State& other) const {
    return title == other.title &&
           std::ranges::equal(slides, other.slides,
                              [](const auto& a, const auto& b) { return a == b || *a == *b; });
}

DeckDocument::DeckDocument(Document& document)
    : document_(document), state_{{}, {std::make_shared<const Slide>(document.slide())}},
      asShown_(state_.slide()) {
    connect(&document, &Document::slideChanged, this, &DeckDocument::recordWhatIsOnShow);
    connect(&history_, &QUndoStack::indexChanged, this, &DeckDocument::historyChanged);
    connect(this, &DeckDocument::changed, this, &DeckDocument::historyChanged);
    connect(&document, &Document::mayEditChanged, this, [this] {
        asShown_ = document_.ownSlide();
        isStepOpen_ = false;
    });
}

DeckDocument::~DeckDocument() {
    // The stack signals as it is destroyed.
    history_.disconnect(this);
}

Deck DeckDocument::deck() const {
    Deck deck{title().isEmpty() ? state_.slides.front()->title : title(), {}};
    for (const auto& slide : state_.slides)
        deck.slides.push_back(*slide);
    return deck;
}

void DeckDocument::prepareForChange() {
    document_.finishTyping();
    document_.takeBack();
}

void DeckDocument::show(const State& state) {
    const bool isAnotherSlide = state.current != current() || state.slides.size() != count();
    state_ = state;
    isStepOpen_ = false;
    {
        const QScopedValueRollback moving(isMovingViews_, true);
        if (isAnotherSlide || document_.slide() != state_.slide() ||
            !document_.map().wrongCells().empty())
            document_.show(state_.slide());
    }
    asShown_ = document_.slide();
    emit changed();
}

void DeckDocument::recordWhatWasHeldBack() {
    const std::optional<State> looked = std::exchange(beforeLooking_, std::nullopt);
    if (const std::vector<State> taken = std::exchange(beforeTakingBack_, {}); !taken.empty())
        history_.push(
            new Step(*this, edits::picks, taken.front(), looked.value_or(state_), Joining::No));
    if (looked && !looked->holdsTheSameAs(state_))
        history_.push(new Step(*this, edits::view, *looked, state_, Joining::No));
}

void DeckDocument::record(EditKind kind, const State& after, Joining joining) {
    if (kind == edits::view && (history_.canRedo() || hasTakenBackPicks())) {
        beforeLooking_ = beforeLooking_.value_or(state_);
        state_ = after;
        emit historyChanged();
        return;
    }
    recordWhatWasHeldBack();
    const int steps = history_.index();
    history_.push(new Step(*this, kind, std::exchange(state_, after), after, joining));
    // A step that came back to where it began is gone.
    isStepOpen_ = history_.index() >= steps;
    hasGestureEdited_ = true;
}

void DeckDocument::recordWhatIsOnShow() {
    if (!document_.mayEdit() || isMovingViews_)
        return;
    const auto now = std::make_shared<const Slide>(document_.slide());
    if (*now == asShown_)
        return;
    const Slide before = std::exchange(asShown_, *now);
    const EditKind kind = kindOfEdit(before, *now);
    const auto* last = static_cast<const Step*>(history_.command(history_.index() - 1));
    const bool joins = isStepOpen_ && last != nullptr &&
                       (continuesEdit(last->kind(), before, *now) ||
                        (isInGesture_ && hasGestureEdited_ && kind == last->kind()));
    const QString loss = lossRemark(joins ? last->before().slide() : before, *now);
    State after = state_;
    after.slides[current()] = now;
    record(kind, after, joins ? Joining::Yes : Joining::No);
    if (!loss.isEmpty())
        document_.say(loss);
}

void DeckDocument::beginGesture() {
    isInGesture_ = true;
    hasGestureEdited_ = false;
}

QString DeckDocument::undoName() const {
    return beforeLooking_ ? edits::view.name() : history_.undoText();
}

void DeckDocument::undo() {
    prepareForChange();
    if (const auto looked = std::exchange(beforeLooking_, std::nullopt)) {
        show(*looked);
    } else if (history_.canUndo()) {
        history_.undo();
    } else if (document_.game().canUndo()) {
        beforeTakingBack_.push_back(state_);
        {
            const QScopedValueRollback moving(isMovingViews_, true);
            document_.game().undo();
        }
        State after = state_;
        after.slides[current()] = std::make_shared<const Slide>(document_.slide());
        show(after);
    }
}

void DeckDocument::redo() {
    prepareForChange();
    if (hasTakenBackPicks()) {
        const State last = beforeTakingBack_.back();
        beforeTakingBack_.pop_back();
        beforeLooking_.reset();
        show(last);
    } else if (history_.canRedo()) {
        history_.redo();
    } else {
        document_.game().redo();
    }
}

void DeckDocument::replace(const Deck& deck) {
    document_.takeBack();
    State state{deck.title == deck.slides.front().title ? QString() : deck.title, {}};
    for (const Slide& slide : deck.slides)
        state.slides.push_back(std::make_shared<const Slide>(slide));
    history_.clear();
    beforeTakingBack_.clear();
    beforeLooking_.reset();
    show(state);
}

void DeckDocument::select(std::size_t index) {
    if (index == current() || index >= count())
        return;
    prepareForChange();
    State state = state_;
    state.current = index;
    show(state);
}

void DeckDocument::setTitle(const QString& title) {
    if (title == state_.title)
        return;
    document_.takeBack();
    record(edits::lessonTitle, {title, state_.slides, current()});
    emit changed();
}

void DeckDocument::rearrange(EditKind kind, const State& after) {
    const State before = state_;
    record(kind, after);
    state_ = before;
    show(after);
}

void DeckDocument::insert(const std::vector<Slide>& slides) {
    if (count() + slides.size() > limits::slides)
        throw LimitError(
            phrase(translate("Edits", "a lesson has at most %1 slides, and that would make %2"),
                   limits::slides, count() + slides.size()));
    if (slides.empty())
        return;
    prepareForChange();
    State after = state_;
    auto place = after.slides.begin() + static_cast<std::ptrdiff_t>(after.current++);
    for (const Slide& slide : slides)
        place = after.slides.insert(place + 1, std::make_shared<const Slide>(slide));
    rearrange(edits::addingSlides, after);
}

void DeckDocument::addWhatIsOnShow() {
    prepareForChange();
    Slide slide = state_.slide();
    slide.title = slide.notes = slide.privateNotes = QString();
    slide.markup = Markup::Markdown;
    slide.task.reset();
    insert({slide});
}

void DeckDocument::removeCurrent() {
    if (count() == 1)
        return;
    prepareForChange();
    State after = state_;
    after.slides.erase(after.slides.begin() + static_cast<std::ptrdiff_t>(current()));
    after.current = std::min(current(), after.slides.size() - 1);
    rearrange(edits::deletingSlide, after);
}

void DeckDocument::move(std::size_t from, std::size_t to) {
    if (from == to || std::max(from, to) >= count())
        return;
    prepareForChange();
    // Undoing it goes to the slide that was moved.
    select(from);
    State after = state_;
    after.slides.erase(after.slides.begin() + static_cast<std::ptrdiff_t>(from));
    after.slides.insert(after.slides.begin() + static_cast<std::ptrdiff_t>(to),
                        state_.slides[from]);
    after.current = to;
    rearrange(edits::movingSlide, after);
}

} // namespace caniwin
