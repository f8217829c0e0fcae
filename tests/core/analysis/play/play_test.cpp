#include "core/analysis/explain/explanation.h"
#include "core/analysis/explain/wording.h"
#include "core/analysis/play/computer.h"
#include "core/analysis/play/review.h"
#include "tests/support/brute_force.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QTest>

namespace caniwin {

class PlayTest : public QObject {
    Q_OBJECT

    /// Calls `check` on each open position of many seeded games of every kind.
    static void
    forRandomPositions(const std::function<void(const Solution&, const Position&)>& check) {
        Random random(21);
        for (int round = 0; round < 900 && !QTest::currentTestFailed(); ++round) {
            const Copies copies = random.oneOf(
                std::array{Copies(), Copies(), Copies(2), Copies(3), Copies::unlimited()});
            const Pool pool =
                random.oneIn(4) ? Pool::of({2, 3, 5, random.between(6, 7)}, copies)
                                : Pool::upTo(random.between(1, copies.isSingle() ? 9 : 5), copies);
            const Rules rules(
                pool, random.between(1, pool.sum().value_or(30)),
                random.oneOf(std::array{Goal::Reach, Goal::Reach, Goal::Exact, Goal::Avoid}));
            const SolutionPtr solution = Solution::solve(rules);
            for (Position position; !rules.isOver(position);
                 position = rules.after(position, random.oneOf(rules.legalPicks(position))))
                check(*solution, position);
        }
    }

private slots:
    void anIllegalPickSaysWhy() {
        const auto why = [](const Rules& rules, const Picks& picks) {
            return test::errorFrom([&] { rules.replay(picks); });
        };
        QCOMPARE(why(Rules::ordinary(5, 9), {3, 3}), "pick 2 cannot be 3: it is already taken");
        QCOMPARE(why(Rules::ordinary(5, 9), {6}), "pick 1 cannot be 6: it is not in the pool");
        QCOMPARE(why(Rules::ordinary(5, 9), {4, 5, 1}),
                 "pick 3 cannot be 1: the game is already over");
        QCOMPARE(why({Pool::upTo(5), 7, Goal::Exact}, {4, 5}),
                 "pick 2 cannot be 5: it would pass the total");
        QVERIFY(test::errorFrom([] { Pool::of({2, 3, 2}); }).contains("--copies"));
    }

    void aClaimedPatternAlwaysNamesTheRealWinner() {
        std::map<QString, int> seen;
        forRandomPositions([&seen](const Solution& solution, const Position& position) {
            const auto pattern = provenPattern(solution.rules(), position);
            if (!pattern)
                return;
            const QString winner =
                "the " + playerName(*winnerOf(solution.value(position).outcome, position.toMove()))
                             .toLower();
            const std::array claims{winner + " wins at once", winner + " answers",
                                    "one pick for " + winner, winner + " makes the last"};
            const auto claim = std::ranges::find_if(
                claims, [&](const QString& words) { return pattern->contains(words); });
            QVERIFY2(claim != claims.end(),
                     (gameTitle(solution.rules()) + ": " + *pattern).toUtf8());
            ++seen[concat(claim - claims.begin())];
        });
        QCOMPARE(seen.size(), 4U);
        QVERIFY(!provenPattern(Rules::ordinary(7, 16), {}));
        QVERIFY(!provenPattern(Rules::ordinary(10, 40), {}));
    }

    void everyRefutationRefutes() {
        forRandomPositions([](const Solution& solution, const Position& position) {
            if (solution.value(position).outcome != Outcome::Loss)
                return;
            const Rules& rules = solution.rules();
            const auto all = refutations(solution, position);
            QCOMPARE(all.size(), rules.legalPicks(position).size());
            for (const auto& [pick, reply, picks] : all) {
                const Position next = rules.after(position, pick);
                QCOMPARE(reply.has_value(), !rules.isOver(next));
                if (reply)
                    QVERIFY(solution.value(rules.after(next, *reply)) ==
                            (Value{Outcome::Loss, *picks - 2}));
            }
        });
    }

    void theMirrorIsShownAsTheMirror() {
        for (const int total : {11, 33})
            for (const auto& [pick, reply, picks] :
                 refutations(*Solution::solve(Rules::ordinary(10, total)), {}))
                QCOMPARE(reply, 11 - pick);
    }

    void thePerfectPlayerMirrorsWhereThatCostsNothing() {
        const SolutionPtr solution = Solution::solve(Rules::ordinary(10, 33));
        QCOMPARE(solution->bestPick(solution->rules().after({}, 1)), 8);
        QCOMPARE(perfectPick(*solution, {1}), 10);
        Random random(23);
        for (int round = 0; round < 60; ++round) {
            const int max = 2 * random.between(1, 6);
            const Rules rules = Rules::ordinary(max, (max + 1) * random.between(1, max / 2));
            const SolutionPtr mirrored = Solution::solve(rules);
            for (Picks picks; !rules.isOver(rules.replay(picks));) {
                picks.push_back(random.oneOf(rules.legalPicks(rules.replay(picks))));
                const Value best = mirrored->value(rules.replay(picks));
                picks.push_back(perfectPick(*mirrored, picks));
                QVERIFY(mirrored->value(rules.replay(picks)).forPreviousPlayer() == best);
            }
        }
    }

    void lookingAheadMissesNothingWithinItsSight() {
        Random random(22);
        int distantWinsMissed = 0;
        forRandomPositions([&](const Solution& solution, const Position& position) {
            const Value best = solution.value(position);
            const int pick = lookaheadPick(solution.rules(), position, random);
            const Value got =
                solution.value(solution.rules().after(position, pick)).forPreviousPlayer();
            if (best.picks <= lookaheadPicks)
                QVERIFY(got == best);
            else
                QVERIFY(got.picks > lookaheadPicks);
            distantWinsMissed += got.outcome != best.outcome ? 1 : 0;
        });
        QVERIFY(distantWinsMissed > 0);
    }

    void aReviewFindsEachThrownWin() {
        // Only 3 wins at (5, 12).
        const SolutionPtr solution = Solution::solve(Rules::ordinary(5, 12));
        const Review review = reviewOf(*solution, {1, 5, 2, 4});
        QCOMPARE(review.standings.size(), 5U);
        QCOMPARE(review.blunders.size(), 1U);
        QCOMPARE(review.blunders.front().index, 0U);
        QCOMPARE(review.blunders.front().winningPicks, std::vector{3});
        QVERIFY(reviewOf(*solution, solution->bestLine({})).blunders.empty());
    }
};
CANIWIN_TEST(PlayTest)

} // namespace caniwin

#include "play_test.moc"
