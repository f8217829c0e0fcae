#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QImage>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>

namespace caniwin {

class PrintedFigureTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;
    QByteArray file_;

    /// Returns what it says, and keeps what it writes.
    QString exported(const QString& line, const QString& extension, const QStringList& more = {}) {
        const QString path = folder_.filePath("figure." + extension);
        const test::Run run =
            test::runCli(("export " + line).split(' ') + more + QStringList{"-o", path});
        file_ = run.exitCode == 0 ? test::contentsOf(path) : QByteArray();
        return run.err;
    }

    QString inSvg(const QString& path) const {
        return test::run("xmllint", {"--xpath", "string(" + path + ")", "-"}, file_).out.trimmed();
    }
    QString description() const { return inSvg("//*[local-name()='desc']"); }

    /// Of an SVG at 300 dpi, in which no text is scaled.
    double smallestPoints() const {
        double least = 1e9;
        for (const auto& match : QRegularExpression(R"re(<text[^>]* font-size="([0-9.]+)")re")
                                     .globalMatch(QString(file_)))
            least = std::min(least, match.captured(1).toDouble() * 72 / 300);
        return least;
    }

private slots:
    void aSizeMayBeInLengths() {
        for (const char* size : {"12x7cm", "120mmx70mm", "4.724 x 2.756 in"}) {
            QCOMPARE(exported("map --max 1..8", "png", {"--size", size}), "");
            QCOMPARE(QImage::fromData(file_).size(), QSize(1417, 827));
        }
        QCOMPARE(exported("map --max 1..8 --size 12x7cm --no-rules", "pdf"), "");
        QVERIFY(test::run("pdfinfo", {"-"}, file_).out.contains("340 x 198 pts"));
        const QString text = test::run("pdftotext", {"-", "-"}, file_).out;
        QVERIFY(text.contains("Who wins"));
        QVERIFY(!text.contains("Take turns"));
        for (const char* size : {"12cmx7in", "12x7ft", "0x7cm", "12.5x7", "900x7in"}) {
            QVERIFY2(!exported(QString("map --size ") + size, "png").isEmpty(), size);
            QVERIFY2(file_.isEmpty(), size);
        }
    }

    void theSmallestTypeIsAsAsked() {
        for (const QString figure :
             {"map --max 1..8", "map --max 1..5 --layer picks", "board 6 12"}) {
            QCOMPARE(exported(figure + " --size 12x7cm --font-size 8", "svg"), "");
            QVERIFY2(smallestPoints() >= 8, qPrintable(figure));
            QVERIFY2(smallestPoints() < 8.5, qPrintable(figure));
        }
        QCOMPARE(exported("map --max 1..8 --page column", "svg"), "");
        QVERIFY(smallestPoints() >= 6);
    }

    void tinyTypeIsWarnedOf() {
        for (const char* options : {"--size 1417x827 --dpi 300", "--size 12x7cm --font-size 5.5"}) {
            QVERIFY(exported(QString("map --max 1..8 ") + options, "svg")
                        .contains("set --font-size to 6"));
            QVERIFY(smallestPoints() < 6);
        }
        QVERIFY(exported("tree 5 12 --depth 3 --size 8x5cm --font-size 8", "pdf")
                    .contains("raise --size"));
        QVERIFY(exported("map --size 4x3cm --font-size 40", "pdf").contains("leaves no room"));
    }

    void aListIsAStrip() {
        QCOMPARE(exported("map --max 2,3,5,7 --label 9=Here", "png"), "");
        QVERIFY(QImage::fromData(file_).height() < 480);
        QVERIFY(QImage::fromData(file_).width() == 1920);
        QCOMPARE(exported("map --max 2,3,5,7 --page slide", "png"), "");
        QCOMPARE(QImage::fromData(file_).height(), 1080);
    }

    void labelsAreInEveryPictureAsText() {
        for (const auto& [figure, at] :
             {std::pair{"map --max 1..8", "6:18..21"}, {"board 6 12", "5"}, {"tree 4 7", "3,1"}}) {
            const QStringList labels{"--label", at + QString("=a=<b> & [κ,λ]"), "--label",
                                     at + QString("=again")};
            QCOMPARE(exported(figure, "svg", labels), "");
            QCOMPARE(inSvg("//*[local-name()='text'][.='a=<b> & [κ,λ]']/@text-anchor"), "middle");
            QVERIFY(description().contains("“again”"));
            QCOMPARE(exported(figure, "pdf", labels), "");
            QVERIFY(test::run("pdftotext", {"-", "-"}, file_).out.contains("[κ,λ]"));
        }
        QVERIFY(
            exported("board 6 12 --label 9=gone", "svg").contains("the label at 9 is left out"));
        QVERIFY(exported("map --label 9:35", "svg").contains("a place, = and the text"));
    }

    void anSvgDescribesItsResultsUnlessTheyAreHidden() {
        const std::vector<std::pair<QString, QString>> results{
            {"map --max 4..5 --where total==5", "(4, 5), (4, 9)"},
            {"board 4 6", "1 wins in 3"},
            {"tree 4 6", "First player wins in 3"},
            {"why 4 6", "Picking 1 leaves"}};
        for (const auto& [figure, result] : results) {
            exported(figure, "svg");
            QVERIFY2(description().contains(result), qPrintable(description()));
            exported(figure + " --hide-answers", "svg");
            QVERIFY2(!description().contains(result), qPrintable(description()));
            QVERIFY2(!description().contains("player wins"), qPrintable(description()));
        }
    }
};

CANIWIN_TEST(PrintedFigureTest)

} // namespace caniwin

#include "printed_figure_test.moc"
