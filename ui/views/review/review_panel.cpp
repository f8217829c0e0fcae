#include "ui/views/review/review_panel.h"

#include "core/analysis/explain/wording.h"
#include "ui/charts/chart_view.h"
#include "ui/charts/review_chart.h"
#include "ui/widgets/controls.h"

namespace caniwin {
namespace {

QString blunderText(const Blunder& blunder) {
    return paragraph(
        {phrase(byPlayer(playerAfter(blunder.index), translate("Review", "First player took %1."),
                         translate("Review", "Second player took %1.")),
                blunder.number),
         phrase(blunder.winningPicks.size() == 1
                    ? translate("Review", "Only %1 would have kept it.", "the win")
                    : translate("Review", "Picking %1 would have kept it.", "the win"),
                listed(blunder.winningPicks, Conjunction::Or))});
}

} // namespace

ReviewPanel::ReviewPanel(Document& document)
    : LazyPanel(document, Tab::Review),
      heading_(new ElidedLabel("reviewHeading", TextRole::Heading)),
      details_(makeWrappedLabel("reviewDetails")),
      retry_(makeButton("tryAgain", tr("Try again from here"),
                        tr("Go back to just before that pick"))),
      chart_(new ChartView("reviewChart", tr("Who stood to win after each pick"))),
      reveal_(makeRevealButton("reviewReveal", tr("Show the review, and no other answer"))) {
    setObjectName("reviewPanel");
    QVBoxLayout* layout = makePanelLayout(this);
    layout->addLayout(makeRow({heading_, retry_, reveal_}));
    layout->addWidget(details_);
    layout->addWidget(chart_, 1);
    layout->addStretch();
    setFocusProxy(chart_);

    Game& game = document.game();
    chart_->setDescriber([this](QPointF point) { return describe(point.x()); });
    connect(
        chart_, &ChartView::clicked, this,
        [this, &game](QPointF point) { game.show(picksUpTo(point.x())); }, Qt::QueuedConnection);
    connect(chart_, &ChartView::stepped, this, [this, &game](int direction) {
        game.show(picksUpTo(game.position().picksMade() + direction));
    });
    connect(retry_, &QToolButton::clicked, this, [this, &game] {
        if (const auto blunder = review_ ? review_->blunderToRetry(game.seats()) : std::nullopt) {
            game.show(picksUpTo(static_cast<double>(blunder->index)));
            game.setPaused(false);
        }
    });
    connect(reveal_, &QToolButton::clicked, &document, &Document::revealReview);
    connect(&game, &Game::changed, this, &ReviewPanel::markStale);
    connect(&document, &Document::styleChanged, this, &ReviewPanel::markStale);
}

Picks ReviewPanel::picksUpTo(double x) const {
    const Picks& line = document().game().line();
    return {line.begin(), line.begin() + std::clamp(qRound(x), 0, static_cast<int>(line.size()))};
}

QString ReviewPanel::describe(double x) const {
    const Picks picks = picksUpTo(x);

    if (!review_ || !review_->standings[picks.size()])
        return {};
    const QString standing = verdict(*review_->standings[picks.size()], playerAfter(picks.size()));
    if (picks.empty())
        return phrase(tr("At the start: %1"), standing);
    return phrase(playerAfter(picks.size() - 1) == Player::First
                      ? tr("After the first player took %1: %2")
                      : tr("After the second player took %1: %2"),
                  picks.back(), standing);
}

void ReviewPanel::refresh() {
    const Game& game = document().game();
    const Slide slide = document().slide();
    const std::optional<Review> whole = reviewOf(slide, document().solved());
    review_ = whole ? std::optional(whole->showing(slide.answers)) : std::nullopt;
    const bool isHidden = review_ && review_->isHidden;
    if (isHidden)
        review_.reset();
    const auto blunder = review_ ? review_->blunderToRetry(game.seats()) : std::nullopt;
    reveal_->setEnabled(isHidden);
    retry_->setVisible(blunder.has_value());
    chart_->setVisible(review_.has_value());
    if (!review_) {
        const bool hasPicks = !game.line().empty() && game.rules().isPlayable();
        heading_->setText(isHidden ? tr("Answers are hidden") : tr("Nothing to review yet"));
        details_->setText(hasPicks && !isHidden
                              ? game.whyUnsolved()
                              : tr("The review shows who stood to win after each pick of the game "
                                   "on the board, and which pick threw the win away."));
        return;
    }

    if (blunder) {
        QStringList others;
        for (const Blunder& other : review_->blunders)
            if (other.index != blunder->index && others.size() < 12)
                others.push_back(phrase(
                    translate("Review", "#%1", "a pick, counted from the start"), other.index + 1));
        heading_->setText(phrase(tr("Pick #%1 threw the win away"), blunder->index + 1));
        details_->setText(paragraph(
            {blunderText(*blunder),
             others.empty()
                 ? ""
                 : phrase(translate("Review", "The win also changed hands at picks %1.",
                                    "The win also changed hands at pick %1.", others.size()),
                          withCommas(others))}));
    } else {
        const auto& last = review_->standings.back();
        const auto winner =
            last ? winnerOf(last->outcome, playerAfter(game.line().size())) : std::nullopt;
        heading_->setText(tr("No pick threw a win away"));
        if (!winner)
            details_->clear();
        else if (review_->standings.front())
            details_->setText(
                winner == Player::First
                    ? tr("First player stood to win from the start, and never let go.")
                    : tr("Second player stood to win from the start, and never let go."));
        else
            details_->setText(
                winner == Player::First
                    ? tr("First player stood to win wherever the game is solved, and never let go.")
                    : tr("Second player stood to win wherever the game is solved, and never let "
                         "go."));
    }
    chart_->showChart(builderOf(reviewChart(*review_, slide)), document().style());
    chart_->setMarkers(game.position().picksMade(), std::nullopt);
}

} // namespace caniwin
