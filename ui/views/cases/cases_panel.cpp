#include "ui/views/cases/cases_panel.h"

#include "core/cases/decode.h"
#include "core/io/line_error.h"
#include "core/solver/solve.h"
#include "ui/views/cases/cases_editor.h"
#include "ui/views/cases/cases_model.h"
#include "ui/widgets/controls.h"

#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QHeaderView>
#include <QScrollBar>
#include <QTableView>

namespace caniwin {
namespace {

constexpr int casesCellPadding = 4;

QTableView* makeCasesTable(CasesModel* model) {
    auto* table = makeNamed<QTableView>("casesTable", translate("Cases", "Verdicts"));
    table->setAccessibleDescription(translate("Cases", "Press Enter to play a case"));
    table->setModel(model);
    showAsRows(table);
    table->setStyleSheet(QString("QTableView::item { padding: 0 %1px; }").arg(casesCellPadding));
    table->horizontalHeader()->setHighlightSections(false);
    table->horizontalHeader()->setSectionsClickable(false);
    return table;
}

} // namespace

CasesPanel::CasesPanel(Document& document)
    : Panel(document, Tab::Cases), model_(new CasesModel(document, this)), editor_(new CasesEditor),
      table_(makeCasesTable(model_)), status_(new ElidedLabel("casesStatus")),
      problem_(makeWrappedLabel("casesProblem", TextRole::Problem)),
      warning_(makeWrappedLabel("casesWarning")),
      reveal_(makeRevealButton("casesReveal", tr("Show the verdict of the selected case"))) {
    setObjectName("casesPanel");
    setAccessibleName(tr("Cases"));

    layOut();
    connectControls();
    updateStatus();
}

void CasesPanel::layOut() {
    QToolButton* open = makeButton("casesOpen", tr("Open…"), tr("Open a file of cases"));
    QToolButton* paste =
        makeButton("casesPaste", tr("Paste"), tr("Replace the list with the clipboard"));
    QToolButton* cancel = makeButton("casesCancel", tr("Cancel"), tr("Stop solving the list"));
    connect(cancel, &QToolButton::clicked, &worker_, &Worker::cancel);
    connect(open, &QToolButton::clicked, this, &CasesPanel::chooseFile);
    connect(paste, &QToolButton::clicked, this, &CasesPanel::paste);
    problem_->hide();
    warning_->hide();

    QVBoxLayout* layout = makePanelLayout(this);
    layout->addWidget(
        makeControlRow(makeRow({open, paste, status_, reveal_, makeProgressRow(worker_, cancel)})));
    layout->addWidget(problem_);
    layout->addWidget(warning_);
    auto* sides = new QHBoxLayout;
    layout->addLayout(sides, 1);
    sides->addWidget(editor_, 1);
    sides->addWidget(table_, 1);
}

void CasesPanel::connectControls() {
    using namespace std::chrono_literals;
    typingPause_.setSingleShot(true);
    typingPause_.setInterval(300ms);
    connect(editor_, &CasesEditor::textChanged, this, [this] {
        worker_.cancel();
        typingPause_.start();
    });
    connect(&typingPause_, &QTimer::timeout, this, [this] {
        const QString text = editor_->toPlainText();
        if (text.trimmed().isEmpty()) {
            editor_->showText(text);
            forgetList();
        } else {
            load([text] { return text.toUtf8(); }, std::nullopt);
        }
    });
    connect(editor_, &CasesEditor::pastedLongText, this, [this](const QString& text) {
        load([text] { return text.toUtf8(); }, tr("The pasted list"));
    });

    connect(table_, &QTableView::clicked, this, &CasesPanel::play);
    connect(table_, &QTableView::activated, this, &CasesPanel::play);
    connect(table_->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            &CasesPanel::updateStatus);
    connect(reveal_, &QToolButton::clicked, this, [this] {
        // Revealed cells belong to the open game's map, so this case has to be the open game.
        play(table_->currentIndex());
        document().reveal(model_->cellAt(table_->currentIndex().row()));
    });

    connect(&worker_, &Worker::busyChanged, this, &CasesPanel::updateStatus);
    connect(&worker_, &Worker::failed, this, &CasesPanel::showProblem);
    connect(&document(), &Document::styleChanged, this, &CasesPanel::updateStatus);
}

void CasesPanel::chooseFile() {
    auto* dialog = new QFileDialog(this, tr("Open a file of cases"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFile);
    connect(dialog, &QFileDialog::fileSelected, this, &CasesPanel::openFile);
    dialog->open();
}

void CasesPanel::openFile(const QString& path) {
    editor_->showText({});
    const QFileInfo file(path);
    load([absolute = file.absoluteFilePath()] { return caseFileContents(absolute); },
         file.fileName());
}

void CasesPanel::paste() {
    load([text = QGuiApplication::clipboard()->text()] { return text.toUtf8(); },
         tr("The pasted list"));
}

void CasesPanel::forgetList() {
    typingPause_.stop();
    worker_.cancel();
    model_->setCases(nullptr);
    showWarnings({});
    markLine(std::nullopt);
    showProblem({});
}

void CasesPanel::load(const Source& source, const std::optional<QString>& name) {
    forgetList();
    isTyped_ = !name;
    worker_.start(
        [this, source, name, options = document().solveOptions()](const Worker::Context& context) {
            try {
                readAndSolve(source(), name, options, context);
            } catch (const FaultyLine& fault) {
                context.deliver([this, line = fault.line] { markLine(line); });
                throw;
            }
        });
}

void CasesPanel::readAndSolve(const QByteArray& contents, const std::optional<QString>& name,
                              const SolveOptions& options, const Worker::Context& context) {
    if (name && contents.size() > CasesEditor::longest)
        context.deliver([this, name] {
            editor_->showNotice(
                tr("%1 is too long to show here. Type or paste to start another.").arg(*name));
        });
    else if (name)
        context.deliver(
            [this, text = concat(cases::decoded(contents))] { editor_->showText(text); });

    CaseFile file = readCaseFile(contents, AnswerNeed::Optional, context.monitor);
    const auto list = std::make_shared<const std::vector<Case>>(std::move(file.cases));
    context.deliver([this, list, warnings = file.warnings] {
        model_->setCases(list);
        showWarnings(warnings);
        updateStatus();
    });
    const auto verdicts = std::make_shared<const CasesModel::Verdicts>(
        *list, solveCases(cellsOf(*list), options, context.monitor));
    context.deliver([this, verdicts] { model_->setVerdicts(verdicts); });
}

void CasesPanel::showProblem(const QString& message) {
    problem_->setText(capitalized(message));
    problem_->setHidden(message.isEmpty());
    updateStatus();
}

void CasesPanel::showWarnings(const QStringList& warnings) {
    QString words;
    for (const QString& warning : warnings)
        words = paragraph({words, sentence(warning)});
    warning_->setText(words);
    warning_->setHidden(warnings.empty());
}

void CasesPanel::markLine(std::optional<int> line) {
    editor_->markLine(line, document().style().theme.danger);
    if (line && !isTyped_)
        editor_->scrollToLine(*line);
}

void CasesPanel::play(const QModelIndex& index) {
    const Cell cell = model_->cellAt(index.row());
    if (const Rules rules = Rules::ordinary(cell.max, cell.total);
        rules != document().game().rules())
        document().game().start(rules);
}

void CasesPanel::fitTable() {
    const Style& style = document().style();
    const auto ems = [&style](double count) { return qRound(style.em * count); };
    table_->verticalHeader()->setDefaultSectionSize(ems(1.9));
    table_->setIconSize({ems(0.9), ems(0.9)});
    table_->setColumnHidden(CasesModel::ListedAnswer, !model_->hasAnswers());
    const QFontMetrics metrics(style.font());
    int tableWidth = table_->verticalScrollBar()->sizeHint().width();
    for (int column = 0; column < CasesModel::ColumnCount; ++column) {
        int width = 0;
        for (const QString& text : model_->longestTexts(column))
            width = std::max(width, metrics.horizontalAdvance(text));
        width += 2 * casesCellPadding + ems(column == CasesModel::Verdict ? 2.2 : 0.8);
        table_->setColumnWidth(column, width);
        tableWidth += table_->isColumnHidden(column) ? 0 : width;
    }
    // The editor gives way first, but the table never widens the window.
    editor_->setMaximumWidth(std::max(ems(8), width() - tableWidth - ems(2.5)));
}

void CasesPanel::resizeEvent(QResizeEvent* /*event*/) {
    fitTable();
}

void CasesPanel::updateStatus() {
    status_->setText(model_->summary());
    reveal_->setEnabled(model_->isSolved() && table_->currentIndex().isValid());
    // The list's own answers would give the verdicts away.
    editor_->setHidden(!reveal_->isHidden() && model_->hasAnswers() &&
                       !(isTyped_ && editor_->hasFocus()));
    setFocusProxy(editor_->isHidden() ? static_cast<QWidget*>(table_) : editor_);
    fitTable();
}

} // namespace caniwin
