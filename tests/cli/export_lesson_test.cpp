#include "core/lesson/lesson.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QImage>
#include <QTemporaryDir>
#include <QTest>

namespace caniwin {

class ExportLessonTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    test::Run exported(const QString& name, const QStringList& options = {}) const {
        return test::runCli(QStringList{"export", "lesson", folder_.filePath("a.caniwin"), "-o",
                                        folder_.filePath(name)} +
                            options);
    }

    QStringList pagesOf(const QString& name) const {
        return test::run("pdftotext", {"-raw", folder_.filePath(name), "-"})
            .out.split('\f', Qt::SkipEmptyParts);
    }

private slots:
    void initTestCase() {
        Deck deck{"Week <3>", std::vector<Slide>(4)};
        for (Slide& slide : deck.slides) {
            slide.rules = Rules::ordinary(5, 12);
            slide.map.range = {{1, 6}, {0, 21}};
            slide.layout = Layout::Tabs;
            slide.privateNotes = "A secret";
        }
        deck.slides[0].title = "Guess <b>& see";
        deck.slides[0].notes = "For the class\nA second paragraph " +
                               QString("that runs on ").repeated(500) + "to its end";
        deck.slides[0].tab = Tab::Why;
        deck.slides[0].answers.areHidden = true;
        deck.slides[1].layout = Layout::All;
        deck.slides[2].tab = Tab::Charts;
        deck.slides[3].tab = Tab::Algorithms;
        deck.slides[3].trace.stops = {1'000};
        saveDeck(folder_.filePath("a.caniwin"), deck);
    }

    void eachSlideIsAPageAsItIsFirstShown() {
        const test::Run run = exported("slides.pdf");
        QCOMPARE(run.exitCode, 0);
        QCOMPARE(run.err, "caniwin-cli: warning: the charts tab of slide 3 cannot be drawn here, "
                          "so the board stands in for it\n");
        const QStringList pages = pagesOf("slides.pdf");
        QCOMPARE(pages.size(), 4);
        QVERIFY(pages[0].contains("Guess <b>& see"));
        QVERIFY(pages[0].contains("For the class"));
        QVERIFY(!pages[0].contains("player wins"));
        for (const char* view : {"Unreachable", "Reach 12", "to pick"})
            QVERIFY2(pages[1].contains(view), view);
        QVERIFY(pages[2].contains("Reach 12"));
        QVERIFY(pages[3].contains("Step 1 of"));
        QVERIFY(pages[3].contains("34, against 50 with plain recursion"));
        QVERIFY(!pages.join("").contains("secret"));
    }

    void aHandoutHasAllTheNotesAndEndsWithTheAnswers() {
        QCOMPARE(exported("handout.pdf", {"--as", "handout"}).exitCode, 0);
        const QStringList pages = pagesOf("handout.pdf");
        QVERIFY(pages[0].startsWith("Week <3>"));
        QVERIFY(!pages[0].contains("player wins"));
        QVERIFY(pages.join(' ').simplified().contains("to its end"));
        QVERIFY(!pages.join("").contains("secret"));
        QVERIFY(pages.last().startsWith("Answers\n1. Guess"));
        QVERIFY(pages.last().contains("First player wins in 5 picks"));

        QCOMPARE(exported("mine.pdf", {"--as", "handout", "--private-notes", "--paper", "letter"})
                     .exitCode,
                 0);
        QCOMPARE(pagesOf("mine.pdf").join("").count("A secret"), 4);
    }

    void everyPressIsAPageAndTheKeyCanBeLeftOut() {
        QCOMPARE(exported("presses.pdf", {"--every-press"}).exitCode, 0);
        const QStringList pages = pagesOf("presses.pdf");
        QCOMPARE(pages.size(), 6);
        QVERIFY(!pages[0].contains("player wins"));
        QVERIFY(pages[1].contains("First player wins in 5"));
        QVERIFY(pages[5].contains("Step 148 of"));
        QVERIFY(pages[5].contains("function wins(used, need)"));
        exported("kept.pdf", {"--every-press", "--hide-answers"});
        QCOMPARE(pagesOf("kept.pdf").size(), 5);
        QCOMPARE(exported("bare.pdf", {"--as", "handout", "--no-key"}).exitCode, 0);
        QVERIFY(!pagesOf("bare.pdf").join("").contains("Answers\n"));
    }

    void aLessonGivesTheWarningsOfItsSlides() {
        Deck deck{{}, std::vector<Slide>(3)};
        for (Slide& slide : deck.slides)
            slide.layout = Layout::Board;
        deck.slides[0].notes = QString("on and on ").repeated(500);
        deck.slides[1].notes = QString::fromUcs4(U"\U0010FFF0");
        deck.slides[2].layout = Layout::Tabs;
        deck.slides[2].tab = Tab::Algorithms;
        deck.slides[2].rules = Rules::ordinary(30, 40);
        deck.slides[2].trace.engine = Engine::MemoArray;
        const QString path = folder_.filePath("warned.caniwin");
        saveDeck(path, deck);
        const QStringList command{
            "export", "lesson", path, "--memory", "16M", "-o", folder_.filePath("warned.pdf")};
        const test::Run run = test::runCli(command);
        for (const char* warning :
             {"on slide 1, the words do not fit", "on slide 2, no installed font",
              "slide 3 shows only its board"}) {
            QVERIFY2(run.exitCode == 0, qPrintable(run.err));
            QVERIFY2(run.err.contains(warning), qPrintable(run.err));
        }
        QVERIFY(test::runCli(command + QStringList{"--slide", "1"})
                    .err.contains("the words do not fit"));
        QVERIFY(test::runCli(command + QStringList{"--size", "4x3cm", "--font-size", "3"})
                    .err.contains("on slide 2, the smallest type"));
    }

    void oneSlideIsAPicture() {
        QCOMPARE(exported("two.png", {"--slide", "2", "--size", "800x450"}).exitCode, 0);
        QCOMPARE(QImage(folder_.filePath("two.png")).size(), QSize(800, 450));
        QCOMPARE(exported("one.svg", {"--slide", "1"}).exitCode, 0);
        QCOMPARE(test::run("xmllint", {"--noout", folder_.filePath("one.svg")}).exitCode, 0);
        const QByteArray svg = test::contentsOf(folder_.filePath("one.svg"));
        QVERIFY(svg.contains("Guess &lt;b&gt;&amp; see"));
        QVERIFY(!svg.contains("secret"));
        QVERIFY(!svg.contains("player wins"));
    }

    void aSlideTooLargeToSolveGivesWayToItsBoard() {
        Deck deck{{}, std::vector<Slide>(2)};
        deck.slides[0].layout = Layout::Board;
        deck.slides[1].layout = Layout::Tabs;
        deck.slides[1].rules = Rules::ordinary(36, 400);
        saveDeck(folder_.filePath("large.caniwin"), deck);
        const test::Run run =
            test::runCli({"export", "lesson", folder_.filePath("large.caniwin"), "-o",
                          folder_.filePath("large.pdf"), "--memory", "64M"});
        QVERIFY2(run.exitCode == 0, qPrintable(run.err));
        QVERIFY2(run.err.contains("slide 2 shows only its board"), qPrintable(run.err));
        QCOMPARE(pagesOf("large.pdf").size(), 2);
    }

    void aTracesAnswerIsAtTheStepOfItsQuestion() {
        Slide slide;
        slide.layout = Layout::Tabs;
        slide.tab = Tab::Algorithms;
        slide.trace.stops = {10, 147};
        slide.answers.areHidden = true;
        saveDeck(folder_.filePath("trace.caniwin"), {{}, {slide}});
        test::runCli({"export", "lesson", folder_.filePath("trace.caniwin"), "-o",
                      folder_.filePath("trace.pdf"), "--as", "handout"});
        QCOMPARE(pagesOf("trace.pdf").join(' ').count("Step 148 of"), 2);
    }

    void whatMakesNoSenseIsRefused() {
        for (const auto& [options, cause] :
             std::initializer_list<std::pair<QStringList, const char*>>{
                 {{"no.png"}, "--slide N"},
                 {{"no.png", "--slide", "5"}, "from 1 to 4"},
                 {{"no.pdf", "--private-notes"}, "--as handout"},
                 {{"no.html", "--every-press"}, "slides' PDF"},
                 {{"no.pdf", "--no-key"}, "--as handout"},
                 {{"no.pdf", "--as", "poster"}, "slides|handout"},
                 {{"no.svg", "--as", "handout"}, "end in .pdf"}}) {
            const test::Run run = exported(options[0], options.mid(1));
            QVERIFY2(run.exitCode == 2, qPrintable(run.err));
            QVERIFY2(run.err.contains(cause), qPrintable(run.err));
            QVERIFY(!QFile::exists(folder_.filePath(options[0])));
        }
    }
};
CANIWIN_TEST(ExportLessonTest)

} // namespace caniwin

#include "export_lesson_test.moc"
