#include "tests/support/files.h"
#include "tests/support/registry.h"
#include "tests/window/main/open_window.h"
#include "ui/views/export/export_dialog.h"
#include "ui/widgets/questions.h"
#include "ui/widgets/save_chooser.h"

#include <QClipboard>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSettings>
#include <QSpinBox>
#include <QTemporaryDir>

namespace caniwin {

class KeepingWorkTest : public QObject {
    Q_OBJECT

    static void waitForOffer(test::OpenWindow& window) {
        test::waitUntil([&] { return window.challenge().stage() == Challenge::Stage::Offered; });
        test::settle(window.document());
    }

    static QStringList startRecovery(test::OpenWindow& window, const QTemporaryDir& folder,
                                     QMessageBox::StandardButton answer) {
        return test::answering(answer, [&] { window.lessons().startRecovery(folder.path()); });
    }

    /// Leaves a copy behind, as a crash does.
    static void crashWith(const QString& title, const QTemporaryDir& copies) {
        test::OpenWindow window;
        startRecovery(window, copies, QMessageBox::Cancel);
        window.document().setNotes(title, {});
        QVERIFY(window.lessons().recovery()->keepNow());
    }

    static void startLabel(test::OpenWindow& window, const QString& text) {
        auto& map = test::child<MapCanvas>(window, "mapCanvas");
        QTest::mouseClick(&map, Qt::RightButton, {},
                          map.frame().rectOf({9, 35}).center().toPoint());
        window.type(text);
    }

private slots:
    void init() { QSettings().clear(); }
    void cleanupTestCase() { QSettings().clear(); }

    void editsThatWereNeverSavedAreOfferedAtTheNextStart() {
        const QTemporaryDir folder;
        const QTemporaryDir copies;
        const QString path = folder.filePath("week 1.caniwin");
        Slide edited;
        {
            test::OpenWindow window;
            QCOMPARE(startRecovery(window, copies, QMessageBox::Yes), QStringList());
            window.lessons().file().saveAs(path);
            window.document().setNotes("Mine", "Typed just now");
            edited = window.document().slide();
            test::waitUntil(
                [&] { return !QDir(copies.path()).entryList({"*.caniwin"}).isEmpty(); });

            test::OpenWindow other;
            QCOMPARE(startRecovery(other, copies, QMessageBox::Yes), QStringList());
            other.close();
        }
        for (const auto answer : {QMessageBox::Cancel, QMessageBox::Yes, QMessageBox::Yes}) {
            test::OpenWindow window;
            QVERIFY(startRecovery(window, copies, answer).value(0).contains("week 1.caniwin"));
            QCOMPARE(window.document().slide() == edited, answer == QMessageBox::Yes);
            QCOMPARE(window.isWindowModified(), answer == QMessageBox::Yes);
            QVERIFY(!window.lessons().file().hasChangedOnDisk());
        }
        {
            test::OpenWindow window;
            QCOMPARE(startRecovery(window, copies, QMessageBox::Discard).size(), 1);
        }
        QVERIFY(QDir(copies.path()).isEmpty());
    }

    void aClosedWindowLeavesNoCopyAndCasualPlayNeedsNone() {
        const QTemporaryDir copies;
        {
            test::OpenWindow window;
            startRecovery(window, copies, QMessageBox::Yes);
            window.document().setNotes("Not wanted", {});
            QVERIFY(window.lessons().recovery()->keepNow());
            test::answering(QMessageBox::Discard, [&] { window.close(); });
        }
        {
            test::OpenWindow window;
            QCOMPARE(startRecovery(window, copies, QMessageBox::Yes), QStringList());
            window.game().start(Rules::ordinary(7, 20), {2, 5});
            QVERIFY(window.lessons().recovery()->keepNow());
        }
        test::OpenWindow window;
        recallGame(window.lessons().file());
        QCOMPARE(startRecovery(window, copies, QMessageBox::Yes), QStringList());
        QCOMPARE(window.game().picks(), (Picks{2, 5}));
    }

    void aSecondWindowAsksBeforeItReplacesTheFirstsSave() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("shared.caniwin");
        test::OpenWindow first;
        first.lessons().file().saveAs(path);
        test::OpenWindow second;
        second.lessons().open(path);
        const auto save = [](test::OpenWindow& window, const QString& notes,
                             QMessageBox::StandardButton answer) {
            window.document().setNotes({}, notes);
            return test::answering(answer, [&] { window.trigger("saveLesson"); }).size();
        };
        QCOMPARE(save(first, "one", QMessageBox::Cancel), 0);
        QCOMPARE(save(second, "two", QMessageBox::Cancel), 1);
        QCOMPARE(loadDeck(path).slides.front().notes, "one");
        QCOMPARE(save(second, "two", QMessageBox::Yes), 1);
        QCOMPARE(save(second, "three", QMessageBox::Cancel), 0);
        QCOMPARE(loadDeck(path).slides.front().notes, "three");
    }

    void savingOnTheWayToTheSameFileOpensWhatWasSaved() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("a.caniwin");
        test::OpenWindow window;
        window.lessons().file().saveAs(path);
        window.trigger("newSlide");
        test::answering(QMessageBox::Save, [&] { window.lessons().open(path); });
        QCOMPARE(window.lessons().file().slides().count(), 2U);
    }

    void labelsAloneAreWorthAQuestionAndACopy() {
        const QTemporaryDir copies;
        test::OpenWindow window;
        startRecovery(window, copies, QMessageBox::Yes);
        startLabel(window, "Mine");
        QCOMPARE(test::answering(QMessageBox::Cancel, [&] { window.trigger("newLesson"); }).size(),
                 1);
        QVERIFY(window.lessons().recovery()->keepNow());
        const QStringList kept = QDir(copies.path()).entryList({"*.caniwin"});
        QCOMPARE(loadDeck(copies.filePath(kept.value(0))).slides.front().labels.at(0).text, "Mine");
    }

    void aLabelThatIsBeingTypedIsKept() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("a.caniwin");
        for (const QString action : {"saveLesson", "nextSlide", "present", "newSlide", "quit"}) {
            saveDeck(path, {"Two", {{}, {}}});
            test::OpenWindow window;
            window.lessons().open(path);
            startLabel(window, action);
            test::answering(QMessageBox::Save, [&] { window.trigger(action); });
            const Slide first = action == "quit" || action == "saveLesson"
                                    ? loadDeck(path).slides.front()
                                    : window.lessons().file().slides().slideAt(0);
            QVERIFY2(first.labels.size() == 1, qPrintable(action));
            QVERIFY2(first.labels[0].text == action, qPrintable(action));
        }
    }

    void everyCopyIsMentionedEvenAnotherMachines() {
        const QTemporaryDir copies;
        crashWith("One", copies);
        crashWith("Two", copies);
        for (const QFileInfo& copy : QDir(copies.path()).entryInfoList({"*.caniwin"}))
            test::putContents(copies.filePath(copy.baseName() + ".lock"),
                              "1\ncaniwin\nanother-machine\n0123\n4567\n");
        test::OpenWindow undecided;
        QCOMPARE(startRecovery(undecided, copies, QMessageBox::Cancel).size(), 2);
        test::OpenWindow first;
        QVERIFY(startRecovery(first, copies, QMessageBox::Yes).value(1).contains("another copy"));
        test::OpenWindow second;
        QCOMPARE(startRecovery(second, copies, QMessageBox::Yes).size(), 1);
        QCOMPARE((std::set{first.document().title(), second.document().title()}),
                 (std::set<QString>{"One", "Two"}));
    }

    void aCopyThatCouldNotBeWrittenIsTriedAgain() {
        const QTemporaryDir home;
        const QString folder = home.filePath("recovery");
        test::putContents(folder, "a file in the folder's place");
        test::OpenWindow window;
        window.lessons().startRecovery(folder);
        window.document().setNotes("Mine", {});
        test::waitUntil([&] { return window.label("statusWords").startsWith("No recovery copy"); });
        QFile::remove(folder);
        test::waitUntil([&] { return !QDir(folder).entryList({"*.caniwin"}).isEmpty(); });
    }

    void theNextStartReopensTheLessonAtItsSlide() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("tasks.caniwin");
        const Deck deck = loadDeck(test::dataPath("lessons/tasks.caniwin"));
        saveDeck(path, deck);
        {
            test::OpenWindow window;
            window.lessons().open(path);
            window.lessons().file().slides().select(3);
            window.close();
        }
        test::OpenWindow window;
        LessonFile& file = window.lessons().file();
        recallGame(file);
        QVERIFY(file.path() == path);
        QVERIFY(file.slides().current() == 3);
        QVERIFY(!file.hasEdits());
        QFile::remove(path);
        recallGame(file);
        QVERIFY(file.isCasual());
        QVERIFY(window.game().rules() == deck.slides[3].rules);
        QVERIFY(!window.document().task());
    }

    void aFiguresWordsGoWithTheLessonAndItsPageStays() {
        test::OpenWindow window;
        const auto exportWith = [&window](const QString& caption) {
            window.trigger("export");
            auto* dialog = window.findChildren<ExportDialog*>().back();
            auto& field = test::child<QLineEdit>(*dialog, "exportCaption");
            auto& width = test::child<QDoubleSpinBox>(*dialog, "exportWidth");
            const QString offered = field.text() + QString::number(width.value());
            field.setText(caption);
            width.setValue(900);
            dialog->reject();
            return offered;
        };
        exportWith("Mine");
        QCOMPARE(exportWith("Mine"), "Mine900");
        QCOMPARE(test::answering(QMessageBox::Discard, [&] { window.trigger("newLesson"); }).size(),
                 1);
        QCOMPARE(exportWith({}), "900");
    }

    void aTypedNameIsCompletedBeforeAnythingIsReplaced() {
        const QTemporaryDir folder;
        test::putContents(folder.filePath("week1.caniwin"), "mine");
        QString path;
        const auto complete = [&](const QString& typed, QMessageBox::StandardButton answer) {
            return test::answering(answer,
                                   [&] {
                                       path = completedSavePath(nullptr, folder.filePath(typed),
                                                                {"caniwin"});
                                   })
                .size();
        };
        QCOMPARE(complete("week1", QMessageBox::Cancel), 1);
        QCOMPARE(path, "");
        QCOMPARE(complete("week1", QMessageBox::Yes), 1);
        QCOMPARE(path, folder.filePath("week1.caniwin"));
        QCOMPARE(complete("unit 3.2", QMessageBox::Cancel), 0);
        QCOMPARE(path, folder.filePath("unit 3.2.caniwin"));
        QCOMPARE(complete("LOUD.CANIWIN", QMessageBox::Cancel), 0);
        QCOMPARE(path, folder.filePath("LOUD.CANIWIN"));
    }

    void anyFailureBecomesAMessage() {
        QCOMPARE(failureOf([] { throw std::bad_alloc(); }), "the system ran out of memory");
        QCOMPARE(failureOf([] { throw std::length_error("too long"); }), "too long");
        QVERIFY(!failureOf([] {}));
    }

    void aChallengeLeavesTheLessonAsItWas() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("a.caniwin");
        test::OpenWindow window;
        window.lessons().open(test::dataPath("lessons/version-1.caniwin"));
        window.lessons().file().saveAs(path);
        const Slide before = window.document().slide();
        window.trigger("challenge");
        waitForOffer(window);
        QVERIFY(!test::child(window, "notesStrip").isVisible());
        QVERIFY(!window.isWindowModified());
        window.trigger("saveLesson");
        QVERIFY(loadDeck(path).slides.front() == before);
        test::click(window, "stopChallenge");
        QVERIFY(window.document().slide() == before);

        window.trigger("challenge");
        waitForOffer(window);
        window.document().setAnswersHidden(false);
        QCOMPARE(test::answering(QMessageBox::Save, [&] { window.close(); }), QStringList());
        QVERIFY(loadDeck(path).slides.front() == before);
    }

    void aChallengeShowsOnlyTheGamesThatWerePlayed() {
        test::OpenWindow window;
        const Answers& answers = window.document().style().answers;
        window.trigger("challenge");
        waitForOffer(window);
        window.press(Qt::Key_F2);
        window.press(Qt::Key_F3);
        window.document().reveal(Picks{1});
        QVERIFY(answers == (Answers{true, {}, {}}));
        window.trigger("export");
        QVERIFY(!test::child(window, "exportAnswers").isEnabled());
        test::child<ExportDialog>(window, "exportDialog").reject();

        while (window.game().isOpen()) {
            window.clickTile(window.game().rules().legalPicks(window.game().position()).back());
            window.waitForHuman();
        }
        QCOMPARE(window.challenge().stage(), Challenge::Stage::Judged);
        QVERIFY(answers.areHidden);
        QVERIFY(answers.shows(window.game().rules(), {1}));
        QCOMPARE(answers.revealedCells, std::set{window.challenge().offered()});
        test::click(window, "nextOffer");
        waitForOffer(window);
        QVERIFY(answers == (Answers{true, {}, {}}));
    }

    void longNotesAreEditedAPartAtATimeAndKeptWhole() {
        test::OpenWindow window;
        const QString notes = QString("word ").repeated(10'000);
        window.document().setNotes({}, notes);
        auto& field = test::child<QPlainTextEdit>(window, "lessonNotes");
        QCOMPARE(field.toPlainText().size(), 10'000);
        field.parentWidget()->findChild<QSpinBox*>()->setValue(3);
        QTest::keyClicks(&field, "new ");
        QCOMPARE(window.document().notes(), QString(notes).insert(20'000, "new "));
        QGuiApplication::clipboard()->setText(notes);
        field.paste();
        QCOMPARE(window.document().notes(), QString(notes).insert(20'000, "new " + notes));
        QCOMPARE(field.toPlainText().size(), 10'000);
    }
};
CANIWIN_TEST(KeepingWorkTest)

} // namespace caniwin

#include "keeping_work_test.moc"
