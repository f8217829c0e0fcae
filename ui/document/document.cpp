#include "ui/document/document.h"

#include "core/io/maths.h"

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
    frame_.tree = {{}, tree().form,        {}, tree().showsMasks, tree().isOutline,
                   {}, tree().marksRepeats};
    frame_.trace.step = 0;
    frame_.trace.stops.clear();
    // The map's views must not meet the last game's answers.
    style_.answers = {areAnswersHidden(), style_.answers.revealedCells};
    hover_.picks.reset();
    if (GameFamily::of(game_.rules()) != map_.values().family()) {
        style_.answers.revealedCells.clear();
        hover_.cell.reset();
    }
    map_.follow(game_.rules());
    if (areAnswersHidden())
        emit styleChanged();
    emit treeChanged();
    emit traceChanged();
    emit hoverChanged();
}

void Document::changeAnswers(const std::function<void(Answers&)>& change) {
    Answers answers = style_.answers;
    change(answers);
    set(style_.answers, answers, &Document::styleChanged);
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
    if (areAnswersHidden() != areHidden && mayShowAnswers())
        set(style_.answers, {areHidden}, &Document::styleChanged);
}

void Document::reveal(Cell cell) {
    if (areAnswersHidden() && mayShowAnswers())
        changeAnswers([cell](Answers& answers) { answers.revealedCells.insert(cell); });
}

void Document::reveal(const Picks& picks) {
    if (picks.empty())
        reveal(cellOf(game_.rules()));
    else if (!style_.answers.shows(game_.rules(), picks) && mayShowAnswers())
        changeAnswers([&picks](Answers& answers) { answers.revealedNodes.insert(picks); });
}

void Document::revealGame() {
    changeAnswers([this](Answers& answers) {
        answers.revealedCells.insert(cellOf(game_.rules()));
        answers.isGameRevealed = true;
    });
}

void Document::revealReview() {
    const bool isRevealed = areAnswersHidden() && mayShowAnswers();
    changeAnswers([isRevealed](Answers& answers) { answers.isReviewRevealed = isRevealed; });
}

bool Document::mayShowAnswers() {
    if (areAnswersLocked())
        say(tr("The answers stay hidden while a score is kept."));
    return !areAnswersLocked();
}

void Document::setNotes(const QString& title, const QString& notes) {
    if (title == frame_.title && notes == frame_.notes)
        return;
    frame_.title = title;
    frame_.notes = notes;
    emit notesChanged();
    warnOfMaths(title + '\n' + (markup() == Markup::Markdown ? notes : QString()));
}

void Document::setLabels(const Labels& labels) {
    for (const Label& label : labels)
        if (std::ranges::count(frame_.labels, label.text, &Label::text) == 0)
            warnOfMaths(label.text);
    set(frame_.labels, labels, &Document::labelsChanged);
}

void Document::setFigureWords(const FigureWords& words) {
    style_.notation = words.notation;
    set(frame_.figure, words, &Document::styleChanged);
}

void Document::warnOfMaths(const QString& typed) {
    if (const auto warning = mathsWarning(typed))
        say(sentence(*warning));
}

Slide Document::slide() const {
    return {frame_,        game_.rules(),
            game_.line(),  static_cast<std::size_t>(game_.position().picksMade()),
            game_.seats(), map_.state(),
            style_.answers};
}

void Document::show(const Slide& slide, GradedCells graded) {
    emit restoring();
    const bool isAnotherGame = slide.rules != game_.rules();
    {
        const QScopedValueRollback showing(isShowing_, true);
        QSignalBlocker quietGame(game_);
        QSignalBlocker quietMap(map_);
        frame_ = slide;
        hover_ = {};
        style_.answers = slide.answers;
        style_.notation = slide.figure.notation;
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

Loan Document::lend(LoanPolicy policy) {
    finishTyping();
    takeBack();
    aside_ = {slide(), map_.graded()};
    policy_ = std::make_shared<const LoanPolicy>(std::move(policy));
    Loan loan(*this, policy_);
    emit mayEditChanged();
    if (!showsControls()) {
        setCoversPrivateNotes(true);
        emit showsControlsChanged();
    }
    return loan;
}

void Document::takeBack() {
    if (!policy_)
        return;
    const LoanPolicy last = *std::exchange(policy_, nullptr);
    last.onRecall();
    emit recalling();
    if (!last.showsControls)
        emit showsControlsChanged();
    show(aside_->slide, std::move(aside_->graded));
    aside_.reset();
    emit mayEditChanged();
    last.onReturn();
}

const LoanPolicy& Document::policy() const {
    static const LoanPolicy usual;
    return policy_ ? *policy_ : usual;
}

} // namespace caniwin
