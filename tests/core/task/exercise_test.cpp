#include "core/analysis/trace/moment.h"
#include "core/base/random.h"
#include "core/lesson/lesson.h"
#include "core/lesson/slide_task.h"
#include "core/task/checking.h"
#include "tests/support/brute_force.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QTest>

#include <numeric>

namespace caniwin {

namespace {

Slide slideAsking(ExerciseKind kind, const Rules& rules, const Picks& picks = {}) {
    Slide slide;
    slide.rules = rules;
    slide.line = picks;
    slide.played = picks.size();
    slide.task = kind;
    return slide;
}

/// By a search that shares no code with the product.
Player trueWinner(const Rules& rules, const Picks& picks) {
    std::vector<int> left;
    for (const int number : rules.pool().numbers())
        left.insert(left.end(), static_cast<std::size_t>(rules.pool().copies().count()), number);
    for (const int pick : picks)
        left = test::BruteForce::without(left, pick);
    const bool wins = test::BruteForce(QString(nameOf(rules.goal())))
                          .solve(left, rules.total() - std::reduce(picks.begin(), picks.end()))
                          .wins;
    return playerAfter(picks.size() + (wins ? 0 : 1));
}

Picks followedBy(Picks picks, const Picks& more) {
    picks.insert(picks.end(), more.begin(), more.end());
    return picks;
}

/// A small open position of any related game, with either player to pick.
Slide anySlide(ExerciseKind kind, int most, Random& random) {
    const Pool pool =
        Pool::upTo(random.between(2, most), Copies(most > 4 ? random.between(1, 2) : 1));
    const Rules rules(pool, random.between(pool.size() + 1, *pool.sum()),
                      random.oneOf(namesOf(Goal{})).value);
    return slideAsking(kind, rules,
                       random.oneIn(2) ? Picks{random.oneOf(pool.numbers())} : Picks());
}

} // namespace

class ExerciseTest : public QObject {
    Q_OBJECT
private slots:
    void everyWinningPickIsAcceptedAndEveryOtherRefuted() {
        Random random(1);
        int withSeveralAnswers = 0;
        for (int round = 0; round < 60; ++round) {
            const Slide slide = anySlide(ExerciseKind::WinningPick, 5, random);
            const Player student = playerAfter(slide.played);
            if (slide.rules.isOver(slide.rules.replay(slide.line)) ||
                trueWinner(slide.rules, slide.line) != student) {
                QVERIFY(!test::errorFrom([&] { taskOf(slide); }).isEmpty());
                continue;
            }
            const Exercise task = taskOf(slide);
            int right = 0;
            for (std::size_t option = 0; option < task.choice->options.size(); ++option) {
                const Judgement judgement = judge(task, {{}, option});
                const int pick = task.choice->options[option].label.toInt();
                const bool wins = trueWinner(task.rules, followedBy(task.picks, {pick})) == student;
                QCOMPARE(judgement.result, wins ? Result::Right : Result::Wrong);
                QCOMPARE(judgement.line.front(), pick);
                const Picks game = followedBy(task.picks, judgement.line);
                QVERIFY(wins || (task.rules.isOver(task.rules.replay(game)) &&
                                 trueWinner(task.rules, game) != student));
                right += wins ? 1 : 0;
            }
            QCOMPARE(task.prompt.endsWith("Just one pick wins. Which?"), right == 1);
            withSeveralAnswers += right > 1 ? 1 : 0;
        }
        QVERIFY(withSeveralAnswers > 5);
    }

    void theWrongWinnerIsPlayedOut() {
        const Exercise task = taskOf(slideAsking(ExerciseKind::WhoWins, Rules::ordinary(4, 10)));
        QCOMPARE(judge(task, {}).result, Result::Unfinished);
        QCOMPARE(judge(task, {{}, 1}).result, Result::Right);
        const Judgement wrong = judge(task, {{}, 0});
        QVERIFY(wrong.words.startsWith("No. Second player wins. The mirror strategy"));
        QCOMPARE(wrong.line, (Picks{1, 4, 2, 3}));
    }

    void theRingedNodeContradictsTheStudentsOwnMarks() {
        Random random(2);
        for (int round = 0; round < 40; ++round) {
            Slide slide = anySlide(ExerciseKind::MarkTree, 4, random);
            slide.played = 0;
            const Exercise task = taskOf(slide);
            const GameTree& tree = *task.tree;
            Response response = Response::untouched(task);
            QCOMPARE(judge(task, response).result, Result::Unfinished);
            for (NodeId id = 0; id < tree.size(); ++id)
                response.marks[id] =
                    static_cast<std::size_t>(trueWinner(task.rules, tree.picksTo(id)));
            QCOMPARE(judge(task, response).result, Result::Right);

            std::set<NodeId> flipped;
            for (int flips = random.between(1, 4); flips > 0; --flips)
                flipped.insert(
                    static_cast<NodeId>(random.between(0, static_cast<int>(tree.size()) - 1)));
            for (const NodeId id : flipped)
                response.marks[id] = 1 - *response.marks[id];
            const Judgement judgement = judge(task, response);
            QCOMPARE(judgement.result, Result::Wrong);
            const NodeId ringed = *judgement.blank;
            QVERIFY(flipped.contains(ringed));
            const auto mover = static_cast<std::size_t>(tree[ringed].position.toMove());
            const bool hasWayToWin =
                std::ranges::any_of(tree.edgesFrom(ringed), [&](const TreeEdge& edge) {
                    return response.marks[edge.to] == mover;
                });
            QVERIFY(!tree[ringed].hasPicks || hasWayToWin != (response.marks[ringed] == mover));
        }
    }

    void aStripStaysWithinItsRowAndItsRules() {
        const Exercise task =
            taskOf(slideAsking(ExerciseKind::MapStrip, {Pool::upTo(4), 9, Goal::Avoid}));
        QCOMPARE(task.setting, "Max 4, totals 5 to 10.");
        for (std::size_t index = 0; index < 6; ++index)
            QCOMPARE(task.blanks[index].options[task.blanks[index].rightOption()].player,
                     trueWinner({Pool::upTo(4), 5 + static_cast<int>(index), Goal::Avoid}, {}));
    }

    void aMaskGoesBothWays() {
        const Rules rules = Rules::ordinary(5, 12);
        const Exercise write = maskExercise(rules, {4, 1}, MaskWay::Write);
        const Exercise read = maskExercise(rules, {4, 1}, MaskWay::Read);
        QCOMPARE(read.setting, "Max 5, total 12, mask 01001.");
        QCOMPARE(write.answer, "Mask 01001. Used: 1 and 4. Still needed: 7.");
        const std::size_t seven = write.choice->rightOption();
        QCOMPARE(write.choice->options[seven].label, "7");
        QCOMPARE(judge(write, {{0, 1, 0, 0, 1}, seven}).result, Result::Right);
        QCOMPARE(judge(read, {{1, 0, 0, 1, 0}, seven}).result, Result::Right);
        QCOMPARE(judge(write, {{1, 0, 0, 1, 0}, seven}).words,
                 "Not yet. Digit 1 from the right stands for 1, which is used, so it is 1.");
        QCOMPARE(judge(write, {{0, 1, 0, 0, 1}, (seven + 1) % 5}).words,
                 "No. The used numbers add up to 5, so 12 − 5 = 7 is still needed.");
    }

    void theMemoIsTheTracesAtEveryStep() {
        for (const auto& order : namesOf(textbook::Order{})) {
            Slide slide = slideAsking(ExerciseKind::Memo, Rules::ordinary(4, 10));
            slide.trace.order = order.value;
            const TracePtr trace =
                Trace::record(TextbookRun::of(slide.rules, Engine::MemoHash, order.value));
            std::set<std::size_t> answers;
            for (const Call& call : std::span(trace->calls()).subspan(1)) {
                slide.trace.step = call.entered - 1;
                const Exercise task = taskOf(slide);
                QCOMPARE(task.memo.size(), TraceMoment(trace, slide.trace.step).memo().size());
                QCOMPARE(task.choice->rightOption(), !call.storedBy ? 0U : call.wins ? 1U : 2U);
                QCOMPARE(std::ranges::count(task.memo, call.used, &MemoEntry::used),
                         call.storedBy ? 1 : 0);
                answers.insert(task.choice->rightOption());
            }
            QCOMPARE(answers.size(), 3U);
        }
    }

    void theCallsLeftUnsavedAreThoseThatTheMemoizedRunStores() {
        for (const Cell game : {Cell{4, 10}, Cell{5, 15}}) {
            const Exercise task =
                taskOf(slideAsking(ExerciseKind::Calls, Rules::ordinary(game.max, game.total)));
            QCOMPARE(task.blanks.size(), countRun({game, Engine::Recursion}).counts.calls);
            const auto unsaved = std::ranges::count(task.blanks, 0U, &Blank::rightOption);
            QCOMPARE(static_cast<std::uint64_t>(unsaved),
                     countRun({game, Engine::MemoHash}).counts.memoEntries);
            QVERIFY(judge(task, Response::untouched(task))
                        .words.startsWith("Not yet. The memo saves the ringed call"));
        }
    }

    void aGameIsJudgedByWhatCouldBeDone() {
        const auto ending = [](int max, int total, const Picks& picks) {
            const SolutionPtr solution = Solution::solve(Rules::ordinary(max, total));
            const Exercise task =
                posePlay({solution->rules(), {}, [&]() -> const Solution& { return *solution; }});
            return judgeGame(task, *solution, picks);
        };
        QCOMPARE(ending(4, 6, {1, 2, 3}).words, "You won, against perfect play.");
        QCOMPARE(ending(4, 6, {3, 4}).words,
                 "The computer won. Your pick 3 gave the win away, and 1 would have kept it.");
        QCOMPARE(ending(4, 5, {1, 4}).result, Result::Right);
        QVERIFY(ending(4, 5, {1, 4}).words.contains("cannot be won"));
        QCOMPARE(ending(4, 5, {1, 2, 3}).result, Result::Unfinished);
    }

    void refusesWhatMakesNoSense() {
        using enum ExerciseKind;
        const auto why = [](ExerciseKind kind, const Rules& rules, const Picks& picks = {}) {
            return test::errorFrom([&] { taskOf(slideAsking(kind, rules, picks), 3, {}); });
        };
        QCOMPARE(why(WinningPick, Rules::ordinary(10, 11)),
                 "slide 3 cannot have the task winning-pick: there is no winning pick to find, "
                 "since the second player wins whatever is picked");
        QVERIFY(why(Play, Rules::ordinary(10, 11)).isEmpty());
        QVERIFY(why(MarkTree, Rules::ordinary(10, 40)).contains("too large to mark"));
        QVERIFY(
            why(MarkTree, {Pool::of({1}, Copies::unlimited()), 20}).contains("too large to mark"));
        QVERIFY(why(Calls, Rules::ordinary(10, 40)).contains("too large to mark"));
        QVERIFY(why(Calls, Rules::ordinary(4, 1)).contains("saves none"));
        QVERIFY(why(Memo, Rules::ordinary(4, 1)).contains("never of use"));
        QVERIFY(why(Memo, {Pool::upTo(4), 8, Goal::Exact}).contains("ordinary game"));
        QVERIFY(why(Mask, {Pool::upTo(4, Copies(2)), 8}).contains("copies"));
        for (const TaskInfo& info : taskTable) {
            const ExerciseKind kind = info.kind;
            QVERIFY(why(kind, Rules::ordinary(4, 11)).contains("settled"));
            QVERIFY(why(kind, Rules::ordinary(4, 0)).contains("settled"));
            QVERIFY(kind == MapStrip || why(kind, Rules::ordinary(4, 5), {1, 4}).contains("over"));
        }
    }

    void aSlideKeepsItsTask() {
        for (const TaskInfo& info : taskTable)
            QCOMPARE(parseDeck(deckJson({{}, {slideAsking(info.kind, Rules::ordinary(4, 6))}}))
                         .slides.front()
                         .task,
                     info.kind);
        QVERIFY(
            test::errorFrom([] {
                parseDeck(
                    R"({"format": "caniwin-lesson", "version": 1, "rules": {"max": 4, "total": 6}, "task": "guess"})");
            }).contains("task must be one of who-wins"));
    }
};

CANIWIN_TEST(ExerciseTest)

} // namespace caniwin

#include "exercise_test.moc"
