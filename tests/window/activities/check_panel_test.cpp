#include "tests/support/files.h"
#include "tests/support/old_kernel.h"
#include "tests/support/registry.h"
#include "tests/window/main/open_window.h"
#include "ui/views/marking/check_panel.h"
#include "ui/views/marking/marking_panel.h"
#include "ui/views/marking/solution_view.h"

#include <QComboBox>
#include <QFileDialog>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QSaveFile>
#include <QSettings>
#include <QTableView>

namespace caniwin {

class CheckPanelTest : public QObject {
    Q_OBJECT

    static CheckPanel& openCheck(test::OpenWindow& window) {
        window.trigger("checkSolution");
        test::drainEvents();
        return test::child<CheckPanel>(window, "checkPanel");
    }

    static QString listing(test::OpenWindow& window) {
        return test::child<QPlainTextEdit>(window, "solutionSource").toPlainText();
    }

private slots:
    void checksPastedCodeWithNoQuestionAndKeepsItAsADraft() {
        const QString code = "    # mine\n\n  def canIWin(m, t):\n    return [][t]\n";
        {
            test::OpenWindow window;
            openCheck(window);
            test::child<QPlainTextEdit>(window, "checkPasted").setPlainText(code);
            QCOMPARE(test::answering(QMessageBox::Cancel,
                                     [&window] { test::click(window, "checkStart"); }),
                     QStringList());
            test::waitUntil([&window] { return !window.check().worker().isBusy(); });
            QVERIFY(listing(window).contains("4▶   return [][t]"));
            // A total of 0 takes no call, so there is none to compare with.
            QVERIFY(!test::child(window, "solutionTreeTitle").isVisible());
            // As after a kill.
            QTRY_COMPARE(QSettings().value("check/draft"), code);
            test::child<QPlainTextEdit>(window, "checkPasted").setPlainText(code + "# more");
            test::child<QComboBox>(window, "checkLanguage").setCurrentText("Java");
        }
        test::OpenWindow next;
        openCheck(next);
        QCOMPARE(test::child<QPlainTextEdit>(next, "checkPasted").toPlainText(), code + "# more");
        QCOMPARE(test::child<QComboBox>(next, "checkLanguage").currentText(), "Java");
    }

    void goesOnAfterAPassUntilStoppedAndFollowsItsHelper() {
        const QTemporaryDir folder;
        const QByteArray helper = test::contentsOf(test::dataPath("rosters/own-module/a/impl.py"));
        const QByteArray solution =
            test::contentsOf(test::dataPath("rosters/own-module/a/solution.py"));
        test::putFiles(folder, {{"w/mine.py", solution}, {"w/impl.py", helper}});
        test::OpenWindow window;
        CheckPanel& panel = openCheck(window);
        panel.check(folder.filePath("w/mine.py"));
        const auto says = [&window](const char* words) {
            test::waitUntil([&] { return window.label("checkVerdict").contains(words); });
        };
        says("the solution passes");
        QVERIFY(test::child(window, "checkGoingOn").isVisible());
        test::click(window, "checkStop");
        QVERIFY(!window.check().worker().isBusy());
        QVERIFY(window.label("checkVerdict").contains("the solution passes"));
        QVERIFY(QDir(folder.filePath("w")).removeRecursively());
        test::putFiles(folder,
                       {{"w/mine.py", solution}, {"w/impl.py", "def wins(*all): return 'a'"}});
        says("no answer");
        test::putContents(folder.filePath("w/impl.py"), "def wins(*all): return True");
        test::waitUntil(
            [&window] { return window.label("checkVerdict").endsWith("cells are wrong."); });
    }

    void asksEachTimeWhereNothingIsConfined() {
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
        CheckPanel& panel = openCheck(window);
        for (const auto answer : {QMessageBox::Cancel, QMessageBox::Yes, QMessageBox::Cancel}) {
            window.check().stop();
            const QStringList asked =
                test::answering(answer, [&] { panel.check(folder.filePath("a.py")); });
            QVERIFY(asked.value(0).contains("your own rights"));
            QCOMPARE(window.check().worker().isBusy(), answer == QMessageBox::Yes);
        }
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
        const auto& view = test::child<SolutionView>(window, "solutionView");
        QVERIFY(view.isVisible());
        QVERIFY(test::child<BoardView>(window, "board").isVisible());
        QVERIFY(window.game().rules() == Rules::ordinary(4, 9));
        QVERIFY(window.label("solutionFinding").startsWith("After the pick 3,"));
        QVERIFY(listing(window).contains("13▶"));
        QCOMPARE(view.moment()->picksTo(*view.moment()->step().call), Picks{3});
        window.document().setAnswersHidden(true);
        QCOMPARE(window.label("solutionFinding"), "");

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
        QVERIFY(window.label("solutionTreeTitle").contains("a right solution"));
        test::click(window, "checkClose");
        QVERIFY(!view.isVisible());
        QVERIFY(window.document().slide() == before);
        QVERIFY(!window.check().worker().isBusy());
    }

    void markingHasRoomForTwentyAndShowsTheSameView() {
        const QTemporaryDir folder;
        QFile::copy(test::dataPath("wrong-calls/memo_on_need.py"), folder.filePath("é.py"));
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
        QTRY_VERIFY(table.viewport()->height() >= 20 * table.rowHeight(0));
        QVERIFY(test::child<SolutionView>(window, "solutionView").isVisible());
        QVERIFY(listing(window).contains("13▶"));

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
