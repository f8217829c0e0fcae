#include "ui/views/practice/practice_dialog.h"

#include "core/io/text.h"
#include "core/task/worksheet.h"
#include "ui/views/practice/dealing_fields.h"
#include "ui/widgets/questions.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPushButton>

namespace caniwin {

PracticeDialog::PracticeDialog(const RoundSettings& last, QWidget* parent)
    : QDialog(parent), difficulty_(makeDifficultyChoice("practiceDifficulty", last.difficulty)),
      seed_(makeSeedField("practiceSeed")),
      message_(makeWrappedLabel("practiceMessage", TextRole::Problem)) {
    setObjectName("practiceDialog");
    setWindowTitle(tr("Practice"));
    auto* form = new QFormLayout(this);
    form->setVerticalSpacing(8);
    form->addRow(makeLabel(tr("Ten tasks, checked as you go. The open lesson stays as it is."),
                           TextRole::Muted));
    for (const TaskInfo& info : taskTable) {
        const ExerciseKind kind = info.kind;
        QCheckBox* box = makeKindBox("practice", kind);
        box->setChecked(last.kinds.empty() || last.kinds.contains(kind));
        form->addRow(kinds_.empty() ? tr("Kinds") : QString(), box);
        kinds_[kind] = box;
    }
    form->addRow(tr("D&ifficulty"), difficulty_);
    form->addRow(tr("See&d"), seed_);
    form->addRow(message_);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(tr("&Start"), QDialogButtonBox::AcceptRole)->setObjectName("practiceStart");
    form->addRow(buttons);
    connect(buttons, &QDialogButtonBox::accepted, this, &PracticeDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

void PracticeDialog::accept() {
    const auto failure = failureOf([this] {
        settings_ = {parseSeed(seed_->text(), tr("the seed")), chosen<Difficulty>(difficulty_), {}};
        for (const auto& [kind, box] : kinds_)
            if (box->isChecked())
                settings_.kinds.insert(kind);
        checkSettings(settings_);
    });
    if (failure)
        message_->setText(capitalized(*failure));
    else
        QDialog::accept();
}

} // namespace caniwin
