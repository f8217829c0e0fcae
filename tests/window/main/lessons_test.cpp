#include "tests/support/files.h"
#include "tests/support/registry.h"
#include "tests/window/main/open_window.h"

#include <QDialog>
#include <QFileOpenEvent>
#include <QMenu>
#include <QMimeData>
#include <QSettings>
#include <QTemporaryDir>

namespace caniwin {

class LessonsTest : public QObject {
    Q_OBJECT

    static QString versionOne() { return test::dataPath("lessons/version-1.caniwin"); }

private slots:
    void init() { QSettings().clear(); }
    void cleanupTestCase() { QSettings().clear(); }

    void aLessonComesBackWholeAndUnedited() {
        test::OpenWindow window;
        QCOMPARE(test::answering(QMessageBox::Ok, [&] { window.lessons().open(versionOne()); }),
                 QStringList());
        test::settle(window.document());
        QVERIFY(window.document().slide() == loadDeck(versionOne()).slides.front());
        QVERIFY(window.label("notesStripWords").contains("&lt;b&gt;&amp;&lt;/b&gt;"));
        for (const auto& [tab, name] : namesOf(Tab{})) {
            window.document().setTab(tab);
            test::drainEvents();
        }
        QVERIFY(!window.lessons().file().hasEdits());
        QCOMPARE(test::child<QMenu>(window, "recentMenu").actions().size(), 1);
    }

    void aLessonThatTheSystemSendsOpens() {
        test::OpenWindow window;
        QFileOpenEvent doubleClick(versionOne());
        QCoreApplication::sendEvent(qApp, &doubleClick);
        test::settle(window.document());
        QVERIFY(window.document().slide() == loadDeck(versionOne()).slides.front());
    }

    void aLessonThatTheSystemSendsWaitsForADialog() {
        test::OpenWindow window;
        QDialog dialog(&window);
        dialog.open();
        QFileOpenEvent doubleClick(versionOne());
        QCoreApplication::sendEvent(qApp, &doubleClick);
        test::drainEvents();
        QCOMPARE(window.lessons().file().path(), "");
        dialog.close();
        QTRY_COMPARE(window.lessons().file().path(), versionOne());
    }

    void everyExampleOpensWithoutAQuestion() {
        test::OpenWindow window;
        const QStringList paths = LessonFile::examplePaths();
        QVERIFY(paths.size() >= 6);
        for (const QString& path : paths) {
            QCOMPARE(test::answering(QMessageBox::Cancel,
                                     [&] { window.trigger(QFileInfo(path).baseName()); }),
                     QStringList());
            test::settle(window.document());
            QVERIFY(window.game().rules() == loadDeck(path).slides.front().rules);
            QCOMPARE(window.document().title(), loadDeck(path).slides.front().title);
            window.clickTile(1);
        }
        window.clickCell({3, 5});
        QCOMPARE(window.document().title(), QString());
    }

    void aDamagedFileLeavesTheGameAlone() {
        const QTemporaryDir folder;
        const QString path = folder.filePath(test::markupInName + "bad.caniwin");
        test::putContents(path, test::contentsOf(versionOne()).replace("[3, 7, 3, 2]", "[3, 4]"));
        test::OpenWindow window;
        window.document().setNotes("Mine", {});
        const Slide before = window.document().slide();
        const QStringList said =
            test::answering(QMessageBox::Ok, [&] { window.lessons().open(path); });
        QCOMPARE(said.size(), 1);
        QVERIFY(said.front().contains("pick 2 cannot be 4"));
        QVERIFY(window.document().slide() == before);
    }

    void editsToALessonAreNotLostUnasked() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("mine.caniwin");
        test::OpenWindow window;
        window.game().setSeats({Seat::Human, Seat::Human});
        window.lessons().file().saveAs(path);
        window.clickTile(6);
        QVERIFY(window.isWindowModified());
        QCOMPARE(test::answering(QMessageBox::Cancel, [&] { window.close(); }).size(), 1);
        QVERIFY(window.isVisible());
        test::answering(QMessageBox::Save, [&] { window.trigger("newLesson"); });
        QCOMPARE(loadDeck(path).slides.front().line, Picks{6});
        QVERIFY(window.game().picks().empty());
        QVERIFY(window.lessons().file().path().isEmpty());
    }

    void casualPlayNeverNagsAndIsBackNextTime() {
        {
            test::OpenWindow window;
            window.start(Rules::ordinary(12, 50), {Seat::Human, Seat::Human});
            window.clickTile(9);
            window.trigger("darkTheme");
            QCOMPARE(test::answering(QMessageBox::Cancel, [&] { window.close(); }), QStringList());
        }
        test::OpenWindow window;
        recallGame(window.lessons().file());
        QVERIFY(window.game().rules() == Rules::ordinary(12, 50));
        QCOMPARE(window.game().picks(), Picks{9});
        QVERIFY(window.document().style().theme.isDark);
    }

    void damagedSettingsFallBackToTheDefaults() {
        {
            test::OpenWindow window;
            window.trigger("largeType");
            window.close();
        }
        QSettings settings;
        QVERIFY(settings.allKeys().size() >= 5);
        for (const QString& key : settings.allKeys())
            settings.setValue(key, QByteArray("\xFF\x00{[junk", 8));
        test::OpenWindow window;
        recallGame(window.lessons().file());
        QVERIFY(window.game().rules() == Rules::ordinary(6, 10));
        QCOMPARE(window.document().style().em, Style().em);
        QVERIFY(test::child(window, "board").height() > 150);
        QVERIFY(test::child(window, "mapCanvas").height() > 150);
    }

    void reportsAndCasesAreToldApartByTheirContents() {
        const QTemporaryDir folder;
        test::putContents(
            folder.filePath("report.json"),
            test::runCli({"grade", "--answers", "-", "--json"}, "max,total,answer\n10,11,true\n")
                .out.toUtf8());
        test::OpenWindow window;
        window.lessons().open(folder.filePath("report.json"));
        QVERIFY(window.document().map().wrongCells() == (std::set<Cell>{{10, 11}}));
        QTRY_VERIFY(window.why().contains("Second player wins"));
        window.lessons().open(test::dataPath("inputs/cases.json"));
        QCOMPARE(window.document().tab(), Tab::Cases);
        window.trigger("newLesson");
        QVERIFY(window.document().map().wrongCells().empty());
    }

    void aReportNamesItsKnownMistake() {
        const QTemporaryDir folder;
        test::putContents(folder.filePath("report.json"),
                          test::runCli({"grade", test::dataPath("solutions/no_reach_check.cpp"),
                                        "--max", "1..5", "--total", "0..20", "--json"})
                              .out.toUtf8());
        test::OpenWindow window;
        window.lessons().open(folder.filePath("report.json"));
        QVERIFY(window.label("statusWords").contains("match a known mistake: no check"));
    }

    void aDroppedFileOpens() {
        test::OpenWindow window;
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(versionOne())});
        QDragEnterEvent enter({600, 200}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop({600, 200}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(&window, &enter);
        QApplication::sendEvent(&window, &drop);
        QTRY_COMPARE(window.game().picks(), (Picks{3, 7}));
    }
};
CANIWIN_TEST(LessonsTest)

} // namespace caniwin

#include "lessons_test.moc"
