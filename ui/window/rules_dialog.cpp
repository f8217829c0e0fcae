#include "ui/window/rules_dialog.h"

#include "core/analysis/explain/wording.h"
#include "core/io/parse.h"
#include "ui/widgets/controls.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

namespace caniwin {

RulesDialog::RulesDialog(const Rules& rules, QWidget* parent)
    : QDialog(parent), numbers_(named("numbersField", new QLineEdit)),
      total_(named("rulesTotalField", new QLineEdit)),
      copies_(makeNumberField("copiesField", tr("Copies of each number"), 0, limits::copies)),
      goal_(makeChoice<Goal>("goalChoice", tr("Goal"),
                             {{Goal::Reach, tr("Reach: getting to the total or past it wins")},
                              {Goal::Exact, tr("Exact: never pass it; whoever cannot pick loses")},
                              {Goal::Avoid, tr("Avoid: getting to the total or past it loses")}})),
      summary_(makeWrappedLabel("rulesSummary")) {
    setObjectName("rulesDialog");
    setWindowTitle(tr("Rules"));
    summary_->setAlignment(Qt::AlignTop);
    summary_->setMinimumHeight(fontMetrics().height() * 4);
    copies_->setSpecialValueText(tr("unlimited"));
    copies_->setKeyboardTracking(true);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    ok_ = buttons->button(QDialogButtonBox::Ok);
    QPushButton* ordinary = buttons->addButton(tr("&Ordinary game"), QDialogButtonBox::ResetRole);
    auto* form = new QFormLayout(this);
    form->setContentsMargins(16, 16, 16, 14);
    form->addRow(tr("&Numbers"), numbers_);
    form->addRow("",
                 makeLabel(tr("A max such as 10, or a list such as 2, 3, 5, 7"), TextRole::Muted));
    form->addRow(tr("&Total"), total_);
    form->addRow(tr("Co&pies"), copies_);
    form->addRow(
        "", makeLabel(tr("How often each number may be picked; 0 is unlimited"), TextRole::Muted));
    form->addRow(tr("&Goal"), goal_);
    form->addRow(summary_);
    form->addRow(buttons);

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(ordinary, &QPushButton::clicked, this, [this] { showRules(Rules::ordinary(10, 40)); });
    connect(numbers_, &QLineEdit::textChanged, this, &RulesDialog::check);
    connect(total_, &QLineEdit::textChanged, this, &RulesDialog::check);
    connect(copies_, &QSpinBox::valueChanged, this, &RulesDialog::check);
    connect(goal_, &QComboBox::currentIndexChanged, this, &RulesDialog::check);
    showRules(rules);
}

void RulesDialog::showRules(const Rules& rules) {
    const Pool& pool = rules.pool();
    numbers_->setText(pool.max() ? concat(*pool.max())
                                 : joined(pool.numbers(), ", ") + (pool.size() == 1 ? "," : ""));
    total_->setText(QString::number(rules.total()));
    copies_->setValue(pool.copies().count());
    choose(goal_, rules.goal());
}

Rules RulesDialog::rules() const {
    const Copies copies = copies_->value() == 0 ? Copies::unlimited() : Copies(copies_->value());
    // Here, unlike on a command line, spaces alone may separate a list.
    const QString numbers = numbers_->text().simplified();
    const bool needsComma = numbers.contains(' ') && !numbers.contains(',');
    return {parsePool(needsComma ? numbers + "," : numbers, copies), parseTotal(total_->text()),
            chosen<Goal>(goal_)};
}

void RulesDialog::check() {
    try {
        summary_->setText(rulesLine(rules()));
        setRole(summary_, TextRole::Body);
        ok_->setEnabled(true);
    } catch (const InputError& error) {
        summary_->setText(sentence(error.what()));
        setRole(summary_, TextRole::Problem);
        ok_->setEnabled(false);
    }
}

} // namespace caniwin
