#include "ui/views/board/board_note.h"

#include "core/analysis/explain/wording.h"
#include "core/io/maths.h"
#include "ui/widgets/controls.h"

#include <QStyle>

namespace caniwin {

BoardNote::BoardNote(Document& document)
    : document_(document), words_(makeWrappedLabel("boardWords")),
      buttons_{makeButton("nextStep", {}), makeButton("otherStep", {})} {
    setObjectName("boardNote");
    QVBoxLayout* layout = makeColumn(this, 4);
    layout->addWidget(words_);
    layout->addLayout(makeRow({buttons_[0], buttons_[1], nullptr}));
    for (std::size_t index = 0; index < buttons_.size(); ++index)
        connect(buttons_[index], &QToolButton::clicked, this, [this, index] {
            if (ending_ && index < ending_->steps.size())
                take(Ending::Step(ending_->steps[index]));
        });
    connect(&document.game(), &Game::changed, this, &BoardNote::follow);
    connect(&document.map().worker(), &Worker::busyChanged, this, &BoardNote::follow);
    for (const auto signal :
         {&Document::styleChanged, &Document::mayEditChanged, &Document::taskChanged})
        connect(&document, signal, this, &BoardNote::follow);
    follow();
}

void BoardNote::setHasRoomForRules(bool hasRoom) {
    if (std::exchange(hasRoomForRules_, hasRoom) != hasRoom)
        follow();
}

std::optional<Ending> BoardNote::ending() const {
    const Game& game = document_.game();
    if (!game.isFinished())
        return std::nullopt;
    const SolutionPtr solution = game.solution();
    // Blunders alternate, so each player's last is among the last two.
    const Review review =
        solution ? reviewOf(*solution, game.picks(), 2) : Review{{std::nullopt}, {}};
    return endingOf(game.rules(), game.picks(), game.seats(),
                    review.showing(document_.style().answers), document_.shownMap());
}

void BoardNote::follow() {
    // A borrower of the board, or a task, has words of its own for it.
    const bool isWanted = document_.mayEdit() && !document_.task();
    ending_ = isWanted ? ending() : std::nullopt;
    words_->setText(ending_ ? plainOfSetText(document_.style().notation.naming(ending_->why))
                            : rulesLine(document_.game().rules()));
    for (std::size_t index = 0; index < buttons_.size(); ++index) {
        const bool isOffered = ending_ && index < ending_->steps.size();
        buttons_[index]->setText(isOffered ? ending_->steps[index].title
                                           : translate("Ending", "Play again"));
        buttons_[index]->setAccessibleName(buttons_[index]->text());
        buttons_[index]->setVisible(isOffered);
    }
    if (property("banner") != ending_.has_value()) {
        setProperty("banner", ending_.has_value());
        layout()->setContentsMargins(QMargins(8, 6, 8, 6) * (ending_ ? 1 : 0) +
                                     QMargins(3, 0, 3, 0));
        style()->polish(this);
    }
    setHidden(!ending_ && !(isWanted && hasRoomForRules_ && document_.game().rules().isPlayable()));
}

void BoardNote::take(const Ending::Step& step) {
    Game& game = document_.game();
    parentWidget()->setFocus();
    document_.changeAtOnce([&] {
        game.start(step.rules, step.picks);
        game.setSeats(step.seats);
    });
    // In place of the remark that the picks are gone, which is what was asked for.
    document_.say(gameTitle(step.rules));
}

} // namespace caniwin
