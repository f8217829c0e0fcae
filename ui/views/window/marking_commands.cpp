#include "ui/document/shown_report.h"
#include "ui/views/marking/check_panel.h"
#include "ui/views/marking/marking_panel.h"
#include "ui/views/marking/solution_view.h"
#include "ui/views/window/main_window.h"
#include "ui/views/window/workspace.h"

namespace caniwin {

MarkingHost MainWindow::lendForMarking(Borrower borrower) {
    document_.lend(borrower);
    document_.setLayout(Layout::All);
    if (solution_ == nullptr) {
        solution_ = new SolutionView(document_, workspace_);
        solution_->hide();
    }
    const auto whileLent = [this, borrower](auto act) {
        return [this, borrower, act](const auto&... arguments) {
            if (document_.borrower() == borrower)
                act(arguments...);
        };
    };
    return {whileLent([this, borrower](const GradeReport& report) {
                // A change of tab would take the keyboard from the list of students.
                QWidget* focused = focusWidget();
                showWrongCells(document_, borrower, report, report.failedCells());
                solution_->present(report);
                workspace_->showGuestTab();
                if (focused != nullptr && focused->isVisible())
                    focused->setFocus();
            }),
            whileLent([this](QWidget* cover) {
                cover != nullptr ? workspace_->coverBoard(cover) : document_.takeBack();
            }),
            whileLent([this] {
                document_.map().setGraded({});
                solution_->present({});
            }),
            whileLent([this](QWidget* panel) { workspace_->host(panel, solution_); })};
}

void MainWindow::markHomework() {
    MarkingPanel::openIn(*this, document_.solveOptions(), lendForMarking(Borrower::Marking));
}

CheckPanel& MainWindow::checkMySolution() {
    const MarkingHost host = lendForMarking(Borrower::Check);
    if (check_ == nullptr) {
        check_ = new CheckPanel(document_.solveOptions(), host, workspace_);
        connect(&document_, &Document::recalling, check_, &CheckPanel::stop);
    }
    host.standBeside(check_);
    check_->stop();
    return *check_;
}

} // namespace caniwin
