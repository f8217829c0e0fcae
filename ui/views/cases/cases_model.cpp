#include "ui/views/cases/cases_model.h"

#include "core/io/text.h"

namespace caniwin {

CasesModel::Verdicts::Verdicts(const std::vector<Case>& cases, std::vector<Outcome> outcomesOfCases)
    : outcomes(std::move(outcomesOfCases)) {
    for (std::size_t index = 0; index < cases.size(); ++index) {
        ++counts.at(static_cast<std::size_t>(outcomes[index]));
        totals = {std::min(totals.first, cases[index].cell.total),
                  std::max(totals.last, cases[index].cell.total)};
        answered += cases[index].answer ? 1 : 0;
        wrong += cases[index].answer == (outcomes[index] != Outcome::Win) ? 1 : 0;
    }
}

CasesModel::CasesModel(const Document& document, QObject* parent)
    : QAbstractTableModel(parent), document_(document) {
    connect(&document, &Document::styleChanged, this, &CasesModel::refresh);
    connect(&document.game(), &Game::rulesChanged, this, &CasesModel::refresh);
}

void CasesModel::setCases(std::shared_ptr<const std::vector<Case>> cases) {
    beginResetModel();
    cases_ = std::move(cases);
    verdicts_.reset();
    endResetModel();
}

void CasesModel::setVerdicts(std::shared_ptr<const Verdicts> verdicts) {
    verdicts_ = std::move(verdicts);
    refresh();
}

void CasesModel::refresh() {
    if (rowCount() > 0)
        emit dataChanged(index(0, Verdict), index(rowCount() - 1, ListedAnswer));
}

QString CasesModel::summary() const {
    if (!cases_)
        return tr("Each case gets a verdict. Click one to play it.");
    QString text = translate("Cases", "%n cases", "%n case", rowCount());
    if (!verdicts_ || document_.style().answers.areHidden)
        return text;
    const auto [wins, losses, unreachable] = verdicts_->counts;
    text = phrase(unreachable > 0
                      ? translate("Cases",
                                  "%1: the first player wins %2, the second %3; %4 unreachable",
                                  "%1 is a number of cases")
                      : translate("Cases", "%1: the first player wins %2, the second %3",
                                  "%1 is a number of cases"),
                  text, grouped(wins), grouped(losses), grouped(unreachable));
    if (hasAnswers())
        text = paragraph(
            {sentence(text), phrase(translate("Cases", "Wrong answers: %1 of %2"),
                                    grouped(verdicts_->wrong), grouped(verdicts_->answered))});
    return text;
}

QStringList CasesModel::longestTexts(int column) const {
    QStringList texts{headerData(column, Qt::Horizontal, Qt::DisplayRole).toString()};
    if (column == Line && rowCount() > 0)
        texts << textAt(rowCount() - 1, Line);
    else if (column == Total && verdicts_)
        texts << grouped(verdicts_->totals.first) << grouped(verdicts_->totals.last);
    else if (column == Verdict)
        texts << labelOf(Shade::Second);
    else if (column == ListedAnswer)
        texts << phrase(tr("%1: wrong"), tr("false"));
    return texts;
}

int CasesModel::rowCount(const QModelIndex& parent) const {
    return cases_ && !parent.isValid() ? static_cast<int>(cases_->size()) : 0;
}

int CasesModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

std::optional<Outcome> CasesModel::shownOutcome(int row) const {
    // A cell that was revealed on the map of a related game is not this case.
    const Answers& answers = document_.style().answers;
    const bool isRevealed = document_.game().rules().isOrdinary() && answers.shows(cellAt(row));
    if (!verdicts_ || (answers.areHidden && !isRevealed))
        return std::nullopt;
    return verdicts_->outcomes[static_cast<std::size_t>(row)];
}

Shade CasesModel::shadeAt(int row) const {
    if (const auto outcome = shownOutcome(row))
        return shadeOf(winnerOf(*outcome, Player::First));
    return verdicts_ ? Shade::Hidden : Shade::Unsolved;
}

bool CasesModel::isShownWrong(int row) const {
    const auto outcome = shownOutcome(row);
    return outcome && caseAt(row).answer == (outcome != Outcome::Win);
}

QString CasesModel::textAt(int row, int column) const {
    const Case& shown = caseAt(row);
    const auto outcome = shownOutcome(row);
    switch (column) {
    case Line:
        return grouped(shown.line);
    case Max:
        return QString::number(shown.cell.max);
    case Total:
        return grouped(shown.cell.total);
    case Verdict:
        return labelOf(shadeAt(row));
    default:
        if (!outcome || !shown.answer)
            return {};
        const QString answer = *shown.answer ? tr("true") : tr("false");
        return isShownWrong(row) ? phrase(tr("%1: wrong"), answer) : answer;
    }
}

QVariant CasesModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const int row = index.row();
    const int column = index.column();
    if (role == Qt::DisplayRole)
        return textAt(row, column);
    if (role == Qt::TextAlignmentRole)
        return headerData(column, Qt::Horizontal, role);

    const Theme& theme = document_.style().theme;
    if (role == Qt::DecorationRole && column == Verdict)
        return fillOf(shadeAt(row), theme);
    if (role == Qt::ForegroundRole && column == Line)
        return theme.mutedText;
    if (role == Qt::ForegroundRole && column == ListedAnswer)
        return isShownWrong(row) ? theme.danger : theme.mutedText;
    return {};
}

QVariant CasesModel::headerData(int section, Qt::Orientation orientation, int role) const {
    const std::array<QString, ColumnCount> titles{tr("Line"), tr("Max"), tr("Total"), tr("Verdict"),
                                                  tr("Answer")};
    if (orientation != Qt::Horizontal || section < 0 || section >= ColumnCount)
        return {};
    if (role == Qt::TextAlignmentRole)
        return (Qt::AlignVCenter | (section < Verdict ? Qt::AlignRight : Qt::AlignLeft)).toInt();
    return role == Qt::DisplayRole ? titles.at(static_cast<std::size_t>(section)) : QVariant();
}

} // namespace caniwin
