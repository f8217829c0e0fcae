#include "core/base/random.h"
#include "core/solver/copies/count_table.h"
#include "core/solver/solution.h"
#include "core/solver/solve.h"
#include "tests/support/registry.h"

#include <QTest>

namespace caniwin {

/// A CountTable shares no code with the tables that go by slack, so it is their reference here.
class CopiesTest : public QObject {
    Q_OBJECT

    static Value valueBy(const CountTable& table, const Rules& rules, const Position& position) {
        const std::optional<Value> settled = rules.settledValue(position);
        return settled ? *settled : table.valueAt(position);
    }

    static CellValue countedValue(const Rules& rules) {
        CountTable table(rules, {});
        table.fill({});
        const auto wins = [&](int pick) {
            return valueBy(table, rules, rules.after({}, pick)).outcome == Outcome::Loss;
        };
        const Value value = table.valueAt({});
        return {value.outcome,
                static_cast<std::uint8_t>(std::ranges::count_if(rules.legalPicks({}), wins)),
                value.picks};
    }

    static std::vector<int> fewNumbers(Random& random) {
        std::vector<int> numbers = Pool::upTo(30).numbers();
        random.shuffle(numbers);
        numbers.resize(static_cast<std::size_t>(random.between(1, 5)));
        return numbers;
    }

    static std::uint64_t bytesForMap(Copies copies, const MapRange& range, Layer layer,
                                     std::uint64_t budget) {
        const GameMap map({{}, copies, Goal::Reach}, range);
        return bytesNeeded(
            {map.family(), layer, map.unsolvedCells(layer), {Engine::Sweep, {}, budget}, {}});
    }

private slots:
    void everyLayerOfRandomMapsMatchesTheCounts() {
        Random random(17);
        for (int round = 0; round < 12; ++round) {
            const GameFamily family{round % 2 == 0 ? fewNumbers(random) : std::vector<int>(),
                                    Copies(random.between(2, 4)),
                                    random.oneOf(namesOf(Goal{})).value};
            const MapRange range{{random.between(1, 4), 5}, {random.between(0, 9), 170}};
            const SolveOptions options{Engine::Sweep, random.between(1, 3), {}};
            GameMap winners(family, range);
            GameMap picks(family, range);
            const std::vector<Cell> cells = picks.unsolvedCells(Layer::Picks);
            solveMap(winners, Layer::WinningPicks, options);
            solveMap(picks, Layer::Picks, options);
            for (const Cell cell : cells) {
                const CellValue expected = countedValue(family.rulesAt(cell));
                QVERIFY(picks.at(cell) == expected);
                QCOMPARE(winners.at(cell).outcome, expected.outcome);
                QCOMPARE(winners.at(cell).winningPicks, expected.winningPicks);
                QCOMPARE(solveGame(family.rulesAt(cell)), expected.outcome);
            }
        }
    }

    void aGameSolvedFromAnyPositionMatchesTheCounts() {
        Random random(18);
        for (int round = 0; round < 60; ++round) {
            const Pool pool = Pool::of(fewNumbers(random), Copies(random.between(2, 4)));
            const int sum = pool.sum().value();
            const Rules rules(pool, random.between(sum / 2, sum),
                              random.oneOf(namesOf(Goal{})).value);
            CountTable counts(rules, {});
            counts.fill({});
            for (Position root; !rules.isOver(root);
                 root = rules.after(root, random.oneOf(rules.legalPicks(root))))
                for (const PickValue& move : Solution::solve(rules, root)->moves(root))
                    QVERIFY(
                        move.value ==
                        valueBy(counts, rules, rules.after(root, move.number)).forPreviousPlayer());
        }
    }

    void picksDoNotStopAtAByte() {
        GameMap map({{}, Copies(100), Goal::Reach}, {{3, 3}, {590, 600}});
        solveMap(map, Layer::Picks);
        QCOMPARE(map.at({3, 600}).picks, 300);
        QVERIFY(map.at({3, 595}) == countedValue(map.family().rulesAt({3, 595})));
    }

    void eachRowTakesTheSmallerTable() {
        constexpr std::uint64_t mebibyte = 1 << 20;
        const MapRange whole{{1, 16}, {0, 272}};
        QCOMPARE(bytesForMap(Copies(2), whole, Layer::Outcome, 512 * mebibyte) / mebibyte, 111U);
        QVERIFY(bytesForMap(Copies(2), {{20, 36}, {0, 30}}, Layer::Picks, beyondCounting) <
                mebibyte);
        // A row that the counts have room for is not refused, although they take longer.
        QCOMPARE(bytesForMap(Copies(2), whole, Layer::Picks, 512 * mebibyte) / mebibyte, 439U);
        QCOMPARE(bytesForMap(Copies(2), whole, Layer::Picks, 200 * mebibyte) / mebibyte, 166U);
    }

    void aLongFillReportsProgressAndStopsWhenCancelled() {
        std::atomic<bool> isCancelled = false;
        std::vector<double> shares;
        const Monitor monitor{&isCancelled, [&](double share) {
                                  shares.push_back(share);
                                  isCancelled = share > 0.5;
                              }};
        QVERIFY_THROWS_EXCEPTION(Cancelled,
                                 solveGame({Pool::upTo(13, Copies(2)), 150}, {}, monitor));
        QVERIFY(shares.size() > 10);
        QVERIFY(std::ranges::is_sorted(shares));
        QVERIFY(shares.back() < 0.6);
    }
};
CANIWIN_TEST(CopiesTest)

} // namespace caniwin

#include "copies_test.moc"
