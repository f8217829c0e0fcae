#include "ui/views/marking/check_panel.h"

#include "core/grade/report_text.h"
#include "core/grade/source/languages.h"

#include <QTextBrowser>

namespace caniwin {

CheckPanel::CheckPanel(const Document& document, SolutionCheck& check, QWidget* parent)
    : QWidget(parent), document_(document), check_(check),
      verdict_(makeParagraph("checkVerdict", {}, TextRole::Heading)),
      goingOn_(makeParagraph("checkGoingOn", {}, TextRole::Muted)),
      details_(makeNamed<QTextBrowser>("checkDetails", tr("What is wrong"))) {
    setObjectName("checkPanel");
    setAccessibleName(tr("Check my solution"));
    auto* title = new ElidedLabel(TextRole::Heading);
    title->setText(accessibleName());
    QToolButton* dismiss = makeButton("checkClose", tr("Close"), tr("Bring the slide back"));
    connect(dismiss, &QToolButton::clicked, &check, &Grading::close);
    details_->document()->setDocumentMargin(0);
    QToolButton* halt = makeButton("checkStop", tr("Stop"), tr("Try no more games"));
    connect(halt, &QToolButton::clicked, &check_, &SolutionCheck::halt);

    QVBoxLayout* layout = makePanelLayout(this);
    layout->setSpacing(10);
    layout->addLayout(makeRow({title, dismiss}));
    layout->addWidget(verdict_);
    layout->addWidget(goingOn_);
    layout->addWidget(details_, 1);
    layout->addWidget(makeProgressRow(check.worker(), halt));
    connect(&check, &SolutionCheck::changed, this, &CheckPanel::follow);
    connect(&document, &Document::styleChanged, this, &CheckPanel::follow);
    connect(&check.worker(), &Worker::failed, this,
            [this](const QString& message) { verdict_->setText(sentence(message)); });
    follow();
}

std::vector<FeedbackSection> CheckPanel::diagnosis() const {
    if (check_.stage() == SolutionCheck::Stage::Off)
        return {{{},
                 tr("Write or paste your canIWin in the editor, and press Check. It is compared "
                    "with the solver, game by game.")},
                {{},
                 phrase(tr("You can also open a file, or drop one on the window: %1. It is checked "
                           "again each time that you save it."),
                        sourceSuffixes())}};
    if (!check_.report())
        return {};
    GradeReport whole = *check_.report();
    const GradeReport game = check_.followedGame().value_or(whole);
    std::vector<FeedbackSection> sections;
    if (!document_.areAnswersHidden())
        sections = gameSections(game);
    if (game.passes() && !whole.passes())
        sections.push_back({{},
                            tr("Played alone, this game gets the right answer. Does something stay "
                               "in your program from the games before it?")});
    if (!whole.hasRun() && check_.code().isTyped())
        sections.push_back({{},
                            phrase(tr("The code was read as %1. If it is in another language, "
                                      "choose that above the editor."),
                                   translate("Languages", languageOf(check_.code().path)->name))});
    whole.fault = game.fault;
    whole.wrongCall = game.wrongCall;
    if (whole.noCall != NoCall::NoSearch)
        whole.noCall = game.noCall;
    std::ranges::copy(troubleSections(whole), std::back_inserter(sections));
    if (const std::optional<Cell> shown = game.gameToShow();
        shown && !game.exhibits.printed.isEmpty())
        sections.push_back(
            {phrase(tr("What it printed in canIWin(%1, %2)"), shown->max, shown->total),
             {},
             game.exhibits.printed});
    if (whole.failedCells().size() > 1)
        sections.push_back({{}, tr("Click any red cell of the map to follow that game.")});
    return sections;
}

void CheckPanel::follow() {
    using enum SolutionCheck::Stage;
    const SolutionCheck::Stage stage = check_.stage();
    const GradeReport report = check_.report().value_or(GradeReport());
    verdict_->setHidden(stage == Off);
    verdict_->setText(stage == SmallGames ? tr("Checking…")
                      : stage == Halted   ? tr("Stopped before there was a verdict.")
                      : stage == LargerGames && report.passes()
                          ? tr("Every answer so far is right. Trying large games…")
                          : reportHeadline(report));
    const MapRange problem;
    goingOn_->setText(
        stage == Stopped
            ? tr("You stopped it. The verdict covers the games that were tried.")
            : phrase(tr("Going on through all %1 games of the problem…"),
                     grouped(std::int64_t{problem.maxes.size()} * problem.totals.size())));
    goingOn_->setVisible(stage == GoingOn || stage == Stopped);
    // The reader keeps their place while the check goes on.
    if (const QString html = sectionsHtml(diagnosis()); html != std::exchange(html_, html))
        details_->setHtml(html);
}

} // namespace caniwin
