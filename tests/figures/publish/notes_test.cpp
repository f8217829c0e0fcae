#include "core/base/random.h"
#include "tests/support/registry.h"
#include "ui/figures/drawing/text.h"
#include "ui/publish/lesson/handout.h"
#include "ui/publish/page/type_gauge.h"
#include "ui/publish/web/web_page.h"

#include <QPainter>
#include <QTest>

namespace caniwin {

class NotesTest : public QObject {
    Q_OBJECT

    static QString html(const QString& text) {
        return Prose(text, Markup::Markdown).html().remove(" dir=\"auto\"");
    }

    static std::vector<DrawnText> drawn(const QString& text, double width = 600) {
        const Typeset typeset(Prose(text, Markup::Markdown), {0, 0, width, 1e9}, {20});
        return textsDrawnBy(
            [&](QPainter& painter) { typeset.draw(painter, Theme::light(), Qt::black); });
    }

    static Slide slideWith(const QString& notes) {
        Slide slide;
        slide.rules = Rules::ordinary(3, 5);
        slide.notes = notes;
        slide.markup = Markup::Markdown;
        slide.layout = Layout::Board;
        return slide;
    }

private slots:
    void markdownIsReadAndNothingElseIs() {
        QCOMPARE(html("*a* _b_ **c** `d<`"),
                 "<p><em>a</em> <em>b</em> <strong>c</strong> <code>d&lt;</code></p>");
        QCOMPARE(html("1. a\n   - b\n2. c\n\nd"),
                 "<ol><li><p>a</p><ul><li><p>b</p></li></ul></li><li><p>c</p></li></ol><p>d</p>");
        QVERIFY(
            html("```\nif a:\n\n    b *c*\n```").contains("<code>if a:\n\n    b *c*</code></pre>"));
        QCOMPARE(html("<b>x</b> ![a cat](/etc/cat.png) [y](javascript:alert(1)) [z](file:///a)"),
                 "<p>&lt;b&gt;x&lt;/b&gt; a cat y z</p>");
        QVERIFY(html("[a](https://example.org/?a&b*c)")
                    .contains("<a href=\"https://example.org/?a&amp;b*c\""));
    }

    void comesOutAsMeant_data() {
        QTest::addColumn<QString>("expected");
        for (const auto& [typed, expected] : std::vector<std::pair<const char*, QString>>{
                 {"2**20 masks, 2**n", "<p>2**20 masks, 2**n</p>"},
                 {"2*3*4 and (a)*[b]*{c}", "<p>2*3*4 and (a)*[b]*{c}</p>"},
                 {"**2*3** and `a*b`", "<p><strong>2*3</strong> and <code>a*b</code></p>"},
                 {"**注意：**这里", "<p><strong>注意：</strong>这里</p>"},
                 {"是**“甲”**，**乙**。", "<p>是<strong>“甲”</strong>，<strong>乙</strong>。</p>"},
                 {"**bit**位", "<p><strong>bit</strong>位</p>"},
                 {"先手\n**必胜**\r\n吗？\nYes\nso", "<p>先手<strong>必胜</strong>吗？Yes so</p>"},
                 {"“a”* b, c… d", "<p>“a”* b, c… d</p>"},
                 {"`甲，* 乙`", "<p><code>甲，* 乙</code></p>"},
                 {"$2^n$", "<p>2<sup><i>n</i></sup></p>"},
                 {"**O(n)**时间，**DP**和",
                  "<p><strong>O(n)</strong>时间，<strong>DP</strong>和</p>"},
                 {"用**(乙)**保存，**甲**,",
                  "<p>用<strong>(乙)</strong>保存，<strong>甲</strong>,</p>"},
                 {"他说“好”\n然后……\n“走”", "<p>他说“好”然后……“走”</p>"},
                 {"2*π*r", "<p>2*π*r</p>"},
                 {"$n$*$m$*$k$", "<p><i>n</i>*<i>m</i>*<i>k</i></p>"},
                 {"Do:\n0. a\n1. b",
                  "<p>Do:</p><ol start=\"0\"><li><p>a</p></li><li><p>b</p></li></ol>"},
                 {"It is\n464. So\n\n5. a",
                  "<p>It is 464. So</p><ol start=\"5\"><li><p>a</p></li></ol>"},
                 {"0. a\n1. b", "<ol start=\"0\"><li><p>a</p></li><li><p>b</p></li></ol>"}})
            QTest::newRow(typed) << expected;
    }
    void comesOutAsMeant() {
        QFETCH(QString, expected);
        QCOMPARE(html(QTest::currentDataTag()), expected);
    }

    void aTableNeedsNoBlankLineOrThreeDashes() {
        const QString table = html("Costs:\n|a|b|\n|-|:-:|\n|`x \\| y`|2|");
        QVERIFY2(table.startsWith("<p>Costs:</p><div class=\"table\""), qPrintable(table));
        QVERIFY2(table.contains("<code>x | y</code>"), qPrintable(table));
        QVERIFY(html("```\n|a|b|\n|-|-|\n0. c\n```").contains(">|a|b|\n|-|-|\n0. c<"));
    }

    void aLongListCountsOn() {
        const Prose prose("3. a\n" + QString("1. b\n   - c\n").repeated(999), Markup::Markdown);
        QCOMPARE(std::ssize(prose.blocks), 1'999);
        QCOMPARE(prose.blocks[1'997].number.value_or(0), 1'002);
    }

    void aListGoesOnAfterItsCode() {
        for (const auto& [indent, gap] :
             {std::pair<QString, QString>("", "\n"), {"   ", "\n"}, {"   ", ""}}) {
            const Prose prose(QString("1. a\n%2%1```py\n%1x = 1\n%1```\n%22. b\n3. c")
                                  .replace("%1", indent)
                                  .replace("%2", gap),
                              Markup::Markdown);
            QCOMPARE(prose.blocks.size(), 4U);
            QVERIFY(prose.blocks[1].kind == Prose::Kind::Code);
            QVERIFY(prose.blocks[2].number == 2);
            QVERIFY(prose.blocks[3].number == 3);
            QVERIFY(!prose.blocks[3].spans.front().isCode);
            QCOMPARE(prose.html().contains("start=\"2\""), indent.isEmpty());
        }
        QCOMPARE(drawn("0. a").front().text, "0.");
    }

    void codeIsColouredAndTwoBlocksStayTwo() {
        const QString page = html("```Python\nif a: # <b>\n```\n```c++\n/* x\ny */ z\n```\n"
                                  "```\nif\n```\n```\nif\n```");
        QCOMPARE(page.count("<pre"), 4);
        QCOMPARE(page.count("keyword)\">if<"), 1);
        QVERIFY(page.contains("comment)\"># &lt;b&gt;<"));
        QVERIFY(page.contains("comment)\">y */</span> z"));
        QVERIFY(drawn("```\na\n```\n```\nb\n```")[1].rect.top() >
                drawn("```\na\nb\n```")[1].rect.top() + 20);
    }

    void aTableKeepsItsRowsAndColumns() {
        const QString table = "| max | total | why |\n|---|--:|---|\n| 10 | 0 | met |\n"
                              "| | 158 | " +
                              QString("on and ").repeated(20) + "END |\n| 4 | | x |\n\nafter";
        const QString page = html(table);
        QCOMPARE(page.count("<tr>"), 4);
        QCOMPARE(page.count("<th"), 3);
        QCOMPARE(page.count("<td"), 9);
        QVERIFY(page.endsWith("</div><p>after</p>"));
        std::map<QString, QRectF> at;
        for (const DrawnText& text : drawn(table, 400)) {
            QVERIFY2(text.rect.right() <= 400, qPrintable(text.text));
            at[text.text.section(' ', -1)] = text.rect;
        }
        QCOMPARE(at.at("10").bottom(), at.at("met").bottom());
        QCOMPARE(at.at("x").left(), at.at("met").left());
        QVERIFY(std::abs(at.at("0").right() - at.at("158").right()) < 1);
        QVERIFY(std::abs(at.at("0").right() - at.at("total").right()) < 1);
        QVERIFY(at.at("END").top() > at.at("158").bottom());
        QVERIFY(at.at("4").top() > at.at("END").top() + 20);
        QVERIFY(at.at("after").top() > at.at("4").top() + 20);
    }

    void aLongParagraphLosesNothingAndFillsItsLines() {
        Random random(34);
        for (int round = 0; round < 6; ++round) {
            QString typed;
            for (int word = 0; word < 900; ++word) {
                const QString mark = QStringList{"", "", "*", "**", "`"}[random.between(0, 4)];
                typed += concat(mark, QString(random.between(1, 6), 'a'), word, mark, " ");
            }
            const double width = random.between(300, 1'200);
            QString letters;
            std::map<int, double> endOfLine;
            for (const DrawnText& text : drawn(typed, width)) {
                letters += text.text;
                endOfLine[qRound(text.rect.center().y() / 26 - 0.5)] = text.rect.right();
            }
            QCOMPARE(letters.remove(' '), typed.remove(QRegularExpression("[*` ]")));
            endOfLine.erase(std::prev(endOfLine.end()));
            for (const auto& [line, end] : endOfLine)
                QVERIFY2(end > width - 130 && end < width + 5,
                         qPrintable(concat(round, " ", line)));
        }
    }

    void everyExportNamesWhatIsLeftOut() {
        QStringList warnings;
        LessonExport lesson{{{},
                             {slideWith("[Fine](https://example.org) `$\\frob$`"),
                              slideWith("![](cat.png) [sheet](sheet.pdf) $\\frob$")}}};
        lesson.warn = [&warnings](const QString& warning) { warnings << warning; };
        for (const auto& write : std::vector<std::function<void()>>{
                 [&] { slidePages(lesson).pdf(); }, [&] { handoutPages(lesson).pdf(); },
                 [&] { webPage(lesson); }}) {
            warnings.clear();
            write();
            QCOMPARE(warnings.size(), 3);
            for (const char* named : {"cat.png", "sheet.pdf", "frob"})
                QCOMPARE(warnings.filter("slide 2").filter(named).size(), 1);
        }
    }

    void labelsThatAPhoneHasNoRoomForAreNamed() {
        QStringList warnings;
        LessonExport lesson{{{}, {slideWith({})}}};
        lesson.warn = [&warnings](const QString& warning) { warnings << warning; };
        Slide& slide = lesson.deck.slides.front();
        slide.layout = Layout::Map;
        for (int max = 5; max <= 16; ++max)
            slide.labels.push_back(
                {parseAnchor(LabelHost::Map, concat(max, ":14"), "it", GameFamily::of(slide.rules)),
                 "A remark of some length on this game"});
        webPage(lesson);
        QCOMPARE(warnings.filter("slide 1, a phone").size(), 1);
    }

    void emojiAreInAPdf() {
        const auto imagesWith = [](const QString& notes) {
            const LessonExport lesson{{{}, {slideWith(notes)}}};
            return slidePages(lesson).pdf().count("/Subtype /Image");
        };
        QCOMPARE(imagesWith("Well done, 先手"), 0);
        // Without a font that has them, the export warns of boxes.
        if (!canDraw("🎉", Style().font()))
            QSKIP("No font for emoji is installed.");
        QVERIFY(imagesWith("Well done 🎉") > 0);
    }
};
CANIWIN_TEST(NotesTest)

} // namespace caniwin

#include "notes_test.moc"
