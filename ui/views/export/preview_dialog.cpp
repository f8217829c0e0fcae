#include "ui/views/export/preview_dialog.h"

#include "core/io/files.h"
#include "core/io/text.h"
#include "ui/widgets/questions.h"

#include <QFileInfo>

namespace caniwin {

PreviewDialog::PreviewDialog(const QString& name, const QString& title, QWidget* parent)
    : QDialog(parent), name_(name) {
    setObjectName(name + "Dialog");
    setWindowTitle(title);
    auto* fields = new QWidget;
    fields->setLayout(form);
    form->setContentsMargins({});
    form->setVerticalSpacing(8);
    message->setObjectName(name + "Message");
    message->setWordWrap(true);
    auto* progress = named(name + "Progress", new QProgressBar(this));
    progress->setAccessibleName(tr("Work in progress"));
    // Qt's encoders do not say how far they have got.
    progress->setRange(0, 0);
    progress->setFixedWidth(140);
    progress->hide();
    buttons_ = makeRow({progress, message});
    buttons_->setStretchFactor(message, 1);

    // Fields at the left, a preview at the right, and buttons below both.
    auto* columns = new QHBoxLayout;
    columns->setSpacing(18);
    columns->addWidget(fields);
    columns->addWidget(preview, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(18, 18, 18, 14);
    layout->setSpacing(12);
    layout->addLayout(columns, 1);
    layout->addLayout(buttons_);
    saveButton = addButton("Save", tr("&Save…"), [this] { askWhereToSave(); });
    saveButton->setDefault(true);
    QPushButton* cancel = addButton("Cancel", tr("Cancel"), [this] { reject(); });

    connect(&saveWorker, &Worker::busyChanged, this, [=, this] {
        progress->setVisible(saveWorker.isBusy());
        fields->setDisabled(saveWorker.isBusy());
        for (QPushButton* button : findChildren<QPushButton*>(Qt::FindDirectChildrenOnly))
            button->setDisabled(saveWorker.isBusy() && button != cancel);
    });
    for (const Worker* worker : {&previewWorker, &saveWorker})
        connect(worker, &Worker::failed, this,
                [this](const QString& failure) { say(failure, TextRole::Problem); });
}

PreviewDialog::~PreviewDialog() {
    // A field that loses the focus as its parent goes would still report what was typed in it.
    for (const QWidget* field : findChildren<QWidget*>())
        field->disconnect(this);
}

QPushButton* PreviewDialog::addButton(const QString& name, const QString& text,
                                      const std::function<void()>& act) {
    auto* button = named(name_ + name, new QPushButton(text));
    button->setAutoDefault(false);
    connect(button, &QPushButton::clicked, this, act);
    buttons_->insertWidget(buttons_->indexOf(message) + 1, button);
    return button;
}

void PreviewDialog::say(const QString& words, TextRole role) {
    message->setText(capitalized(words));
    setRole(message, role);
}

bool PreviewDialog::attempt(const std::function<void()>& action) {
    const std::optional<QString> failure = failureOf(action);
    if (failure)
        say(*failure, TextRole::Problem);
    return !failure;
}

QComboBox* PreviewDialog::makePaperChoice(const char* name) {
    QComboBox* choice = makeChoice<SheetPaper>(
        name, tr("Paper"),
        {{SheetPaper::A4, tr("A4")}, {SheetPaper::Letter, tr("Letter", "the size of paper")}});
    choose(choice, localPaper());
    return choice;
}

void PreviewDialog::save(const QString& path, const Contents& contents) {
    say(phrase(tr("Saving %1…"), QFileInfo(path).fileName()));
    saveWorker.start([this, path, contents](const Worker::Context& context) {
        const QByteArray bytes = contents(context.monitor);
        context.monitor.throwIfCancelled();
        saveFile(path, bytes);
        context.deliver([this, path] {
            emit saved(path);
            accept();
        });
    });
}

void PreviewDialog::done(int result) {
    previewWorker.cancel();
    saveWorker.cancel();
    QDialog::done(result);
}

} // namespace caniwin
