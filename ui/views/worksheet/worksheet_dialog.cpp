#include "ui/views/worksheet/worksheet_dialog.h"

#include "core/io/files.h"
#include "core/lesson/lesson_worksheet.h"
#include "ui/views/practice/dealing_fields.h"
#include "ui/widgets/save_chooser.h"

#include <QFileInfo>

namespace caniwin {

WorksheetDialog::WorksheetDialog(QWidget* parent, Deck lesson)
    : PreviewDialog("worksheet", tr("Worksheet"), parent), lesson_(std::move(lesson)),
      source_(makeChoice<Source>("worksheetSource", tr("Exercises on"),
                                 {{Source::Game, tr("The game")},
                                  {Source::Memoization, tr("Memoization")},
                                  {Source::Both, tr("The game and memoization")},
                                  {Source::Lesson, tr("This lesson's tasks")}})),
      title_(makeNamed<QLineEdit>("worksheetTitle", tr("Title"))),
      keyApart_(named("worksheetKeyApart", new QCheckBox(tr("&Key in a file of its own")))),
      shuffle_(makeButton("worksheetShuffle", tr("Other exercises"), tr("Take a new seed"))),
      exercises_(
          makeNumberField("worksheetExercises", tr("Exercises"), 1, limits::worksheetExercises)),
      difficulty_(makeDifficultyChoice("worksheetDifficulty", WorksheetSettings().difficulty)),
      versions_(makeNumberField("worksheetVersions", tr("Versions"), 1, limits::worksheetVersions)),
      paper_(makePaperChoice("worksheetPaper")), seed_(makeSeedField("worksheetSeed")),
      page_(makeNumberField("worksheetPage", tr("Page shown"), 1, 1)) {
    saveButton->setText(tr("&Save PDF…"));
    exercises_->setValue(WorksheetSettings().exercises);

    offerNewSeed();
    fillForm();
    showFields();
    resize(820, 660);

    connect(source_, &QComboBox::currentIndexChanged, this, &WorksheetDialog::showFields);
    for (const QSpinBox* field : {exercises_, versions_, page_})
        connect(field, &QSpinBox::valueChanged, this, &WorksheetDialog::refreshPreview);
    for (const QComboBox* choice : {source_, difficulty_, paper_})
        connect(choice, &QComboBox::currentIndexChanged, this, &WorksheetDialog::refreshPreview);
    for (const QLineEdit* field : {title_, seed_})
        connect(field, &QLineEdit::textChanged, this, &WorksheetDialog::refreshPreview);
    connect(shuffle_, &QToolButton::clicked, this, &WorksheetDialog::offerNewSeed);
    refreshPreview();
}

void WorksheetDialog::fillForm() {
    form->addRow(tr("&Title"), title_);
    form->addRow(tr("&On"), source_);
    for (const auto& kind : namesOf(ExerciseKind{})) {
        QCheckBox* box = makeKindBox("worksheet", kind.value);
        box->setChecked(true);
        connect(box, &QCheckBox::toggled, this, &WorksheetDialog::refreshPreview);
        form->addRow("", box);
        kinds_[kind.value] = box;
    }
    form->addRow(tr("&Exercises"), exercises_);
    form->addRow(tr("D&ifficulty"), difficulty_);
    form->addRow(tr("&Versions"), versions_);
    form->addRow(tr("See&d"), seed_);
    form->addRow("", shuffle_);
    form->addRow(tr("&Paper"), paper_);
    keyApart_->setToolTip(tr("It goes beside the sheet, with -key after its name"));
    form->addRow("", keyApart_);
    form->addRow(tr("Pa&ge shown"), page_);
}

void WorksheetDialog::showFields() {
    const auto source = chosen<Source>(source_);
    for (const auto& [kind, box] : kinds_)
        form->setRowVisible(box, isOffered(kind));
    for (QWidget* field :
         std::initializer_list<QWidget*>{exercises_, difficulty_, versions_, seed_, shuffle_})
        form->setRowVisible(field, source != Source::Lesson);
    title_->setPlaceholderText(source == Source::Lesson && !lesson_.title.isEmpty()
                                   ? lesson_.title.left(100)
                                   : tr("Can I Win?"));
}

bool WorksheetDialog::isOffered(ExerciseKind kind) const {
    const auto source = chosen<Source>(source_);
    return source == Source::Both ||
           source == (isAboutMemoization(kind) ? Source::Memoization : Source::Game);
}

void WorksheetDialog::offerNewSeed() {
    // No sheet is without kinds, so the next preview chooses from this seed on.
    offer_.settings = {.seed = shortSeed().toULongLong(), .kinds = {}};
    seed_->setText(concat(offer_.settings.seed));
}

WorksheetDialog::Maker WorksheetDialog::checkedMaker(int mostVersions) {
    std::optional<WorksheetSettings> settings;
    const auto readSettings = [&] {
        settings = {parseSeed(seed_->text(), tr("the seed")),
                    exercises_->value(),
                    chosen<Difficulty>(difficulty_),
                    versions_->value(),
                    {}};
        for (const auto& [kind, box] : kinds_)
            if (box->isChecked() && isOffered(kind))
                settings->kinds.insert(kind);
        checkSettings(*settings);
    };
    if (chosen<Source>(source_) != Source::Lesson && !attempt(readSettings))
        return {};
    return [settings, mostVersions, lesson = lesson_, offer = offer_,
            title = title_->text().trimmed()](const Monitor& monitor, QString& warning) {
        const auto warn = [&warning](const QString& told) { warning = sentence(told); };
        Worksheet worksheet;
        if (settings) {
            worksheet.settings = *settings;
            if (*settings == offer.settings)
                warning = offer.warning;
            else if (settings->seed == offer.settings.seed)
                worksheet.settings.seed = chooseSeed(*settings, warn, monitor);
            // Later versions leave the first as it is, so a preview need not make them.
            WorksheetSettings made = worksheet.settings;
            made.versions = std::min(made.versions, mostVersions);
            worksheet.versions = makeWorksheet(made, monitor).versions;
        } else {
            worksheet = worksheetOf(lesson, warn, {}, monitor);
        }
        if (!title.isEmpty())
            worksheet.title = title;
        return worksheet;
    };
}

void WorksheetDialog::refreshPreview() {
    const Maker make = checkedMaker(1);
    saveButton->setEnabled(make != nullptr);
    if (!make || chosen<Source>(source_) != std::exchange(previewed_, chosen<Source>(source_)))
        preview->showContents({}, {});
    if (!make) {
        previewWorker.cancel();
        return;
    }
    say(versions_->value() > 1 && previewed_ != Source::Lesson
            ? tr("The preview shows version A and its key.")
            : "");

    previewWorker.start(
        [this, make, paper = chosen<SheetPaper>(paper_),
         wanted = static_cast<std::size_t>(page_->value())](const Worker::Context& context) {
            QString warning;
            const Worksheet worksheet = make(context.monitor, warning);
            context.deliver([this, offer = Offer{worksheet.settings, warning}] {
                const QSignalBlocker blocker(seed_);
                if (previewed_ != Source::Lesson && seed_->text() == concat(offer_.settings.seed)) {
                    offer_ = offer;
                    seed_->setText(concat(offer.settings.seed));
                }
            });
            const Pages pages = worksheetPages(worksheet, paper);
            context.deliver([this, warning, count = static_cast<int>(pages.count),
                             image = pages.image(std::min(wanted, pages.count) - 1, 2)] {
                preview->showContents(image, {});
                if (!warning.isEmpty())
                    say(warning);
                const QSignalBlocker blocker(page_);
                page_->setMaximum(count);
                setWordsAround(page_, phrase(tr("%1 of %2", "pages"), "%1", count));
            });
        });
}

void WorksheetDialog::askWhereToSave() {
    openSaveChooser(this, tr("Save the worksheet"), {}, "worksheet.pdf", tr("PDF document"),
                    [this](const QString& path) { saveAs(path); });
}

void WorksheetDialog::saveAs(const QString& path) {
    const Maker make = checkedMaker(limits::worksheetVersions);
    const QFileInfo sheet(path);
    const QFileInfo key(sheet.path() + '/' + sheet.completeBaseName() + "-key.pdf");
    const bool isApart = keyApart_->isChecked();
    if (!make || (isApart && !mayWrite(this, key)))
        return;
    save(path,
         [=, keyPath = key.filePath(), paper = chosen<SheetPaper>(paper_)](const Monitor& monitor) {
             QString warning;
             const Worksheet worksheet = make(monitor, warning);
             if (!isApart)
                 return worksheetPages(worksheet, paper).pdf(monitor);
             QByteArray questions =
                 worksheetPages(worksheet, paper, {SheetPart::Questions}).pdf(monitor);
             checkSavable(path);
             saveFile(keyPath, worksheetPages(worksheet, paper, {SheetPart::Key}).pdf(monitor));
             return questions;
         });
}

} // namespace caniwin
