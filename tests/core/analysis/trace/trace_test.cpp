#include "core/analysis/trace/growth.h"
#include "core/analysis/trace/narration.h"
#include "core/analysis/trace/pseudocode.h"
#include "core/solver/solve.h"
#include "tests/support/brute_force.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QRegularExpression>
#include <QTest>

#include <random>

namespace caniwin {

class TraceTest : public QObject {
    Q_OBJECT

    using Order = textbook::Order;

    static TraceMoment endOf(const TextbookRun& run) {
        const TracePtr trace = Trace::record(run);
        return {trace, trace->lastStep()};
    }

    static std::vector<TextbookRun> seededRuns() {
        std::mt19937 random(7);
        std::vector<TextbookRun> runs;
        for (int round = 0; round < 10; ++round) {
            const int max = 2 + static_cast<int>(random() % 5);
            const int total = static_cast<int>(random() % static_cast<unsigned>(sumUpTo(max) + 2));
            for (const Engine engine : textbookEngines)
                runs.push_back(
                    {{max, total}, engine, round % 2 == 0 ? Order::Ascending : Order::Descending});
        }
        return runs;
    }

private slots:
    void makesThePublishedCalls() {
        const std::vector<std::pair<TextbookRun, std::uint64_t>> cases{
            {{{5, 12}, Engine::Recursion}, 50},
            {{{5, 12}, Engine::MemoHash}, 34},
            {{{5, 12}, Engine::MemoArray}, 34},
            {{{10, 40}, Engine::Recursion}, 11'453},
            {{{10, 40}, Engine::MemoArray}, 1'147},
            {{{10, 11}, Engine::MemoHash}, 88},
            {{{10, 11}, Engine::MemoHash, Order::Descending}, 11}};
        for (const auto& [run, calls] : cases) {
            QCOMPARE(endOf(run).counts().calls, calls);
            QCOMPARE(countRun(run).counts.calls, calls);
        }
        QCOMPARE(endOf({{10, 40}}).counts(), (WorkCounts{1'147, 683, 464, 0}));
    }

    void settledGamesShowTheChecksAndMakeNoCall() {
        for (const Engine engine : textbookEngines) {
            const TraceMoment won = endOf({{36, 0}, engine});
            QCOMPARE(won.trace().steps().size(), 2U);
            QCOMPARE(won.trace().outcome(), Outcome::Win);
            const TraceMoment unreachable = endOf({{5, 50}, engine});
            QCOMPARE(unreachable.trace().steps()[1].kind, StepKind::CheckSum);
            QCOMPARE(unreachable.counts(), WorkCounts{});
            QCOMPARE(stepSentence(unreachable.showing({})),
                     "The answer is false: nobody can reach the total.");
        }
    }

    void everyMomentMatchesAReplay() {
        for (const TextbookRun& run : seededRuns()) {
            const TracePtr trace = Trace::record(run);
            const std::vector<CodeLine> code = pseudocode(run);
            WorkCounts counts;
            std::vector<CallIndex> stack;
            for (std::size_t index = 0; index <= trace->lastStep(); ++index) {
                const TraceMoment moment(trace, index);
                const StepKind kind = moment.step().kind;
                if (kind == StepKind::Enter)
                    stack.push_back(static_cast<CallIndex>(counts.calls++));
                counts.memoHits += kind == StepKind::Recall ? 1 : 0;
                counts.reads += kind == StepKind::Read ? 1 : 0;
                counts.memoEntries += kind == StepKind::Conclude && run.hasMemo() ? 1 : 0;
                QCOMPARE(moment.counts(), counts);
                QCOMPARE(moment.stack(), stack);
                QCOMPARE(std::ranges::count(code, std::optional(kind), &CodeLine::step), 1);
                if (kind == StepKind::Recall || kind == StepKind::Conclude)
                    stack.pop_back();
            }
            QCOMPARE(countRun(run).counts, counts);
            QCOMPARE(trace->outcome(), solveGame(Rules::ordinary(run.game.max, run.game.total)));
        }
    }

    void everyCallReturnsWhatABruteForceFinds() {
        test::BruteForce bruteForce;
        for (const TextbookRun& run : seededRuns()) {
            const TraceMoment end = endOf(run);
            for (const Call& call : end.trace().calls()) {
                const std::vector<int> left =
                    numbersIn(~call.used & (textbook::bitOf(run.game.max + 1) - 1));
                QCOMPARE(call.wins, call.needed > 0 && bruteForce.solve(left, call.needed).wins);
                if (call.storedBy) {
                    QCOMPARE(end.call(*call.storedBy).used, call.used);
                    QVERIFY(end.call(*call.storedBy).returned < call.entered);
                }
            }
        }
    }

    void stepsOverCallsAndFindsHits() {
        const TracePtr trace = Trace::record({{5, 12}});
        const TraceMoment firstTry(trace, 3);
        QCOMPARE(stepSentence(firstTry.showing({})),
                 "First player tries 1, which leaves 11 needed.");
        const TraceMoment back(trace, firstTry.stepOver());
        QCOMPARE(back.step().kind, StepKind::HearBack);
        QCOMPARE(back.stack().size(), 1U);

        std::uint64_t hits = 0;
        for (auto hit = firstTry.nextHit(); hit; hit = TraceMoment(trace, *hit).nextHit()) {
            QCOMPARE(trace->steps()[*hit].kind, StepKind::Recall);
            ++hits;
        }
        QCOMPARE(hits, countRun(trace->run()).counts.memoHits);
    }

    void bottomUpListsWhatItReads() {
        const TracePtr trace = Trace::record({{4, 6}, Engine::BottomUp});
        const TraceMoment lastMask(trace, trace->lastStep() - 1);
        QCOMPARE(lastMask.entriesRead().size(), 1U);
        QCOMPARE(lastMask.call(lastMask.entriesRead()[0]).used, 0b0001U);
        QCOMPARE(lastMask.counts().calls, 16U);
    }

    void aRunCanBeCutShortAtAnyStep() {
        for (const Engine engine : textbookEngines) {
            const TextbookRun run{{4, 10}, engine};
            const std::size_t length = Trace::record(run)->steps().size();
            for (std::size_t limit = 1; limit <= length; ++limit) {
                const TraceMoment end(Trace::record(run, {}, {}, limit), length);
                QCOMPARE(end.index(), limit - 1);
                QCOMPARE(end.trace().isCutShort(), limit < length);
                QCOMPARE(end.stepOver(), end.index());
                QVERIFY(!stepSentence(end.showing({})).isEmpty());
            }
        }
    }

    void aHugeGameIsCutShortOrRefused() {
        const SolveOptions options{Engine::Sweep, {}, 64 << 20};
        const TracePtr trace = Trace::record({{36, 400}}, options);
        QCOMPARE(trace->steps().size(), limits::traceSteps);
        QVERIFY(test::errorFrom([&] {
                    Trace::record({{36, 400}, Engine::MemoArray}, options);
                }).contains("GiB of memory"));
        const std::atomic<bool> isCancelled = true;
        QVERIFY_THROWS_EXCEPTION(
            Cancelled, countRun({{20, 150}, Engine::Recursion}, 1'000'000, {}, {&isCancelled, {}}));
    }

    void hiddenAnswersStayOutOfTheWords() {
        const QRegularExpression result("true|false|wins|winning|loses|reach the|of reach");
        Answers answers{true, {}, {}};
        for (const TextbookRun& run : seededRuns()) {
            const TracePtr trace = Trace::record(run);
            for (std::size_t index = 0; index <= trace->lastStep(); ++index) {
                const TraceMoment moment(trace, index);
                QString text = stepSentence(moment.showing(answers));
                if (const auto call = moment.step().call)
                    text += callSummary(moment.showing(answers), *call);
                QVERIFY2(!text.contains(result), text.toUtf8());
            }
        }
        answers.revealedCells.insert({5, 12});
        QCOMPARE(stepSentence(endOf({{5, 12}}).showing(answers)),
                 "The answer is true: the first player wins.");
    }

    void growthPassesThroughTheGameAndMarksCutRuns() {
        std::map<Engine, std::vector<WorkSample>> samples;
        measureGrowth({{10, 40}, Order::Ascending, 13, 12'000},
                      [&](const std::vector<WorkSample>& row) {
                          for (const WorkSample& sample : row)
                              samples[sample.run.engine].push_back(sample);
                      });
        QCOMPARE(samples[Engine::Recursion][9].work, 11'453U);
        QCOMPARE(samples[Engine::MemoHash][9].work, 1'147U);
        QVERIFY(samples[Engine::Recursion].back().isCutShort);
        QCOMPARE(samples[Engine::Recursion].back().work, 12'000U);
        QCOMPARE(std::ranges::count(samples[Engine::Recursion], true, &WorkSample::isCutShort), 1);
    }
};

CANIWIN_TEST(TraceTest)

} // namespace caniwin

#include "trace_test.moc"
