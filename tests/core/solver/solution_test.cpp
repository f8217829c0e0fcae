#include "core/analysis/play/review.h"
#include "core/base/random.h"
#include "core/solver/solve.h"
#include "tests/support/brute_force.h"
#include "tests/support/known_answers.h"
#include "tests/support/registry.h"

#include <QJsonArray>
#include <QTest>

namespace caniwin {

class SolutionTest : public QObject {
    Q_OBJECT

    static QJsonObject jsonOf(const Value& value, QJsonObject object = {}) {
        object["outcome"] = QString(nameOf(value.outcome));
        object["picks"] = value.picks ? QJsonValue(*value.picks) : QJsonValue();
        return object;
    }

    static QJsonObject jsonOf(const Analysis& analysis) {
        QJsonArray moves;
        for (const PickValue& move : analysis.moves)
            moves.append(jsonOf(move.value, {{"number", move.number}}));
        QJsonArray line;
        for (const int pick : analysis.bestLine)
            line.append(pick);
        return jsonOf(analysis.value, {{"moves", moves}, {"best_line", line}});
    }

    static std::vector<int> winningOpenings(const Rules& rules) {
        return winningNumbers(Solution::solve(rules)->moves({}));
    }

    static std::vector<int> randomList(Random& random, int size, int largest) {
        std::vector<int> numbers = test::BruteForce::upTo(largest);
        random.shuffle(numbers);
        numbers.resize(static_cast<std::size_t>(size));
        return numbers;
    }

private slots:
    void matchesTheKnownPositionsFromEitherRoot() {
        for (const auto& [name, count] :
             {std::pair("positions.jsonl", 120), {"related-games.jsonl", 60}}) {
            const auto known = test::knownPositions(name);
            QCOMPARE(std::ssize(known), count);
            for (const auto& [rules, played, analysis] : known) {
                const Position position = rules.replay(played);
                QCOMPARE(jsonOf(Solution::solve(rules, position)->analyze(position)), analysis);
                QCOMPARE(jsonOf(Solution::solve(rules)->analyze(position)), analysis);
            }
        }
    }

    void eachOpeningAtElevenIsBeatenByItsPartner() {
        const Rules rules = Rules::ordinary(10, 11);
        const SolutionPtr solution = Solution::solve(rules);
        for (int opening = 1; opening <= 10; ++opening)
            QCOMPARE(solution->bestPick(rules.after({}, opening)), 11 - opening);
    }

    void publishedPuzzlesHaveTheirPublishedOpenings() {
        QCOMPARE(winningOpenings({Pool::upTo(6, Copies(4)), 31, Goal::Exact}),
                 (std::vector{1, 2, 5}));
        QCOMPARE(winningOpenings({Pool::upTo(4, Copies(4)), 22, Goal::Exact}), std::vector{1});
        QCOMPARE(winningOpenings({Pool::upTo(10, Copies::unlimited()), 100}), std::vector{1});
        QVERIFY(Solution::bytesNeeded({Pool::upTo(6, Copies(4)), 31, Goal::Exact}, {},
                                      Detail::Picks) < 15'625 * 4);
    }

    void theLongestGameIsSolved() {
        const SolutionPtr solution =
            Solution::solve({Pool::of({1}, Copies::unlimited()), limits::totalWithUnlimitedCopies});
        QVERIFY(solution->value({}) == (Value{Outcome::Loss, limits::totalWithUnlimitedCopies}));
    }

    void randomRelatedGamesMatchABruteForce() {
        Random random(11);
        for (int round = 0; round < 240; ++round) {
            const int copies = random.oneOf(std::array{1, 1, 2, 3, 9});
            const auto numbers = randomList(random, random.between(1, copies == 1 ? 10 : 3), 14);
            const Pool pool = Pool::of(numbers, Copies(copies));
            const Goal goal = random.oneOf(namesOf(Goal{})).value;
            const Rules rules(pool, random.between(1, std::min(70, *pool.sum())), goal);
            std::vector<int> left;
            for (const int number : pool.numbers())
                left.insert(left.end(), static_cast<std::size_t>(copies), number);
            test::BruteForce bruteForce{QString(nameOf(goal))};
            const SolutionPtr solution = Solution::solve(rules);
            const SolutionPtr winners = Solution::solve(rules, {}, Detail::Winners, {});
            for (Position position;;) {
                const auto [wins, picks] = bruteForce.solve(left, rules.needed(position));
                QVERIFY(solution->value(position) == (Value{winIf(wins), picks}));
                QVERIFY(Solution::solve(rules, position)->value(position) ==
                        solution->value(position));
                QCOMPARE(winners->value(position).outcome, winIf(wins));
                if (rules.isOver(position))
                    break;
                const std::vector<PickValue> moves = solution->moves(position);
                QCOMPARE(solution->bestPick(position),
                         std::ranges::min(moves, &Value::isBetterThan, &PickValue::value).number);
                const int number = random.oneOf(rules.legalPicks(position));
                position = rules.after(position, number);
                left = test::BruteForce::without(left, number);
            }
        }
    }

    /// Too large for the brute force, but a value that follows from its successors' is right.
    void tablesOfManyTilesObeyMinimax() {
        Random random(12);
        for (int round = 0; round < 18; ++round) {
            const Pool pool = Pool::of(randomList(random, 22, round % 2 == 0 ? 26 : 1000));
            // A slack below the largest numbers makes those interchangeable.
            const int mostSlack = round % 3 == 0 ? pool.numbers().back() : *pool.sum() - 1;
            const Rules rules(pool, *pool.sum() - random.between(0, mostSlack),
                              random.oneOf(namesOf(Goal{})).value);
            const SolutionPtr solution = Solution::solve(rules);
            const SolutionPtr winners = Solution::solve(rules, {}, Detail::Winners, {});
            for (int walk = 0; walk < 30; ++walk) {
                for (Position position; !rules.isOver(position);
                     position = rules.after(position, random.oneOf(rules.legalPicks(position)))) {
                    const Position best = rules.after(position, *solution->bestPick(position));
                    QVERIFY(solution->value(position) == solution->value(best).forPreviousPlayer());
                    QCOMPARE(winners->value(position).outcome, solution->value(position).outcome);
                }
            }
        }
    }

    void mapsOfRelatedGamesMatchTheirSolutions() {
        for (const Copies copies : {Copies(), Copies(3), Copies::unlimited()}) {
            for (const auto& [goal, name] : namesOf(Goal{})) {
                for (const std::vector<int>& list : {std::vector<int>{}, {2, 3, 7}}) {
                    GameMap map({list, copies, goal}, {{1, 5}, {0, 32}});
                    const std::vector<Cell> cells = map.unsolvedCells(Layer::Picks);
                    QVERIFY(!cells.empty());
                    solveMap(map, Layer::Picks);
                    for (const Cell cell : cells) {
                        const Rules rules = map.family().rulesAt(cell);
                        const Value value = Solution::solve(rules)->value({});
                        const auto openings =
                            static_cast<std::uint8_t>(winningOpenings(rules).size());
                        QVERIFY(map.at(cell) == (CellValue{value.outcome, openings, value.picks}));
                    }
                }
            }
        }
    }

    void withoutRoomForPicksTheWinnerIsStillKnown() {
        const Rules rules = Rules::ordinary(20, 150);
        const SolutionPtr full = Solution::solve(rules);
        const SolutionPtr lean = Solution::solve(rules, {}, {Engine::Sweep, {}, 300'000});
        const Analysis analysis = lean->analyze({});
        QVERIFY(analysis.value == (Value{full->value({}).outcome, std::nullopt}));
        QVERIFY(analysis.bestLine.empty());
        QCOMPARE(winningNumbers(analysis.moves), winningNumbers(full->moves({})));

        Random random(13);
        for (int walk = 0; walk < 20; ++walk) {
            for (Position position; !rules.isOver(position);
                 position = rules.after(position, random.oneOf(rules.legalPicks(position)))) {
                const std::vector<int> legal = rules.legalPicks(position);
                const std::vector<int> winning = winningNumbers(full->moves(position));
                const auto immediate = std::ranges::lower_bound(legal, rules.needed(position));
                QCOMPARE(lean->bestPick(position), immediate != legal.end() ? *immediate
                                                   : winning.empty()        ? legal.front()
                                                                            : winning.front());
            }
        }
    }
};
CANIWIN_TEST(SolutionTest)

} // namespace caniwin

#include "solution_test.moc"
