#include "ui/views/export/export_dialog.h"

#include "core/io/parse.h"
#include "core/io/text.h"
#include "ui/figures/map/map_figure.h"
#include "ui/publish/page/render.h"
#include "ui/views/export/page_form.h"
#include "ui/views/export/words_form.h"
#include "ui/widgets/save_chooser.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QLineEdit>
#include <QMimeData>
#include <QPrintDialog>
#include <QPrinter>
#include <QScreen>

namespace caniwin {
namespace {

QString formatLabel(FileFormat format) {
    return QMap<FileFormat, QString>{{FileFormat::Png, translate("Export", "PNG image")},
                                     {FileFormat::Svg, translate("Export", "SVG drawing")},
                                     {FileFormat::Pdf, translate("Export", "PDF document")},
                                     {FileFormat::Csv, translate("Export", "CSV table")},
                                     {FileFormat::Json, translate("Export", "JSON data")},
                                     {FileFormat::Dot, translate("Export", "Graphviz DOT")}}
        .value(format);
}

struct PreviewContents {
    QImage image;
    QString text;
    QString warning;
};

PreviewContents previewOf(const Figure& figure, const Page& chosen, FileFormat format) {
    if (!isPicture(format))
        return {{}, QString::fromUtf8(renderFile(figure, chosen, format).left(4'000)), {}};
    checkPage(chosen);
    const FittedPage page = fittedTo(figure, chosen);
    const QStringList warnings = warningsAbout(
        figure, page, format, {translate("Export", "Type size"), translate("Export", "Size")});
    constexpr double longestSide = 1'920;
    const QSize size = page.pixels();
    return {renderImage(figure, page,
                        std::min(1.0, longestSide / std::max(size.width(), size.height()))),
            {},
            warnings.join("; ")};
}

/// What the clipboard gets. A PNG made here spares the interface thread from making one.
struct CopiedImage {
    QImage image;
    QByteArray png;
};

CopiedImage imageToCopy(const Figure& figure, const Page& chosen) {
    const FittedPage page = fittedTo(figure, chosen);
    const int longest = std::max(page.pixels().width(), page.pixels().height());
    const QImage image =
        renderImage(figure, page, std::min(1.0, 1.0 * limits::copiedImageSide / longest));
    return {image, pngBytes(image, chosen.monitor)};
}

} // namespace

ExportDialog::ExportDialog(std::vector<NamedFigure> figures, std::size_t first,
                           const Answers& answers, const FigureWords& words, QWidget* parent)
    : PreviewDialog("export", tr("Export"), parent), figures_(std::move(figures)),
      current_(std::min(first, figures_.size() - 1)), choices_(ExportChoices::remembered()),
      windowHidesAnswers_(answers.areHidden) {
    fillForm(answers, words);
    QPushButton* print = addButton("Print", tr("&Print…"), [this] { askWhereToPrint(); });
    addButton("Copy", tr("&Copy"), [this] { copy(); });
    addButton("AltText", tr("Copy alt te&xt"), [this] {
        copyAltText();
    })->setToolTip(tr("What the figure shows, in words, for readers who cannot see it"));
    connect(this, &PreviewDialog::saved, this,
            [this](const QString& path) { choices_.folder = QFileInfo(path).absolutePath(); });

    previewDelay_.setSingleShot(true);
    previewDelay_.setInterval(40);
    connect(&previewDelay_, &QTimer::timeout, this, &ExportDialog::refreshPreview);
    const auto followChoices = [this, print] {
        say({});
        print->setVisible(isPicture(format()));
        pageForm_->setPictorial(isPicture(format()));
        wordsForm_->setEnabled(isPicture(format()));
        marks_->setEnabled(isPicture(format()));
        previewWorker.cancel();
        previewDelay_.start();
    };
    connect(pageForm_, &PageForm::changed, this, followChoices);
    connect(wordsForm_, &WordsForm::changed, this, followChoices);
    connect(marks_, &QLineEdit::textChanged, this, followChoices);
    connect(format_, &QComboBox::currentIndexChanged, this, followChoices);

    showFigure(current_);
}

void ExportDialog::fillForm(const Answers& answers, const FigureWords& words) {
    QComboBox* which = makeChoice("exportFigure", tr("Figure"), {});
    for (const NamedFigure& named : figures_)
        which->addItem(named.name);
    which->setCurrentIndex(static_cast<int>(current_));
    form->addRow(tr("&Figure"), which);
    connect(which, &QComboBox::currentIndexChanged, this, [this](int index) {
        choices_.format = format();
        showFigure(static_cast<std::size_t>(index));
    });
    format_ = makeChoice("exportFormat", tr("Format"), {});
    form->addRow(tr("F&ormat"), format_);

    Page page = choices_.page;
    if (answers.areHidden)
        page.answers = answers;
    pageForm_ = new PageForm(page, *form, this);
    wordsForm_ = new WordsForm(words, *form, this);

    QStringList cells;
    if (const MapFigure* map = figures_.front().figure->asMap())
        for (const Cell cell : map->content().marked)
            if (map->content().map->range().contains(cell))
                cells << QString("%1:%2").arg(cell.max).arg(cell.total);
    givenMarks_ = cells.join(", ");
    marks_ = new QLineEdit(givenMarks_);
    addNamedRow(*form, tr("&Mark cells"), "exportMarks", marks_);
    labelTip_ = makeWrappedLabel("exportTip", TextRole::Muted);
    form->addRow(labelTip_);
}

Page ExportDialog::chosenPage() const {
    Page page = pageForm_->page();
    page.title = wordsForm_->words().title;
    page.caption = wordsForm_->words().caption;
    page.notation = wordsForm_->words().notation;
    return page;
}

void ExportDialog::showFigure(std::size_t index) {
    current_ = index;
    const NamedFigure& named = figures_[index];
    format_->clear();
    for (const FileFormat format : picturesAnd(named.figure->dataFormats())) {
        format_->addItem(formatLabel(format), static_cast<int>(format));
        if (format == choices_.format)
            format_->setCurrentIndex(format_->count() - 1);
    }
    wordsForm_->offerFor(*named.figure);
    labelTip_->setText(
        paragraph({tr("$2^n$ is set as maths."),
                   named.id == "map"     ? tr("To add a label, right-click the map in the window.")
                   : named.id == "board" ? tr("To add a label, right-click a tile in the window.")
                   : named.id == "tree"  ? tr("To add a label, right-click a node in the window.")
                                         : QString()}));
    const MapFigure* map = named.figure->asMap();
    form->setRowVisible(marks_, map != nullptr);
    pageForm_->offerMapWords(map != nullptr, map != nullptr && !map->content().where.isEmpty());
    if (map != nullptr)
        marks_->setPlaceholderText(map->content().map->family().isList()
                                       ? tr("Totals, such as 9, 14")
                                       : tr("max:total, such as 10:40, 5:12"));
    // A map has more rows. Left to itself, Qt also keeps a dialog to two thirds of the screen.
    form->activate();
    resize(sizeHint().expandedTo(size()).boundedTo(screen()->availableSize()));
}

FigurePtr ExportDialog::figure() const {
    const MapFigure* map = figures_[current_].figure->asMap();
    if (map == nullptr || marks_->text() == givenMarks_ || !isPicture(format()))
        return figures_[current_].figure;
    MapContent content = map->content();
    content.marked =
        parseCells(marks_->text(), translate("Export", "the marks"), content.map->range());
    return std::make_shared<MapFigure>(std::move(content));
}

void ExportDialog::keepAnswersHidden() {
    pageForm_->keepAnswersHidden();
}

void ExportDialog::refreshPreview() {
    attempt([this] {
        const Page page = chosenPage();
        previewWorker.start(
            [this, page, shown = figure(), format = format()](const Worker::Context& context) {
                context.deliver(
                    [this, contents = previewOf(*shown, page.watchedBy(context.monitor), format)] {
                        preview->showContents(contents.image, contents.text);
                        if (message->text().isEmpty())
                            say(contents.warning, TextRole::Problem);
                    });
            });
    });
}

void ExportDialog::askWhereToSave() {
    const QString id = figures_[current_].id;
    const QString name = concat(id.isEmpty() ? "figure" : id, ".", nameOf(format()));
    QStringList extensions;
    for (const FileFormat other : picturesAnd(figures_[current_].figure->dataFormats()))
        extensions << nameOf(other);
    openSaveChooser(
        this, tr("Save the figure"), choices_.folder, name, formatLabel(format()),
        [this](const QString& path) { saveAs(path); }, extensions);
}

void ExportDialog::saveAs(const QString& path) {
    attempt([&] {
        const FigurePtr shown = figure();
        const Page page = chosenPage();
        const FileFormat format = formatOfPath(path, picturesAnd(shown->dataFormats()));
        save(path, [=](const Monitor& monitor) {
            return renderFile(*shown,
                              isPicture(format) ? fittedTo(*shown, page.watchedBy(monitor)) : page,
                              format);
        });
    });
}

void ExportDialog::copy() {
    attempt([this] {
        const Page page = chosenPage();
        const FigurePtr shown = figure();
        say(tr("Copying…"));
        saveWorker.start([this, shown, page, format = format()](const Worker::Context& context) {
            if (!isPicture(format)) {
                context.deliver([this, text = QString::fromUtf8(renderFile(*shown, page, format))] {
                    QGuiApplication::clipboard()->setText(text);
                    say(tr("Copied as text"));
                });
                return;
            }
            context.deliver([this, page,
                             copied = imageToCopy(*shown, page.watchedBy(context.monitor))] {
                auto* contents = new QMimeData;
                contents->setData("image/png", copied.png);
                contents->setImageData(copied.image);
                QGuiApplication::clipboard()->setMimeData(contents);
                say(copied.image.width() == page.pixels().width()
                        ? tr("Copied as an image")
                        : tr("Copied at %1 × %2, the clipboard's limit. Save it for the full size.")
                              .arg(copied.image.width())
                              .arg(copied.image.height()));
            });
        });
    });
}

void ExportDialog::copyAltText() {
    attempt([this] {
        saveWorker.start(
            [this, shown = figure(), page = chosenPage()](const Worker::Context& context) {
                context.deliver([this, text = altText(*shown, page.watchedBy(context.monitor))] {
                    QGuiApplication::clipboard()->setText(text);
                    say(tr("Copied the description as text"));
                });
            });
    });
}

void ExportDialog::askWhereToPrint() {
    const auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
    const Page page = chosenPage();
    if (page.paper == Paper::A4 || page.paper == Paper::A4Portrait)
        printer->setPageSize(QPageSize(QPageSize::A4));
    else if (page.paper == Paper::Letter || page.paper == Paper::LetterPortrait)
        printer->setPageSize(QPageSize(QPageSize::Letter));
    printer->setPageOrientation(page.pixels().width() > page.pixels().height()
                                    ? QPageLayout::Landscape
                                    : QPageLayout::Portrait);
    printer->setDocName(figures_[current_].name);
    if (QPrintDialog(printer.get(), this).exec() == QDialog::Accepted)
        printOn(printer);
}

void ExportDialog::printOn(const std::shared_ptr<QPagedPaintDevice>& printer) {
    attempt([&] {
        saveWorker.start(
            [this, printer, page = chosenPage(), shown = figure()](const Worker::Context& context) {
                printPage(*printer, *shown, fittedTo(*shown, page.watchedBy(context.monitor)));
                context.deliver([this] { say(tr("Sent to the printer")); });
            });
    });
}

void ExportDialog::done(int result) {
    previewDelay_.stop();
    if (marks_->text() != givenMarks_ && marks_->isVisible())
        attempt([this] { emit marked(figure()->asMap()->content().marked); });
    Page page = chosenPage();
    // Hiding answers for a class says nothing about the next figure.
    if (windowHidesAnswers_)
        page.answers = choices_.page.answers;
    ExportChoices{page, format(), choices_.folder}.remember();
    emit worded(wordsForm_->words());
    PreviewDialog::done(result);
}

} // namespace caniwin
