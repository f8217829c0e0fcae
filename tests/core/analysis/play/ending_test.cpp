#include "core/analysis/play/ending.h"
#include "core/base/random.h"
#include "core/solver/solve.h"
#include "tests/support/registry.h"

#include <QTest>

namespace caniwin {

class EndingTest : public QObject {
    Q_OBJECT

private slots:
    void theFirstStepCanAlwaysBeWon() {
        Random random(32);
        std::set<QString> titles;
        for (const Goal goal : {Goal::Reach, Goal::Exact, Goal::Avoid}) {
            GameMap map({{}, {}, goal}, {{1, 10}, {0, 55}});
            solveMap(map, Layer::Picks);
            for (int round = 0; round < 150; ++round) {
                const int max = random.between(4, 7);
                const Rules rules(Pool::upTo(max), random.between(1, sumUpTo(max)), goal);
                const Player human = random.oneIn(2) ? Player::First : Player::Second;
                const Seats seats = Seats{Seat::Perfect, Seat::Perfect}.with(human, Seat::Human);
                const SolutionPtr solution = Solution::solve(rules);
                Picks picks;
                for (Position at; !rules.isOver(at); at = rules.replay(picks))
                    picks.push_back(at.toMove() == human ? random.oneOf(rules.legalPicks(at))
                                                         : solution->bestPick(at).value());
                const Ending ending =
                    endingOf(rules, picks, seats, reviewOf(*solution, picks, 2).showing({}),
                             map.showing({}));
                for (const Ending::Step& step : ending.steps) {
                    titles.insert(step.title);
                    const Position from = step.rules.replay(step.picks);
                    const auto winner =
                        winnerOf(Solution::solve(step.rules)->value(from).outcome, from.toMove());
                    QCOMPARE(step.seats.of(winner.value()), Seat::Human);
                    if (step.title == "A harder game")
                        QVERIFY(map.at(cellOf(step.rules)).picks > map.at(cellOf(rules)).picks);
                }
                // With the answers hidden, nothing says whether it could have been won.
                const Answers hidden{true};
                const Ending discreet =
                    endingOf(rules, picks, seats, reviewOf(*solution, picks, 2).showing(hidden),
                             map.showing(hidden));
                QCOMPARE(discreet.steps.front().title, "Play again");
                QVERIFY(ending.why.startsWith(discreet.why));
            }
        }
        for (const char* title :
             {"A harder game", "Try that pick again", "Take the other side", "A game you can win"})
            QVERIFY2(titles.contains(title), title);
    }
};

CANIWIN_TEST(EndingTest)

} // namespace caniwin

#include "ending_test.moc"
