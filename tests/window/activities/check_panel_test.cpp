#include "tests/support/files.h"
#include "tests/support/old_kernel.h"
#include "tests/support/registry.h"
#include "tests/window/main/open_window.h"
#include "ui/views/marking/code_editor.h"
#include "ui/views/marking/code_pane.h"
#include "ui/views/marking/marking_panel.h"
#include "ui/views/marking/solution_view.h"
#include "ui/window/workspace.h"

#include <QClipboard>
#include <QComboBox>
#include <QFileDialog>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QSaveFile>
#include <QSettings>
#include <QSignalSpy>
#include <QTabBar>
#include <QTableView>
#include <QTextBrowser>

namespace caniwin {

class CheckPanelTest : public QObject {
    Q_OBJECT

    static CodePane& openCheck(test::OpenWindow& window) {
        window.trigger("checkSolution");
        test::drainEvents();
        return test::child<CodePane>(window, "codePane");
    }

    static CodeEditor& editorOf(test::OpenWindow& window) {
        return test::child<CodeEditor>(window, "checkCode");
    }

    static QString details(test::OpenWindow& window) {
        return test::child<QTextBrowser>(window, "checkDetails").toPlainText();
    }

    static void waitForVerdict(test::OpenWindow& window) {
        test::waitUntil([&window] { return window.check().report().has_value(); });
    }

private slots:
    void init() { QSettings().remove("check"); }

    void checksPastedCodeWithNoQuestionAndKeepsItAsADraft() {
        const QString code = "    # mine\n\n  def canIWin(m, t):\n    return [][t]\n";
        {
            test::OpenWindow window;
            openCheck(window);
            CodeEditor& editor = editorOf(window);
            QVERIFY(editor.toPlainText().startsWith("class Solution:"));
            QVERIFY(!test::child<QTabWidget>(window, "tabs").tabBar()->isVisible());
            QApplication::clipboard()->setText(code);
            editor.paste();
            const QStringList asked =
                test::answering(QMessageBox::Yes, [&window] { test::click(window, "checkStart"); });
            QVERIFY(asked.isEmpty() || test::rightsHere == Rights::Users);
            waitForVerdict(window);
            QCOMPARE(editor.markedLine(), 4);
            // A total of 0 takes no call, so there is none to compare with.
            QVERIFY(!test::child(window, "checkCalls").isVisible());
            // As after a kill.
            QTRY_COMPARE(QSettings().value("check/draft"), code);

            editor.selectAll();
            editor.insertPlainText("pass\n");
            QCOMPARE(editor.markedLine(), 0);
            editor.undo();
            QCOMPARE(editor.markedLine(), 4);
            editor.moveCursor(QTextCursor::Start);
            QTest::keyClick(&editor, Qt::Key_Return);
            QCOMPARE(editor.markedLine(), 5);
            QVERIFY(details(window).contains("IndexError"));
            test::child<QComboBox>(window, "checkLanguage").setCurrentText("Java");
            test::click(window, "checkStart");
            waitForVerdict(window);
            QVERIFY2(details(window).contains("read as Java"), qPrintable(details(window)));
        }
        test::OpenWindow next;
        openCheck(next);
        QCOMPARE(editorOf(next).toPlainText(), '\n' + code);
        QCOMPARE(test::child<QComboBox>(next, "checkLanguage").currentText(), "Java");
    }

    void indents() {
        test::OpenWindow window;
        openCheck(window);
        CodeEditor& editor = editorOf(window);
        editor.clear();
        const auto type = [&editor](const QString& keys) {
            for (const QChar key : keys)
                key == u'\n' ? QTest::keyClick(&editor, Qt::Key_Return)
                             : QTest::keyClick(&editor, key.toLatin1());
        };
        type("if (a) {\nb:\nc\n\bd\n}\n\te");
        QCOMPARE(editor.toPlainText(), "if (a) {\n    b:\n        c\n    d\n}\n    e");
        editor.selectAll();
        QTest::keyClick(&editor, Qt::Key_Backtab);
        QTest::keyClick(&editor, Qt::Key_Tab);
        QCOMPARE(editor.toPlainText(), "    if (a) {\n    b:\n        c\n    d\n    }\n    e");
        QTest::keyClick(&editor, Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(editor.toPlainText(), "if (a) {\nb:\n    c\nd\n}\ne");
    }

    void writesToAFileOnlyWhenAskedAndLosesNoEdit() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("mine.py");
        const QByteArray saved =
            "from helper import answer\r\ndef canIWin(m, t): return answer\r\n";
        test::putFiles(folder, {{"mine.py", saved}, {"helper.py", "answer = True"}});
        {
            test::OpenWindow window;
            openCheck(window).open(path);
            editorOf(window).find("return ");
            editorOf(window).insertPlainText("return not ");
            test::click(window, "checkStart");
            waitForVerdict(window);
            QVERIFY(window.check().report()->mistakes == std::vector{Mistake::AlwaysFalse});
            QCOMPARE(test::contentsOf(path), saved);
        }
        test::OpenWindow window;
        openCheck(window);
        CodeEditor& editor = editorOf(window);
        QVERIFY(editor.toPlainText().contains("not answer"));
        test::click(window, "checkStart");
        waitForVerdict(window);
        const auto saveElsewhere = [&](const QByteArray& line) {
            test::putContents(path, saved + line + "\r\n");
            test::waitUntil([&] { return editor.toPlainText().endsWith(line + '\n'); });
        };
        QCOMPARE(test::answering(QMessageBox::Yes,
                                 [&] {
                                     saveElsewhere("# once");
                                     saveElsewhere("# twice");
                                 })
                     .size(),
                 1);
        editor.undo();
        editor.undo();
        QTest::keyClick(&editor, Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(test::contentsOf(path), QByteArray(saved).replace("return ", "return not "));

        // While the file is not watched, and with the keyboard in another view.
        window.check().stop();
        editor.insertPlainText("# mine");
        test::putContents(path, saved);
        QCOMPARE(test::answering(QMessageBox::Yes,
                                 [&] {
                                     QTest::keyClick(&test::child(window, "checkClose"), Qt::Key_S,
                                                     Qt::ControlModifier);
                                 })
                     .size(),
                 1);
        QCOMPARE(test::contentsOf(path), saved);
    }

    void followsAnyWrongGameWithWhatItPrinted() {
        test::OpenWindow window;
        openCheck(window);
        editorOf(window).setPlainText(
            test::contentsOf(test::dataPath("styles/shared_flags.py"))
                .replace("taken[n] = False", "pass")
                .replace("    memo = {}", "    memo = {}\n    print('<b>', top, goal)"));
        test::click(window, "checkStart");
        waitForVerdict(window);
        QVERIFY2(details(window).contains("taken also has"), qPrintable(details(window)));
        QVERIFY(!details(window).contains('`'));
        const Cell last = window.check().report()->wrong.back().cell;
        window.game().start(Rules::ordinary(last.max, last.total));
        test::waitUntil(
            [&] { return details(window).contains(concat("<b> ", last.max, " ", last.total)); });
        QVERIFY(test::child<CallsView>(window, "checkCalls").moment()->run().game == last);
    }

    void goesOnAfterAPassUntilStoppedAndFollowsItsHelper() {
        const QTemporaryDir folder;
        const QByteArray helper = test::contentsOf(test::dataPath("rosters/own-module/a/impl.py"));
        const QByteArray solution =
            test::contentsOf(test::dataPath("rosters/own-module/a/solution.py"));
        test::putFiles(folder, {{"w/mine.py", solution}, {"w/impl.py", helper}});
        test::OpenWindow window;
        CodePane& panel = openCheck(window);
        panel.open(folder.filePath("w/mine.py"));
        const auto says = [&window](const char* words) {
            test::waitUntil([&] { return window.label("checkVerdict").contains(words); });
        };
        says("the solution passes");
        QVERIFY(test::child(window, "checkGoingOn").isVisible());
        test::clickOnceShown(window, "checkStop");
        QVERIFY(!window.check().worker().isBusy());
        QVERIFY(window.label("checkVerdict").contains("the solution passes"));
        // Windows removes nothing at a moment when the watch is reading it.
        QTRY_VERIFY(QDir(folder.filePath("w")).removeRecursively());
        test::putFiles(folder,
                       {{"w/mine.py", solution}, {"w/impl.py", "def wins(*all): return 'a'"}});
        says("no answer");
        test::putContents(folder.filePath("w/impl.py"), "def wins(*all): return True");
        test::waitUntil(
            [&window] { return window.label("checkVerdict").endsWith("cells are wrong."); });
    }

    void asksForEachFileWhereNothingIsConfined() {
        // In a process of its own, since Landlock cannot be had back.
        if (!qEnvironmentVariableIsSet("CANIWIN_TEST_OLD_KERNEL")) {
            const auto marked = test::settingVariable("CANIWIN_TEST_OLD_KERNEL", "1");
            const test::Run run = test::run(QCoreApplication::applicationFilePath(),
                                            {"check_panel_test", QTest::currentTestFunction()});
            QVERIFY2(run.exitCode == 0, qPrintable(run.out));
            return;
        }
        test::loseLandlock();
        const QTemporaryDir folder;
        test::putContents(folder.filePath("a.py"), "def canIWin(m, t): return True");
        test::OpenWindow window;
        CodePane& panel = openCheck(window);
        for (const auto answer : {QMessageBox::Cancel, QMessageBox::Yes, QMessageBox::Cancel}) {
            window.check().stop();
            const QStringList asked =
                test::answering(answer, [&] { panel.open(folder.filePath("a.py")); });
            QVERIFY(asked.value(0).contains("your own rights"));
            QCOMPARE(window.check().worker().isBusy(), answer == QMessageBox::Yes);
            window.check().stop();
            const QStringList askedAgain = test::answering(
                QMessageBox::Cancel, [&window] { test::click(window, "checkStart"); });
            QCOMPARE(askedAgain.isEmpty(), answer == QMessageBox::Yes);
        }
        QApplication::clipboard()->setText("# Somebody else's\n");
        for (int round = 0; round < 2; ++round) {
            editorOf(window).paste();
            QCOMPARE(
                test::answering(QMessageBox::Yes, [&window] { test::click(window, "checkStart"); })
                    .size(),
                1);
            test::waitUntil([&window] { return !window.check().worker().isBusy(); });
        }
        // Saving what was pasted asks too, and the last verdict stays.
        editorOf(window).paste();
        QSignalSpy saves(&window.check(), &SolutionCheck::fileSaved);
        const QStringList askedOnSaving = test::answering(QMessageBox::Cancel, [&] {
            test::click(window, "checkSave");
            test::waitUntil([&saves] { return !saves.isEmpty(); });
        });
        QCOMPARE(askedOnSaving.size(), 1);
        QVERIFY(!window.check().worker().isBusy());
        QVERIFY(!window.document().map().wrongCells().empty());
        window.trigger("markHomework");
        auto& marking = test::child<MarkingPanel>(window, "markingPanel");
        QCOMPARE(test::answering(QMessageBox::Yes, [&] { marking.mark(folder.path()); }).size(), 1);
        test::waitUntil(
            [&window] { return window.label("markingHeadline") == "0 of 1 solution passes."; });
    }

    void showsTheWrongCallAndChecksEachSave() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("mine.py");
        test::putContents(path, test::contentsOf(test::dataPath("wrong-calls/memo_on_need.py")));
        test::OpenWindow window;
        const Slide before = window.document().slide();
        QMimeData dropped;
        dropped.setUrls({QUrl::fromLocalFile(path)});
        QDragEnterEvent enter({}, Qt::CopyAction, &dropped, {}, {});
        QDropEvent drop({}, Qt::CopyAction, &dropped, {}, {});
        QApplication::sendEvent(&window, &enter);
        QApplication::sendEvent(&window, &drop);
        test::waitUntil([&window] { return !window.document().map().wrongCells().empty(); });
        const auto& view = test::child<CallsView>(window, "checkCalls");
        QVERIFY(view.isVisible());
        QVERIFY(test::child<BoardView>(window, "board").isVisible());
        QVERIFY(window.game().rules() == Rules::ordinary(4, 9));
        QVERIFY(details(window).contains("After the pick 3,"));
        QCOMPARE(editorOf(window).markedLine(), 13);
        QCOMPARE(view.moment()->picksTo(*view.moment()->step().call), Picks{3});
        test::settle(window.document());
        window.findChild<Workspace*>()->focus(Layout::Tabs);
        window.trigger("export");
        QCOMPARE(test::child<QComboBox>(window, "exportFigure").currentText(), "Map");
        test::child<QDialog>(window, "exportDialog").reject();
        window.document().setAnswersHidden(true);
        QVERIFY(!details(window).contains("After the pick 3,"));

        for (const auto& [code, verdict] :
             {std::pair("def canIWin(:", "does not load"),
              std::pair("def canIWin(m, t): return True", "cells are wrong")}) {
            QSaveFile file(path);
            QVERIFY(file.open(QIODevice::WriteOnly));
            QVERIFY(file.write(code) > 0);
            QVERIFY(file.commit());
            test::waitUntil([&window, words = verdict] {
                return window.label("checkVerdict").contains(words);
            });
        }
        test::putContents(path, "def canIWin(m, t): return t <= m");
        test::waitUntil([&view] { return view.moment().has_value(); });
        QVERIFY(window.label("callsTitle").contains("a right solution"));
        test::click(window, "checkClose");
        QVERIFY(!view.isVisible());
        QVERIFY(window.document().slide() == before);
        QVERIFY(!window.check().worker().isBusy());
    }

    void markingHasRoomForTwentyAndShowsTheSameView() {
        const QTemporaryDir folder;
        QFile::copy(test::dataPath("wrong-calls/memo_on_need.py"), folder.filePath("é.py"));
        // Each archive gets a row, and takes no time to mark.
        for (int student = 0; student < 24; ++student)
            QFile::copy(folder.filePath("é.py"), folder.filePath(phrase("学生%1.zip", student)));
        test::OpenWindow window;
        window.resize(1024, 720);
        window.trigger("markHomework");
        auto& panel = test::child<MarkingPanel>(window, "markingPanel");
        panel.mark(folder.path());
        test::waitUntil([&] { return !window.marking().worker().isBusy(); });
        auto& table = test::child<QTableView>(window, "markingTable");
        table.setFocus();
        table.selectRow(0);
        QCOMPARE(window.focusWidget(), &table);
        const QModelIndex result = table.model()->index(0, 1);
        QCOMPARE(result.data().toString(), "✗ wrong answers");
        QVERIFY(result.data(Qt::ToolTipRole).toString().contains("memo keyed by"));
        QCOMPARE(table.model()->rowCount(), 25);
        QTRY_VERIFY(table.viewport()->height() >= 20 * table.rowHeight(0));
        QVERIFY(test::child<SolutionView>(window, "solutionView").isVisible());
        QCOMPARE(test::child<CodeEditor>(window, "solutionSource").markedLine(), 13);

        test::click(window, "markingCsv");
        auto* chooser = panel.findChild<QFileDialog*>();
        chooser->selectNameFilter(chooser->nameFilters().last());
        emit chooser->fileSelected(folder.filePath("marks.csv"));
        test::waitUntil([&] { return QFile::exists(folder.filePath("marks.csv")); });
        QVERIFY(test::contentsOf(folder.filePath("marks.csv")).startsWith("\xEF\xBB\xBFname,"));
    }
};

CANIWIN_TEST(CheckPanelTest)

} // namespace caniwin

#include "check_panel_test.moc"
