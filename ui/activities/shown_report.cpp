#include "ui/activities/shown_report.h"

#include "core/grade/report_text.h"
#include "core/io/text.h"

namespace caniwin {

void showWrongCells(const Loan& loan, const GradeReport& report, std::set<Cell> wrong) {
    Slide slide;
    slide.tab = Tab::Why;
    slide.map.range = report.rangeShowing(wrong);
    if (!wrong.empty()) {
        const Cell game = report.gameToShow().value_or(*wrong.begin());
        slide.rules = Rules::ordinary(game.max, game.total);
        slide.map.layer = Layer::Wrong;
    }
    loan.show(slide, report.graded(std::move(wrong)));
}

ShownReport::ShownReport(Document& document) : document_(document) {
    // Queued, because the views are still hearing of that change.
    connect(
        &document.map(), &MapDocument::stateChanged, this,
        [this] {
            if (document_.map().wrongCells().empty())
                loan_.end();
        },
        Qt::QueuedConnection);
}

void ShownReport::open(const GradeReport& report, std::set<Cell> wrong) {
    if (wrong.empty()) {
        loan_.end();
    } else {
        if (!loan_.isOn())
            loan_ = document_.lend({.endsAtEscape = true});
        showWrongCells(loan_, report, std::move(wrong));
    }
    QString words = reportHeadline(report);
    for (const Mistake mistake : report.mistakes)
        words = paragraph({words, describe(mistake, report)});
    document_.say(words);
}

} // namespace caniwin
