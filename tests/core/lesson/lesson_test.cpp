#include "core/lesson/lesson.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QDir>
#include <QStringEncoder>
#include <QTemporaryDir>
#include <QTest>

namespace caniwin {

class LessonTest : public QObject {
    Q_OBJECT

    static QByteArray versionOne() {
        return test::contentsOf(test::dataPath("lessons/version-1.caniwin"));
    }

private slots:
    /// This file stays as it is in every later release.
    void aVersionOneFileOpensWhole() {
        const Slide expected{{.title = "Primes <b>&</b> “quotes” 数",
                              .notes = "First line\nSecond \"line\"",
                              .tab = Tab::Charts,
                              .tree = {Picks{3}, TreeForm::Merged, {{3, 2}, {3, 7}}, true},
                              .trace = {Engine::BottomUp, textbook::Order::Descending, 17}},
                             {Pool::of({2, 3, 5, 7}, Copies(2)), 21, Goal::Exact},
                             {3, 7, 3, 2},
                             2,
                             {Seat::Lookahead, Seat::Human},
                             {{{1, 1}, {0, 34}}, MapRange{{1, 1}, {10, 30}}, Layer::Picks, true},
                             {true, {{1, 12}}, {{3, 5}}}};
        QVERIFY(parseDeck(versionOne()).slides.front() == expected);
        QVERIFY(parseDeck(deckJson({{}, {expected}})).slides.front() == expected);
    }

    void onlyTheRulesAreRequired() {
        QVERIFY(parseDeck(R"({"format": "caniwin-lesson", "version": 1, "later": 5,
                                "rules": {"max": 10, "total": 40}})")
                    .slides.front() == Slide());
    }

    void aFileWithNoRangeKeepsItsRowsAlthoughTheWindowShowsMore() {
        Slide lesson;
        lesson.rules = {Pool::upTo(4, Copies(2)), 15};
        const Deck bare = parseDeck(R"({"format": "caniwin-lesson", "version": 1,
                                        "rules": {"max": 4, "total": 15, "copies": 2}})");
        QVERIFY(bare.slides.front().map.range == (MapRange{{1, 9}, {0, 90}}));
        QVERIFY(mapRangeFor(lesson.rules) == (MapRange{{1, 13}, {0, 182}}));
        QCOMPARE(mapRangeFor({Pool::upTo(20, Copies(2)), 15}).maxes.last, 16);
    }

    void anEditorsEncodingDoesNoHarm() {
        const Slide lesson = parseDeck(versionOne()).slides.front();
        QVERIFY(parseDeck("\xEF\xBB\xBF" + versionOne().replace("\n", "\r\n")).slides.front() ==
                lesson);
        QStringEncoder utf16(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom);
        QVERIFY(parseDeck(utf16.encode(QString::fromUtf8(versionOne()))).slides.front() == lesson);
    }

    void damageIsNamed_data() {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::addColumn<QString>("cause");
        QTest::newRow("newer") << "\"version\": 1"
                               << "\"version\": 3"
                               << "newer Can I Win";
        QTest::newRow("foreign") << "caniwin-lesson"
                                 << "other"
                                 << "not a lesson";
        QTest::newRow("syntax") << "\"played\": 2,"
                                << "\"played\": 2,,"
                                << "line 8 is not valid JSON";
        QTest::newRow("illegal") << "[3, 7, 3, 2]"
                                 << "[3, 3, 3]"
                                 << "in picks, pick 3 cannot be 3";
        QTest::newRow("played") << "\"played\": 2"
                                << "\"played\": 5"
                                << "played must be a whole number from 0 to 4";
        QTest::newRow("fraction") << "21"
                                  << "21.5"
                                  << "rules.total must be a whole number";
        QTest::newRow("node") << "[3, 2]"
                              << "[3, 4]"
                              << "in tree.expanded[0], pick 2 cannot be 4";
        QTest::newRow("name") << "merged"
                              << "wide"
                              << "tree.form must be one of";
        QTest::newRow("kind") << "\"masks\": true"
                              << "\"masks\": 1"
                              << "tree.masks must be true or false";
        QTest::newRow("huge map") << "[0, 34]"
                                  << "[0, 2000000]"
                                  << "at most 1,000,000 cells";
        QTest::newRow("no trace") << "bottom-up"
                                  << "sweep"
                                  << "no trace";
    }

    void damageIsNamed() {
        QFETCH(QString, from);
        QFETCH(QString, to);
        QFETCH(QString, cause);
        const QString message =
            test::errorFrom([&] { parseDeck(versionOne().replace(from.toUtf8(), to.toUtf8())); });
        QVERIFY2(message.contains(cause), qPrintable(message));
    }

    void everyTruncationIsRefused() {
        const QByteArray whole = versionOne().trimmed();
        for (qsizetype size = 0; size < whole.size(); ++size)
            QVERIFY_THROWS_EXCEPTION(InputError, parseDeck(whole.left(size)));
        QVERIFY_THROWS_EXCEPTION(InputError, parseDeck(QByteArray(500'000, '[')));
    }

    void aFailedSaveLeavesTheFileAlone() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("a.caniwin");
        saveDeck(path, {});
        Slide huge;
        huge.notes = QString(limits::lessonFileBytes, 'x');
        QVERIFY(test::errorFrom([&] { saveDeck(path, {{}, {huge}}); }).contains("at most 8 MiB"));
        QVERIFY(loadDeck(path).slides.front() == Slide());
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden),
                 QStringList{"a.caniwin"});
        QVERIFY(test::errorFrom([&] {
                    saveDeck(folder.filePath("no/a.caniwin"), {});
                }).contains("folder does not exist"));

        test::putContents(path, deckJson({{}, {huge}}));
        QVERIFY(test::errorFrom([&] { loadDeck(path); }).contains("at most 8 MiB"));
    }
};
CANIWIN_TEST(LessonTest)

} // namespace caniwin

#include "lesson_test.moc"
