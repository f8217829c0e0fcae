#include "core/io/language.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"
#include "tests/window/main/open_window.h"
#include "ui/publish/lesson/lesson_export.h"
#include "ui/widgets/controls.h"
#include "ui/window/language_menu.h"

#include <QRegularExpression>
#include <QSettings>
#include <QTemporaryDir>

namespace caniwin {

class ChineseTest : public QObject {
    Q_OBJECT

    static bool isChinese(const QString& text) {
        return text.contains(QRegularExpression(R"(\p{Han})"));
    }

    /// All that a translation must keep of a text: whether there is one, and its code but for
    /// comments.
    static void reduce(QString& text) {
        static const QRegularExpression code("(?s)```.*?```|`[^`]+`");
        QStringList kept;
        for (const QRegularExpressionMatch& match : code.globalMatch(text))
            kept << match.captured().remove(QRegularExpression("#.*"));
        kept.sort();
        text = text.isEmpty() ? QString() : "words" + kept.join(' ');
    }

    static Deck withoutWords(Deck deck) {
        reduce(deck.title);
        for (Slide& slide : deck.slides) {
            for (QString* words : {&slide.title, &slide.notes, &slide.privateNotes})
                reduce(*words);
            for (Label& label : slide.labels)
                reduce(label.text);
        }
        return deck;
    }

    /// With the variables set as on a Chinese desktop.
    static test::Run runInChina(const QStringList& arguments) {
        return test::run("env", QStringList{"LANGUAGE=zh_CN", "LC_ALL=zh_CN.UTF-8",
                                            "JDK_JAVA_OPTIONS=-Duser.language=zh -Duser.country=CN",
                                            test::programPath("caniwin-cli")} +
                                    arguments);
    }

private slots:
    void init() { QSettings().clear(); }
    void cleanup() {
        chooseLanguage("en");
        QSettings().clear();
    }

    void aTranslatedLessonDiffersInItsWordsAlone() {
        const QStringList paths = LessonFile::examplePaths();
        for (const QString& path : paths) {
            chooseLanguage("en");
            const Deck original = loadDeck(path);
            chooseLanguage("zh_CN");
            const Deck translated = loadDeck(path);
            QVERIFY2(withoutWords(translated) == withoutWords(original), qPrintable(path));
            for (const Slide& slide : translated.slides) {
                QVERIFY2(isChinese(slide.title), qPrintable(slide.title));
                for (const auto& comment : QRegularExpression("# .*").globalMatch(slide.notes))
                    QVERIFY2(isChinese(comment.captured()), qPrintable(comment.captured()));
                QVERIFY2(warningsAboutWords(slide).isEmpty(), qPrintable(slide.title));
            }
        }
        QCOMPARE(LessonFile::examplePaths(), paths);
    }

    void theMenuOverridesTheSystemUnlessUnsavedWorkIsKept() {
        {
            test::OpenWindow window;
            window.lessons().open(":/lessons/01-fifty-minutes.caniwin");
            window.lessons().file().slides().select(2);
            window.document().setNotes("Mine", {});
            test::answering(QMessageBox::Cancel, [&] { window.trigger("language-zh_CN"); });
            QVERIFY(window.isVisible());
            QVERIFY(!window.isToReopen());
            QVERIFY(QSettings().value("window/language").isNull());
            QVERIFY(!test::child<QAction>(window, "language-zh_CN").isChecked());
            test::answering(QMessageBox::Discard, [&] { window.trigger("language-zh_CN"); });
            QVERIFY(!window.isVisible());
            QVERIFY(window.isToReopen());
        }
        QCOMPARE(LanguageMenu::adopt(), "");
        {
            test::OpenWindow window;
            recallGame(window.lessons().file());
            QCOMPARE(window.document().title(), "它刚才在做什么？");
            QVERIFY(isChinese(test::child<QAction>(window, "export").text()));
            QVERIFY(test::child<QAction>(window, "language-zh_CN").isChecked());
            QVERIFY(isChinese(
                QMessageBox({}, {}, {}, QMessageBox::Cancel).button(QMessageBox::Cancel)->text()));
        }
        LanguageMenu::adopt("en");
        QCOMPARE(QMessageBox({}, {}, {}, QMessageBox::Cancel)
                     .button(QMessageBox::Cancel)
                     ->text()
                     .remove('&'),
                 "Cancel");
    }

    void picksCanBeTypedWhileAnInputMethodIsOn() {
        test::OpenWindow window;
        window.start(Rules::ordinary(6, 20), {Seat::Human, Seat::Human});
        for (int digit = 0; const char* name : {"board", "mapCanvas", "treeCanvas"}) {
            QWidget& view = test::child(window, name);
            // Such a widget's keys would go to the input method's list of candidates.
            QVERIFY(!view.testAttribute(Qt::WA_InputMethodEnabled));
            QKeyEvent press(QEvent::KeyPress, u'０' + ++digit, {});
            QApplication::sendEvent(&view, &press);
        }
        QCOMPARE(window.game().picks(), (Picks{1, 2, 3}));
    }

    void numberFieldsTakeFullWidthDigitsAndTipsHaveNoMnemonics() {
        chooseLanguage("zh_CN");
        test::OpenWindow window;
        const std::unique_ptr<QSpinBox> field(makeNumberField("field", {}, 1, 99));
        field->selectAll();
        QInputMethodEvent typed;
        typed.setCommitString("１２");
        QApplication::sendEvent(field.get(), &typed);
        field->interpretText();
        QCOMPARE(field->value(), 12);
        const QRegularExpression mnemonic(R"(\p{Han}\([A-Z]\))");
        for (const QToolButton* button : window.findChildren<QToolButton*>())
            for (const QString& words : {button->toolTip(), button->accessibleName()})
                QVERIFY2(!words.contains(mnemonic), qPrintable(words));
    }

    void exportsHaveTheirGlyphsAndTheirLanguage() {
        const QTemporaryDir folder;
        const auto exportTo = [&](const QString& name) {
            const test::Run run =
                test::runCli({"export", "lesson",
                              test::sourcePath("resources/lessons/zh_CN/00-on-your-own.caniwin"),
                              "--language", "zh_CN", "-o", folder.filePath(name)});
            return run.exitCode == 0 && run.err.isEmpty() ? folder.filePath(name) : run.err;
        };
        const QString pdf = exportTo("a.pdf");
        const QString text = test::run("pdftotext", {pdf, "-"}).out.remove(' ');
        for (const char* words : {"先玩一局", "最大数4，目标值6", "每条边是一手", "轮到先手"})
            QVERIFY2(text.contains(words), qPrintable(pdf + text));
        // Qt would name the glyphs of 大 and 页 as radicals, which no search finds.
        const QString sheet = folder.filePath("sheet.pdf");
        test::runCli({"worksheet", "--seed", "3", "--language", "zh_CN", "-o", sheet});
        const QString asked = test::run("pdftotext", {sheet, "-"}).out;
        QVERIFY(asked.contains("最大数"));
        QVERIFY(asked.contains("页"));
        QVERIFY(!test::run("pdffonts", {pdf})
                     .out.contains(QRegularExpression("no +(yes|no) +(yes|no) +\\d")));
        QVERIFY(test::contentsOf(exportTo("a.html")).contains(R"(<html lang="zh-CN">)"));
    }

    void aScriptsOutputDoesNotChangeWithTheLocale() {
        CANIWIN_NEEDS_UNIX("variables that set the locale");
        const QTemporaryDir folder;
        test::putContents(folder.filePath("a.cpp"), "bool canIWin(int a, int b) { return c; }\n");
        test::putContents(folder.filePath("A.java"),
                          "class Solution { boolean canIWin(int a, int b) { return c; } }\n");
        for (const QStringList& arguments :
             {QStringList{"analyze", "10", "40"},
              {"export", "board", "4", "6", "-o", folder.filePath(QString(300, 'a') + ".svg")},
              {"grade", folder.filePath("a.cpp")},
              {"grade", folder.filePath("A.java")}}) {
            const test::Run usual = test::runCli(arguments);
            const test::Run abroad = runInChina(arguments);
            QCOMPARE(abroad.out + abroad.err, usual.out + usual.err);
        }
    }
};
CANIWIN_TEST(ChineseTest)

} // namespace caniwin

#include "chinese_test.moc"
