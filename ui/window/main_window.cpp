#include "ui/window/main_window.h"

#include "core/analysis/explain/wording.h"
#include "core/grade/source/languages.h"
#include "core/io/text.h"
#include "ui/charts/chart_catalogue.h"
#include "ui/views/board/board_panel.h"
#include "ui/views/cases/cases_panel.h"
#include "ui/views/export/export_dialog.h"
#include "ui/views/map/map_panel.h"
#include "ui/views/marking/code_pane.h"
#include "ui/views/practice/practice_dialog.h"
#include "ui/views/practice/task_area.h"
#include "ui/views/present/study_bar.h"
#include "ui/views/slides/lesson_export_dialog.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/keys.h"
#include "ui/window/lesson_frame.h"
#include "ui/window/rules_dialog.h"
#include "ui/window/status_line.h"
#include "ui/window/workspace.h"

#include <QAbstractSpinBox>
#include <QCloseEvent>
#include <QDir>
#include <QLineEdit>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QStatusBar>

namespace caniwin {
namespace {

constexpr auto geometryKey = "window/geometry";
constexpr auto studyOfferedKey = "window/studyOffered";

QString droppedPath(const QDropEvent& event) {
    const QList<QUrl> urls = event.mimeData()->urls();
    return urls.size() == 1 ? urls.front().toLocalFile() : QString();
}

} // namespace

MainWindow::MainWindow(std::uint64_t seed, const SolveOptions& options)
    : document_(options), appearance_(document_, this), computer_(document_, seed),
      challenge_(document_, seed), play_(document_, challenge_, this), file_(document_),
      lessons_(document_, file_, this), edit_(document_, file_.slides(), play_, this),
      slideActions_(document_, file_.slides(), this), presentation_(document_, file_.slides()),
      stage_(*this, document_, presentation_, appearance_), check_(document_), marking_(document_),
      board_(new BoardPanel(document_, challenge_, play_)),
      workspace_(new Workspace(document_, new MapPanel(document_), board_)),
      tasks_(new TaskArea(document_, workspace_, board_)), status_(new StatusLine(document_)) {
    setMenuWidget(makeHeader());
    QVBoxLayout* centre = makeColumn(new QWidget);
    centre->addWidget(new LessonFrame(document_, file_.slides(), presentation_, slideActions_,
                                      present_, workspace_, tasks_),
                      1);
    centre->addWidget(new StudyBar(document_, presentation_, checkSolution_));
    setCentralWidget(centre->parentWidget());
    // A window that asks for more than the screen has is thrown out of full screen.
    setMinimumSize(640, 480);
    statusBar()->setSizeGripEnabled(false);
    statusBar()->addPermanentWidget(status_, 1);
    offerStudy();
    setAcceptDrops(true);
    setWindowIcon(QIcon(":/icons/caniwin.svg"));

    connect(&document_, &Document::typingMustFinish, this, [this] {
        if (auto* field = qobject_cast<QAbstractSpinBox*>(focusWidget()))
            field->interpretText();
        // Otherwise it would hand its text over when it loses the focus, perhaps to another slide.
        if (auto* field = qobject_cast<QLineEdit*>(focusWidget());
            field != nullptr && field->isModified())
            emit field->editingFinished();
    });
    connect(tasks_, &TaskArea::anotherRoundWanted, this, &MainWindow::practise);
    challenge_.keepSlideWhen([this] { return !file_.isCasual(); });
    connect(&lessons_, &LessonCommands::casesChosen, this, [this](const QString& path) {
        document_.setTab(Tab::Cases);
        findChild<CasesPanel*>()->openFile(path);
    });
    connect(&file_.slides(), &DeckDocument::changed, this, &MainWindow::showTitle);
    connect(&file_, &LessonFile::pathChanged, this, &MainWindow::showTitle);
    connect(&document_, &Document::slideChanged, this, &MainWindow::showTitle);
    showTitle();

    // The frame's size is unknown until the window shows.
    resize(QSize(1366, 768).boundedTo(screen()->availableSize() - QSize(8, 44)));
    restoreGeometry(QSettings().value(geometryKey).toByteArray());
    workspace_->restoreLayout();
    workspace_->focus(Layout::Map);
}

MainWindow::~MainWindow() {
    document_.takeBack();
    // The views refer to members, which would otherwise be destroyed before them.
    hide();
    // A panel's open dialog would otherwise hand the focus back to views that are half gone.
    for (QDialog* dialog : findChildren<QDialog*>())
        dialog->hide();
    qDeleteAll(findChildren<QDialog*>(Qt::FindDirectChildrenOnly));
    delete menuWidget();
    delete status_;
    delete centralWidget();
}

void MainWindow::offerStudy() {
    QToolButton* offer = makeButton("studyOffer", tr("New here? Learn it in twenty minutes"),
                                    tr("The Help menu keeps this lesson"));
    QToolButton* dismiss = makeButton("dismissOffer", "×", offer->toolTip());
    dismiss->setAccessibleName(tr("Dismiss"));
    QWidget* line = makeGroup({offer, dismiss});
    statusBar()->addPermanentWidget(line);
    line->setHidden(QSettings().contains(studyOfferedKey));
    const auto withdraw = [line] {
        line->hide();
        QSettings().setValue(studyOfferedKey, true);
    };
    connect(offer, &QToolButton::clicked, study_, &QAction::trigger);
    connect(study_, &QAction::triggered, line, withdraw);
    connect(dismiss, &QToolButton::clicked, line, withdraw);
}

void MainWindow::showTitle() {
    QString name = file_.path().isEmpty() ? gameTitle(document_.game().rules())
                                          : QFileInfo(file_.path()).fileName();
    setWindowTitle(tr("%1 – Can I Win").arg(name.replace("[*]", "[*][*]") + "[*]"));
    setWindowModified(file_.hasEdits());
}

void MainWindow::openOnce(QDialog* dialog) {
    if (const auto* saver = qobject_cast<PreviewDialog*>(dialog))
        connect(saver, &PreviewDialog::saved, this, [this](const QString& path) {
            document_.say(phrase(tr("Saved %1"), QDir::toNativeSeparators(path)));
        });
    // Deleting a worker waits for its job, so the dialog goes once each has come to an empty one.
    connect(dialog, &QDialog::finished, dialog, [dialog] {
        const std::shared_ptr<QObject> hold(dialog, [](QObject* idle) { idle->deleteLater(); });
        for (Worker* worker : dialog->findChildren<Worker*>())
            worker->start([hold](const Worker::Context& /*context*/) {});
    });
    dialog->open();
}

FigurePtr MainWindow::wholeSlide() {
    const DeckDocument& slides = file_.slides();
    const LessonExport lesson{
        .deck = slides.deck(), .kinds = catalogueWithCharts(), .options = document_.solveOptions()};
    const Exercise* task = tasks_->slideTask().task();
    Slide slide = document_.slide();
    // A task that makes no sense has a bar that says so.
    if (task == nullptr)
        slide.task.reset();
    return lesson.figureOf(presentation_.isOn() ? presentation_.index() : slides.current(), slide,
                           document_.solved(), task);
}

void MainWindow::exportFigure() {
    document_.finishTyping();
    auto [figures, first] = workspace_->figures();
    figures.push_back({tr("The whole slide"), wholeSlide(), "slide"});
    auto* dialog = new ExportDialog(std::move(figures), first, document_.style().answers,
                                    document_.figureWords(), this);
    if (document_.areAnswersLocked())
        dialog->keepAnswersHidden();
    connect(dialog, &ExportDialog::marked, &document_.map(), &MapDocument::setMarked);
    connect(dialog, &ExportDialog::worded, &document_, &Document::setFigureWords);
    openOnce(dialog);
}

void MainWindow::exportLesson() {
    document_.finishTyping();
    auto* dialog = new LessonExportDialog(file_.slides().deck(), document_.solveOptions(), this);
    connect(dialog, &LessonExportDialog::warned, this,
            [this](const QString& warning) { document_.say(tr("Saved. %1").arg(warning)); });
    openOnce(dialog);
}

void MainWindow::practise() {
    auto* dialog = new PracticeDialog(tasks_->practice().settings(), this);
    connect(dialog, &QDialog::accepted, this,
            [this, dialog] { tasks_->practice().start(dialog->settings()); });
    openOnce(dialog);
}

void MainWindow::editRules() {
    auto* dialog = new RulesDialog(document_.game().rules(), this);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        if (dialog->rules() != document_.game().rules())
            document_.game().start(dialog->rules());
    });
    openOnce(dialog);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    presentation_.stop();
    if (!lessons_.mayLeave()) {
        event->ignore();
        return;
    }
    document_.takeBack();
    if (Recovery* recovery = lessons_.recovery())
        recovery->finish();
    rememberGame(document_.ownSlide(), file_.place());
    QSettings().setValue(geometryKey, saveGeometry());
    workspace_->saveLayout();
    status_->cancelWork();
}

void MainWindow::keyPressEvent(QKeyEvent* event) {
    // Keys that no panel wanted.
    const int key = event->key();
    const std::optional<int> digit = digitOf(*event);
    if (digit && !event->modifiers().testFlag(Qt::ControlModifier))
        board_->view().typeDigit(*digit);
    else if (digit && *digit >= 1 && *digit <= std::ssize(tabKinds()))
        workspace_->showTab(tabKinds().at(static_cast<std::size_t>(*digit - 1)).tab);
    else if (key == Qt::Key_Escape && document_.isBusy())
        status_->cancelWork();
    else if (key == Qt::Key_Escape && document_.policy().endsAtEscape)
        document_.takeBack();
    else if (key == Qt::Key_Escape && file_.slides().count() == 1)
        workspace_->setEnlarged(false); // Among many slides, the layout is the teacher's work.
    else
        QMainWindow::keyPressEvent(event);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!droppedPath(*event).isEmpty())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
    event->acceptProposedAction();
    // Later, so that a question does not hold up the program that the file was dragged from.
    QTimer::singleShot(0, this, [this, path = droppedPath(*event)] {
        if (languageOf(path) != nullptr && !presentation_.isOn())
            checkMySolution().open(path);
        else
            lessons_.open(path);
    });
}

} // namespace caniwin
