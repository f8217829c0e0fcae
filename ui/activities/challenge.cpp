#include "ui/activities/challenge.h"

#include "core/analysis/explain/wording.h"
#include "core/io/text.h"

namespace caniwin {

Challenge::Challenge(Document& document, std::uint64_t seed) : document_(document), random_(seed) {
    connect(&document.game(), &Game::picked, this,
            [this](int number) { played_.push_back(number); });
    connect(&document.game(), &Game::changed, this, &Challenge::followGame);
}

void Challenge::setStage(Stage stage) {
    stage_ = stage;
    emit changed();
}

void Challenge::deal() {
    if (stage_ == Stage::Off) {
        score_ = {};
        seen_.clear();
        misjudged_.clear();
        loan_ = document_.lend({.locksAnswers = true,
                                .showsMap = false,
                                .onRecall =
                                    [this] {
                                        worker_.cancel();
                                        setStage(Stage::Off);
                                    },
                                .onReturn = [this] { emit ended(); }});
    }
    if (stage_ != Stage::Offered)
        feedback_.clear();
    setStage(Stage::Dealing);
    const auto seed = static_cast<std::uint64_t>(random_.between(0, 1 << 30));
    worker_.start([this, seed, last = offer_.cell, seen = seen_,
                   goodCalls = score_.goodCalls](const Worker::Context& context) {
        Offer offer = makeOffer(seed, goodCalls);
        // There are few small games, so in the end one may come again.
        constexpr std::uint64_t patience = 30;
        for (std::uint64_t retry = 1;
             offer.cell == last || (retry < patience && seen.contains(offer.cell)); ++retry)
            offer = makeOffer(seed + retry, goodCalls);
        const Picks winning = winningNumbers(
            Solution::solve(Rules::ordinary(offer.cell.max, offer.cell.total))->moves({}));
        context.deliver([this, offer, winning] {
            winningPicks_ = winning;
            present(offer);
        });
    });
}

void Challenge::present(const Offer& offer) {
    offer_ = offer;
    seen_.insert(offer.cell);
    played_.clear();
    Slide slide;
    slide.rules = Rules::ordinary(offer.cell.max, offer.cell.total);
    slide.tab = document_.tab();
    slide.answers.areHidden = true;
    loan_.show(slide);
    setStage(Stage::Offered);
}

void Challenge::accept() {
    if (stage_ != Stage::Offered)
        return;
    feedback_.clear();
    setStage(Stage::Playing);
}

void Challenge::decline() {
    if (stage_ != Stage::Offered)
        return;
    judge(Outcome::Loss, winningPicks_.empty() ? QString()
                                               : phrase(tr("After %1, every reply loses."),
                                                        listed(winningPicks_, Conjunction::Or)));
    deal();
}

void Challenge::stop() {
    loan_.end();
}

QString Challenge::summary() const {
    if (score_.offers == 0)
        return {};
    constexpr std::size_t mostNamed = 6;
    QStringList games;
    for (const Cell cell : std::span(misjudged_).last(std::min(misjudged_.size(), mostNamed)))
        games << cellName(cell).replace(' ', QChar::Nbsp);
    return paragraph(
        {phrase(
             translate("Challenge", "You judged %1 of %n games rightly, and won %2 on the board.",
                       "You judged %1 of %n game rightly, and won %2 on the board.", score_.offers),
             score_.goodCalls, score_.gamesWon),
         games.empty()
             ? QString()
             : phrase(tr("Look again at %1.", "%1 lists games as (max, total)"), listed(games))});
}

void Challenge::judge(Outcome claimed, const QString& remark) {
    const bool isGood = claimed == offer_.outcome;
    ++score_.offers;
    score_.goodCalls += isGood ? 1 : 0;
    if (!isGood)
        misjudged_.push_back(offer_.cell);
    const QString verdict =
        offer_.outcome == Outcome::Win
            ? (isGood ? tr("Well judged: the first player can force a win at %1.")
                      : tr("Misjudged: the first player can force a win at %1."))
            : (isGood ? tr("Well judged: the second player can force a win at %1.")
                      : tr("Misjudged: the second player can force a win at %1."));
    feedback_ =
        paragraph({phrase(verdict, cellName(offer_.cell).replace(' ', QChar::Nbsp)), remark});
}

void Challenge::followGame() {
    if (stage_ == Stage::Off || stage_ == Stage::Dealing)
        return;
    const Game& game = document_.game();
    if (const Rules chosen = game.rules();
        chosen != Rules::ordinary(offer_.cell.max, offer_.cell.total)) {
        stop();
        if (chosen != game.rules() && !isSlideKept_())
            document_.game().start(chosen);
        return;
    }
    if (isUndecided() && game.picks() != played_) {
        stop();
        document_.say(tr("The challenge is over, because the board was set to another position."));
        return;
    }
    if (!game.picks().empty())
        accept();
    if (stage_ != Stage::Playing || game.isOpen())
        return;
    const bool hasWon = game.position().toMove() == Player::Second;
    score_.gamesWon += hasWon ? 1 : 0;
    judge(Outcome::Win,
          hasWon ? tr("And you did.", "follows: the first player can force a win")
          : offer_.outcome == Outcome::Win
              ? tr("Review shows where it slipped.")
              : phrase(tr("Every first pick has a reply that wins, as %2 did after %1."),
                       played_.at(0), played_.at(1)));
    setStage(Stage::Judged);
    document_.revealGame();
}

} // namespace caniwin
