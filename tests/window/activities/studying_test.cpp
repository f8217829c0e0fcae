#include "core/lesson/slide_task.h"
#include "core/solver/solve.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"
#include "tests/window/main/open_window.h"
#include "ui/publish/lesson/slide_layout.h"
#include "ui/views/practice/task_area.h"

#include <QRegularExpression>
#include <QSettings>
#include <QTemporaryDir>

namespace caniwin {

class StudyingTest : public QObject {
    Q_OBJECT

    static constexpr auto onYourOwn = ":/lessons/00-on-your-own.caniwin";

private slots:
    void init() { QSettings().clear(); }
    void cleanupTestCase() { QSettings().clear(); }

    void theLessonTeachesOnItsSlidesAndItsTasksMakeSense() {
        const Deck deck = loadDeck(onYourOwn);
        QVERIFY(deck.slides.size() >= 12);
        int tasks = 0;
        for (const Slide& slide : deck.slides) {
            QVERIFY2(slide.privateNotes.isEmpty(), qPrintable(slide.title));
            QVERIFY2(slide.markup == Markup::Markdown, qPrintable(slide.title));
            QVERIFY2(warningsAboutWords(slide).isEmpty(), qPrintable(slide.title));
            tasks += slide.task && !taskOf(slide, {}, {}).answer.isEmpty() ? 1 : 0;
        }
        QVERIFY(tasks >= 6);
    }

    void itsFinishedCodePasses() {
        const std::vector<Slide> slides = loadDeck(onYourOwn).slides;
        const auto whole = std::ranges::find_if(
            slides, [](const Slide& slide) { return slide.notes.contains("def canIWin"); });
        QVERIFY(whole != slides.end());
        const QTemporaryDir folder;
        test::putContents(folder.filePath("a.py"),
                          whole->notes.section("```python\n", 1).section("```", 0, 0).toUtf8());
        const test::Run graded =
            test::runCli({"grade", folder.filePath("a.py"), "--max", "1..10", "--total", "0..60"});
        QVERIFY2(graded.exitCode == 0, qPrintable(graded.out + graded.err));
    }

    void itsCasesHaveTheRightAnswers() {
        const QRegularExpression row(R"(\| (\d+) \| (\d+) \| (true|false) \|)");
        for (const char* language : {"", "zh_CN/"}) {
            const QString path =
                test::sourcePath(concat("resources/lessons/", language, "00-on-your-own.caniwin"));
            int cases = 0;
            for (const auto& each : row.globalMatch(QString(test::contentsOf(path)))) {
                const Cell game{each.captured(1).toInt(), each.captured(2).toInt()};
                QCOMPARE(solveCases({&game, 1}).front() == Outcome::Win,
                         each.captured(3) == u"true");
                ++cases;
            }
            QVERIFY(cases >= 5);
        }
    }

    void noBuiltInLessonNamesAKeyOfTheWindow() {
        const QRegularExpression key(R"(\b(F\d+|Ctrl|Page (Up|Down)|Escape)\b)");
        for (const QString& path : LessonFile::examplePaths())
            for (const Slide& slide : loadDeck(path).slides)
                QVERIFY2(!slide.notes.contains(key), qPrintable(slide.notes));
    }

    void itIsOfferedOnceChangesNothingAndGoesOnWhereItStopped() {
        {
            test::OpenWindow window;
            window.lessons().open(test::dataPath("lessons/version-2.caniwin"));
            const DeckDocument& slides = window.lessons().file().slides();
            const Deck before = slides.deck();
            QVERIFY(test::child(window, "studyOffer").isVisible());
            test::click(window, "studyOffer");
            QVERIFY(!window.isFullScreen());
            QVERIFY(test::child(window, "studyNext").isVisible());
            QVERIFY(test::child(window, "studyBack").isVisible());
            for (const char* button : {"studyNext", "studyNext", "studyNext", "studyBack"})
                test::click(window, button);
            window.clickTile(5);
            test::click(window, "studyClose");
            QVERIFY(slides.deck() == before);
            QVERIFY(window.document().slide() == before.slides[0]);
            QVERIFY(!test::child(window, "studyOffer").isVisible());
            QVERIFY(!test::child(window, "studyBar").isVisible());
        }
        test::OpenWindow window;
        QVERIFY(!test::child(window, "studyOffer").isVisible());
        window.trigger("study");
        QCOMPARE(window.document().title(), loadDeck(onYourOwn).slides[2].title);
        while (test::child(window, "studyNext").isVisible())
            test::click(window, "studyNext");
        QVERIFY(window.document().notes().contains("Check my solution"));
        test::click(window, "studyFinish");
        QVERIFY(!window.presentation().isOn());
    }

    void theKeysTurnPagesAndGiveNothingAway() {
        QSettings().setValue("lessons/studiedSlide", 1);
        test::OpenWindow window;
        window.trigger("study");
        for (const auto& [key, index] : {std::pair(Qt::Key_Right, 2U),
                                         {Qt::Key_PageUp, 1U},
                                         {Qt::Key_Left, 0U},
                                         {Qt::Key_Left, 0U}}) {
            QTest::keyClick(&window, key);
            QCOMPARE(window.presentation().index(), index);
        }
    }

    void itsVerdictsNameNoStrategyThatItDoesNotTeach() {
        for (const Slide& slide : loadDeck(onYourOwn).slides)
            if (slide.task)
                for (const Option& option : taskOf(slide).choice.value_or(Blank()).options)
                    QVERIFY2(!option.why.contains("wedge"), option.why.toUtf8());
    }

    void aScreenReaderHearsTheVerdictWhereTheKeyboardIs() {
        QSettings().setValue("lessons/studiedSlide", 8);
        test::OpenWindow window;
        window.trigger("study");
        Attempt& attempt = window.findChild<TaskArea*>()->attempt();
        test::waitUntil([&] { return attempt.task() != nullptr; });
        attempt.choose(attempt.task()->choice->rightOption());
        QTRY_VERIFY(window.focusWidget()->accessibleDescription().startsWith("Right."));
        const QString spoken = test::child(window, "slideScreen").accessibleDescription();
        QVERIFY2(spoken.contains("so wins need not"), qPrintable(spoken));
    }
};
CANIWIN_TEST(StudyingTest)

} // namespace caniwin

#include "studying_test.moc"
