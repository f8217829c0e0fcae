#include "core/jobs/map_job.h"
#include "core/jobs/position_job.h"
#include "core/solver/solve.h"
#include "tests/support/registry.h"

#include <QSignalSpy>
#include <QTest>

#include <thread>

namespace caniwin {

class WorkerTest : public QObject {
    Q_OBJECT

    static bool becomes(const std::function<bool()>& condition) {
        return QTest::qWaitFor(condition, 120'000);
    }

    /// Would take years: it ends only by being cancelled.
    static Worker::Job endlessJob(std::atomic<bool>& hasStarted, int& deliveries) {
        return [&](const Worker::Context& context) {
            context.deliver([&deliveries] { ++deliveries; });
            hasStarted = true;
            solveGame(Rules::ordinary(30, 401), {Engine::Recursion, {}, {}}, context.monitor);
        };
    }

    /// Without delivering anything meanwhile.
    static void spinUntil(const std::atomic<bool>& flag) {
        while (!flag)
            std::this_thread::yield();
    }

private slots:
    void solvesElsewhereAndDeliversHere() {
        Worker worker;
        std::thread::id solvedOn;
        std::thread::id deliveredOn;
        worker.start([&](const Worker::Context& context) {
            context.deliver([&, id = std::this_thread::get_id()] {
                solvedOn = id;
                deliveredOn = std::this_thread::get_id();
            });
        });
        QVERIFY(worker.isBusy());
        QVERIFY(becomes([&] { return !worker.isBusy(); }));
        QVERIFY(deliveredOn == std::this_thread::get_id());
        QVERIFY(solvedOn != deliveredOn);
    }

    void aNewerRequestReplacesAnOlderAndItsResults() {
        std::atomic<bool> hasStarted = false;
        int stale = 0;
        std::vector<int> delivered;
        Worker worker;
        worker.start(endlessJob(hasStarted, stale));
        spinUntil(hasStarted);
        for (int request = 1; request <= 50; ++request)
            worker.start([&, request](const Worker::Context& context) {
                context.deliver([&, request] { delivered.push_back(request); });
            });
        QVERIFY(becomes([&] { return !worker.isBusy(); }));
        QCOMPARE(stale, 0);
        QCOMPARE(delivered, std::vector{50});
    }

    void cancellingStopsASolveAndDropsItsResults() {
        std::atomic<bool> hasStarted = false;
        std::atomic<bool> isFreeAgain = false;
        int stale = 0;
        Worker worker;
        const QSignalSpy failures(&worker, &Worker::failed);
        worker.start(endlessJob(hasStarted, stale));
        spinUntil(hasStarted);
        worker.cancel();
        QVERIFY(!worker.isBusy());
        QCoreApplication::processEvents();
        worker.start([&](const Worker::Context& /*context*/) { isFreeAgain = true; });
        QVERIFY(becomes([&] { return isFreeAgain && !worker.isBusy(); }));
        QCOMPARE(stale + failures.size(), 0);
    }

    void destructionMidSolveDeliversNothing() {
        std::atomic<bool> hasStarted = false;
        int deliveries = 0;
        {
            Worker slow;
            Worker threaded;
            slow.start(endlessJob(hasStarted, deliveries));
            threaded.start(mapJob({GameMap({}, {{27, 30}, {200, 300}}),
                                   Layer::Outcome,
                                   {Engine::Sweep, 3, {}},
                                   [&](const SolvedCells& /*cells*/) { ++deliveries; },
                                   {}}));
            spinUntil(hasStarted);
            while (threaded.progress() == 0)
                std::this_thread::yield();
        }
        QCoreApplication::processEvents();
        QCOMPARE(deliveries, 0);
    }

    void anErrorBecomesAMessage() {
        Worker worker;
        const QSignalSpy failures(&worker, &Worker::failed);
        worker.start(
            positionJob({Rules::ordinary(32, 400), {}, {Engine::Sweep, {}, 1000}, {}, {}}));
        QVERIFY(becomes([&] { return !failures.isEmpty(); }));
        QVERIFY(failures.front().front().toString().contains("needs 259 MiB"));
        QVERIFY(!worker.isBusy());
    }

    void aMapKeepsTheRowsThatFit() {
        GameMap map({}, {{18, 27}, {150, 160}});
        QString note;
        Worker worker;
        const auto store = [&map](const SolvedCells& cells) {
            for (const auto& [cell, value] : cells)
                map.set(cell, value);
        };
        worker.start(mapJob({map,
                             Layer::Outcome,
                             {Engine::Sweep, {}, 6 << 20},
                             store,
                             [&note](const QString& text) { note = text; }}));
        QVERIFY(becomes([&] { return !worker.isBusy(); }));
        QVERIFY2(note.startsWith("Row 27 needs"), note.toUtf8());
        QCOMPARE(map.unsolvedCells(Layer::WinningPicks).size(), 11U);
        QCOMPARE(map.at({20, 152}).outcome, Outcome::Loss);
    }

    void aLargeGameIsSolvedFromTheEarliestPositionThatFits() {
        const Rules rules = Rules::ordinary(21, 211);
        std::vector<std::pair<Detail, int>> roots;
        Worker worker;
        worker.start(positionJob({rules,
                                  {4, 9, 2, 7},
                                  {Engine::Sweep, {}, 70'000},
                                  {},
                                  [&](Detail detail, const SolutionPtr& solution) {
                                      roots.emplace_back(detail, solution->root().picksMade());
                                  }}));
        QVERIFY(becomes([&] { return !worker.isBusy(); }));
        QVERIFY(roots ==
                (std::vector<std::pair<Detail, int>>{{Detail::Winners, 1}, {Detail::Picks, 4}}));
    }
};
CANIWIN_TEST(WorkerTest)

} // namespace caniwin

#include "worker_test.moc"
