#include "ui/views/board/board_panel.h"

#include "core/analysis/explain/wording.h"
#include "ui/views/board/board_note.h"
#include "ui/views/board/challenge_banner.h"
#include "ui/views/board/pick_list.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/controls.h"

namespace caniwin {

BoardPanel::BoardPanel(Document& document, Challenge& challenge, const PlayActions& actions)
    : Panel(document, Layout::Board), view_(new BoardView(document)),
      note_(new BoardNote(document)) {
    setObjectName("boardPanel");
    QWidget* seats = makeSeatRow(actions);
    auto* picks = new PickList(document);
    QToolButton* hint = makeActionButton(actions.hint, tr("Hint"));
    QToolButton* best = makeActionButton(actions.playBest, tr("Best", "plays the best pick"));
    QToolButton* values = makeActionButton(actions.showValues, tr("Values"));
    QToolButton* review = makeActionButton(actions.review, tr("Review"));
    QWidget* history = makeGroup({makeActionButton(actions.restart), makeActionButton(actions.undo),
                                  makeActionButton(actions.redo), picks});
    QHBoxLayout* foot = makeRow({history, nullptr, best, hint, values, review});
    foot->setSpacing(3);
    foot->setStretchFactor(history, 100);

    QVBoxLayout* layout = makePanelLayout(this);
    layout->addWidget(makeControlRow(makeRow({seats})));
    layout->addWidget(new ChallengeBanner(challenge, document));
    layout->addWidget(view_, 1);
    layout->addWidget(note_);
    layout->addWidget(makeControlRow(foot));
    setFocusProxy(view_);

    connect(actions.hint, &QAction::triggered, view_, &BoardView::showHint);

    connect(&challenge, &Challenge::changed, this, [=, &challenge] {
        seats->setVisible(challenge.stage() == Challenge::Stage::Off);
        picks->setEnabled(!challenge.isUndecided());
    });
    const auto showButtons = [=, &game = document.game()] {
        // A newcomer meets these with the first pick.
        history->setHidden(game.line().empty());
        best->setHidden(game.line().empty() || game.isFinished());
        for (QToolButton* button : {hint, values})
            button->setVisible(!game.isFinished());
        review->setVisible(game.isFinished());
    };
    connect(&document.game(), &Game::changed, this, showButtons);
    showButtons();
}

void BoardPanel::resizeEvent(QResizeEvent* /*event*/) {
    note_->setHasRoomForRules(height() >= document().style().em * 23);
}

QWidget* BoardPanel::makeSeatRow(const PlayActions& actions) {
    Game& game = document().game();
    auto* row = new QWidget;
    QHBoxLayout* layout = makeRow({});
    row->setLayout(layout);
    for (const Player player : {Player::First, Player::Second}) {
        const bool isFirst = player == Player::First;
        QComboBox* choice =
            makeChoice<Seat>(isFirst ? "firstSeat" : "secondSeat", playerName(player),
                             {{Seat::Human, tr("Human")},
                              {Seat::Perfect, tr("Perfect")},
                              {Seat::Lookahead, tr("Looks ahead")},
                              {Seat::Random, tr("Random")}});
        choice->setToolTip(
            tr("Perfect wins fastest and loses slowest. Looks ahead sees three picks."));
        QLabel* label = makeLabel(isFirst ? tr("First", "the first player")
                                          : tr("Second", "the second player"));
        layout->addWidget(label);
        layout->addWidget(choice);
        layout->addSpacing(6);
        connect(choice, &QComboBox::activated, this,
                [=, &game] { game.setSeats(game.seats().with(player, chosen<Seat>(choice))); });
        const auto showSeat = [=, &game] { choose(choice, game.seats().of(player)); };
        const auto colourLabel = [=, this] {
            label->setStyleSheet("font-weight: 600; color: " +
                                 document().style().theme.of(player).ink.name());
        };
        connect(&game, &Game::changed, this, showSeat);
        connect(&document(), &Document::styleChanged, this, colourLabel);
        showSeat();
        colourLabel();
    }
    QToolButton* pause = makeActionButton(actions.pause);
    layout->addStretch();
    layout->addWidget(pause);
    const auto showPause = [=, &game] {
        pause->setVisible(game.isOpen() && (game.isPaused() || !game.seats().hasHuman()));
    };
    connect(&game, &Game::changed, this, showPause);
    showPause();
    return row;
}

} // namespace caniwin
