#include "ui/views/worksheet/worksheet_dialog.h"

#include "tests/support/files.h"
#include "tests/support/registry.h"
#include "tests/window/fixture.h"
#include "ui/views/export/page_preview.h"

#include <QCheckBox>
#include <QLabel>
#include <QLineEdit>
#include <QSignalSpy>
#include <QSpinBox>
#include <QStandardPaths>
#include <QTemporaryDir>

namespace caniwin {

class WorksheetDialogTest : public QObject {
    Q_OBJECT
private slots:
    void savesWhatWasChosen() {
        if (QStandardPaths::findExecutable("pdftotext").isEmpty())
            QFAIL("pdftotext is not installed");
        WorksheetDialog dialog;
        dialog.show();
        test::child<QLineEdit>(dialog, "worksheetSeed").setText("42");
        QTest::keyClick(&test::child(dialog, "worksheetExercises"), Qt::Key_Down);
        QTest::keyClick(&test::child(dialog, "worksheetVersions"), Qt::Key_Up);
        QTest::keyClick(&test::child(dialog, "worksheetDifficulty"), Qt::Key_Up);
        QTest::keyClick(&test::child(dialog, "worksheet-strip"), Qt::Key_Space);
        test::waitUntil([&] { return !dialog.findChild<PagePreview*>()->image().isNull(); });

        const QTemporaryDir folder;
        const QSignalSpy saved(&dialog, &WorksheetDialog::saved);
        dialog.saveAs(folder.filePath("sheet.pdf"));
        test::waitUntil([&] { return !dialog.isVisible(); });
        QCOMPARE(saved.size(), 1);
        const QString text =
            test::run("pdftotext", {"-raw", folder.filePath("sheet.pdf"), "-"}).out;
        QVERIFY(text.contains("--seed 42 --exercises 7 --difficulty easy --versions 2 --kinds "
                              "who-wins,winning-pick,tree"));
        QVERIFY(text.contains("Answer key, version B"));
    }

    void setsTheLessonsTasksWithTheKeyApart() {
        if (QStandardPaths::findExecutable("pdftotext").isEmpty())
            QFAIL("pdftotext is not installed");
        WorksheetDialog dialog(nullptr, loadDeck(test::dataPath("lessons/tasks.caniwin")));
        dialog.show();
        QTest::keyClick(&test::child(dialog, "worksheetSource"), Qt::Key_End);
        QVERIFY(!test::child(dialog, "worksheetSeed").isVisible());
        test::child<QLineEdit>(dialog, "worksheetTitle").setText("Week 5");
        test::child<QCheckBox>(dialog, "worksheetKeyApart").click();
        test::waitUntil([&] {
            return test::child<QLabel>(dialog, "worksheetMessage").text().contains("left out");
        });

        const QTemporaryDir folder;
        dialog.saveAs(folder.filePath("sheet.pdf"));
        test::waitUntil([&] { return !dialog.isVisible(); });
        const QString sheet =
            test::run("pdftotext", {"-raw", folder.filePath("sheet.pdf"), "-"}).out;
        QVERIFY(sheet.startsWith("Week 5"));
        QVERIFY(sheet.contains("Hit or miss?"));
        QVERIFY(!sheet.contains("Answer key"));
        QVERIFY(test::run("pdftotext", {"-raw", folder.filePath("sheet-key.pdf"), "-"})
                    .out.contains("Answer key"));
    }

    void itsOwnSeedGivesNoAnswerAwayAndTheUsersStays() {
        WorksheetDialog dialog;
        dialog.show();
        auto& seed = test::child<QLineEdit>(dialog, "worksheetSeed");
        const auto waitForPreview = [&] {
            auto* preview = dialog.findChild<PagePreview*>();
            preview->showContents({}, {});
            test::waitUntil([&] { return !preview->image().isNull(); });
        };
        for (const auto& [name, key] :
             {std::pair("worksheetVersions", Qt::Key_Up), {"worksheetShuffle", Qt::Key_Space}}) {
            QTest::keyClick(&test::child(dialog, name), key);
            const WorksheetSettings offered{.seed = seed.text().toULongLong(), .versions = 2};
            waitForPreview();
            QCOMPARE(seed.text().toULongLong(), chooseSeed(offered, [](const QString&) {}));
        }
        // Its sheet gives an answer away.
        seed.setText("1");
        waitForPreview();
        QCOMPARE(seed.text(), "1");
    }

    void namesWhatIsWrong() {
        WorksheetDialog dialog;
        dialog.show();
        const QLabel& message = test::child<QLabel>(dialog, "worksheetMessage");
        const QTemporaryDir folder;
        dialog.saveAs(folder.filePath("missing/sheet.pdf"));
        test::waitUntil([&] { return !message.text().startsWith("Saving"); });
        QVERIFY(message.text().contains("sheet.pdf"));
        QVERIFY(dialog.isVisible());

        for (QCheckBox* kind : dialog.findChildren<QCheckBox*>())
            kind->click();
        QCOMPARE(message.text(), "A worksheet needs at least one kind of exercise");
        test::child<QLineEdit>(dialog, "worksheetSeed").setText("x");
        QVERIFY(message.text().startsWith("The seed must be a whole number"));
        QVERIFY(!test::child(dialog, "worksheetSave").isEnabled());
    }
};

CANIWIN_TEST(WorksheetDialogTest)

} // namespace caniwin

#include "worksheet_dialog_test.moc"
