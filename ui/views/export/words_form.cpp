#include "ui/views/export/words_form.h"

#include "core/analysis/explain/wording.h"
#include "ui/figures/map/map_figure.h"
#include "ui/views/export/page_form.h"
#include "ui/widgets/controls.h"

#include <QFormLayout>
#include <QLineEdit>

namespace caniwin {

WordsForm::WordsForm(FigureWords words, QFormLayout& form, QObject* parent)
    : QObject(parent), words_(std::move(words)), form_(form), title_(new QLineEdit) {
    addNamedRow(form, tr("&Title"), "exportTitle", fields_.emplace_back(title_));
    title_->setPlaceholderText(tr("None"));
    connect(title_, &QLineEdit::textChanged, this, [this](const QString& text) {
        words_.title = text == ownTitle_ ? std::nullopt : std::optional(text);
        emit changed();
    });
    form.addRow(tr("Captio&n"),
                makeField("exportCaption", tr("Caption"), tr("None"), words_.caption));

    Notation& notation = words_.notation;
    axes_ = makeRow({makeField("exportXLabel", tr("Title of the horizontal axis"),
                               tr("Across, as $T$"), notation.xLabel),
                     makeField("exportYLabel", tr("Title of the vertical axis"), tr("Up, as $n$"),
                               notation.yLabel)});
    form.addRow(tr("Axes"), axes_);
    form.addRow(tr("Players"),
                makeRow({makeField("exportFirst", playerName(Player::First),
                                   playerName(Player::First), notation.players[0]),
                         makeField("exportSecond", playerName(Player::Second),
                                   playerName(Player::Second), notation.players[1])}));
    matches_ = makeField("exportMatches", tr("What the legend calls the games that match"),
                         translate("Map", "Games that match"), notation.matches);
    form.addRow(tr("Matches"), matches_);
}

QLineEdit* WordsForm::makeField(const char* name, const QString& label, const QString& usual,
                                QString& text) {
    auto* field = fields_.emplace_back(makeNamed<QLineEdit>(name, label));
    field->setPlaceholderText(usual);
    field->setText(text);
    field->setCursorPosition(0);
    connect(field, &QLineEdit::textChanged, this, [this, &text](const QString& typed) {
        text = typed;
        emit changed();
    });
    return field;
}

void WordsForm::offerFor(const Figure& figure) {
    ownTitle_ = figure.title();
    const QSignalBlocker quiet(title_);
    title_->setText(words_.title.value_or(ownTitle_));
    title_->setCursorPosition(0);
    const MapFigure* map = figure.asMap();
    form_.setRowVisible(axes_, map != nullptr);
    form_.setRowVisible(matches_, map != nullptr && !map->content().where.isEmpty());
}

void WordsForm::setEnabled(bool isEnabled) {
    for (QLineEdit* field : fields_)
        field->setEnabled(isEnabled);
}

} // namespace caniwin
