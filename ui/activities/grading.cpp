#include "ui/activities/grading.h"

#include "core/grade/class/marking.h"
#include "ui/activities/shown_report.h"

namespace caniwin {

void Grading::open() {
    if (!isOpen())
        loan_ = document_.lend({.onRecall = [this] { emit closing(); }});
    document_.setLayout(Layout::All);
}

void Grading::show(const GradeReport* report) {
    if (!isOpen())
        return;
    if (report != nullptr)
        showWrongCells(loan_, *report, report->failedCells());
    else
        document_.map().setGraded({});
    emit shown(report);
}

GradeJob Grading::jobWith(Rights rights) const {
    GradeJob job = classJob();
    job.solving = document_.solveOptions();
    job.rights = rights;
    return job;
}

} // namespace caniwin
