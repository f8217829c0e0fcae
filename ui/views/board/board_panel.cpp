#include "ui/views/board/board_panel.h"

#include "core/explain/wording.h"
#include "ui/figures/board/board_figure.h"
#include "ui/views/board/challenge_banner.h"
#include "ui/views/board/pick_list.h"
#include "ui/views/widgets/actions.h"
#include "ui/views/widgets/controls.h"

namespace caniwin {

BoardPanel::BoardPanel(Document& document, Challenge& challenge, const PlayActions& actions)
    : Panel(document), view_(new BoardView(document)) {
    setObjectName("boardPanel");
    QWidget* seats = makeSeatRow(actions);
    auto* picks = new PickList(document);
    QToolButton* hint = makeActionButton(actions.hint, "Hint");
    QToolButton* best = makeActionButton(actions.playBest, "Best");
    QToolButton* values = makeActionButton(actions.showValues, "Values");
    QToolButton* review = makeActionButton(actions.review, "Review");
    QHBoxLayout* foot =
        makeRow({makeActionButton(actions.restart), makeActionButton(actions.undo),
                 makeActionButton(actions.redo), picks, hint, best, values, review});
    foot->setSpacing(3);
    foot->setStretchFactor(picks, 1);

    QVBoxLayout* layout = makePanelLayout(this);
    layout->addWidget(seats);
    layout->addWidget(new ChallengeBanner(challenge));
    layout->addWidget(view_, 1);
    layout->addLayout(foot);
    setFocusProxy(view_);

    connect(actions.hint, &QAction::triggered, view_, &BoardView::showHint);
    connect(actions.showValues, &QAction::toggled, view_, &BoardView::setShowsValues);
    connect(&challenge, &Challenge::changed, this, [=, &challenge] {
        seats->setVisible(challenge.stage() == Challenge::Stage::Off);
        picks->setEnabled(!challenge.isUndecided());
    });
    const auto showButtons = [=, &game = document.game()] {
        for (QToolButton* button : {hint, best, values})
            button->setVisible(!game.isFinished());
        review->setVisible(game.isFinished());
    };
    connect(&document.game(), &Game::changed, this, showButtons);
    showButtons();
}

QWidget* BoardPanel::makeSeatRow(const PlayActions& actions) {
    Game& game = document().game();
    auto* row = new QWidget;
    QHBoxLayout* layout = makeRow({});
    row->setLayout(layout);
    for (const Player player : {Player::First, Player::Second}) {
        const bool isFirst = player == Player::First;
        // In the order of Seat.
        QComboBox* choice = makeChoice(isFirst ? "firstSeat" : "secondSeat", qs(playerName(player)),
                                       {"Human", "Perfect", "Looks ahead", "Random"});
        choice->setItemData(1, "The computer wins fastest and loses slowest", Qt::ToolTipRole);
        choice->setItemData(2, "The computer sees three picks ahead", Qt::ToolTipRole);
        choice->setItemData(3, "The computer picks at random", Qt::ToolTipRole);
        QLabel* label = makeLabel(isFirst ? "First" : "Second");
        layout->addWidget(label);
        layout->addWidget(choice);
        layout->addSpacing(6);
        connect(choice, &QComboBox::activated, this, [&game, player](int index) {
            game.setSeats(game.seats().with(player, static_cast<Seat>(index)));
        });
        const auto showSeat = [=, &game] {
            choice->setCurrentIndex(static_cast<int>(game.seats().of(player)));
        };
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

std::vector<NamedFigure> BoardPanel::figures() const {
    return {{"Board", std::make_shared<BoardFigure>(view_->content())}};
}

} // namespace caniwin
