#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QDir>
#include <QImage>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

#include <csignal>

namespace caniwin {

class ExportCommandTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> folder_;

    QString path(const QString& name) const { return folder_->filePath(name); }
    QStringList files() const {
        return QDir(folder_->path()).entryList(QDir::Files | QDir::Hidden);
    }

    QStringList words(const QString& line, const QString& name,
                      const QStringList& more = {}) const {
        return ("export " + line).split(' ') + more + QStringList{"-o", path(name)};
    }

    /// Throws unless the command succeeds in silence.
    QByteArray exported(const QString& line, const QString& name,
                        const QStringList& more = {}) const {
        const test::Run run = test::runCli(words(line, name, more));
        if (run.exitCode != 0 || !run.out.isEmpty() || !run.err.isEmpty())
            throw std::runtime_error(QString((line + ": " + run.err)).toStdString());
        return test::contentsOf(path(name));
    }

    static QString textOfPdf(const QByteArray& pdf) {
        return test::run("pdftotext", {"-", "-"}, pdf).out;
    }

    /// As an XML parser that is not Qt's reads it.
    static QString textOfSvg(const QByteArray& svg, const QString& element) {
        return test::run("xmllint", {"--xpath", "string(//*[local-name()='" + element + "'])", "-"},
                         svg)
            .out.trimmed();
    }

private slots:
    void init() { folder_.emplace(); }

    void everyFigureIsWrittenInEveryFormat_data() {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("phrase");
        QTest::newRow("map") << "map --max 1..8 --patterns --mark 5:12"
                             << "Marked: max 5, total 12";
        QTest::newRow("list") << "map --max 2,3,5,7 --goal exact --layer picks"
                              << "2, 3, 5 and 7";
        QTest::newRow("board") << "board 10 40 --moves 3,8"
                               << "1 to 10";
        QTest::newRow("tree") << "tree 4 6 --depth 2 --form merged --masks"
                              << "0011";
        QTest::newRow("calls") << "calls 5 12 --step 30"
                               << "Step 30 of";
        QTest::newRow("memo") << "memo 5 12 --engine bottom-up"
                              << "Step";
    }

    void everyFigureIsWrittenInEveryFormat() {
        QFETCH(QString, line);
        QFETCH(QString, phrase);
        line += " --size 1280x720";
        const QByteArray png = exported(line, "a.PNG");
        QCOMPARE(QImage::fromData(png).size(), QSize(1280, 720));
        QCOMPARE(exported(line, "b.png"), png);

        const QByteArray svg = exported(line, "a.svg");
        QCOMPARE(exported(line, "b.svg"), svg);
        QVERIFY(svg.contains(phrase.toUtf8()));
        QVERIFY(!svg.contains("<image"));
        QVERIFY(svg.contains(", sans-serif\""));
        QCOMPARE(svg.contains(", monospace\""),
                 svg.contains("Mono") || svg.contains("'monospace'"));
        QCOMPARE(test::run("rsvg-convert", {"-o", path("back.png"), path("a.svg")}).exitCode, 0);

        const QByteArray pdf = exported(line, "a.pdf");
        QVERIFY(textOfPdf(pdf).contains(phrase));
        QVERIFY(!pdf.contains("/Subtype /Image"));
    }

    void dataFormatsMatchTheOtherCommands() {
        for (const QString format : {"csv", "json"})
            QCOMPARE(exported("map --max 3..6 --layer picks", "map." + format),
                     test::runCli({"map", "--max", "3..6", "--layer", "picks", "--format", format})
                         .out.toUtf8());
        const test::Run graph =
            test::run("dot", {"-Tplain"}, exported("tree 4 6 --depth 1", "a.dot"));
        QCOMPARE(graph.out.count("\nnode "), 5);
    }

    void pagesHaveTheirSizeAndDpi() {
        const QImage a4 = QImage::fromData(exported("map --max 4 --page a4 --dpi 100", "a.png"));
        QCOMPARE(a4.size(), QSize(1169, 827));
        QCOMPARE(a4.dotsPerMeterX(), 3937);
        QCOMPARE(a4.pixelColor(0, 0), QColor(Qt::white));
        const QImage slide = QImage::fromData(exported("map --max 4 --transparent", "a.png"));
        QCOMPARE(slide.size(), QSize(1920, 1080));
        QCOMPARE(slide.pixelColor(0, 0).alpha(), 0);
        for (const auto& [page, points] :
             {std::pair("a4", "842 x 595"), {"letter-portrait", "612 x 792"}})
            QVERIFY(test::run("pdfinfo", {"-"}, exported("map --max 4", "a.pdf", {"--page", page}))
                        .out.contains(points));
    }

    void wordsComeOutAsTyped() {
        const QString title = R"(a<b & "c" </title> 'd' &amp; %1 Игра Παιχνίδι)";
        const QString caption = R"(font-family="x" </desc> 1 < 2)";
        const QStringList more{"--title", title, "--caption", caption};
        const QByteArray svg = exported("map --max 4", "a.svg", more);
        QCOMPARE(textOfSvg(svg, "title"), title);
        QCOMPARE(textOfSvg(svg, "text"), title);
        QVERIFY(textOfSvg(svg, "desc").startsWith("Take turns"));
        QVERIFY(textOfSvg(svg, "desc").endsWith(caption));
        const QString text = textOfPdf(exported("map --max 4", "a.pdf", more));
        QVERIFY2(text.contains(title), qPrintable(text));
        QVERIFY2(text.contains(caption), qPrintable(text));
        test::runCli(words("map --max 4", "a.svg", {"--title", "a\x01z"}));
        QCOMPARE(textOfSvg(test::contentsOf(path("a.svg")), "title"), "az");
    }

    void anyScriptIsKeptWholeOrWarnedOf() {
        const QString title = "日本語 مرحبا";
        // Whether the fonts are there differs from machine to machine.
        const test::Run run = test::runCli(words("map --max 4", "a.pdf", {"--title", title}));
        const QString text = textOfPdf(test::contentsOf(path("a.pdf")));
        QCOMPARE(text.contains("日本語") && text.contains("مرحبا"), run.err.isEmpty());
        test::runCli(words("map --max 4", "a.svg", {"--title", title}));
        QCOMPARE(textOfSvg(test::contentsOf(path("a.svg")), "text"), title);
        // This character is not assigned.
        QVERIFY(test::runCli(words("map --max 4", "a.png", {"--caption", "\U000AAAAA"}))
                    .err.contains("boxes"));
    }

    void partsCanBeLeftOut() {
        const QString whole = textOfPdf(exported("map --max 1..5", "a.pdf"));
        QVERIFY(whole.contains("Who wins"));
        QVERIFY(whole.contains("Second player wins"));
        const QString bare =
            textOfPdf(exported("map --max 1..5 --no-legend", "a.pdf", {"--title", ""}));
        QVERIFY(!bare.contains("Who wins"));
        QVERIFY(!bare.contains("player wins"));
        QVERIFY(bare.contains("total"));
        const QString asked =
            textOfPdf(exported("map --max 1..5 --hide-answers --reveal 4:5", "a.pdf"));
        QCOMPARE(asked.count("2nd"), 1);
        QCOMPARE(asked.count("1st"), 0);
    }

    void aSmallSizeWarnsAndNamesOneThatWillDo() {
        const test::Run run = test::runCli(words("map --size 200x120", "a.png"));
        QCOMPARE(run.exitCode, 0);
        const QString size = QRegularExpression(R"((\d+x\d+) would do)").match(run.err).captured(1);
        QVERIFY(!exported("map --size " + size, "a.png").isEmpty());
    }

    void badOptionsAreRefused() {
        for (const auto& [line, name, cause] : std::initializer_list<std::array<const char*, 3>>{
                 {"map", "a.gif", ".png, .svg, .pdf, .csv or .json"},
                 {"board 4 6", "a.dot", ".png, .svg or .pdf"},
                 {"map --size 16385x10", "a.png", "16,384"},
                 {"map --page a4 --dpi 2400", "a.png", "16,384"},
                 {"map --size 0x10", "a.png", "width"},
                 {"map --size big", "a.png", "1920x1080"},
                 {"map --page a4 --size 10x10", "a.png", "not both"},
                 {"map --palette pink", "a.png", "greyscale"},
                 {"map --mark 10", "a.png", "10:40"},
                 {"map --mark 21:4", "a.png", "from 1 to 20"},
                 {"map --patterns --goal exact", "a.png", "ordinary game"},
                 {"tree 4 6 --moves 5", "a.png", "not in the pool"},
                 {"tree 4 6 --depth -1", "a.png", "--depth"},
                 {"calls 4 6 --step 9999", "a.png", "--step"}}) {
            const test::Run run = test::runCli(words(line, name));
            QCOMPARE(run.exitCode, 2);
            QVERIFY2(run.err.contains(cause), qPrintable(run.err));
            QVERIFY2(run.out.isEmpty(), qPrintable(run.err));
        }
        QCOMPARE(files(), QStringList());
    }

    void aFailedWriteLeavesTheOldFile() {
        const test::Run lost = test::runCli(words("map --max 4", "missing/a.png"));
        QCOMPARE(lost.exitCode, 1);
        QVERIFY(lost.err.contains("folder does not exist"));
        CANIWIN_NEEDS_UNIX("ulimit");
        for (const QString name : {"a.png", "a.svg", "a.pdf"}) {
            test::putContents(path(name), "old");
            // A cap on file size stands in for a full disk.
            const test::Run run =
                test::run("sh", QStringList{"-c", R"(ulimit -f 4; exec "$@")", "sh",
                                            test::programPath("caniwin-cli")} +
                                    words("map --max 4", name));
            QCOMPARE(run.exitCode, 1);
            QVERIFY2(run.err.contains("cannot write"), qPrintable(run.err));
            QCOMPARE(test::contentsOf(path(name)), "old");
        }
        QCOMPARE(files().size(), 3);
    }

    void noFontIsAnError() {
        CANIWIN_NEEDS_UNIX("fontconfig");
        test::putContents(path("fonts.conf"), "<fontconfig></fontconfig>");
        const test::Run run = test::run("env", QStringList{"FONTCONFIG_FILE=" + path("fonts.conf"),
                                                           test::programPath("caniwin-cli")} +
                                                   words("map --max 4", "a.png"));
        QCOMPARE(run.exitCode, 1);
        QVERIFY2(run.err.contains("no font"), qPrintable(run.err));
        QCOMPARE(files(), QStringList{"fonts.conf"});
    }

#if defined(Q_OS_UNIX)
    void ctrlCLeavesNoFile() {
        QProcess process;
        // A shell starts its background jobs with the signal ignored.
        process.setChildProcessModifier([] { std::signal(SIGINT, SIG_DFL); });
        process.start(test::programPath("caniwin-cli"),
                      words("map --total 0..20000 --max 4 --size 9000x9000", "a.png"));
        // The warning about the size comes just before the drawing.
        process.setReadChannel(QProcess::StandardError);
        QVERIFY(process.waitForReadyRead(120'000));
        kill(static_cast<pid_t>(process.processId()), SIGINT);
        QVERIFY(process.waitForFinished());
        QCOMPARE(files(), QStringList());
    }
#endif
};

CANIWIN_TEST(ExportCommandTest)

} // namespace caniwin

#include "export_command_test.moc"
