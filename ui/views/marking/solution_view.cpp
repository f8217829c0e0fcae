#include "ui/views/marking/solution_view.h"

#include "core/grade/report_text.h"
#include "ui/views/marking/code_editor.h"
#include "ui/views/marking/marking_parts.h"

namespace caniwin {

SolutionView::SolutionView(const Document& document, QWidget* parent)
    : QWidget(parent), document_(document),
      caption_(makeParagraph("solutionFinding", {}, TextRole::Body)),
      source_(new CodeEditor(document, "solutionSource")),
      calls_(new CallsView(document, "solutionCalls")) {
    setObjectName("solutionView");
    setAccessibleName(tr("Solution", "A student's code"));
    caption_->setTextFormat(Qt::RichText);
    caption_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    source_->setPlaceholderText(tr("The code of the student that you choose is shown here."));
    setFocusProxy(source_);
    QVBoxLayout* layout = makePanelLayout(this);
    layout->addWidget(caption_);
    layout->addWidget(calls_->beside(source_), 1);
    connect(&document, &Document::styleChanged, this, &SolutionView::showFinding);
    present({});
}

void SolutionView::present(const GradeReport& report) {
    finding_ = report.wrongCall       ? report.wrongCall->text
               : report.fault         ? faultSentence(*report.fault)
               : report.wrong.empty() ? ""
                                      : firstWrongSentence(report);
    showFinding();
    calls_->present(report);
    source_->showListing(report.exhibits.sourcePath, report.faultyPlace());
}

void SolutionView::showFinding() {
    caption_->setText(document_.areAnswersHidden() ? QString() : sentencesHtml(finding_));
    caption_->setHidden(caption_->text().isEmpty());
}

} // namespace caniwin
