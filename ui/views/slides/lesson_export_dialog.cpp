#include "ui/views/slides/lesson_export_dialog.h"

#include "ui/charts/chart_catalogue.h"
#include "ui/widgets/save_chooser.h"

#include <QScreen>

namespace caniwin {

LessonExportDialog::LessonExportDialog(Deck deck, const SolveOptions& options, QWidget* parent)
    : PreviewDialog("lessonExport", tr("Export the lesson"), parent), deck_(std::move(deck)),
      options_(options), forms_(makeChoice("lessonForm", tr("Form"), {})),
      paper_(makePaperChoice("lessonPaper")),
      privateNotes_(named("lessonWithPrivateNotes", new QCheckBox(tr("With the p&rivate notes")))),
      everyPress_(named("lessonEveryPress", new QCheckBox(tr("A page for &every press")))),
      key_(named("lessonWithKey", new QCheckBox(tr("With the &answers")))),
      page_(makeNumberField("lessonPage", tr("Page shown"), 1, 1)) {
    for (const LessonForm& each : lessonForms())
        forms_->addItem(each.shownTitle(), each.name);
    everyPress_->setToolTip(tr("Each reveal, and each stop of a trace, gets a page of its own"));
    key_->setChecked(true);
    form->addRow(tr("&Form"), forms_);
    form->addRow(tr("&Paper"), paper_);
    for (QCheckBox* box : {everyPress_, key_, privateNotes_}) {
        form->addRow(QString(), box);
        connect(box, &QCheckBox::toggled, this, &LessonExportDialog::refreshPreview);
    }
    form->addRow(tr("Pa&ge shown"), page_);
    resize(QSize(940, 620).boundedTo(screen()->availableSize()));

    for (const QComboBox* choice : {forms_, paper_})
        connect(choice, &QComboBox::currentIndexChanged, this, &LessonExportDialog::refreshPreview);

    connect(page_, &QSpinBox::valueChanged, this, &LessonExportDialog::refreshPreview);
    connect(this, &QDialog::accepted, this, [this] {
        warnings_->removeDuplicates();
        if (!warnings_->isEmpty())
            emit warned(warnings_->join(' '));
    });
    refreshPreview();
}

const LessonForm& LessonExportDialog::chosenForm() const {
    return *std::ranges::find(lessonForms(), forms_->currentData().toString(), &LessonForm::name);
}

LessonExport LessonExportDialog::lesson() const {
    const bool isAsked = chosenForm().isOnPaper && privateNotes_->isChecked();
    return {deck_,
            {},
            chosen<SheetPaper>(paper_),
            isAsked ? PrivateNotes::Included : PrivateNotes::LeftOut,
            catalogueWithCharts(),
            options_,
            LessonExport().warn,
            chosenForm().isProjected && everyPress_->isChecked(),
            key_->isChecked()};
}

void LessonExportDialog::refreshPreview() {
    form->setRowVisible(paper_, chosenForm().isOnPaper);
    form->setRowVisible(privateNotes_, chosenForm().isOnPaper);
    form->setRowVisible(key_, chosenForm().isOnPaper);
    form->setRowVisible(everyPress_, chosenForm().isProjected);
    say({});
    previewWorker.start([this, lesson = lesson(), pagesOf = chosenForm().pages,
                         wanted = static_cast<std::size_t>(page_->value())](
                            const Worker::Context& context) mutable {
        lesson.page.monitor = context.monitor.withoutProgress();
        lesson.warn = [&](const QString& warning) {
            context.deliver([this, warning] { say(warning, TextRole::Problem); });
        };
        const Pages pages = pagesOf(lesson);
        context.deliver([this, count = static_cast<int>(pages.count),
                         image = pages.image(std::min(wanted, pages.count) - 1, 1)] {
            preview->showContents(image, {});
            const QSignalBlocker quiet(page_);
            page_->setMaximum(count);
            setWordsAround(page_, phrase(tr("%1 of %2", "pages"), "%1", count));
        });
    });
}

void LessonExportDialog::askWhereToSave() {
    const LessonForm& chosen = chosenForm();
    openSaveChooser(this, windowTitle(), {}, concat(chosen.name, ".", chosen.extension),
                    chosen.shownTitle(), [this](const QString& path) { saveAs(path); });
}

void LessonExportDialog::saveAs(const QString& path) {
    warnings_ = std::make_shared<QStringList>();
    save(path, [lesson = lesson(), &chosen = chosenForm(),
                warnings = warnings_](const Monitor& monitor) mutable {
        lesson.page.monitor = monitor.withoutProgress();
        lesson.warn = [&warnings](const QString& warning) { warnings->append(sentence(warning)); };
        return chosen.contents(lesson);
    });
}

} // namespace caniwin
