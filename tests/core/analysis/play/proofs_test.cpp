#include "core/analysis/explain/explanation.h"
#include "core/analysis/explain/map_table.h"
#include "core/analysis/explain/strategy.h"
#include "core/analysis/explain/wording.h"
#include "core/analysis/play/computer.h"
#include "core/analysis/query/finding.h"
#include "core/solver/solve.h"
#include "tests/support/files.h"
#include "tests/support/known_answers.h"
#include "tests/support/registry.h"

#include <QTest>

namespace caniwin {

class ProofsTest : public QObject {
    Q_OBJECT

    static Player winnerBy(Proof proof, Cell cell) {
        return proof == Proof::OddWedge ||
                       (proof == Proof::SmallTotal && cell.total != cell.max + 1)
                   ? Player::First
                   : Player::Second;
    }

    /// With the loser to pick. No solver takes part.
    static bool beatsEveryLine(const Rules& rules, Picks& picks, std::set<Position>& beaten) {
        const Position position = rules.replay(picks);
        if (!beaten.insert(position).second)
            return true;
        for (const int pick : rules.legalPicks(position)) {
            picks.push_back(pick);
            const Picks replies =
                rules.isOver(rules.after(position, pick)) ? Picks() : strategyPicks(rules, picks);
            if (replies.empty() || !strategyAt(rules, rules.after(position, pick)))
                return false;
            for (const int reply : replies) {
                picks.push_back(reply);
                if (!beatsEveryLine(rules, picks, beaten))
                    return false;
                picks.pop_back();
            }
            picks.pop_back();
        }
        return true;
    }

    static Picks repliesShown(int max, int total) {
        Picks replies;
        for (const Refutation& each :
             refutations(*Solution::solve(Rules::ordinary(max, total)), {}))
            replies.push_back(*each.reply);
        return replies;
    }

    static GameMap solvedUpTo(int max) {
        GameMap map({}, {{1, max}, {0, sumUpTo(max)}});
        solveMap(map, Layer::Outcome);
        return map;
    }

private slots:
    void everyStrategyBeatsEveryLine() {
        std::set<Proof> played;
        for (int max = 2; max <= 12; ++max)
            for (int total = max + 2; total <= sumUpTo(max); ++total) {
                const Rules rules = Rules::ordinary(max, total);
                const auto proof = proofAt({max, total});
                const auto strategy = strategyAt(rules, {});
                QCOMPARE(strategy.has_value(), proof.has_value());
                if (!proof)
                    continue;
                QCOMPARE(strategy->winner, winnerBy(*proof, {max, total}));
                Picks picks = strategyPicks(rules, {});
                std::set<Position> beaten;
                QVERIFY2(beatsEveryLine(rules, picks, beaten),
                         (gameTitle(rules) + ": " + joined(picks, ", ")).toUtf8());
                played.insert(*proof);
            }
        QCOMPARE(played.size(), namesOf(Proof{}).size());
    }

    void everyProofAgreesWithTheSolvedRows() {
        int losses = 0;
        int explained = 0;
        for (const auto& [max, losing] : test::losingTotals())
            for (int total = 1; total <= sumUpTo(max); ++total) {
                const auto proof = proofAt({max, total});
                QCOMPARE(provenPattern(Rules::ordinary(max, total), {}).has_value(),
                         proof.has_value());
                if (proof)
                    QCOMPARE(winnerBy(*proof, {max, total}) == Player::Second,
                             losing.contains(total));
                losses += max <= 20 && losing.contains(total) ? 1 : 0;
                explained += max <= 20 && losing.contains(total) && proof ? 1 : 0;
            }
        QCOMPARE(losses, 338);
        QCOMPARE(explained, 181);
    }

    void aStrategyThatIsFoundMidGameWins() {
        Random random(24);
        std::set<Strategy::Kind> found;
        for (int round = 0; round < 400; ++round) {
            const int max = random.between(4, 11);
            const Rules rules =
                Rules::ordinary(max, random.oneIn(2) ? sumUpTo(max) - random.between(0, max)
                                                     : max * random.between(1, max / 2) + 1);
            const SolutionPtr solution = Solution::solve(rules);
            for (Position position; !rules.isOver(position);
                 position = rules.after(position, random.oneOf(rules.legalPicks(position))))
                if (const auto strategy = strategyAt(rules, position);
                    strategy && position.picksMade() > 0) {
                    QCOMPARE(winnerOf(solution->value(position).outcome, position.toMove()),
                             strategy->winner);
                    QCOMPARE(strategyLine(*solution, position).size() % 2,
                             strategy->opening ? 1U : 0U);
                    found.insert(strategy->kind);
                }
        }
        QCOMPARE(found.size(), 4U);
    }

    void smallTotalsComeFirstAndWedgesLast() {
        QCOMPARE(proofAt({10, 11}), Proof::SmallTotal);
        QCOMPARE(proofAt({3, 6}), Proof::SmallTotal);
        QCOMPARE(proofAt({10, 55}), Proof::EvenMirror);
        QCOMPARE(proofAt({10, 54}), Proof::EvenWedge);
        QVERIFY(!proofAt({10, 0}));
        QVERIFY(!proofAt({10, 66}));
        QVERIFY(!proofAt({10, 47}));
    }

    void whyGivesTheGamesOwnNumbers() {
        const auto why = [](int max, int total) {
            return *provenPattern(Rules::ordinary(max, total), {});
        };
        QVERIFY(why(9, 19).contains("Finish when you can. Otherwise answer x with 9 − x, or with "
                                    "the smallest number if that is gone."));
        QVERIFY(why(10, 49).contains(
            "answer x with 6 − x if that is left. Answer a number above 6 with 6 or 3 while"));
        QVERIFY(why(10, 54).contains("Otherwise answer a number above 1 with 1 while"));
        QVERIFY(why(9, 40).contains("opening with 5"));
        QVERIFY(why(9, 40).contains("5 − x, or with the largest"));
        QVERIFY(why(9, 44).contains("Otherwise take the largest number."));
    }

    void theRepliesAndTheLineFollowTheProof() {
        QCOMPARE(repliesShown(9, 28), (Picks{8, 7, 6, 5, 4, 3, 2, 1, 1}));
        QCOMPARE(repliesShown(10, 49), (Picks{5, 4, 10, 2, 1, 10, 6, 6, 6, 6}));
        const SolutionPtr solution = Solution::solve(Rules::ordinary(10, 22));
        QCOMPARE(strategyLine(*solution, {}), (Picks{1, 10, 2, 9}));
        QCOMPARE(solution->bestLine({})[1], 9);
        QVERIFY(strategyLine(*Solution::solve(Rules::ordinary(10, 40)), {}).empty());
    }

    void theProofStaysOnTheWinnersTurn() {
        const auto lineAfter = [](int max, int total, const Picks& picks) {
            const Rules rules = Rules::ordinary(max, total);
            return strategyLine(*Solution::solve(rules), rules.replay(picks), 1);
        };
        QCOMPARE(lineAfter(10, 22, {1}), Picks{10});
        QCOMPARE(lineAfter(9, 28, {9, 1, 2}), Picks{7});
        QCOMPARE(lineAfter(10, 50, {7}), Picks{5});
        QCOMPARE(lineAfter(10, 50, {5}), Picks{10});
        QCOMPARE(lineAfter(9, 40, {5, 1}), Picks{4});
        QCOMPARE(lineAfter(9, 41, {4, 9}), Picks{2});
        QCOMPARE(lineAfter(10, 51, {6, 4, 7}), Picks{2});
        QVERIFY(lineAfter(10, 44, {1, 2, 3}).empty());
        const Rules rules = Rules::ordinary(9, 28);
        QVERIFY(provenPattern(rules, rules.replay(Picks{9}))
                    .value_or("")
                    .startsWith("Picking 1 leaves 18 needed. The odd mirror"));
    }

    void theComputerWinsFastestAndOtherwiseFollowsTheProof() {
        Random random(25);
        int followed = 0;
        int outpaced = 0;
        for (int round = 0; round < 600; ++round) {
            const int max = random.between(5, 11);
            const Rules rules = Rules::ordinary(max, random.between(max + 2, sumUpTo(max)));
            if (!strategyAt(rules, {}))
                continue;
            const SolutionPtr solution = Solution::solve(rules);
            for (Picks picks; !rules.isOver(rules.replay(picks));) {
                const Position position = rules.replay(picks);
                const auto isFastest = [&](int pick) {
                    return solution->value(rules.after(position, pick)).forPreviousPlayer() ==
                           solution->value(position);
                };
                const int pick = perfectPick(*solution, picks);
                QVERIFY(isFastest(pick));
                const Picks allowed = strategyPicks(rules, picks);
                QCOMPARE(std::ranges::count(allowed, pick) > 0,
                         std::ranges::any_of(allowed, isFastest));
                followed += pick != solution->bestPick(position) ? 1 : 0;
                outpaced += !allowed.empty() && std::ranges::count(allowed, pick) == 0 ? 1 : 0;
                picks.push_back(solution->value(position).outcome == Outcome::Win
                                    ? pick
                                    : random.oneOf(rules.legalPicks(position)));
            }
        }
        QVERIFY(followed > 20);
        QVERIFY(outpaced > 0);
    }

    void aConditionAsksWhatIsProven() {
        const GameMap map = solvedUpTo(20);
        QCOMPARE(findGames("proven", map).secondWins, 181);
        QCOMPARE(findGames("proven == 0", map).secondWins, 338 - 181);
        const Finding hidden = findGames("proven and max == 9", map.showing({true, {{9, 19}}, {}}));
        QCOMPARE(hidden.matches, (std::vector<Cell>{{9, 19}}));
        QCOMPARE(hidden.undecided.size(), 44U);
        QVERIFY(test::errorFrom([] {
                    Condition("max > 1 and proven", {{}, Copies(2)});
                }).contains("at character 13 has no value in a related game"));
    }

    void tablesNameTheProofsThatAreNotHidden() {
        GameMap map({}, {{9, 9}, {18, 20}});
        solveMap(map, Layer::Proofs);
        QCOMPARE(
            mapTable(map, Layer::Proofs, TableFormat::Csv),
            "max,total,outcome,proofs\n9,18,win,small-total\n9,19,loss,odd-mirror\n9,20,win,\n");
        QVERIFY(mapTable(map, Layer::Proofs, TableFormat::Text).contains("| .s #m  .\n"));
        for (const auto& [format, name] : namesOf(TableFormat{})) {
            const auto tells = [&, format = format](const GameMap& shown) {
                const QString table = mapTable(shown, Layer::Proofs, format);
                return table.contains("odd-mirror") || table.contains("#m");
            };
            QVERIFY(tells(map));
            QVERIFY(!tells(map.showing({true, {}, {}})));
        }
    }

    void anExceptionNeedsThreeQuarters() {
        QCOMPARE(findingVerdict(findGames("slack < max - 2", solvedUpTo(20)), {}),
                 "171 games match: the first player wins 81, the second 90.");
        const auto exceptionAmong = [](int first, int second) {
            return Finding{std::vector<Cell>(static_cast<std::size_t>(first + second)),
                           {},
                           first,
                           second,
                           Cell{1, 1},
                           Cell{2, 3}}
                .smallestException();
        };
        QCOMPARE(exceptionAmong(75, 25), (Cell{2, 3}));
        QCOMPARE(exceptionAmong(25, 75), (Cell{1, 1}));
        QVERIFY(!exceptionAmong(74, 25));
        QVERIFY(!exceptionAmong(25, 74));
    }
};

CANIWIN_TEST(ProofsTest)

} // namespace caniwin

#include "proofs_test.moc"
