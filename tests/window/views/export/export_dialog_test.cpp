#include "core/solver/solve.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"
#include "tests/window/fixture.h"
#include "ui/charts/chart_figure.h"
#include "ui/figures/map/map_figure.h"
#include "ui/publish/page/render.h"
#include "ui/views/export/export_dialog.h"
#include "ui/views/export/page_preview.h"

#include <QCheckBox>
#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QLineEdit>
#include <QPainter>
#include <QPrinter>
#include <QSemaphore>
#include <QSettings>
#include <QThread>

namespace caniwin {
namespace {

/// Runs a test's own code in place of drawing.
struct ProbeFigure : Figure {
    std::function<void()> onDraw;

    ProbeFigure() : Figure("Probe", {}) {}
    void draw(QPainter& /*painter*/, const QRectF& /*area*/,
              const Style& /*style*/) const override {
        onDraw();
    }
};

} // namespace

class ExportDialogTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> folder_;
    std::shared_ptr<MapFigure> map_;
    std::optional<ExportDialog> dialog_;

    void open(const Answers& answers = {}, const FigurePtr& other = nullptr) {
        std::vector<NamedFigure> figures{{"Map", map_, "map"}};
        if (other)
            figures.push_back({"Other", other});
        dialog_.emplace(figures, figures.size() - 1, answers);
        dialog_->show();
    }

    template <class Field>
    Field& field(const QString& name) const {
        return test::child<Field>(*dialog_, name);
    }
    QString message() const { return field<QLabel>("exportMessage").text(); }
    const PagePreview& preview() const { return field<PagePreview>("exportPreview"); }

    void type(const QString& name, const QString& text) const {
        QTest::keyClick(&field<QWidget>(name), Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(&field<QWidget>(name), text);
    }

    void toggle(const QString& name) const {
        QTest::keyClick(&field<QWidget>(name), Qt::Key_Space);
    }

    void waitUntilClosed() const {
        test::waitUntil([this] { return !dialog_->isVisible(); });
    }

private slots:
    void init() {
        QSettings().remove("export");
        folder_.emplace();
        GameMap map({}, {{1, 12}, {0, 78}});
        solveMap(map, Layer::Outcome);
        map_ = std::make_shared<MapFigure>(MapContent{std::make_shared<GameMap>(map)});
    }

    void cleanup() {
        dialog_.reset();
        QSettings().remove("export");
    }

    void theSavedPixelsAreThePreviewsAndTheSolvers() {
        open();
        type("exportWidth", "900");
        type("exportHeight", "500");
        type("exportTitle", "Week 3");
        test::waitUntil([this] { return preview().image().size() == QSize(900, 500); });
        test::click(*dialog_, "exportSave");
        auto& name = test::child<QLineEdit>(*dialog_->findChild<QFileDialog*>(), "fileNameEdit");
        name.setText(folder_->filePath("week"));
        QTest::keyClick(&name, Qt::Key_Return);
        waitUntilClosed();

        const QImage image(folder_->filePath("week.png"));
        QCOMPARE(image, preview().image());
        Page page;
        page.paper = Paper::Custom;
        page.customSize = {900, 500};
        const MapFrame frame = map_->frameIn(figureArea(*map_, page), page.style());
        const Theme theme = Theme::light();
        for (const auto& [cell, colour] : {std::pair(Cell{10, 40}, theme.second.fill),
                                           {{5, 12}, theme.first.fill},
                                           {{5, 50}, theme.unreachable}})
            QCOMPARE(image.pixelColor(frame.rectOf(cell).center().toPoint()), colour);
    }

    void itGrowsForTheRowsOfAMap() {
        const auto blank = std::make_shared<ProbeFigure>();
        blank->onDraw = [] {};
        open({}, blank);
        field<QComboBox>("exportFigure").setCurrentIndex(0);
        test::drainEvents();
        for (const QCheckBox* box : dialog_->findChildren<QCheckBox*>())
            QVERIFY(!box->isVisible() || box->height() >= box->sizeHint().height());
    }

    void choicesAreRemembered() {
        open();
        field<QComboBox>("exportPaper").setCurrentText("A4, landscape");
        field<QComboBox>("exportFormat").setCurrentText("PDF document");
        QTest::keyClick(&field<QWidget>("exportPalette"), Qt::Key_Down);
        toggle("exportLegend");
        field<QComboBox>("exportFont").setCurrentText("DejaVu Sans");
        test::click(*dialog_, "exportCancel");

        open();
        QCOMPARE(field<QDoubleSpinBox>("exportWidth").value(), 3508.0);
        QCOMPARE(field<QComboBox>("exportFormat").currentText(), "PDF document");
        QCOMPARE(field<QComboBox>("exportPalette").currentText(), "Greyscale");
        QVERIFY(!field<QCheckBox>("exportLegend").isChecked());
        QCOMPARE(field<QComboBox>("exportFont").currentText(), "DejaVu Sans");
    }

    void aMapsCountAndCellWordsCanBeLeftOut() {
        open();
        QVERIFY(field<QWidget>("exportCellText").isVisible());
        QVERIFY(!field<QWidget>("exportCount").isVisible());
        dialog_->reject();
        MapContent content = dynamic_cast<const MapFigure&>(*map_).content();
        content.where = "proven";
        const MapFigure plain(content, {{3, 5}, {1, 9}});
        map_ = std::make_shared<MapFigure>(plain.content());
        open();
        toggle("exportCount");
        toggle("exportCellText");
        dialog_->reject();
        open();
        Page page;
        page.showsCount = page.showsCellText = false;
        test::waitUntil([this] { return !preview().image().isNull(); });
        QCOMPARE(preview().image(), renderImage(plain, page));
    }

    void damagedSettingsFallBack() {
        for (const QVariant& junk :
             {QVariant("junk"), QVariant(-7), QVariant(QRect()), QVariant(1e30)}) {
            for (const QString key :
                 {"format", "paper", "palette", "width", "height", "dpi", "legend", "transparent",
                  "hideAnswers", "folder", "words/Map"})
                QSettings().setValue("export/" + key, junk);
            open();
            test::waitUntil([this] { return !preview().image().isNull(); });
            QCOMPARE(preview().image(), renderImage(*map_, Page()));
        }
    }

    void answersHiddenInTheWindowStartHiddenButAreNotRemembered() {
        open({true, {{4, 5}}, {}});
        field<QComboBox>("exportFormat").setCurrentText("CSV table");
        test::waitUntil([this] { return !preview().text().isEmpty(); });
        QVERIFY(preview().text().contains("\n4,4,\n4,5,loss\n"));
        dialog_->reject();
        open();
        QVERIFY(field<QCheckBox>("exportAnswers").isChecked());
    }

    void problemsAreSaidAndTheDialogStaysOpen() {
        open();
        type("exportMarks", "99:1");
        test::waitUntil([this] { return message().contains("from 1 to 12"); });
        type("exportMarks", "10:40");
        type("exportWidth", "60");
        test::waitUntil([this] { return message().contains("would do"); });
        dialog_->saveAs(folder_->filePath("a.gif"));
        QVERIFY(message().contains(".png"));
        type("exportWidth", "900");
        dialog_->saveAs(folder_->filePath("missing/a.svg"));
        test::waitUntil([this] { return message().contains("folder does not exist"); });
        test::waitUntil([this] { return field<QWidget>("exportSave").isEnabled(); });
        dialog_->saveAs(folder_->filePath("a.svg"));
        waitUntilClosed();
        QVERIFY(test::contentsOf(folder_->filePath("a.svg")).contains("Marked: max 10, total 40"));
    }

    void itCopiesAndPrints() {
        open();
        test::click(*dialog_, "exportCopy");
        test::waitUntil([this] { return message().startsWith("Copied"); });
        QCOMPARE(QGuiApplication::clipboard()->image(), renderImage(*map_, Page()));

        const auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
        printer->setOutputFileName(folder_->filePath("printed.pdf"));
        dialog_->printOn(printer);
        test::waitUntil([this] { return message().startsWith("Sent"); });
        QVERIFY(test::run("pdftotext", {printer->outputFileName(), "-"})
                    .out.contains("Second player wins"));
    }

    void aSlowExportShowsProgressAndCanBeCancelled() {
        QSemaphore gate;
        auto slow = std::make_shared<ProbeFigure>();
        slow->onDraw = [&gate] {
            gate.acquire();
            gate.release();
        };
        open({}, slow);
        dialog_->saveAs(folder_->filePath("a.png"));
        const bool showedProgress = field<QWidget>("exportProgress").isVisible();
        test::click(*dialog_, "exportCancel");
        gate.release();
        dialog_.reset();
        QVERIFY(showedProgress);
        QVERIFY(QDir(folder_->path()).isEmpty());
    }

    void aChartIsDrawnOnTheInterfaceThread() {
        std::set<QThread*> threads;
        const auto chart = std::make_shared<ChartFigure>(
            "Chart", "", [&threads](QChart& /*chart*/, const Style& /*style*/) {
                threads.insert(QThread::currentThread());
            });
        for (const QString name : {"a.png", "a.svg", "a.pdf"}) {
            open({}, chart);
            QVERIFY(!field<QWidget>("exportMarks").isVisible());
            test::waitUntil([this] { return !preview().image().isNull(); });
            dialog_->saveAs(folder_->filePath(name));
            waitUntilClosed();
        }
        QCOMPARE(threads, std::set{QThread::currentThread()});
    }
};

CANIWIN_TEST(ExportDialogTest)

} // namespace caniwin

#include "export_dialog_test.moc"
