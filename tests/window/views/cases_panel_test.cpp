#include "tests/support/files.h"
#include "tests/support/registry.h"
#include "tests/window/fixture.h"
#include "ui/views/cases/cases_model.h"
#include "ui/views/cases/cases_panel.h"

#include <QAbstractItemModelTester>
#include <QClipboard>
#include <QGuiApplication>
#include <QLabel>
#include <QPlainTextEdit>
#include <QTableView>

namespace caniwin {

class CasesPanelTest : public QObject {
    Q_OBJECT

    struct Shown {
        explicit Shown(const SolveOptions& options = {}) : document(options) {
            panel.resize(800, 330);
            panel.show();
        }

        void settle() const {
            test::waitUntil([this] { return !panel.isBusy(); });
        }
        void paste(const QString& text) const {
            QGuiApplication::clipboard()->setText(text);
            test::click(panel, "casesPaste");
            settle();
        }
        void clickRow(int row) const {
            QTest::mouseClick(
                table.viewport(), Qt::LeftButton, {},
                table.visualRect(table.model()->index(row, CasesModel::Max)).center());
        }
        QStringList column(CasesModel::Column column) const {
            QStringList texts;
            for (int row = 0; row < table.model()->rowCount(); ++row)
                texts << table.model()->index(row, column).data().toString();
            return texts;
        }
        QString label(const char* name) const { return test::child<QLabel>(panel, name).text(); }

        Document document;
        CasesPanel panel{document};
        QPlainTextEdit& editor = test::child<QPlainTextEdit>(panel, "casesText");
        QTableView& table = test::child<QTableView>(panel, "casesTable");
    };

private slots:
    void showsTheVerdictsOfAFileAndPlaysOne() {
        Shown shown;
        const QAbstractItemModelTester tester(shown.table.model());
        shown.panel.openFile(test::dataPath("inputs/spreadsheet.csv"));
        shown.settle();
        QCOMPARE(shown.column(CasesModel::Line), QStringList({"4", "5", "7"}));
        QCOMPARE(shown.column(CasesModel::Verdict),
                 QStringList({"Second player wins", "First player wins", "Unreachable"}));
        QCOMPARE(shown.label("casesStatus"),
                 "3 cases: the first player wins 1, the second 1; 1 unreachable");
        QVERIFY(shown.editor.toPlainText().startsWith("Week 3 homework"));

        shown.document.game().start({Pool::upTo(4), 6, Goal::Avoid});
        shown.clickRow(1);
        QVERIFY(shown.document.game().rules() == Rules::ordinary(4, 6));
        QTest::keyClick(&shown.table, Qt::Key_Up);
        QTest::keyClick(&shown.table, Qt::Key_Return);
        QVERIFY(shown.document.game().rules() == Rules::ordinary(10, 11));
    }

    void marksATypoUntilItIsMended() {
        Shown shown;
        shown.paste("10 11\n4 6o");
        QCOMPARE(shown.label("casesProblem"), "Line 2: total must be a whole number, not \"6o\"");
        QCOMPARE(shown.editor.extraSelections().at(0).cursor.blockNumber(), 1);
        QVERIFY(shown.column(CasesModel::Verdict).isEmpty());

        QTest::keyClick(&shown.editor, Qt::Key_End);
        QTest::keyClick(&shown.editor, Qt::Key_Backspace);
        shown.settle();
        QCOMPARE(shown.label("casesProblem"), "");
        QVERIFY(shown.editor.extraSelections().isEmpty());
        QCOMPARE(shown.column(CasesModel::Total), QStringList({"11", "6"}));

        shown.editor.selectAll();
        QTest::keyClick(&shown.editor, Qt::Key_Delete);
        shown.settle();
        QVERIFY(shown.column(CasesModel::Total).isEmpty());
        QVERIFY(shown.editor.toPlainText().isEmpty());
    }

    void saysWhichLinesWereTakenOnTrust() {
        Shown shown;
        shown.panel.openFile(test::dataPath("pasted/foreign_pairs.java"));
        shown.settle();
        QVERIFY(test::child<QLabel>(shown.panel, "casesWarning").isVisible());
        QVERIFY(shown.label("casesWarning").startsWith("Line 1 does not name the game"));
        shown.paste("4 6");
        QVERIFY(test::child<QLabel>(shown.panel, "casesWarning").isHidden());
    }

    void hidesVerdictsUntilEachIsRevealed() {
        Shown shown;
        shown.paste("10,11,true\n4,6,true\n");
        QCOMPARE(shown.column(CasesModel::ListedAnswer), QStringList({"true: wrong", "true"}));
        shown.document.setAnswersHidden(true);
        QCOMPARE(shown.column(CasesModel::Verdict),
                 QStringList({"Answer hidden", "Answer hidden"}));
        QCOMPARE(shown.column(CasesModel::ListedAnswer), QStringList({"", ""}));
        QCOMPARE(shown.label("casesStatus"), "2 cases");
        QVERIFY(shown.editor.isHidden());

        shown.clickRow(1);
        test::click(shown.panel, "casesReveal");
        QCOMPARE(shown.column(CasesModel::Verdict),
                 QStringList({"Answer hidden", "First player wins"}));
        shown.document.game().start({Pool::upTo(10), 11, Goal::Avoid});
        shown.document.reveal(Cell{10, 11});
        QCOMPARE(shown.column(CasesModel::Verdict).first(), "Answer hidden");
    }

    void keepsALongListOutOfTheEditor() {
        Shown shown;
        QGuiApplication::clipboard()->setText(QString("10 11\n").repeated(20'000));
        QTest::keyClick(&shown.editor, Qt::Key_V, Qt::ControlModifier);
        shown.settle();
        QCOMPARE(shown.table.model()->rowCount(), 20'000);
        QVERIFY(shown.editor.toPlainText().isEmpty());
        QVERIFY(shown.editor.placeholderText().contains("too long"));
    }

    void showsOnlyTheLatestList() {
        const Shown shown;
        QGuiApplication::clipboard()->setText("30 300\n");
        test::click(shown.panel, "casesPaste");
        shown.paste("4 6\n");
        QCOMPARE(shown.column(CasesModel::Max), QStringList({"4"}));
    }

    void saysWhyAListIsNotSolved() {
        Shown shown({.engine = Engine::Sweep, .threads = 1, .memory = 8 << 20});
        shown.paste("36 400\n");
        QVERIFY2(shown.label("casesProblem").contains("needs"),
                 qPrintable(shown.label("casesProblem")));
        QCOMPARE(shown.column(CasesModel::Verdict), QStringList({"Not solved yet"}));
        shown.panel.openFile(test::dataPath("absent.csv"));
        shown.settle();
        QVERIFY(shown.label("casesProblem").startsWith("Cannot read"));
    }
};

CANIWIN_TEST(CasesPanelTest)

} // namespace caniwin

#include "cases_panel_test.moc"
