#include "ui/views/marking/check_panel.h"

#include "core/grade/report_text.h"
#include "core/grade/source/languages.h"
#include "core/io/files.h"
#include "core/io/text.h"
#include "ui/figures/style.h"
#include "ui/widgets/questions.h"

#include <QFileDialog>
#include <QPlainTextEdit>
#include <QProgressBar>
#include <QPushButton>
#include <QRegularExpression>
#include <QSettings>
#include <QStackedWidget>
#include <QTextBrowser>

namespace caniwin {

namespace {

constexpr auto draftKey = "check/draft";
constexpr auto draftLanguageKey = "check/draftLanguage";

/// A method that is copied out of its class comes with its indent.
QString unindented(QString code) {
    static const QRegularExpression indentOfCode(R"((?m)^[ \t]*(?=[^\s#]))");
    qsizetype least = 1'000;
    for (const QRegularExpressionMatch& indent : indentOfCode.globalMatch(code))
        least = std::min(least, indent.capturedLength());
    return code.remove(QRegularExpression(QString(R"((?m)^[ \t]{%1})").arg(least)));
}

} // namespace

CheckPanel::CheckPanel(SolutionCheck& check, QWidget* parent)
    : QWidget(parent), check_(check), pages_(new QStackedWidget),
      pasted_(makeNamed<QPlainTextEdit>("checkPasted", tr("Your code"))), file_(new ElidedLabel),
      verdict_(makeParagraph("checkVerdict", {}, TextRole::Heading)),
      goingOn_(makeParagraph("checkGoingOn", {}, TextRole::Muted)),
      details_(makeNamed<QTextBrowser>("checkDetails", tr("What is wrong"))) {
    setObjectName("checkPanel");
    setAccessibleName(tr("Check my solution"));
    auto* title = new ElidedLabel(TextRole::Heading);
    title->setText(accessibleName());
    QToolButton* dismiss = makeButton("checkClose", tr("Close"), tr("Bring the slide back"));
    connect(dismiss, &QToolButton::clicked, &check, &Grading::close);
    pages_->addWidget(makeOffer());
    pages_->addWidget(makeResult());
    QVBoxLayout* layout = makePanelLayout(this);
    layout->addLayout(makeRow({title, dismiss}));
    layout->addWidget(pages_, 1);

    pasted_->setPlainText(QSettings().value(draftKey).toString());
    language_->setCurrentIndex(
        std::max(0, language_->findData(QSettings().value(draftLanguageKey))));
    draftTimer_.setInterval(300);
    connect(&draftTimer_, &QTimer::timeout, this, &CheckPanel::keepDraft);
    const auto noteEdit = [this] {
        if (!draftTimer_.isActive())
            draftTimer_.start();
    };
    connect(pasted_, &QPlainTextEdit::textChanged, this, noteEdit);
    connect(language_, &QComboBox::currentIndexChanged, this, noteEdit);
    connect(&check, &SolutionCheck::changed, this, &CheckPanel::follow);
    connect(&check.worker(), &Worker::failed, this,
            [this](const QString& message) { verdict_->setText(sentence(message)); });
}

CheckPanel::~CheckPanel() {
    if (draftTimer_.isActive())
        keepDraft();
}

void CheckPanel::keepDraft() {
    draftTimer_.stop();
    QSettings settings;
    settings.setValue(draftKey, pasted_->toPlainText());
    settings.setValue(draftLanguageKey, language_->currentData());
}

QWidget* CheckPanel::makeOffer() {
    auto* choose = new QPushButton(tr("Choose a file…"));
    choose->setObjectName("checkChoose");
    choose->setAutoDefault(true);
    connect(choose, &QPushButton::clicked, this, &CheckPanel::chooseFile);
    setFocusProxy(choose);
    language_ = makeChoice("checkLanguage", tr("The language of the pasted code"), {});
    for (const Language& language : languages())
        if (!language.suffixes.contains("ipynb"))
            language_->addItem(translate("Languages", language.name), language.suffixes.first());
    pasted_->setPlaceholderText(tr("Or paste your code here."));
    pasted_->setTabChangesFocus(true);
    pasted_->setLineWrapMode(QPlainTextEdit::NoWrap);
    pasted_->setFont(Style().fixedFont());
    QToolButton* start = makeButton("checkStart", tr("Check", "A button"));
    start->setEnabled(false);
    connect(pasted_, &QPlainTextEdit::textChanged, start,
            [this, start] { start->setEnabled(!pasted_->document()->isEmpty()); });
    connect(start, &QToolButton::clicked, this, &CheckPanel::checkPasted);

    auto* page = new QWidget;
    QVBoxLayout* layout = makeColumn(page, 10);
    layout->addWidget(
        makeParagraph("checkIntroduction",
                      phrase(tr("Choose the file with your canIWin, or drop it on the window: %1."),
                             sourceSuffixes()),
                      TextRole::Body));
    layout->addWidget(choose);
    layout->addWidget(pasted_, 1);
    layout->addLayout(makeRow({language_, nullptr, start}));
    return page;
}

QWidget* CheckPanel::makeResult() {
    details_->document()->setDocumentMargin(0);
    QProgressBar* progress = makeProgressBar(check_.worker());
    QToolButton* halt = makeButton("checkStop", tr("Stop"), tr("Try no more games"));
    connect(halt, &QToolButton::clicked, &check_, &SolutionCheck::halt);
    auto* running = new QWidget;
    running->setLayout(makeRow({progress, halt}));
    connect(&check_.worker(), &Worker::busyChanged, running,
            [this, running] { running->setVisible(check_.worker().isBusy()); });
    QToolButton* back = makeButton("checkBack", tr("Back"),
                                   tr("Stop, and choose another file or change the pasted code"));
    connect(back, &QToolButton::clicked, &check_, &SolutionCheck::stop);

    auto* page = new QWidget;
    QVBoxLayout* layout = makeColumn(page, 10);
    layout->addWidget(verdict_);
    layout->addWidget(goingOn_);
    layout->addWidget(details_, 1);
    layout->addWidget(running);
    layout->addWidget(file_);
    layout->addWidget(back, 0, Qt::AlignRight);
    return page;
}

void CheckPanel::chooseFile() {
    QStringList patterns;
    for (const Language& language : languages())
        for (const QString& suffix : language.suffixes)
            patterns << "*." + suffix;
    auto* chooser = new QFileDialog(this, accessibleName(), {},
                                    tr("Source files") + " (" + patterns.join(' ') + ')');
    chooser->setAttribute(Qt::WA_DeleteOnClose);
    chooser->setFileMode(QFileDialog::ExistingFile);
    connect(chooser, &QFileDialog::fileSelected, this, &CheckPanel::check, Qt::QueuedConnection);
    chooser->open();
}

void CheckPanel::checkPasted() {
    const QString path = pastedFolder_.filePath("solution." + language_->currentData().toString());
    if (attempt(this, [&] {
            if (!pastedFolder_.isValid())
                failForTemporaryFolder();
            saveFile(path, unindented(pasted_->toPlainText()).toUtf8());
        }))
        check(path);
}

void CheckPanel::check(const QString& path) {
    const std::optional<Rights> rights = rightsToRunWith(this);
    if (!rights)
        return;
    const QFileInfo file(path);
    const bool isPasted = file.absolutePath() == QFileInfo(pastedFolder_.path()).absoluteFilePath();
    file_->setText(isPasted ? tr("Pasted code")
                            : phrase(tr("Save %1 to check again"), file.fileName()));
    check_.check(file.absoluteFilePath(), *rights);
    details_->setFocus();
}

void CheckPanel::follow() {
    using enum SolutionCheck::Stage;
    const SolutionCheck::Stage stage = check_.stage();
    const GradeReport report = check_.report().value_or(GradeReport());
    pages_->setCurrentIndex(stage == Off ? 0 : 1);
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
    const QString advice = report.wrongCall ? tr("The Solution tab shows the first call that goes "
                                                 "wrong, and the board has its game ready to play.")
                           : report.failedCells().empty()
                               ? QString()
                               : tr("The board has the smallest game that fails.");
    details_->setHtml((advice.isEmpty() ? QString() : sectionHtml({{}, advice})) +
                      troublesHtml(report));
}

} // namespace caniwin
