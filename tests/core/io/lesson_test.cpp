#include "core/io/lesson.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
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
    /// This file and this test stay as they are in every later release.
    void aVersionOneFileOpensWhole() {
        const Lesson expected{"Primes <b>&</b> “quotes” 数",
                              "First line\nSecond \"line\"",
                              {Pool::of({2, 3, 5, 7}, Copies(2)), 21, Goal::Exact},
                              {3, 7, 3, 2},
                              2,
                              {Seat::Lookahead, Seat::Human},
                              {{{1, 1}, {0, 34}}, MapRange{{1, 1}, {10, 30}}, Layer::Picks, true},
                              Tab::Charts,
                              {Picks{3}, TreeForm::Merged, {{3, 2}, {3, 7}}, true},
                              {Engine::BottomUp, textbook::Order::Descending, 17},
                              {true, {{1, 12}}, {{3, 5}}}};
        QVERIFY(parseLesson(versionOne()) == expected);
        QVERIFY(parseLesson(lessonJson(expected)) == expected);
    }

    void onlyTheRulesAreRequired() {
        QVERIFY(parseLesson(R"({"format": "caniwin-lesson", "version": 1, "later": 5,
                                "rules": {"max": 10, "total": 40}})") == Lesson());
    }

    void aFileWithNoRangeKeepsItsRowsAlthoughTheWindowShowsMore() {
        Lesson lesson;
        lesson.rules = {Pool::upTo(4, Copies(2)), 15};
        QJsonObject file = QJsonDocument::fromJson(lessonJson(lesson)).object();
        QVERIFY(file.take("map").isObject());
        QVERIFY(parseLesson(QJsonDocument(file).toJson()).map.range == (MapRange{{1, 9}, {0, 90}}));
        QVERIFY(mapRangeFor(lesson.rules) == (MapRange{{1, 13}, {0, 182}}));
        QCOMPARE(mapRangeFor({Pool::upTo(20, Copies(2)), 15}).maxes.last, 16);
    }

    void anEditorsEncodingDoesNoHarm() {
        const Lesson lesson = parseLesson(versionOne());
        QVERIFY(parseLesson("\xEF\xBB\xBF" + versionOne().replace("\n", "\r\n")) == lesson);
        QStringEncoder utf16(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom);
        QVERIFY(parseLesson(utf16.encode(QString::fromUtf8(versionOne()))) == lesson);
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
            test::errorFrom([&] { parseLesson(versionOne().replace(from.toUtf8(), to.toUtf8())); });
        QVERIFY2(message.contains(cause), qPrintable(message));
    }

    void everyTruncationIsRefused() {
        const QByteArray whole = versionOne().trimmed();
        for (qsizetype size = 0; size < whole.size(); ++size)
            QVERIFY_THROWS_EXCEPTION(InputError, parseLesson(whole.left(size)));
        QVERIFY_THROWS_EXCEPTION(InputError, parseLesson(QByteArray(500'000, '[')));
    }

    void aFailedSaveLeavesTheFileAlone() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("a.caniwin");
        saveLesson(path, {});
        Lesson huge;
        huge.notes = QString(limits::lessonFileBytes, 'x');
        QVERIFY(test::errorFrom([&] { saveLesson(path, huge); }).contains("at most 8 MiB"));
        QVERIFY(loadLesson(path) == Lesson());
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden),
                 QStringList{"a.caniwin"});
        QVERIFY(test::errorFrom([&] {
                    saveLesson(folder.filePath("no/a.caniwin"), {});
                }).contains("folder does not exist"));

        test::putContents(path, lessonJson(huge));
        QVERIFY(test::errorFrom([&] { loadLesson(path); }).contains("at most 8 MiB"));
    }
};
CANIWIN_TEST(LessonTest)

} // namespace caniwin

#include "lesson_test.moc"
