#include "core/grade/run/meter.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"
#include "tests/window/main/open_window.h"
#include "ui/views/marking/marking_panel.h"

#include <QDir>
#include <QFileDialog>
#include <QTableView>
#include <QTemporaryDir>

namespace caniwin {

class MarkingPanelTest : public QObject {
    Q_OBJECT

    static MarkingPanel& openPanel(test::OpenWindow& window) {
        window.trigger("markHomework");
        return test::child<MarkingPanel>(window, "markingPanel");
    }

private slots:
    void marksAClassAndShowsAStudentsWrongCells() {
        const QTemporaryDir folder;
        QFile::copy(test::dataPath("solutions/greedy.py"), folder.filePath("student-1.py"));
        test::putContents(folder.filePath("student-2.py"), "def canIWin(m, t): <b>");
        test::OpenWindow window;
        MarkingPanel& panel = openPanel(window);

        const auto finish = [&window] {
            test::waitUntil([&] { return !window.marking().worker().isBusy(); });
        };

        panel.mark(folder.path());
        finish();
        QCOMPARE(window.label("markingHeadline"), "0 of 2 solutions pass.");
        QVERIFY(test::child<QTextBrowser>(window, "markingDetails")
                    .toPlainText()
                    .contains("1 × a greedy pick"));
        auto& table = test::child<QTableView>(window, "markingTable");
        table.selectRow(0);
        test::settle(window.document());
        QVERIFY(window.document().solved().graded.wrong.contains({3, 5}));
        QVERIFY(window.game().rules() == Rules::ordinary(3, 5));
        window.trigger("whyTab");
        QTRY_VERIFY(window.why().contains("First player wins"));
        table.selectRow(1);
        QVERIFY(window.document().solved().graded.wrong.empty());
        QVERIFY(
            test::child<QTextBrowser>(window, "markingDetails").toPlainText().contains("t): <b>"));

        const QTemporaryDir out;
        window.marking().saveCsv(out.filePath("marks.csv"), CsvReader::Any);
        finish();
        QVERIFY(test::contentsOf(out.filePath("marks.csv")).contains("student-1.py,false,1092,"));
        panel.saveFeedbackIn(out.path());
        finish();
        QVERIFY(test::contentsOf(out.filePath("student-2.py.pdf")).startsWith("%PDF"));
        QCOMPARE(
            test::answering(QMessageBox::Cancel, [&] { panel.saveFeedbackIn(out.path()); }).size(),
            1);
        QVERIFY(!window.marking().worker().isBusy());
    }

    void markingNeverChangesTheLessonNorTakesTheViews() {
        const QTemporaryDir folder;
        const QTemporaryDir other;
        QFile::copy(test::dataPath("solutions/always_true.py"), folder.filePath("a.py"));
        test::putContents(other.filePath("b.py"), "def canIWin(:");
        test::OpenWindow window;
        window.lessons().open(":/lessons/01-fifty-minutes.caniwin");
        DeckDocument& slides = window.lessons().file().slides();
        slides.select(10);
        const Deck before = slides.deck();
        const Document& document = window.document();
        MarkingPanel& panel = openPanel(window);
        auto& table = test::child<QTableView>(window, "markingTable");
        connect(
            &window.marking(), &Marking::classChanged, &table,
            [&] {
                table.selectRow(0);
                window.trigger("present");
            },
            Qt::SingleShotConnection);
        panel.mark(folder.path());
        test::waitUntil([&] { return !window.marking().worker().isBusy(); });
        QVERIFY(!document.showsControls());
        QVERIFY(document.map().wrongCells().empty());
        window.presentation().stop();

        openPanel(window);
        QVERIFY(!document.map().wrongCells().empty());
        QVERIFY(slides.deck() == before);
        panel.mark(other.path());
        test::waitUntil([&] { return !window.marking().worker().isBusy(); });
        QVERIFY(document.map().wrongCells().empty());
        test::click(window, "markingClose");
        QVERIFY(document.slide() == before.slides[10]);
        QVERIFY(slides.deck() == before);
        QVERIFY(!slides.history().canUndo());
    }

    /// It also ends the window while the chooser is still open.
    void aFolderOnTheWayToTheTypedOneIsNotTheChoice() {
        const QTemporaryDir folder;
        QDir(folder.path()).mkdir("homework");
        test::putContents(folder.filePath("homework/a.py"), "def canIWin(:");
        test::putContents(folder.filePath("homework/b.py"), "def canIWin(:");
        test::OpenWindow window;
        MarkingPanel& panel = openPanel(window);
        test::child<QAbstractButton>(panel, "markingStart").click();
        emit panel.findChild<QFileDialog*>()->filesSelected(
            {folder.path(), folder.filePath("homework")});
        QTRY_COMPARE_WITH_TIMEOUT(window.label("markingHeadline"), "0 of 2 solutions pass.",
                                  60'000);
    }

    void cancelEndsTheStudentsProgram() {
#if defined(Q_OS_LINUX)
        const QTemporaryDir folder;
        test::putContents(
            folder.filePath("a.py"),
            "import os\ndef canIWin(m, t):\n  os.execv('/bin/sleep', ['sleep', '98.765'])");
        const auto isSleeping = [] {
            return std::ranges::any_of(familyOf(QCoreApplication::applicationPid()), [](qint64 id) {
                QFile words(QString("/proc/%1/cmdline").arg(id));
                return words.open(QIODevice::ReadOnly) && words.readAll().contains("98.765");
            });
        };
        test::OpenWindow window;
        MarkingPanel& panel = openPanel(window);
        panel.mark(folder.path());
        test::waitUntil(isSleeping);
        test::clickOnceShown(window, "markingCancel");
        QCOMPARE(window.label("markingHeadline"), "Stopped with 0 of 1 marked.");
        QTRY_VERIFY(!isSleeping());
#else
        QSKIP("needs /proc");
#endif
    }

    void theBoardComesBackOnCloseAndForAChallenge() {
        test::OpenWindow window;
        const auto& board = test::child<BoardView>(window, "board");
        const MarkingPanel& panel = openPanel(window);
        QVERIFY(panel.isVisible());
        QVERIFY(!board.isVisible());
        QTest::mouseClick(&test::child<QToolButton>(window, "markingClose"), Qt::LeftButton);
        QVERIFY(!panel.isVisible());
        QVERIFY(board.isVisible());
        QCOMPARE(&openPanel(window), &panel);
        window.challenge().deal();
        QVERIFY(!panel.isVisible());
        QVERIFY(board.isVisible());
    }

    void saysWhenAFolderHasNoSolutions() {
        const QTemporaryDir folder;
        test::OpenWindow window;
        openPanel(window).mark(folder.path());
        QTRY_VERIFY(window.label("markingMessage").startsWith("There is nothing to grade"));
    }
};

CANIWIN_TEST(MarkingPanelTest)

} // namespace caniwin

#include "marking_panel_test.moc"
