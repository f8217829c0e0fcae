#include "ui/views/board/challenge_banner.h"

#include "ui/widgets/controls.h"

namespace caniwin {

ChallengeBanner::ChallengeBanner(Challenge& challenge, Document& document) {
    using Stage = Challenge::Stage;
    setObjectName("challengeBanner");
    setProperty("banner", true);
    QLabel* offer = makeWrappedLabel("challengeOffer", TextRole::Heading);
    QLabel* words = makeWrappedLabel("challengeWords");
    words->setAlignment(Qt::AlignTop);
    auto* score = new ElidedLabel("challengeScore");
    QToolButton* accept = makeButton("acceptOffer", tr("Yes, I can win"),
                                     tr("Claim that the first player wins, and play it"));
    QToolButton* decline =
        makeButton("declineOffer", tr("No, I would lose"), tr("Claim that the second player wins"));
    QToolButton* next = makeButton("nextOffer", tr("Next offer"));
    QToolButton* stop = makeButton("stopChallenge", tr("Stop"));
    QToolButton* close = makeButton("closeSummary", tr("Close"));
    QVBoxLayout* layout = makePanelLayout(this);
    QHBoxLayout* row = makeRow({accept, decline, next, nullptr, stop, close});
    row->setSpacing(4);
    // The verdict comes last, so that however long it is the buttons stay where they are.
    layout->addWidget(offer);
    layout->addLayout(row);
    layout->addWidget(words);
    layout->addWidget(score);

    connect(accept, &QToolButton::clicked, &challenge, &Challenge::accept);
    connect(decline, &QToolButton::clicked, &challenge, &Challenge::decline);
    connect(next, &QToolButton::clicked, &challenge, &Challenge::deal);
    connect(stop, &QToolButton::clicked, &challenge, &Challenge::stop);
    connect(&challenge, &Challenge::changed, this, [=, this, &challenge] {
        const Stage stage = challenge.stage();
        const bool isOffering = stage == Stage::Dealing || stage == Stage::Offered;
        const Cell offered = challenge.offered();
        offer->setText(
            stage == Stage::Offered
                ? tr("Max %1, total %2: would you pick first?").arg(offered.max).arg(offered.total)
            : stage == Stage::Playing ? tr("You say that you win. Show it.")
            : stage == Stage::Judged  ? tr("That game is over.")
                                      : QString());
        words->setText(challenge.feedback());
        words->setHidden(challenge.feedback().isEmpty());
        const auto [offers, goodCalls, gamesWon] = challenge.score();
        score->setText(tr("%1 of %2 right, %3 won").arg(goodCalls).arg(offers).arg(gamesWon));
        for (QToolButton* claim : {accept, decline}) {
            claim->setVisible(stage != Stage::Judged);
            claim->setEnabled(isOffering);
        }
        next->setVisible(stage == Stage::Judged);
        next->setText(tr("Next offer"));
        for (QWidget* part : std::initializer_list<QWidget*>{stop, score})
            part->show();
        close->hide();
        setVisible(stage != Stage::Off);
    });
    // Queued, because choosing another game ends a challenge and then starts that game.
    const auto sumUp = [=, this, &challenge, &document] {
        if (!document.mayEdit() || challenge.summary().isEmpty())
            return;
        offer->setText(tr("The challenge is over."));
        words->setText(challenge.summary());
        next->setText(tr("Another challenge"));
        for (QWidget* part : std::initializer_list<QWidget*>{accept, decline, stop, score})
            part->hide();
        for (QWidget* part : std::initializer_list<QWidget*>{words, next, close, this})
            part->show();
    };
    connect(&challenge, &Challenge::ended, this, sumUp, Qt::QueuedConnection);
    const auto dismiss = [this, &challenge] { setVisible(challenge.stage() != Stage::Off); };
    connect(close, &QToolButton::clicked, this, dismiss);
    connect(&document.game(), &Game::picked, this, dismiss);
    connect(&document.game(), &Game::rulesChanged, this, dismiss);
    connect(&document, &Document::mayEditChanged, this, dismiss);
    hide();
}

} // namespace caniwin
