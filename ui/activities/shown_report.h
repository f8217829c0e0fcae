#pragma once

#include "ui/document/document.h"

namespace caniwin {

struct GradeReport;

/// Puts a graded solution's wrong cells on the map, and the first of them on the board.
void showWrongCells(const Loan& loan, const GradeReport& report, std::set<Cell> wrong);

/// A grade report that was opened. It borrows the views until its cells leave the map.
class ShownReport : public QObject {
    Q_OBJECT
public:
    explicit ShownReport(Document& document);

    /// With no wrong cells there is only a verdict to give.
    void open(const GradeReport& report, std::set<Cell> wrong);

private:
    Document& document_;
    Loan loan_;
};

} // namespace caniwin
