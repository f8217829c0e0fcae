#include "ui/document/shown_report.h"

#include "core/grade/report_text.h"
#include "core/io/qt_text.h"

namespace caniwin {

void showWrongCells(Document& document, Borrower borrower, const GradeReport& report,
                    std::set<Cell> wrong) {
    if (document.borrower() != borrower)
        return;
    Slide slide;
    slide.tab = Tab::Why;
    slide.map.range = report.rangeShowing(wrong);
    if (!wrong.empty()) {
        const Cell game = report.wrongCall ? report.wrongCall->game : *wrong.begin();
        slide.rules = Rules::ordinary(game.max, game.total);
        slide.map.layer = Layer::Wrong;
    }
    document.show(slide, report.graded(std::move(wrong)));
}

ShownReport::ShownReport(Document& document) : document_(document) {
    // Queued, because the views are still hearing of that change.
    connect(
        &document.map(), &MapDocument::stateChanged, this,
        [this] {
            if (document_.map().wrongCells().empty())
                document_.takeBackFrom(Borrower::Report);
        },
        Qt::QueuedConnection);
}

void ShownReport::open(const GradeReport& report, std::set<Cell> wrong) {
    if (wrong.empty()) {
        document_.takeBackFrom(Borrower::Report);
    } else {
        document_.lend(Borrower::Report);
        showWrongCells(document_, Borrower::Report, report, std::move(wrong));
    }
    std::string words = reportHeadline(report);
    for (const Mistake mistake : report.mistakes)
        words = paragraph({words, describe(mistake)});
    document_.say(qs(words));
}

} // namespace caniwin
