#include "ui/views/marking/check_panel.h"
#include "ui/views/marking/marking_panel.h"
#include "ui/views/marking/solution_view.h"
#include "ui/window/main_window.h"
#include "ui/window/workspace.h"

#include <QPointer>

namespace caniwin {

SolutionView* MainWindow::solutionView() {
    if (solution_ == nullptr) {
        solution_ = new SolutionView(document_, workspace_);
        solution_->hide();
    }
    return solution_;
}

void MainWindow::followGrading() {
    // A change of tab would take the keyboard from the list of students.
    const auto focused = std::make_shared<QPointer<QWidget>>();
    for (const Grading* grading : std::array<Grading*, 2>{&check_, &marking_}) {
        connect(grading, &Grading::showing, this, [this, focused] { *focused = focusWidget(); });
        connect(grading, &Grading::shown, this, [this, focused](const GradeReport* report) {
            solutionView()->present(report != nullptr ? *report : GradeReport());
            if (report == nullptr)
                return;
            workspace_->showGuestTab();
            if (*focused && (*focused)->isVisible())
                (*focused)->setFocus();
        });
    }
}

void MainWindow::markHomework() {
    marking_.open();
    if (markingPanel_ == nullptr) {
        markingPanel_ = new MarkingPanel(marking_, workspace_);
        connect(&marking_, &Marking::classChanged, this, [this] {
            if (marking_.isOpen())
                workspace_->host(markingPanel_, solutionView());
        });
    }
    if (marking_.homework().handIns.empty())
        workspace_->coverBoard(markingPanel_);
    else
        workspace_->host(markingPanel_, solutionView());
    markingPanel_->showDetails();
}

CheckPanel& MainWindow::checkMySolution() {
    check_.open();
    if (checkPanel_ == nullptr)
        checkPanel_ = new CheckPanel(check_, workspace_);
    workspace_->host(checkPanel_, solutionView());
    check_.stop();
    return *checkPanel_;
}

} // namespace caniwin
