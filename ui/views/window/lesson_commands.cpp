#include "ui/views/window/lesson_commands.h"

#include "core/grade/report_file.h"
#include "core/grade/report_text.h"
#include "core/io/files.h"
#include "ui/views/widgets/actions.h"

#include <QAbstractButton>
#include <QFileDialog>
#include <QMenu>
#include <QMessageBox>

namespace caniwin {
namespace {

constexpr auto lessonFilter = "Lessons (*.caniwin)";

QString asMenuText(QString text) {
    return text.replace('&', "&&");
}

int ask(QWidget* window, const QString& text, QMessageBox::StandardButtons buttons) {
    QMessageBox box(QMessageBox::NoIcon, "Can I Win", text, buttons, window);
    box.setTextFormat(Qt::PlainText);
    box.setDefaultButton(buttons.testFlag(QMessageBox::Save) ? QMessageBox::Save : QMessageBox::Ok);
    if (QAbstractButton* discard = box.button(QMessageBox::Discard))
        discard->setText("&Discard");
    return box.exec();
}

} // namespace

LessonCommands::LessonCommands(Document& document, QWidget* window)
    : QObject(window), document_(document), window_(window), file_(document) {}

void LessonCommands::addFileActions(QMenu* menu) {
    const auto add = [&](const char* name, const QString& text, const QKeySequence& key, auto run) {
        QAction* action = makeAction(this, name, text, key);
        connect(action, &QAction::triggered, this, run);
        menu->addAction(action);
    };
    add("newLesson", "&New", QKeySequence::New, [this] {
        if (!mayLeave())
            return;
        emit leaving();
        file_.startAfresh();
    });
    add("openLesson", "&Open…", QKeySequence::Open, [this] {
        const QString path = QFileDialog::getOpenFileName(
            window_, "Open", QFileInfo(LessonFile::recentPaths().value(0)).path(),
            "Lessons, grade reports and cases (*.caniwin *.json *.jsonl *.csv *.tsv *.txt);;"
            "All files (*)");
        if (!path.isEmpty())
            open(path);
    });
    QMenu* recent = menu->addMenu("Open &recent");
    recent->setObjectName("recentMenu");
    const auto listRecent = [this, recent] {
        recent->clear();
        for (const QString& path : LessonFile::recentPaths())
            // Queued, because opening rebuilds this menu.
            connect(
                recent->addAction(asMenuText(QDir::toNativeSeparators(path))), &QAction::triggered,
                this, [this, path] { open(path); }, Qt::QueuedConnection);
        recent->setEnabled(!recent->isEmpty());
    };
    connect(&file_, &LessonFile::pathChanged, recent, listRecent);
    listRecent();
    add("saveLesson", "&Save", QKeySequence::Save, [this] { save(); });
    add("saveLessonAs", "Save &as…", QKeySequence("Ctrl+Shift+S"), [this] { saveAs(); });
}

void LessonCommands::addExamples(QMenu* menu) {
    for (const QString& path : LessonFile::examplePaths()) {
        QAction* action = menu->addAction(asMenuText(loadLesson(path).title));
        action->setObjectName(QFileInfo(path).baseName());
        connect(action, &QAction::triggered, this, [this, path] { open(path); });
    }
}

bool LessonCommands::attempt(const std::function<void()>& work) {
    try {
        work();
        return true;
    } catch (const Error& error) {
        ask(window_, qs(sentence(error.what())), QMessageBox::Ok);
        return false;
    }
}

void LessonCommands::open(const QString& path) {
    attempt([&] {
        if (!path.endsWith(".caniwin", Qt::CaseInsensitive)) {
            // Our own files name their format; without the extension, that tells them from cases.
            const QByteArray contents = readFile(path, limits::caseFileBytes, "a file of cases");
            if (contents.contains("caniwin-grade-report")) {
                openReport(path);
                return;
            }
            if (!contents.contains("caniwin-lesson")) {
                emit casesChosen(path);
                return;
            }
        }
        loadLesson(path); // Nobody is asked to give up edits for a file that will not open.
        if (!mayLeave())
            return;
        emit leaving();
        file_.open(path);
    });
}

void LessonCommands::openReport(const QString& path) {
    const GradeReport report = loadReport(path);
    const MapRange range = croppedToReachable({}, report.range);
    const std::set<Cell> wrong = report.wrongCells();
    const bool isAllInRange =
        std::ranges::all_of(wrong, [&](Cell cell) { return range.contains(cell); });
    emit leaving();
    const Cell cell = wrong.empty() ? Cell{10, 40} : *wrong.begin();
    if (!wrong.empty() || !document_.game().rules().isOrdinary())
        document_.game().start(Rules::ordinary(cell.max, cell.total));
    document_.map().setRange(isAllInRange ? range : report.range);
    document_.map().setWrongCells(wrong);
    document_.setTab(Tab::Why);
    std::string words = reportHeadline(report);
    for (const Mistake mistake : report.mistakes)
        words += " " + describe(mistake);
    document_.say(qs(words));
}

bool LessonCommands::save() {
    return file_.path().isEmpty() ? saveAs() : saveTo(QString(file_.path()));
}

bool LessonCommands::saveAs() {
    QFileDialog dialog(window_, "Save the lesson", file_.path(), lessonFilter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("caniwin");
    return dialog.exec() == QDialog::Accepted && saveTo(dialog.selectedFiles().value(0));
}

bool LessonCommands::saveTo(const QString& path) {
    return attempt([&] {
        file_.saveAs(path);
        document_.say("Saved " + QDir::toNativeSeparators(file_.path()));
    });
}

bool LessonCommands::mayLeave() {
    if (!file_.hasEdits())
        return true;
    const QString name =
        file_.path().isEmpty() ? "this lesson" : QFileInfo(file_.path()).fileName();
    const int answer = ask(window_, "Save the changes to " + name + "?",
                           QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

} // namespace caniwin
