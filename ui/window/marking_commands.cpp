#include "ui/views/marking/check_panel.h"
#include "ui/views/marking/code_pane.h"
#include "ui/views/marking/marking_panel.h"
#include "ui/views/marking/solution_view.h"
#include "ui/window/main_window.h"
#include "ui/window/workspace.h"

namespace caniwin {

void MainWindow::markHomework() {
    marking_.open();
    if (markingPanel_ == nullptr) {
        markingPanel_ = new MarkingPanel(marking_, workspace_);
        solution_ = new SolutionView(document_, workspace_);
        solution_->hide();
        connect(&marking_, &Marking::classChanged, this, [this] {
            if (marking_.isOpen())
                workspace_->host(markingPanel_, solution_);
        });
        connect(&marking_, &Marking::shown, this, [this](const GradeReport* report) {
            solution_->present(report != nullptr ? *report : GradeReport());
        });
    }
    if (marking_.homework().handIns.empty())
        workspace_->coverBoard(markingPanel_);
    else
        workspace_->host(markingPanel_, solution_);
    markingPanel_->showDetails();
}

CodePane& MainWindow::checkMySolution() {
    check_.open();
    if (checkPanel_ == nullptr) {
        checkPanel_ = new CheckPanel(document_, check_, workspace_);
        code_ = new CodePane(document_, check_, workspace_);
    }
    workspace_->host(checkPanel_, code_);
    check_.stop();
    code_->setFocus();
    return *code_;
}

} // namespace caniwin
