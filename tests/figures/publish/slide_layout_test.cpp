#include "core/base/random.h"
#include "core/lesson/presses.h"
#include "core/lesson/slide_task.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"
#include "ui/publish/lesson/lesson_export.h"
#include "ui/publish/page/render.h"
#include "ui/publish/page/type_gauge.h"

#include <QTest>

namespace caniwin {

class SlideLayoutTest : public QObject {
    Q_OBJECT

    using Form = SlideLayout::Form;

    static Slide slideWith(const QString& notes, Layout layout = Layout::Board,
                           Markup markup = Markup::Markdown) {
        Slide slide;
        slide.title = "Heading";
        slide.rules = Rules::ordinary(3, 5);
        slide.notes = notes;
        slide.markup = markup;
        slide.layout = layout;
        slide.tab = Tab::Notes;
        return slide;
    }

    static std::vector<DrawnText> textsOf(const Slide& slide, QSize size = {1'024, 768}) {
        LessonExport lesson{{{}, {slide}}};
        lesson.page.paper = Paper::Custom;
        lesson.page.customSize = size;
        lesson.page.answers = slide.answers;
        return textsDrawnBy(
            [&](QPainter& painter) { drawPage(painter, *lesson.figureOf(0, slide), lesson.page); });
    }

    static QString wordsOf(const Slide& slide) {
        QString words;
        for (const DrawnText& text : textsOf(slide))
            words += text.text + '|';
        return words;
    }

private slots:
    void aTitleSlideKeepsItsLines() {
        QCOMPARE(wordsOf(slideWith("Week 5\nRoom 2", Layout::Tabs)), "Heading|Week 5|Room 2|");
        QVERIFY(!wordsOf(slideWith("**Week\n5**", Layout::Tabs)).contains('*'));
    }

    void aBrokenLineOfCodeHangsAndIsReported() {
        const Slide slide =
            slideWith("```\n    first(" + QString("x, ").repeated(30) + "last)\n```");
        QVERIFY(warningsAboutWords(slide).join("").contains("line of code"));
        QCOMPARE(warningsAboutWords(slideWith("```\n    first()\n```")), QStringList());
        const std::vector<DrawnText> texts = textsOf(slide);
        const auto leftOf = [&texts](const char* word) {
            return std::ranges::find_if(
                       texts, [word](const DrawnText& text) { return text.text.contains(word); })
                ->rect.left();
        };
        QVERIFY(leftOf("last") > leftOf("first") + 50);
    }

    void emphasisKeepsTheOrderOfWordsInTheOtherDirection() {
        for (const auto& [notes, left, right] :
             {std::tuple("שלום **bit** mask עולם", "bit", "mask"),
              {"See **שלום** עולם here", "עולם", "שלום"}}) {
            std::map<QString, double> places;
            for (const DrawnText& text : textsOf(slideWith(notes)))
                for (const char* word : {left, right})
                    if (text.text.contains(word))
                        places[word] = text.rect.left();
            QVERIFY2(places.at(left) < places.at(right), notes);
        }
    }

    void plainNotesStayAsTypedAndKeepTheirRestBack() {
        const QString notes = "*2* " + QString("and on ").repeated(80) + "END\n- the answer";
        const QString plain = wordsOf(slideWith(notes, Layout::Board, Markup::Plain));
        QVERIFY(plain.contains("*2*"));
        QVERIFY(plain.contains("END"));
        QVERIFY(!plain.contains("the answer"));
        const QString marked = wordsOf(slideWith(notes));
        QVERIFY(!marked.contains('*'));
        QVERIFY(marked.contains("•|the answer"));
        QVERIFY(wordsOf(slideWith("```\nif a:\n    b\n```")).contains("|    b|"));
    }

    void theWordsChooseTheForm() {
        for (const auto& [notes, layout, form] : {std::tuple("A line", Layout::Board, Form::Above),
                                                  {"- a\n- b", Layout::Board, Form::Beside},
                                                  {"Week 5", Layout::Tabs, Form::TitleSlide},
                                                  {"- a\n- b", Layout::Tabs, Form::Page}})
            QCOMPARE(SlideLayout({slideWith(notes, layout), nullptr}, {0, 0, 1'024, 768}).form,
                     form);
        QCOMPARE(wordsOf(slideWith("Week 5", Layout::Tabs)), "Heading|Week 5|");
        Slide related = slideWith({});
        QVERIFY(wordsOf(related).count("Max 3") == 1);
        QVERIFY(!wordsOf(related).contains("Take turns"));
        related.rules = {Pool::upTo(3), 5, Goal::Avoid};
        QVERIFY(wordsOf(related).count("Max 3") == 1);
        QVERIFY(wordsOf(related).contains("Take turns"));
    }

    void anyWordsKeepToTheirPlaceOrSayThatTheyAreCut() {
        const QStringList pieces{"word ",          "**bold** ", "`code` ",
                                 "\n\n",           "\n- ",      "\n   1. ",
                                 "\n> ",           "\n# ",      "\n```\n    x = 1\n```\n",
                                 QString(70, 'w'), "שלום ",     "\n\n|a|b|\n|-|-:|\n|c|"};
        Random random(23);
        std::set<bool> cuts;
        for (int round = 0; round < 60; ++round) {
            QString notes;
            for (int count = random.between(0, round * 3); count > 0; --count)
                notes += pieces[random.between(0, 11)];
            const Slide slide =
                slideWith(notes + "\n\nEND", random.oneIn(2) ? Layout::Board : Layout::Tabs);
            const QRectF page(0, 0, random.oneIn(2) ? 1'024 : 1'366, 768);
            const SlideLayout layout({slide, nullptr}, page);
            QString drawn;
            for (const DrawnText& text :
                 textsDrawnBy([&](QPainter& painter) { layout.draw(painter, Theme::light()); })) {
                QVERIFY2(page.adjusted(40, 20, -40, -15).contains(text.rect.topLeft()),
                         qPrintable(notes));
                QVERIFY2(text.rect.right() < page.right() - 40, qPrintable(notes));
                QVERIFY2(!text.rect.intersects(layout.view), qPrintable(notes));
                drawn += text.text;
            }
            QCOMPARE(drawn.contains("…"), layout.isCut());
            QCOMPARE(drawn.contains("END"), !layout.isCut());
            QVERIFY(layout.words.size() >= 768 / 45.0);
            QVERIFY(layout.forViews({}).em <= layout.words.size());
            cuts.insert(layout.isCut());
        }
        QCOMPARE(cuts.size(), 2U);
    }

    void revealingATaskMovesNothingAndLeavesTheQuestion() {
        for (const Slide& stored : loadDeck(test::dataPath("lessons/tasks.caniwin")).slides) {
            Slide slide = firstStateOf(stored);
            slide.layout = Layout::Board;
            const Slide revealed = *stateAfterPress(slide);
            const Exercise task = taskOf(slide);
            const std::vector<DrawnText> after = textsOf(revealed);

            for (const DrawnText& text : textsOf(slide))
                QVERIFY2(std::ranges::count(after, text.rect, &DrawnText::rect) > 0,
                         qPrintable(text.text));
            const QString words = wordsOf(revealed).replace('|', ' ').simplified();
            QVERIFY2(words.contains(task.prompt.left(25)), qPrintable(words));
            QVERIFY2(!words.contains("Row by row"), qPrintable(words));
            QVERIFY(words.contains(task.answerBesidePicture().left(20)));
            QVERIFY(!wordsOf(slide).contains(task.answerBesidePicture().left(20)));
        }
    }

    void theMemosMatchingEntryIsTheOneAskedFor() {
        int hits = 0;
        for (int total = 9; total <= 15; ++total) {
            Slide slide = slideWith({});
            slide.rules = Rules::ordinary(5, total);
            slide.task = ExerciseKind::Memo;
            const Exercise task = taskOf(slide);
            QCOMPARE(task.memoHit.has_value(), task.choice->rightOption() != 0);
            if (task.memoHit) {
                QVERIFY(++hits > 0);
                QVERIFY(task.answer.contains(binary(task.memo.at(*task.memoHit).used, 5)));
            }
        }
        QVERIFY(hits > 0);
    }

    void stopsDoNotChangeATaskOnTheMemo() {
        Slide slide = slideWith({}, Layout::Tabs);
        slide.rules = Rules::ordinary(4, 8);
        slide.tab = Tab::Algorithms;
        slide.trace.step = 18;
        slide.trace.stops = {6, 30};
        slide.task = ExerciseKind::Memo;
        QCOMPARE(taskOf(firstStateOf(slide)).prompt, taskOf(slide).prompt);
        QVERIFY(!stateAfterPress(*stateAfterPress(firstStateOf(slide))));
    }

    void aLegendListsOnlyWhatIsDrawn() {
        Slide slide = slideWith({}, Layout::Tabs);
        slide.tab = Tab::Tree;
        slide.rules = Rules::ordinary(3, 6);
        QVERIFY(wordsOf(slide).contains("First player wins"));
        QVERIFY(!wordsOf(slide).contains("Second player wins"));
        slide.rules = Rules::ordinary(5, 12);
        slide.tab = Tab::Algorithms;
        slide.trace.step = 10;
        const QString early = wordsOf(slide);
        QVERIFY(early.contains("function wins"));
        QVERIFY(early.contains("On the stack"));
        QVERIFY(!early.contains("Memo hit"));
        QVERIFY(!early.contains("player wins"));
        QVERIFY(!early.contains("against"));
        slide.trace.step = 27;
        QVERIFY(wordsOf(slide).contains("|Memo hit|"));
        QVERIFY(wordsOf(slide).contains("the call after 1 → 2 → 3 already stored"));
        QVERIFY(!wordsOf(slide).contains("total ≤ 0"));
        slide.layout = Layout::Map;
        slide.map = {.range = {{1, 9}, {0, 45}}, .zoom = {}, .showsPatterns = true};
        QVERIFY(wordsOf(slide).contains("It fails"));
        slide.answers.areHidden = true;
        QVERIFY(!wordsOf(slide).contains("It fails"));
    }

    void largerTypeTakesNoRoomFromATrace() {
        Slide slide = slideWith({}, Layout::Tabs);
        const auto viewAt = [&slide](double scale) {
            return SlideLayout(SlideText(slide, nullptr), {0, 0, 1'024, 768}, scale).view;
        };
        slide.tab = Tab::Tree;
        QVERIFY(viewAt(1.2).height() < viewAt(1).height());
        slide.tab = Tab::Algorithms;
        QCOMPARE(viewAt(1.2), viewAt(1));
    }

    void twoBarsAreCountedAndTheSecondIsAnAnswer() {
        Slide slide = slideWith({}, Layout::Tabs);
        slide.rules = Rules::ordinary(10, 40);
        slide.tab = Tab::Algorithms;
        slide.trace.isCompared = true;
        slide.trace.versus = Engine::Recursion;
        QVERIFY(parseDeck(deckJson({{}, {slide}})).slides.front().trace == slide.trace);
        QVERIFY(wordsOf(slide).contains("Plain recursion: 11,453 calls|With a memo: 1,147 calls"));
        slide.answers.areHidden = true;
        QVERIFY(wordsOf(slide).contains("11,453"));
        QVERIFY(!wordsOf(slide).contains("1,147"));
    }
};
CANIWIN_TEST(SlideLayoutTest)

} // namespace caniwin

#include "slide_layout_test.moc"
