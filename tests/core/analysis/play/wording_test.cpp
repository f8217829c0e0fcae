#include "core/analysis/explain/explanation.h"
#include "core/analysis/explain/wording.h"
#include "core/grade/report_text.h"
#include "tests/support/registry.h"

#include <QTest>

namespace caniwin {

class WordingTest : public QObject {
    Q_OBJECT

    static QString reason(int max, int total, Goal goal, const Picks& picks = {}) {
        const Rules rules(Pool::upTo(max), total, goal);
        return reasonFor(*Solution::solve(rules, {}), rules.replay(picks));
    }

    static QString progress(Goal goal, const Picks& picks) {
        const Rules rules(Pool::upTo(4), 4, goal);
        return goalProgress(rules, rules.replay(picks));
    }

private slots:
    void speaksOfAReplyOnlyWhereThereIsOne() {
        QCOMPARE(reason(2, 1, Goal::Avoid),
                 "Whatever the first player picks brings the sum to the total or past it: "
                 "1 loses at once, 2 loses at once.");
        QCOMPARE(reason(3, 6, Goal::Avoid),
                 "Whatever the first player picks, the second player has a winning reply: "
                 "1→2, 2→1, 3→1.");
        QCOMPARE(reason(4, 5, Goal::Avoid, {1, 3}),
                 "Whatever the first player picks brings the sum to the total or past it: "
                 "2 loses at once, 4 loses at once.");
        QCOMPARE(howEveryPickLoses(std::array{Refutation{1, 2, 3}, Refutation{4, {}, 1}},
                                   Player::Second),
                 "Whatever the second player picks loses, at once or to a reply from the first "
                 "player");
    }

    void saysHowEachKindOfGameEnded() {
        QCOMPARE(reason(4, 4, Goal::Reach, {1, 4}), "Second player brought the sum to 5.");
        QCOMPARE(reason(4, 4, Goal::Avoid, {1, 4}),
                 "Second player brought the sum to 5, and so failed to stay below 4.");
        QCOMPARE(reason(4, 4, Goal::Exact, {4}),
                 "First player brought the sum to exactly 4, which leaves the second player no "
                 "pick.");
        QCOMPARE(reason(4, 4, Goal::Exact, {1, 2}),
                 "First player has no pick that stays within the total.");
    }

    void measuresProgressByTheGoal() {
        QCOMPARE(progress(Goal::Reach, {1}), "Reach 4  ·  3 to go");
        QCOMPARE(progress(Goal::Reach, {4}), "Reach 4  ·  made");
        QCOMPARE(progress(Goal::Exact, {1}), "Do not pass 4  ·  room for 3");
        QCOMPARE(progress(Goal::Exact, {1, 2}), "Do not pass 4  ·  no pick fits");
        QCOMPARE(progress(Goal::Exact, {4}), "Do not pass 4  ·  no room left");
        QCOMPARE(progress(Goal::Avoid, {1}), "Stay below 4  ·  room for 2");
        QCOMPARE(progress(Goal::Avoid, {3}), "Stay below 4  ·  no room left");
        QCOMPARE(progress(Goal::Avoid, {4}), "Stay below 4  ·  failed");
        QCOMPARE(progress(Goal::Avoid, {3, 4}), "Stay below 4  ·  failed, 3 past it");
    }

    void countsOneInTheSingular() {
        QCOMPARE(byteSize(1), "1 byte");
        QCOMPARE(byteSize(2), "2 bytes");
        GradeReport report;
        report.planned = report.checked = 1;
        QCOMPARE(reportHeadline(report), "0 of 1 cell is wrong: the solution passes.");
    }
};

CANIWIN_TEST(WordingTest)

} // namespace caniwin

#include "wording_test.moc"
