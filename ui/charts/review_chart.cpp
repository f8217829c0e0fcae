#include "ui/charts/review_chart.h"

#include "core/io/text.h"

namespace caniwin {

std::optional<Review> reviewOf(const Slide& slide, const Solved& solved) {
    const SolutionPtr fromStart = solved.solutionFor({});
    const SolutionPtr solution =
        fromStart ? fromStart : solved.solutionFor(slide.rules.replay(slide.picks()));
    if (!solution || slide.line.empty() || !slide.rules.isPlayable())
        return std::nullopt;
    // Blunders alternate, so these are each player's last.
    return reviewOf(*solution, slide.line, 2);
}

BarChart reviewChart(const Shown<Review>& review, const Slide& slide) {
    // Qt Charts takes seconds over thousands of bars.
    constexpr int mostBars = 200;
    const Picks& line = slide.line;
    BarChart chart{
        translate("Charts", "picks made"),
        translate("Charts", "stands to win", "an axis of the two players"),
        Range{0, static_cast<int>(line.size())}.around(static_cast<int>(slide.played), mostBars),
        BarChart::Scale::Sides,
        {}};
    for (auto made = static_cast<std::size_t>(chart.xs.first);
         std::cmp_less_equal(made, chart.xs.last); ++made)
        if (const auto& value = review.standings.at(made))
            if (const auto winner = winnerOf(value->outcome, playerAfter(made)))
                chart.bars.push_back(
                    {static_cast<int>(made), winner == Player::First ? 1.0 : -1.0, *winner});

    constexpr std::size_t mostLabels = 12;
    if (line.size() <= mostLabels) {
        chart.xTitle = translate("Charts", "after each pick, and the number taken");
        chart.xLabels << translate("Charts", "start", "before any pick");
        for (std::size_t index = 0; index < line.size(); ++index)
            chart.xLabels << phrase(
                translate("Charts", "#%1: %2", "which pick, and the number taken"), index + 1,
                line[index]);
    }
    if (const auto blunder = review.blunderToRetry(slide.seats);
        blunder && chart.xs.contains(static_cast<int>(blunder->index) + 1))
        chart.flag.emplace(static_cast<int>(blunder->index) + 1,
                           translate("Charts", "The pick that threw the win away"));
    return chart;
}

} // namespace caniwin
