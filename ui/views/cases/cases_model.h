#pragma once

#include "core/cases/cases.h"
#include "ui/document/document.h"
#include "ui/figures/drawing/shade.h"

#include <QAbstractTableModel>

namespace caniwin {

/// A list of cases, with as much of its verdicts as the document lets show.
class CasesModel : public QAbstractTableModel {
    Q_OBJECT
public:
    enum Column : std::uint8_t { Line, Max, Total, Verdict, ListedAnswer, ColumnCount };

    /// Made on the worker, counts included, so that the window never walks a long list.
    struct Verdicts {
        Verdicts(const std::vector<Case>& cases, std::vector<Outcome> outcomesOfCases);

        std::vector<Outcome> outcomes;
        /// Indexed by Outcome.
        std::array<std::int64_t, 3> counts{};
        std::int64_t answered = 0;
        std::int64_t wrong = 0;
        Range totals;
    };

    CasesModel(const Document& document, QObject* parent);

    /// Null for no list. The verdicts follow.
    void setCases(std::shared_ptr<const std::vector<Case>> cases);
    void setVerdicts(std::shared_ptr<const Verdicts> verdicts);

    Cell cellAt(int row) const { return caseAt(row).cell; }
    bool hasAnswers() const { return verdicts_ && verdicts_->answered > 0; }
    bool isSolved() const { return verdicts_ != nullptr; }
    /// "3 cases: the first player wins 1, …".
    QString summary() const;
    /// The texts that the column must be wide enough for.
    QStringList longestTexts(int column) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    const Case& caseAt(int row) const { return (*cases_)[static_cast<std::size_t>(row)]; }
    /// Empty while it is unsolved or hidden.
    std::optional<Outcome> shownOutcome(int row) const;
    Shade shadeAt(int row) const;
    bool isShownWrong(int row) const;
    QString textAt(int row, int column) const;
    void refresh();

    const Document& document_;
    std::shared_ptr<const std::vector<Case>> cases_;
    std::shared_ptr<const Verdicts> verdicts_;
};

} // namespace caniwin
