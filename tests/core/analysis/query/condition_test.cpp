#include "core/analysis/explain/claims.h"
#include "core/analysis/explain/explanation.h"
#include "core/analysis/query/finding.h"
#include "core/solver/solve.h"
#include "tests/support/known_answers.h"
#include "tests/support/made_up_map.h"
#include "tests/support/registry.h"

#include <QTest>

#include <random>

namespace caniwin {

class ConditionTest : public QObject {
    Q_OBJECT

    static GameMap solved(const MapRange& range, const GameFamily& family = {}) {
        GameMap map(family, range);
        solveMap(map, Layer::Picks);
        return map;
    }

    static Match at(const QString& text, const CellValue& value = {Outcome::Loss, 0, 8}) {
        return Condition(text, {}).test({10, 40}, value);
    }

private slots:
    void meansWhatArithmeticMeans() {
        for (const char* text : {"max == 10 and total == 40 && sum == 55 and slack == 15",
                                 "picks == 8 and winning == 0",
                                 "total / 16 * 2 == 5",
                                 "7 / 2 > 3",
                                 "1 / 49 * 49 == 1",
                                 "-7 % 3 == 2",
                                 "7 % -3 == -2",
                                 "-total % 3 == 2",
                                 "2 * -3 % 4 == 2",
                                 "10 - 3 - 2 == 5",
                                 "24 / 4 / 2 == 3",
                                 "2 + 3 * 4 == 14",
                                 "total%max==0",
                                 "max>=-1",
                                 "010 == max",
                                 "max - -1 == 11",
                                 "max == 10 or max == 1 and total == 1",
                                 "(max < 5) == (total < 5)",
                                 "MAX ≥ 10 AND total\u00a0≠ 2·max − 1",
                                 "total % 3",
                                 "winning == 0 or total / winning > 1",
                                 "100000000000001 > 100000000000000",
                                 "(total / 3 * 3) % 20 == 0"})
            QVERIFY2(at(text) == Match::Yes, text);
        for (const char* text : {"7 / 2 == 3", "total % 2", "max != 10", "total % winning != 1",
                                 "total / 0 > 0", "(max == 10 or max == 1) and total == 1"})
            QVERIFY2(at(text) == Match::No, text);
        QCOMPARE(Condition("max == 7 and sum == 24 and slack == 4", {{2, 3, 7}, Copies(2)})
                     .test({1, 20}, {}),
                 Match::Yes);
    }

    void pointsAtASlip() {
        const std::vector<std::tuple<QString, int, QString>> slips{
            {"total = 11", 6, "write =="},
            {"2 < total < 5", 10, "chain"},
            {"max == (3) != 1", 11, "chain"},
            {"totl > 3", 0, "is not one of"},
            {"total > 2.5", 8, "whole number"},
            {"total > 1,000", 8, "whole number"},
            {"max > 1, total > 2", 7, "joins nothing"},
            {"max ^ 2 > 3", 4, "no meaning"},
            {"total == 2max", 10, "operator is missing"},
            {"total >", 6, "missing after"},
            {"max ≥ * 2", 6, "missing before"},
            {"((max + 1) > 2", 0, "never closed"},
            {"max) > 2", 3, "closes no"},
            {"max == 3 or 5", 12, "compared with nothing"},
            {"()", 1, "missing before"},
            {" ", 0, "empty"},
            {"max < 1234567890123456", 6, "15 digits"},
            {QString(1'001, '1'), 1'000, "at most 1,000"}};
        for (const auto& [text, start, words] : slips) {
            try {
                at(text);
                QFAIL(text.toUtf8());
            } catch (const ConditionError& error) {
                QVERIFY2(error.start == start, error.what());
                QVERIFY2(QString(error.what()).contains(words.toUtf8()), error.what());
            }
        }
        QVERIFY_THROWS_EXCEPTION(ConditionError, Condition("slack > 1", {{}, Copies::unlimited()}));
        QCOMPARE(at(QString(490, '(') + "max == 10" + QString(490, ')')), Match::Yes);
    }

    void anyWordsAreReadOrRefusedAtAPlaceInThem() {
        const std::array words{"max", "picks", "3", "0",  "(",   ")",  "-", "+",
                               "%",   "/",     "<", "==", "and", "||", "=", "é"};
        std::mt19937 random(14);
        int read = 0;
        for (int round = 0; round < 4'000; ++round) {
            QString text;
            for (auto count = 1 + random() % 6; count > 0; --count)
                text += words.at(random() % words.size()) + QString(random() % 2 == 0 ? " " : "");
            try {
                QVERIFY(at(text) != Match::Unknown);
                ++read;
            } catch (const ConditionError& error) {
                QVERIFY2(error.length > 0, qPrintable(text));
                QVERIFY2(error.start + error.length <= text.size(), qPrintable(text));
            }
        }
        QVERIFY(read > 100);
    }

    void aMissingValueLeavesOpenOnlyWhatTurnsOnIt() {
        QCOMPARE(at("winning == 1", {}), Match::Unknown);
        QCOMPARE(at("picks != 1 and max == 10", {}), Match::Unknown);
        QCOMPARE(at("picks > 1 and max == 9", {}), Match::No);
        QCOMPARE(at("picks > 1 or max == 10", {}), Match::Yes);
    }

    void givesAVerdict() {
        const GameMap map = solved({{4, 5}, {0, 20}});
        const auto verdictOn = [&map](const char* text) {
            return findingVerdict(findGames(text, map), {});
        };
        QCOMPARE(verdictOn("total % (max + 1) == 0"),
                 "4 games match: the first player wins 1, the second 3. Smallest exception: max 5, "
                 "total 12.");
        QCOMPARE(verdictOn("slack == 0"), "2 games match: the first player wins 1, the second 1.");
        QCOMPARE(verdictOn("total <= max"), "9 games match, and the first player wins them all.");
        QCOMPARE(verdictOn("slack < 0"), "No game matches.");
        const GameMap unsolved({}, map.range());
        QCOMPARE(findingSummary(findGames("max == 4 and picks > 2", unsolved)),
                 "For 10 games it depends on what is not solved yet.");
    }

    void everyClaimStandsAsItsBasisSays() {
        GameMap known({}, {{1, 24}, {0, 300}});
        const auto losing = test::losingTotals();
        for (const Cell cell : known.unsolvedCells(Layer::Outcome))
            known.set(cell, {winIf(!losing.at(cell.max).contains(cell.total)), {}, {}});
        for (const Claim& claim : claims()) {
            const Finding found = findGames(claim.condition, known);
            QCOMPARE(found.smallestWonBy(opponentOf(claim.winner)).has_value(),
                     claim.basis == Claim::Basis::Guess);
            const QString text = *standingOf(claim, known);
            QVERIFY2(text.startsWith(claim.basis == Claim::Basis::Proof ? "proven"
                                     : claim.basis == Claim::Basis::Guess
                                         ? "false at"
                                         : "no exception found up to max 24"),
                     claim.statement);
            for (const Cell cell : found.matches) {
                const Rules rules = Rules::ordinary(cell.max, cell.total);
                if (claim.basis == Claim::Basis::Proof)
                    QVERIFY(provenPattern(rules, {}));
                else if (claim.basis == Claim::Basis::Observation)
                    QVERIFY(provenPattern(rules, {}) ||
                            observationOn(rules, {}, *known.at(cell).outcome)
                                ->contains("This game fits"));
            }
        }
    }

    void aStandingClaimsNoMoreThanTheMapShows() {
        Claim wedge = claims()[5];
        wedge.basis = Claim::Basis::Observation;
        QVERIFY(standingOf(wedge, test::madeUpMap({{1, 12}, {0, 78}}))->startsWith("false at"));
        QCOMPARE(*standingOf(wedge, solved({{1, 12}, {0, 40}})), "no exception found up to max 8");
        QCOMPARE(*standingOf(wedge, solved({{8, 8}, {0, 40}})), "no exception found in 6 games");
        QCOMPARE(*standingOf(wedge, solved({{9, 9}, {0, 50}})),
                 "no solved game on this map tests it");
        QVERIFY(!standingOf(wedge, solved({{1, 4}, {0, 20}}, {{}, Copies::unlimited()})));
        QVERIFY(standingOf(claims()[0], solved({{1, 4}, {0, 10}}, {{}, {}, Goal::Avoid}))
                    ->startsWith("false at"));
        QVERIFY(!observationOn(Rules::ordinary(10, 40), {}, Outcome::Loss));
        QVERIFY(
            observationOn(Rules::ordinary(12, 60), {}, Outcome::Win)->endsWith("an exception."));
    }

    void thePickThatTheNewProofNamesWins() {
        for (int max = 3; max <= 10; ++max)
            for (int total = max + 2; total <= 2 * max; ++total) {
                const Rules rules = Rules::ordinary(max, total);
                const int pick = total - max - 1;
                QVERIFY(provenPattern(rules, {})->startsWith(concat("Picking ", pick, " ")));
                QCOMPARE(Solution::solve(rules, {})->value(rules.after({}, pick)),
                         (Value{Outcome::Loss, 2}));
            }
        QVERIFY(!provenPattern(Rules::ordinary(9, 20), {}));
    }
};

CANIWIN_TEST(ConditionTest)

} // namespace caniwin

#include "condition_test.moc"
