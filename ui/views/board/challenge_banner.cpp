#include "ui/views/board/challenge_banner.h"

#include "ui/views/widgets/controls.h"

namespace caniwin {

ChallengeBanner::ChallengeBanner(Challenge& challenge) {
    using Stage = Challenge::Stage;
    setObjectName("challengeBanner");
    setProperty("banner", true);
    QLabel* words = makeLabel();
    words->setObjectName("challengeWords");
    words->setWordWrap(true);
    auto* score = new ElidedLabel;
    score->setObjectName("challengeScore");
    QToolButton* accept = makeButton("acceptOffer", "Accept", "Play this game, picking first");
    QToolButton* decline =
        makeButton("declineOffer", "Another pair", "The first player loses this one");
    QToolButton* next = makeButton("nextOffer", "Next offer");
    QToolButton* stop = makeButton("stopChallenge", "Stop");
    QVBoxLayout* layout = makePanelLayout(this);
    layout->addWidget(words);
    QHBoxLayout* row = makeRow({score, accept, decline, next, stop});
    row->setSpacing(4);
    layout->addLayout(row);

    connect(accept, &QToolButton::clicked, &challenge, &Challenge::accept);
    connect(decline, &QToolButton::clicked, &challenge, &Challenge::decline);
    connect(next, &QToolButton::clicked, &challenge, &Challenge::deal);
    connect(stop, &QToolButton::clicked, &challenge, &Challenge::stop);
    connect(&challenge, &Challenge::changed, this, [=, this, &challenge] {
        const Stage stage = challenge.stage();
        const bool isOffering = stage == Stage::Dealing || stage == Stage::Offered;
        const QString question = QString("Max %1, total %2: would you pick first?")
                                     .arg(challenge.offered().max)
                                     .arg(challenge.offered().total);
        const QString prompt = stage == Stage::Offered ? question
                               : stage == Stage::Playing
                                   ? "You say that the first player wins. Show it."
                                   : "";
        words->setText((challenge.feedback() + "\n" + prompt).trimmed());
        const auto [offers, goodCalls, gamesWon] = challenge.score();
        score->setText(QString("%1 of %2 right, %3 won").arg(goodCalls).arg(offers).arg(gamesWon));
        accept->setVisible(isOffering);
        decline->setVisible(isOffering);
        next->setVisible(stage == Stage::Judged);
        setVisible(stage != Stage::Off);
    });
    hide();
}

} // namespace caniwin
