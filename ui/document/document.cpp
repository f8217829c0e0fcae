#include "ui/document/document.h"

#include <QScopedValueRollback>

#include <utility>

namespace caniwin {
namespace {

SolveOptions withHalfTheMemory(SolveOptions options) {
    options.memory = options.memoryBudget() / 2;
    return options;
}

} // namespace

Document::Document(const SolveOptions& options)
    : options_(withHalfTheMemory(options)), game_(options_), map_(options_) {
    // Connected before any view, so that none sees the new game beside the old one's state.
    connect(&game_, &Game::rulesChanged, this, &Document::leaveLastGame);
    connect(&game_, &Game::changed, this, [this] {
        isChangingGame_ = false;
        announce();
    });
    connect(&map_, &MapDocument::stateChanged, this, &Document::announce);
    for (const auto part :
         {&Document::styleChanged, &Document::treeChanged, &Document::traceChanged,
          &Document::tabChanged, &Document::notesChanged, &Document::labelsChanged,
          &Document::taskChanged, &Document::layoutChanged})
        connect(this, part, this, &Document::announce);
}

void Document::announce() {
    if (!isShowing_ && !isChangingGame_ && !isChangingAtOnce_)
        emit slideChanged();
}

void Document::changeAtOnce(const std::function<void()>& change) {
    {
        const QScopedValueRollback atOnce(isChangingAtOnce_, true);
        change();
    }
    announce();
}

void Document::leaveLastGame() {
    if (isShowing_)
        return;
    isChangingGame_ = true;
    slide_.tree = {{}, tree().form,        {}, tree().showsMasks, tree().isOutline,
                   {}, tree().marksRepeats};
    slide_.trace.step = 0;
    slide_.trace.stops.clear();
    slide_.answers = {areAnswersHidden(), slide_.answers.revealedCells, {}};
    hover_.picks.reset();
    if (GameFamily::of(game_.rules()) != map_.values().family()) {
        slide_.answers.revealedCells.clear();
        hover_.cell.reset();
    }
    // The map's views must not meet the last game's answers.
    style_.answers = slide_.answers.in(game_.rules());
    map_.follow(game_.rules());
    if (areAnswersHidden())
        emit styleChanged();
    emit treeChanged();
    emit traceChanged();
    emit hoverChanged();
}

void Document::updateAnswers() {
    set(style_.answers, slide_.answers.in(game_.rules()), &Document::styleChanged);
}

Solved Document::solved() const {
    return {[this] { return std::make_shared<GameMap>(map_.values()); },
            [this](const Position& position) { return game_.solutionFor(position); },
            [options = options_](const TextbookRun& run, const Monitor& monitor) {
                return Trace::record(run, options, monitor);
            },
            map_.graded()};
}

void Document::setLook(const Theme& theme, double em, double smallestType) {
    style_.theme = theme;
    style_.em = em;
    style_.smallestType = smallestType;
    emit styleChanged();
}

void Document::setAnswersHidden(bool areHidden) {
    if (slide_.answers.areHidden == areHidden || !mayShowAnswers())
        return;
    slide_.answers = {areHidden, {}, {}};
    updateAnswers();
}

void Document::reveal(Cell cell) {
    if (!slide_.answers.areHidden || !mayShowAnswers())
        return;
    slide_.answers.revealedCells.insert(cell);
    updateAnswers();
}

void Document::reveal(const Picks& picks) {
    if (picks.empty()) {
        reveal(cellOf(game_.rules()));
    } else if (!style_.answers.shows(game_.rules().replay(picks), picks) && mayShowAnswers()) {
        slide_.answers.revealedNodes.insert(picks);
        updateAnswers();
    }
}

void Document::revealGame() {
    slide_.answers.revealedCells.insert(cellOf(game_.rules()));
    slide_.answers.isGameRevealed = true;
    updateAnswers();
}

void Document::revealReview() {
    slide_.answers.isReviewRevealed = areAnswersHidden() && mayShowAnswers();
    updateAnswers();
}

bool Document::areAnswersLocked() const {
    return areAnswersLocked_ || borrower_ == Borrower::Challenge || borrower_ == Borrower::Practice;
}

bool Document::mayShowAnswers() {
    if (areAnswersLocked())
        say(tr("The answers stay hidden while a score is kept."));
    return !areAnswersLocked();
}

void Document::setNotes(const QString& title, const QString& notes) {
    if (title == slide_.title && notes == slide_.notes)
        return;
    slide_.title = title;
    slide_.notes = notes;
    emit notesChanged();
}

Slide Document::slide() const {
    Slide slide = slide_;
    slide.rules = game_.rules();
    slide.line = game_.line();
    slide.played = static_cast<std::size_t>(game_.position().picksMade());
    slide.seats = game_.seats();
    slide.map = map_.state();
    return slide;
}

void Document::show(const Slide& slide, GradedCells graded) {
    emit restoring();
    const bool isAnotherGame = slide.rules != game_.rules();
    {
        const QScopedValueRollback showing(isShowing_, true);
        QSignalBlocker quietGame(game_);
        QSignalBlocker quietMap(map_);
        slide_ = slide;
        hover_ = {};
        style_.answers = slide.answers.in(slide.rules);
        game_.setSeats(slide.seats);
        game_.start(slide.rules, slide.line, slide.played);
        // It opens on the position that was saved, not one pick later.
        game_.setPaused(game_.isComputersTurn());
        map_.restore(GameFamily::of(slide.rules), slide.map, std::move(graded));
        quietGame.unblock();
        quietMap.unblock();

        if (isAnotherGame)
            emit game_.rulesChanged();
        emit game_.changed();
        emit map_.stateChanged();
        emit map_.valuesChanged();
        for (const auto part :
             {&Document::styleChanged, &Document::treeChanged, &Document::traceChanged,
              &Document::hoverChanged, &Document::tabChanged, &Document::notesChanged,
              &Document::labelsChanged, &Document::taskChanged, &Document::layoutChanged,
              &Document::restored})
            (this->*part)();
    }
    emit slideChanged();
}

void Document::lend(Borrower borrower) {
    if (borrower_ == borrower)
        return;
    finishTyping();
    if (borrower_ != Borrower::Other) {
        takeBack();
        aside_ = {slide(), map_.graded()};
    }
    borrower_ = borrower;
    emit asideChanged();
    if (isPresenting())
        emit presentingChanged();
}

void Document::takeBack() {
    const std::optional<Borrower> last = std::exchange(borrower_, std::nullopt);
    if (!last)
        return;
    emit recalling(*last);
    if (last == Borrower::Presentation)
        emit presentingChanged();
    show(aside_->slide, std::move(aside_->graded));
    aside_.reset();
    emit asideChanged();
    emit returned(*last);
}

void Document::takeBackFrom(Borrower borrower) {
    if (borrower_ == borrower)
        takeBack();
}

} // namespace caniwin
