#include "core/lesson/lesson.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QImage>
#include <QTemporaryDir>
#include <QTest>

namespace caniwin {

class NotationTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;
    QByteArray file_;
    const QStringList multiples_{"map", "--where", "total % (max + 1) == 0"};

    /// Returns what it says, and keeps what it writes.
    QString exported(const QStringList& words, const QString& extension = "svg") {
        const QString path = folder_.filePath("figure." + extension);
        const test::Run run = test::runCli(QStringList("export") + words + QStringList{"-o", path});
        file_ = run.exitCode == 0 ? test::contentsOf(path) : QByteArray();
        return run.err;
    }

    /// How many of the SVG's lines are exactly that.
    int linesOf(const QString& text) const {
        const QString count = "count(//*[local-name()='text'][.='" + text + "'])";
        return test::run("xmllint", {"--xpath", count, "-"}, file_).out.trimmed().toInt();
    }

private slots:
    void theAuthorsWordsReplaceOurs() {
        const QStringList words{"--x-label", "target $T$",   "--y-label", "$2^n$",
                                "--players", "Alice, <Bob>", "--matches", "A first player trap"};
        QCOMPARE(exported(multiples_ + words), "");
        for (const char* line :
             {"target T", "2n", "A first player trap:", "Other games:", "Unreachable"})
            QVERIFY2(linesOf(line) == 1, line);
        QCOMPARE(linesOf("Alice wins"), 2);
        QCOMPARE(linesOf("<Bob> wins"), 2);
        QVERIFY(file_.contains(R"(target <tspan font-style="italic">T</tspan>)"));
        QVERIFY(!file_.contains("player wins"));

        QCOMPARE(exported(multiples_ + words, "pdf"), "");
        QVERIFY(test::run("pdftotext", {"-", "-"}, file_).out.contains("target T"));
        QCOMPARE(exported({"tree", "4", "7", "--depth", "2", "--players", "Ann,Bo"}), "");
        for (const char* line : {"Ann", "Bo", "Bo wins"})
            QVERIFY2(linesOf(line) >= 1, line);
    }

    void slipsAreNamed() {
        QVERIFY(exported({"map", "--players", "Alice"}).contains("two names"));
        QVERIFY(exported({"map", "--font", "No Such Face"}).contains("No Such Face"));
        QVERIFY(file_.isEmpty());
        QVERIFY(exported({"map", "--caption", R"($\frac12$)"}).contains("shows as typed"));
        QCOMPARE(linesOf(R"($\frac12$)"), 1);
        QCOMPARE(exported({"map", "--font", "dejavu sans"}), "");
        QVERIFY(file_.contains("'DejaVu Sans'"));
    }

    void largeTypeKeepsTheLegendAndTheLabels() {
        QCOMPARE(exported({"map", "--font-size", "20", "--title", "Who wins", "--caption",
                           "A caption", "--no-rules", "--label", "10:11=Always lost", "--label",
                           "10:40=Our game", "--label", "20:200=The wedge"}),
                 "");
        for (const char* line :
             {"First player wins", "Always lost", "Our game", "The wedge", "A caption"})
            QVERIFY2(linesOf(line) == 1, line);
    }

    void fadedCellsCarryNoWinner() {
        QCOMPARE(exported({"map", "--max", "1..4", "--where", "max == 4 and total == 5"}), "");
        QCOMPARE(linesOf("1st"), 0);
        QCOMPARE(linesOf("2nd"), 1);
    }

    void aSlidesNotationShowsWhereverItIsDrawn() {
        Slide slide;
        slide.layout = Layout::Map;
        slide.title = "$2^n$ states";
        slide.markup = Markup::Markdown;
        slide.notes = "So $a_1 * b_2 * c$ costs `$x_1$` and \\$3.";
        slide.figure = {{"target", "size", {"Alice", "Bob"}}, "Only alone", "Only alone"};
        const QString path = folder_.filePath("lesson.caniwin");
        saveDeck(path, {{}, {slide}});
        QVERIFY(loadDeck(path).slides.front() == slide);
        QCOMPARE(exported({"lesson", path, "--slide", "1"}), "");
        for (const char* line : {"target", "size", "Alice wins"})
            QVERIFY2(linesOf(line) == 1, line);
        QCOMPARE(linesOf("Only alone"), 0);
        QCOMPARE(exported({"lesson", path}, "html"), "");
        for (const char* part : {"2<sup><i>n</i></sup> states", "<i>a</i><sub>1</sub>",
                                 "<code>$x_1$</code> and $3.", ">Alice wins<"})
            QVERIFY2(file_.contains(part), part);
        QCOMPARE(exported({"lesson", path, "--as", "handout"}, "pdf"), "");
        QVERIFY(test::run("pdftotext", {"-", "-"}, file_).out.contains("Bob wins"));
    }
};

CANIWIN_TEST(NotationTest)

} // namespace caniwin

#include "notation_test.moc"
