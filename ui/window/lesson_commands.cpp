#include "ui/window/lesson_commands.h"

#include "core/grade/report_file.h"
#include "core/io/file_kind.h"
#include "core/io/files.h"
#include "core/io/text.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/questions.h"
#include "ui/widgets/save_chooser.h"

#include <QApplication>
#include <QFileDialog>
#include <QFileOpenEvent>
#include <QMenu>
#include <QSettings>

namespace caniwin {
namespace {

/// In bytes. A larger file is read on a worker.
constexpr qint64 largestReadAtOnce = 1 << 20;

constexpr auto recentKey = "lessons/recent";
constexpr qsizetype mostRecent = 8;

QStringList recentPaths() {
    return QSettings().value(recentKey).toStringList().mid(0, mostRecent);
}

void putFirstInRecent(const QString& path) {
    QStringList recent = recentPaths();
    recent.removeAll(path);
    recent.prepend(path);
    QSettings().setValue(recentKey, recent.mid(0, mostRecent));
}

QString asMenuText(QString text) {
    return text.replace('&', "&&");
}

} // namespace

LessonCommands::LessonCommands(Document& document, LessonFile& file, QWidget* window)
    : QObject(window), document_(document), window_(window), file_(file), report_(document) {
    connect(
        &reader_, &Worker::failed, this,
        [this](const QString& message) { ask(window_, sentence(message)); }, Qt::QueuedConnection);
    qApp->installEventFilter(this);
}

bool LessonCommands::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::FileOpen)
        return false;
    openAfterDialogs(static_cast<QFileOpenEvent*>(event)->file());
    return true;
}

void LessonCommands::openAfterDialogs(const QString& path) {
    // An open dialog is about the lesson that this one would replace.
    if (QApplication::activeModalWidget() != nullptr)
        QTimer::singleShot(100, this, [this, path] { openAfterDialogs(path); });
    else
        open(path);
}

void LessonCommands::addFileActions(QMenu* menu) {
    addCommand(menu, "newLesson", tr("&New"), QKeySequence::New, [this] {
        if (mayLeave())
            file_.startAfresh();
    });
    addCommand(menu, "openLesson", tr("&Open…"), QKeySequence::Open, [this] {
        const QString path = QFileDialog::getOpenFileName(
            window_, tr("Open", "the title of a file chooser"),
            QFileInfo(recentPaths().value(0)).path(),
            tr("Lessons, grade reports and cases") +
                " (*.caniwin *.json *.jsonl *.csv *.tsv *.txt);;" + tr("All files") + " (*)");
        if (!path.isEmpty())
            open(path);
    });
    QMenu* recent = named("recentMenu", menu->addMenu(tr("Open &recent")));
    const auto listRecent = [this, recent] {
        if (!file_.path().isEmpty())
            putFirstInRecent(file_.path());
        recent->clear();
        for (const QString& path : recentPaths())
            // Queued, because opening rebuilds this menu.
            connect(
                recent->addAction(asMenuText(QDir::toNativeSeparators(path))), &QAction::triggered,
                this, [this, path] { open(path); }, Qt::QueuedConnection);
        recent->setEnabled(!recent->isEmpty());
    };
    connect(&file_, &LessonFile::pathChanged, recent, listRecent);
    listRecent();
    addCommand(menu, "saveLesson", tr("&Save"), QKeySequence::Save, [this] { save(); });
    addCommand(menu, "saveLessonAs", tr("Save &as…"), QKeySequence("Ctrl+Shift+S"),
               [this] { saveAs(); });
}

void LessonCommands::addExamples(QMenu* menu) {
    auto* singles = new QMenu(tr("&Single slides"), menu);
    for (const QString& path : LessonFile::examplePaths()) {
        const Deck deck = loadDeck(path);
        addCommand(deck.slides.size() > 1 ? menu : singles, QFileInfo(path).baseName().toUtf8(),
                   asMenuText(deck.title), {}, [this, path] { open(path); });
    }
    menu->addMenu(singles);
}

void LessonCommands::open(const QString& path) {
    reader_.cancel();
    if (QFileInfo(path).size() <= largestReadAtOnce) {
        attempt(window_, [&] { read(path)(); });
        return;
    }
    document_.say(tr("Opening %1…").arg(QFileInfo(path).fileName()));
    reader_.start([this, path](const Worker::Context& context) {
        context.deliver([this, show = read(path)] { attempt(window_, show); });
    });
}

std::function<void()> LessonCommands::read(const QString& path) {
    const FileKind kind = path.endsWith(".caniwin", Qt::CaseInsensitive)
                              ? FileKind::Lesson
                              : kindOfFile(readFile(path, limits::caseFileBytes,
                                                    translate("Files", "a file of cases")));
    if (kind == FileKind::Cases)
        return [this, path] { emit casesChosen(path); };
    if (kind == FileKind::GradeReport) {
        const auto report = std::make_shared<const GradeReport>(loadReport(path));
        return [this, report, wrong = std::make_shared<std::set<Cell>>(report->wrongCells())] {
            report_.open(*report, std::move(*wrong));
        };
    }
    // Nobody is asked to give up edits for a file that will not open.
    const QByteArray digest = LessonFile::digestOf(path);
    return [this, path, digest, lesson = std::make_shared<const Deck>(loadDeck(path))] {
        if (!mayLeave())
            return;
        // The answer may have been to save to this very file.
        const Deck fresh = LessonFile::digestOf(path) == digest ? *lesson : loadDeck(path);
        file_.open(path, fresh);
    };
}

bool LessonCommands::save() {
    document_.finishTyping();
    if (file_.path().isEmpty())
        return saveAs();
    if (file_.hasChangedOnDisk()) {
        const auto answer = ask(window_,
                                tr("Another window or program has changed %1 since it was opened "
                                   "here. Replacing it would lose those changes.")
                                    .arg(QFileInfo(file_.path()).fileName()),
                                {{QMessageBox::Save, tr("Save &as…")},
                                 {QMessageBox::Yes, tr("&Replace")},
                                 {QMessageBox::Cancel, {}}});
        if (answer != QMessageBox::Yes)
            return answer == QMessageBox::Save && saveAs();
    }
    return saveTo(QString(file_.path()));
}

bool LessonCommands::saveAs() {
    QFileDialog dialog(window_, tr("Save the lesson"), file_.path(),
                       tr("Lessons") + " (*.caniwin)");
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    while (dialog.exec() == QDialog::Accepted)
        if (const QString path =
                completedSavePath(window_, dialog.selectedFiles().value(0), {"caniwin"});
            !path.isEmpty())
            return saveTo(path);
    return false;
}

bool LessonCommands::saveTo(const QString& path) {
    return attempt(window_, [&] {
        file_.saveAs(path);
        document_.say(phrase(tr("Saved %1"), QDir::toNativeSeparators(file_.path())));
    });
}

bool LessonCommands::mayLeave() {
    document_.finishTyping();
    if (!file_.hasEdits())
        return true;
    const int answer = ask(window_,
                           file_.path().isEmpty() ? tr("Save the changes to this lesson?")
                                                  : phrase(tr("Save the changes to %1?"),
                                                           QFileInfo(file_.path()).fileName()),
                           {{QMessageBox::Save, {}},
                            {QMessageBox::Discard, tr("&Discard")},
                            {QMessageBox::Cancel, {}}});
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

void LessonCommands::startRecovery(const QDir& folder) {
    recovery_ = std::make_unique<Recovery>(document_, file_, folder);
    connect(recovery_.get(), &Recovery::failed, this, [this](const QString& message) {
        document_.say(tr("No recovery copy could be kept, so save your work: %1.").arg(message));
    });
    const auto copies = LeftCopy::findAllIn(folder);
    for (std::size_t waiting = copies.size(); const auto& copy : copies) {
        --waiting;
        const QString name = QFileInfo(copy->origin().path).fileName();
        const auto answer =
            ask(window_,
                name.isEmpty()
                    ? tr("Can I Win ended before a new lesson was saved. Restore it?")
                    : tr("Can I Win ended before the changes to %1 were saved. Restore them?")
                          .arg(name),
                {{QMessageBox::Yes, tr("&Restore")},
                 {QMessageBox::Discard, tr("&Discard")},
                 {QMessageBox::Cancel, tr("Ask &next time")}});
        if (answer == QMessageBox::Discard)
            copy->discard();
        if (answer != QMessageBox::Yes || !restore(*copy))
            continue;
        if (waiting > 0)
            ask(window_, translate("Files",
                                   "There are %n more copies of unsaved work. Start Can I Win "
                                   "again, even beside this window, to be offered them.",
                                   "There is another copy of unsaved work. Start Can I Win "
                                   "again, even beside this window, to be offered it.",
                                   waiting));
        return;
    }
}

bool LessonCommands::restore(const LeftCopy& copy) {
    if (!attempt(window_, [&] { file_.recover(copy.lesson(), copy.origin()); }))
        return false;
    file_.slides().select(copy.slide());
    if (recovery_->keepNow())
        copy.discard();
    return true;
}

} // namespace caniwin
