#include "core/jobs/row_cache.h"

#include "core/solver/solve.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QDir>
#include <QTemporaryDir>
#include <QTest>

namespace caniwin {

class RowCacheTest : public QObject {
    Q_OBJECT

    static constexpr MapRange row9{{9, 9}, {0, 45}};
    using Values = std::vector<CellValue>;

    static SolveOptions keepingAllIn(const QString& folder, const QByteArray& version = "1") {
        return {.keptRows = RowCache(folder, std::chrono::milliseconds(0), version)};
    }

    static Values solved(const SolveOptions& options, Layer layer = Layer::Picks,
                         const GameFamily& family = {}, const MapRange& range = row9) {
        GameMap map(family, range);
        Values values;
        const std::vector<Cell> cells = map.unsolvedCells(layer);
        solveMap(map, layer, options);
        for (const Cell cell : cells)
            values.push_back(map.at(cell));
        return values;
    }

    /// With no memory for a table, only what was kept can be answered.
    static bool isKept(SolveOptions options, Layer layer = Layer::Picks,
                       const GameFamily& family = {}, const MapRange& range = row9) {
        options.memory = 0;
        return !test::errorFrom([&] { solved(options, layer, family, range); }).contains("needs");
    }

    static QString onlyFileIn(const QTemporaryDir& folder) {
        const QStringList names = QDir(folder.path()).entryList(QDir::Files);
        return names.size() == 1 ? folder.filePath(names.front()) : QString();
    }

private slots:
    void aKeptRowComesBackAsItWasSolved() {
        for (const GameFamily& family :
             {GameFamily(), GameFamily{{}, {}, Goal::Avoid}, GameFamily{{}, Copies(2), Goal::Exact},
              GameFamily{{2, 3, 7}, Copies(3), Goal::Reach}}) {
            for (const Layer layer : {Layer::Outcome, Layer::WinningPicks, Layer::Picks}) {
                const QTemporaryDir folder;
                const QString rows = folder.filePath("not/there/yet");
                QVERIFY(!isKept(keepingAllIn(rows), layer, family));
                QVERIFY(solved(keepingAllIn(rows), layer, family) == solved({}, layer, family));
                QVERIFY(isKept(keepingAllIn(rows), layer, family));
                QVERIFY(solved(keepingAllIn(rows), layer, family) == solved({}, layer, family));
            }
        }
    }

    void aRowAnswersOnlyWhatItHolds() {
        const QTemporaryDir folder;
        const SolveOptions options = keepingAllIn(folder.path());
        solved(options, Layer::WinningPicks, {}, {{9, 9}, {0, 30}});
        QVERIFY(!isKept(options, Layer::WinningPicks));
        solved(options, Layer::WinningPicks, {}, {{9, 9}, {31, 45}});
        QVERIFY(isKept(options, Layer::WinningPicks));
        QVERIFY(!isKept(options, Layer::Picks));
        QVERIFY(!isKept(options, Layer::WinningPicks, {}, {{8, 8}, {0, 36}}));
        QVERIFY(!isKept(options, Layer::WinningPicks, {{}, {}, Goal::Exact}));
        QVERIFY(!isKept(options, Layer::WinningPicks, {{}, Copies(2), Goal::Reach}));
        solved(options, Layer::Picks, {{2, 3, 7}, {}, Goal::Reach});
        QVERIFY(!isKept(options, Layer::Picks, {{2, 3, 8}, {}, Goal::Reach}));
    }

    void anotherSolverOrEngineStartsAfresh() {
        const QTemporaryDir folder;
        SolveOptions textbook = keepingAllIn(folder.path());
        textbook.engine = Engine::MemoArray;
        solved(textbook, Layer::Outcome);
        QVERIFY(QDir(folder.path()).isEmpty());
        solved(keepingAllIn(folder.path()));
        QVERIFY(!isKept(textbook, Layer::Outcome));
        QVERIFY(!isKept(keepingAllIn(folder.path(), "2")));
    }

    void anyDamageOnlyCostsTime() {
        const QTemporaryDir folder;
        const SolveOptions options = keepingAllIn(folder.path());
        solved(options, Layer::Picks, {}, {{8, 8}, {0, 36}});
        const QByteArray anotherRow = test::contentsOf(onlyFileIn(folder));
        QVERIFY(QFile::remove(onlyFileIn(folder)));
        const Values truth = solved(options);
        const QByteArray whole = test::contentsOf(onlyFileIn(folder));
        std::vector<QByteArray> damaged{anotherRow, whole + '\0', QByteArray(whole.size(), '\0')};
        for (qsizetype place = 0; place < whole.size(); place += 23) {
            damaged.push_back(whole.left(place));
            damaged.emplace_back(whole)[place] ^= 1;
        }
        for (const QByteArray& contents : damaged) {
            test::putContents(onlyFileIn(folder), contents);
            QVERIFY(!isKept(options));
        }
        QVERIFY(solved(options) == truth);
        QCOMPARE(test::contentsOf(onlyFileIn(folder)), whole);
    }

    void aFolderThatCannotBeWrittenOnlyCostsTime() {
        const QTemporaryDir folder;
        test::putContents(folder.filePath("a file"), "text");
        QVERIFY(solved(keepingAllIn(folder.filePath("a file"))) == solved({}));
        QCOMPARE(test::contentsOf(onlyFileIn(folder)), "text");
    }

    void quickWorkIsNotKept() {
        const QTemporaryDir folder;
        solved({.keptRows = RowCache(folder.path(), std::chrono::hours(1))});
        QVERIFY(QDir(folder.path()).isEmpty());
    }

    void theOldestRowsMakeRoom() {
        const QTemporaryDir folder;
        for (int index = 0; index < RowCache::mostFiles; ++index) {
            QFile file(folder.filePath(QString("%1.row").arg(index)));
            QVERIFY(file.open(QIODevice::WriteOnly));
            file.setFileTime(QDateTime::fromSecsSinceEpoch(1'000'000'000 + index * 60),
                             QFileDevice::FileModificationTime);
        }
        solved(keepingAllIn(folder.path()));
        QVERIFY(isKept(keepingAllIn(folder.path())));
        QVERIFY(!QFile::exists(folder.filePath("0.row")));
        QVERIFY(QFile::exists(folder.filePath("1.row")));
    }
};
CANIWIN_TEST(RowCacheTest)

} // namespace caniwin

#include "row_cache_test.moc"
