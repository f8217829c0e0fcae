#include "ui/views/board/play_actions.h"

#include "ui/widgets/actions.h"
#include "ui/widgets/icons.h"

namespace caniwin {

PlayActions::PlayActions(Document& document, Challenge& challenge, QObject* parent)
    : QObject(parent), undo(makeAction(this, "undo", tr("&Take back a pick"))),
      redo(makeAction(this, "redo", tr("Play it a&gain", "a pick that was taken back"))),
      restart(makeAction(this, "restart", tr("Re&start"), QKeySequence("Ctrl+R"))),
      pause(makeAction(this, "pause", tr("&Pause the computer"), QKeySequence("Ctrl+."))),
      swapSides(makeAction(this, "swapSides", tr("S&wap sides"), QKeySequence("Ctrl+T"))),
      hint(makeAction(this, "hint", tr("H&int"), QKeySequence("Ctrl+I"))),
      playBest(makeAction(this, "playBest", tr("Play the &best pick"), QKeySequence("Ctrl+B"))),
      showValues(
          makeAction(this, "showValues", tr("Show every tile's &value"), QKeySequence("Ctrl+U"))),
      review(makeAction(this, "review", tr("Revi&ew the game"))) {
    undo->setIcon(iconOf(Icon::Undo));
    redo->setIcon(iconOf(Icon::Redo));
    restart->setIcon(iconOf(Icon::Restart));
    pause->setCheckable(true);
    showValues->setCheckable(true);

    Game& game = document.game();
    connect(undo, &QAction::triggered, &game, &Game::undo);
    connect(redo, &QAction::triggered, &game, &Game::redo);
    connect(restart, &QAction::triggered, &game, &Game::restart);
    connect(pause, &QAction::triggered, &game, &Game::setPaused);
    connect(swapSides, &QAction::triggered, &game, [&game] {
        game.setSeats({game.seats().second, game.seats().first});
    });
    connect(playBest, &QAction::triggered, &game, [&game] {
        if (const auto best =
                game.solution() ? game.solution()->bestPick(game.position()) : std::nullopt)
            game.pick(*best);
    });
    connect(review, &QAction::triggered, &document, [&document] { document.setTab(Tab::Review); });

    connect(showValues, &QAction::toggled, &document, &Document::setShowsValues);
    connect(&document, &Document::layoutChanged, this,
            [this, &document] { showValues->setChecked(document.showsValues()); });
    const auto follow = [this, &document, &challenge] {
        followGame(document.game(), challenge,
                   document.areAnswersLocked() && !document.style().answers.isGameRevealed);
    };
    connect(&document, &Document::styleChanged, this, follow);
    connect(&game, &Game::changed, this, follow);
    connect(&challenge, &Challenge::changed, this, follow);
    follow();
}

void PlayActions::followGame(const Game& game, const Challenge& challenge, bool isScored) const {
    const bool mayHelp = !challenge.isUndecided();
    const bool canAdvise = mayHelp && !isScored && game.isOpen() && game.solution() &&
                           (!game.isComputersTurn() || game.isPaused());
    undo->setEnabled(mayHelp && game.canUndo());
    redo->setEnabled(game.canRedo());
    restart->setEnabled(mayHelp && !game.line().empty());
    swapSides->setEnabled(mayHelp);
    hint->setEnabled(canAdvise);
    playBest->setEnabled(canAdvise);
    showValues->setEnabled(!isScored);
    pause->setEnabled(mayHelp && game.isOpen() && game.seats() != Seats{Seat::Human, Seat::Human});
    pause->setChecked(game.isPaused());
    pause->setIcon(iconOf(game.isPaused() ? Icon::Play : Icon::Pause));
    pause->setIconText(game.isPaused() ? tr("Resume") : tr("Pause"));
    review->setEnabled(!game.line().empty());
}

} // namespace caniwin
