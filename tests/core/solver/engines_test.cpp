#include "core/base/random.h"
#include "core/solver/solve.h"
#include "tests/support/known_answers.h"
#include "tests/support/registry.h"

#include <QTest>
#include <hwy/targets.h>

namespace caniwin {

class EnginesTest : public QObject {
    Q_OBJECT

    /// The first cell that differs from the table of losing totals.
    static QString firstWrongCell(Range maxes, Layer layer, const SolveOptions& options) {
        const auto losing = test::losingTotals();
        GameMap map({}, {maxes, {-1, 302}});
        solveMap(map, layer, options);
        for (int max = maxes.first; max <= maxes.last; ++max)
            for (int total = -1; total <= 302; ++total)
                if (map.at({max, total}).outcome != (total > max * (max + 1) / 2
                                                         ? Outcome::Unreachable
                                                         : winIf(!losing.at(max).contains(total))))
                    return QString("(%1, %2)").arg(max).arg(total);
        return {};
    }

    static bool haveSameValues(const GameMap& a, const GameMap& b) {
        for (const Cell cell : GameMap(a.family(), a.range()).unsolvedCells(Layer::Picks))
            if (a.at(cell) != b.at(cell))
                return false;
        return true;
    }

private slots:
    void cleanup() { hwy::SetSupportedTargetsForTest(0); }

    void everyEngineMatchesTheKnownTotals() {
        for (const auto& [engine, rows] : {std::pair(Engine::Recursion, 9),
                                           {Engine::MemoHash, 12},
                                           {Engine::MemoArray, 14},
                                           {Engine::BottomUp, 13},
                                           {Engine::Sweep, 24}})
            QCOMPARE(firstWrongCell({1, rows}, Layer::Outcome, {engine, {}, {}}), QString());
    }

    /// The numeric layers take no shortcut through patterns, so this checks those too.
    void plainSweepMatchesThemOnEveryTarget() {
        const auto targets = hwy::SupportedAndGeneratedTargets();
        QVERIFY(!targets.empty());
        GameMap reference({}, {{1, 17}, {0, 153}});
        solveMap(reference, Layer::Picks);
        for (const auto target : targets) {
            hwy::SetSupportedTargetsForTest(target);
            QCOMPARE(firstWrongCell({1, 20}, Layer::WinningPicks, {}), QString());
            GameMap map({}, reference.range());
            solveMap(map, Layer::Picks);
            QVERIFY2(haveSameValues(map, reference), hwy::TargetName(target));
        }
    }

    void namedCasesHoldForEveryEngine() {
        const std::vector<Cell> wins{{10, 0}, {10, 1}, {20, 0},  {4, 6},   {1, 1},
                                     {3, 5},  {5, 12}, {18, 79}, {19, 190}};
        const std::vector<Cell> others{{10, 11},  {5, 50},  {4, 10},   {1, 2},   {2, 3},
                                       {20, 300}, {10, 40}, {20, 152}, {20, 210}};
        for (const auto& [engine, name] : namesOf(Engine{})) {
            const std::size_t count =
                engine == Engine::Recursion || engine == Engine::MemoHash ? 7 : 9;
            for (const Outcome outcome : solveCases(std::span(wins).first(count), {engine, {}, {}}))
                QCOMPARE(outcome, Outcome::Win);
            for (const Outcome outcome :
                 solveCases(std::span(others).first(count), {engine, {}, {}}))
                QVERIFY(outcome != Outcome::Win);
        }
    }

    void provenPatternsHoldInThePlainSweep() {
        GameMap map({}, {{1, 22}, {-2, 260}});
        solveMap(map, Layer::WinningPicks);
        int mirrors = 0;
        for (int max = 1; max <= 22; ++max)
            for (int total = 1; total <= sumUpTo(max); ++total)
                if (const auto outcome = outcomeByPattern({max, total})) {
                    QCOMPARE(map.at({max, total}).outcome, outcome);
                    mirrors += total > max + 1 && total < sumUpTo(max) ? 1 : 0;
                }
        QCOMPARE(mirrors, 45);
        QVERIFY(!outcomeByPattern({5, 12}));
    }

    void rowsBeyondTheTableMatchTheTextbook() {
        Random random(3);
        std::vector<Cell> cases(12);
        for (Cell& cell : cases)
            cell = {random.between(25, 36), random.between(38, 72)};
        QVERIFY(solveCases(cases) == solveCases(cases, {Engine::MemoHash, {}, {}}));
        const std::vector<Cell> deeper{{25, 97}, {26, 101}};
        QVERIFY(solveCases(deeper) == solveCases(deeper, {Engine::MemoArray, {}, {}}));
    }

    void threadsChangeNothing() {
        // Many small tables, then one that the threads share.
        for (const MapRange range :
             {MapRange{{17, 19}, {60, 150}}, MapRange{{23, 23}, {200, 200}}}) {
            GameMap alone({}, range);
            solveMap(alone, Layer::Picks, {Engine::Sweep, 1, {}});
            for (const int threads : {2, 7}) {
                GameMap shared({}, range);
                solveMap(shared, Layer::Picks, {Engine::Sweep, threads, {}});
                QVERIFY(haveSameValues(alone, shared));
            }
        }
    }

    void aBatchAnswersAsSingleGamesDo() {
        Random random(5);
        std::vector<Cell> cases{{20, limits::total}, {1, -limits::total}};
        for (int count = 0; count < 300; ++count)
            cases.push_back({random.between(1, 20), random.between(-3, 120)});
        const std::vector<Outcome> outcomes = solveCases(cases);
        for (std::size_t index = 0; index < cases.size(); ++index)
            QCOMPARE(outcomes[index],
                     solveGame(Rules::ordinary(cases[index].max, cases[index].total)));
    }
};
CANIWIN_TEST(EnginesTest)

} // namespace caniwin

#include "engines_test.moc"
