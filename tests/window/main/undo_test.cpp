#include "tests/support/files.h"
#include "tests/support/registry.h"
#include "tests/window/main/open_window.h"

#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSettings>
#include <QSpinBox>
#include <QTemporaryDir>

namespace caniwin {

class UndoTest : public QObject {
    Q_OBJECT

    std::optional<test::OpenWindow> window_;
    Deck opened_;

    DeckDocument& slides() { return window_->lessons().file().slides(); }
    Document& document() { return window_->document(); }
    QString undoText() { return test::child<QAction>(*window_, "undoEdit").text(); }
    void undo() { window_->press(QKeySequence::Undo); }
    void redo() { window_->press(QKeySequence("Ctrl+Shift+Z")); }

    void turnWheel(QWidget& widget) {
        const QPointF middle = widget.rect().center();
        QWheelEvent notch(middle, widget.mapToGlobal(middle), {}, {0, 120}, Qt::NoButton, {},
                          Qt::NoScrollPhase, false);
        QApplication::sendEvent(&widget, &notch);
    }

    QPlainTextEdit& focusNotes() {
        document().setTab(Tab::Notes);
        auto& notes = test::child<QPlainTextEdit>(*window_, "slideNotes");
        notes.setFocus();
        return notes;
    }

private slots:
    void init() {
        QSettings().clear();
        Slide prepared;
        prepared.notes = "Words of the first";
        prepared.line = {1, 2, 3, 4};
        prepared.played = 4;
        prepared.tree.expanded = {{1, 2, 3, 4, 5}};
        prepared.trace.stops = {3, 8};
        prepared.answers = {true, {}, {{1, 2}}};
        prepared.map.where = "slack < 9";
        prepared.labels = {{3, "three"}, {4, "four"}};
        opened_ = {"A lesson", {prepared, {}}};
        window_.emplace();
        window_->lessons().file().open({}, opened_);
        test::settle(document());
    }
    void cleanup() { window_.reset(); }
    void cleanupTestCase() { QSettings().clear(); }

    void aChangeOfGameSaysWhatItTookAndIsUndoneOnItsSlide() {
        window_->clickCell({9, 38});
        QCOMPARE(window_->label("statusWords"), "That took the slide's picks, opened nodes, stops "
                                                "and revealed answers. Undo (Ctrl+Z) goes back.");
        const Deck changed = slides().deck();
        window_->press(Qt::Key_PageDown);
        QCOMPARE(undoText(), "&Undo the change of game");
        undo();
        QVERIFY(slides().current() == 0);
        QVERIFY(slides().deck() == opened_);
        QVERIFY(document().slide() == opened_.slides[0]);
        QVERIFY(!window_->isWindowModified());
        redo();
        QVERIFY(slides().deck() == changed);
        QVERIFY(window_->isWindowModified());
        undo();
        window_->press(QKeySequence("Ctrl+Y"));
        QVERIFY(slides().deck() == changed);
    }

    void aTurnOfTheWheelIsOneStepAndEachClickIsAnother() {
        auto& total = test::child<QSpinBox>(*window_, "totalField");
        total.setFocus();
        for (int notch = 0; notch < 3; ++notch)
            turnWheel(total);
        QCOMPARE(window_->game().rules().total(), 43);
        QVERIFY(window_->label("statusWords").contains("stops"));
        undo();
        QVERIFY(slides().deck() == opened_);
        window_->clickCell({9, 38});
        window_->clickCell({9, 39});
        undo();
        QVERIFY(window_->game().rules() == Rules::ordinary(9, 38));
    }

    void aDroppedConditionComesBack() {
        window_->game().start({Pool::upTo(10, Copies::unlimited()), 40});
        QVERIFY(window_->label("statusWords").contains("condition"));
        window_->game().start(Rules::ordinary(10, 40));
        undo();
        undo();
        QVERIFY(slides().deck() == opened_);
        QCOMPARE(test::child<QLineEdit>(*window_, "mapCondition").text(), "slack < 9");
    }

    void aPickAndItsReplyAreOneStepAndSoIsARunOfViews() {
        window_->clickTile(5);
        window_->waitForHuman();
        const Deck played = slides().deck();
        QCOMPARE(played.slides[0].line.size(), 6U);
        document().setTab(Tab::Why);
        document().map().setLayer(Layer::Picks);
        test::click(*window_, "mapZoomIn");
        QCOMPARE(undoText(), "&Undo the change of view");
        undo();
        QVERIFY(slides().deck() == played);
        undo();
        QVERIFY(slides().deck() == opened_);
    }

    void eachTypedSentenceIsAStepAndWipingThemOutIsAnother() {
        slides().select(1);
        QPlainTextEdit& notes = focusNotes();
        window_->type("One. Twx");
        window_->press(Qt::Key_Backspace);
        window_->type("o words");
        notes.selectAll();
        window_->press(Qt::Key_Delete);
        for (const char* left : {"One. Two words", "One. "}) {
            undo();
            QCOMPARE(document().notes(), left);
        }
        window_->type("Three");
        QCOMPARE(document().notes(), "One. Three");
    }

    void undoingNeverMovesWordsToAnotherSlide() {
        focusNotes().selectAll();
        window_->press(Qt::Key_Delete);
        slides().select(1);
        focusNotes();
        undo();
        QCOMPARE(slides().slideAt(1).notes, "");
        undo();
        QVERIFY(slides().current() == 0);
        QVERIFY(document().notes() == "Words of the first");
    }

    void pastTheFirstEditPicksAreTakenBackAndNothingIsLost() {
        document().setLabels({});
        const Deck edited = slides().deck();
        undo();
        QCOMPARE(undoText(), "&Undo a pick");
        for (const Picks& left : {Picks{1, 2}, Picks{}}) {
            undo();
            QCOMPARE(window_->game().picks(), left);
        }
        for (int press = 0; press < 3; ++press)
            redo();
        QVERIFY(slides().deck() == edited);

        undo();
        undo();
        document().setPrivateNotes("After a pick was taken back");
        slides().history().setIndex(0);
        QVERIFY(slides().deck() == opened_);
    }

    void lookingAroundLeavesWhatCanBeRedone() {
        document().setPrivateNotes("Wanted after all");
        undo();
        document().setTab(Tab::Cases);
        test::child(*window_, "casesText").setFocus();
        undo();
        QVERIFY(slides().deck() == opened_);
        document().setTab(Tab::Why);
        redo();
        QCOMPARE(document().privateNotes(), "Wanted after all");
    }

    void aDraftStaysWithItsSlideAndIsUndoneBeforeAnyEdit() {
        document().setPrivateNotes("Kept");
        auto& root = test::child<QLineEdit>(*window_, "treeRoot");
        root.setFocus();
        window_->type("3,x");
        undo();
        QVERIFY(root.text().isEmpty());
        QVERIFY(document().privateNotes() == "Kept");
        window_->type("1,2");
        window_->trigger("nextSlide");
        QVERIFY(slides().slideAt(0).tree.root == (Picks{1, 2}));
        QVERIFY(document().slide() == opened_.slides[1]);
    }

    void whileTheViewsAreBorrowedOnlyPicksAreTakenBack() {
        document().setPrivateNotes("Kept");
        const Deck edited = slides().deck();
        window_->press(Qt::Key_F5);
        undo();
        QCOMPARE(window_->game().picks(), (Picks{1, 2}));
        redo();
        QCOMPARE(window_->game().picks().size(), 4U);
        window_->press(Qt::Key_Escape);
        QVERIFY(slides().deck() == edited);
    }

    void aReportOnlyBorrowsTheViews() {
        const QTemporaryDir folder;
        test::putContents(
            folder.filePath("report.json"),
            test::runCli({"grade", "--answers", "-", "--json"}, "max,total,answer\n10,11,true\n")
                .out.toUtf8());
        for (const bool byKey : {false, true}) {
            window_->lessons().open(folder.filePath("report.json"));
            test::settle(document());
            QVERIFY(window_->game().rules() == Rules::ordinary(10, 11));
            QVERIFY(slides().deck() == opened_);
            if (byKey)
                window_->press(Qt::Key_Escape);
            else
                test::click(*window_, "mapCloseReport");
            QTRY_VERIFY(document().slide() == opened_.slides[0] && document().mayEdit());
        }
    }
};
CANIWIN_TEST(UndoTest)

} // namespace caniwin

#include "undo_test.moc"
