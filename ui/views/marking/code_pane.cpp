#include "ui/views/marking/code_pane.h"

#include "core/grade/source/listing.h"
#include "core/io/files.h"
#include "ui/views/marking/calls_view.h"
#include "ui/views/marking/code_editor.h"
#include "ui/views/marking/rights_question.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/questions.h"
#include "ui/widgets/save_chooser.h"

#include <QPushButton>
#include <QRegularExpression>
#include <QSettings>
#include <QShortcut>

namespace caniwin {

namespace {

constexpr auto draftKey = "check/draft";
constexpr auto draftLanguageKey = "check/draftLanguage";
/// For each file with edits that are not saved: what it held, and what that became.
constexpr auto editsKey = "check/edits";
/// The file that was on show last, if it had such edits.
constexpr auto editedFileKey = "check/editedFile";
/// Colouring more than this many bytes would stall the window.
constexpr qint64 largestEdited = 64 << 10;

/// As an editor would give it back.
QString asEdited(const QString& text) {
    return QTextDocument(text).toPlainText();
}

} // namespace

CodePane::CodePane(const Document& document, SolutionCheck& check, QWidget* parent)
    : QWidget(parent), check_(check),
      choice_(makeChoice("checkLanguage", tr("The language, or the file"), {})),
      save_(makeButton("checkSave", tr("Save"), tr("Save the code to a file (Ctrl+S)"))),
      editor_(new CodeEditor(document, "checkCode")),
      calls_(new CallsView(document, "checkCalls")) {
    setObjectName("codePane");
    setAccessibleName(tr("Solution", "A student's code"));
    setFocusProxy(editor_);
    for (const Language& language : languages())
        if (!language.suffixes.contains("ipynb"))
            choice_->addItem(translate("Languages", language.name), language.suffixes.first());
    choice_->setCurrentIndex(std::max(0, choice_->findData(QSettings().value(draftLanguageKey))));
    QToolButton* choose = makeButton("checkChoose", tr("Open a file…"));
    auto* start = named("checkStart", new QPushButton(tr("Check (Ctrl+Enter)")));
    start->setDefault(true);
    QVBoxLayout* layout = makePanelLayout(this);
    layout->addLayout(makeRow({choice_, choose, save_, nullptr, start}));
    layout->addWidget(calls_->beside(editor_), 1);
    showTyped();
    if (const QString path = QSettings().value(editedFileKey).toString(); QFileInfo::exists(path))
        showFile(path);

    draftTimer_.setInterval(300);
    connect(&draftTimer_, &QTimer::timeout, this, &CodePane::keepDraft);
    connect(editor_, &CodeEditor::textChanged, this, &CodePane::noteEdit);
    connect(choice_, &QComboBox::currentIndexChanged, this, &CodePane::showChoice);
    connect(choose, &QToolButton::clicked, this, &CodePane::chooseFile);
    connect(save_, &QToolButton::clicked, this, &CodePane::save);
    window()->installEventFilter(this);
    connect(start, &QPushButton::clicked, this, &CodePane::startCheck);
    for (const char* keys : {"Ctrl+Return", "Ctrl+Enter"})
        new QShortcut(QKeySequence(keys), this, this, &CodePane::startCheck);
    connect(editor_, &CodeEditor::pasting, this, [this](const QString& text) {
        trusted_.reset();
        // A whole solution takes the place of the empty one.
        if (path_.isEmpty() && !isEdited() &&
            text.contains(QRegularExpression(solutionNamePattern)))
            editor_->selectAll();
    });
    connect(&check, &SolutionCheck::shown, this, &CodePane::present);
    connect(&check, &SolutionCheck::fileSaved, this, [this] {
        followFile();
        if (askForRights())
            check_.checkAgain(handOver());
    });
}

CodePane::~CodePane() {
    if (draftTimer_.isActive())
        keepDraft();
}

bool CodePane::eventFilter(QObject* target, QEvent* event) {
    // Wherever the keyboard is, since following a game takes it to the map.
    const bool isKey =
        event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress;
    if (!isKey || !isVisible() || editor_->isReadOnly() ||
        !static_cast<QKeyEvent*>(event)->matches(QKeySequence::Save))
        return QWidget::eventFilter(target, event);
    event->accept();
    if (event->type() == QEvent::KeyPress)
        save();
    return true;
}

void CodePane::showEvent(QShowEvent* /*event*/) {
    QMetaObject::invokeMethod(this, &CodePane::followFile, Qt::QueuedConnection);
}

bool CodePane::isEdited() const {
    return !editor_->isReadOnly() && editor_->toPlainText() != asEdited(original_);
}

void CodePane::noteEdit() {
    if (!draftTimer_.isActive())
        draftTimer_.start();
    save_->setEnabled(path_.isEmpty() || isEdited());
}

void CodePane::keepDraft() {
    draftTimer_.stop();
    QSettings settings;
    settings.setValue(editedFileKey, isEdited() ? path_ : QString());
    if (path_.isEmpty()) {
        settings.setValue(draftKey, isEdited() ? editor_->toPlainText() : QString());
        return;
    }
    QVariantMap edits = settings.value(editsKey).toMap();
    if (isEdited())
        edits[path_] = QStringList{original_, editor_->toPlainText()};
    else
        edits.remove(path_);
    settings.setValue(editsKey, edits);
}

void CodePane::showChoice() {
    // The last item may be the file, which has no suffix for its data.
    if (!choice_->currentData().isValid())
        return;
    keepDraft();
    QSettings().setValue(draftLanguageKey, choice_->currentData());
    const QSignalBlocker quiet(choice_);
    if (!path_.isEmpty())
        choice_->removeItem(choice_->count() - 1);
    check_.stop();
    showTyped();
}

void CodePane::showTyped() {
    const QString suffix = choice_->currentData().toString();
    const QString draft = QSettings().value(draftKey).toString();
    path_.clear();
    original_ = readFile(":/starters/" + suffix + ".txt", largestEdited, {});
    if (const QString code = draft.isEmpty() ? original_ : draft;
        code != editor_->toPlainText() || editor_->isReadOnly())
        editor_->showCode(code);
    editor_->setSyntax(languageOf("a." + suffix)->syntax);
    if (draft.isEmpty() && editor_->find(QRegularExpression("^ +$")))
        editor_->moveCursor(QTextCursor::EndOfBlock);
}

void CodePane::chooseFile() {
    QStringList patterns;
    for (const Language& language : languages())
        for (const QString& suffix : language.suffixes)
            patterns << "*." + suffix;
    auto* chooser = new QFileDialog(this, tr("Check my solution"), {},
                                    tr("Source files") + " (" + patterns.join(' ') + ')');
    chooser->setAttribute(Qt::WA_DeleteOnClose);
    chooser->setFileMode(QFileDialog::ExistingFile);
    connect(chooser, &QFileDialog::fileSelected, this, &CodePane::open, Qt::QueuedConnection);
    chooser->open();
}

void CodePane::open(const QString& path) {
    trusted_.reset();
    if (!attempt(this, [&path] { ownFilesOf(path); }))
        return;
    keepDraft();
    check_.stop();
    showFile(path);
    startCheck();
}

void CodePane::showFile(const QString& path) {
    const QSignalBlocker quiet(choice_);
    if (path_.isEmpty())
        choice_->addItem({});
    path_ = QFileInfo(path).absoluteFilePath();
    choice_->setCurrentIndex(choice_->count() - 1);
    choice_->setItemText(
        choice_->currentIndex(),
        fontMetrics().elidedText(QFileInfo(path).fileName(), Qt::ElideMiddle, 200));
    const QStringList edits = QSettings().value(editsKey).toMap().value(path_).toStringList();
    original_ = edits.value(0);
    editor_->showCode(edits.value(1));
    editor_->setSyntax(languageOf(path)->syntax);
}

void CodePane::followFile() {
    QString text;
    if (path_.isEmpty() || failureOf([&] { text = sourceText(path_); }) || text == original_)
        return;
    const bool hadEdits = isEdited() && editor_->toPlainText() != asEdited(text);
    original_ = text;
    if (hadEdits && ask(this,
                        phrase(tr("Another program has changed %1, and your edits here are not "
                                  "saved. Which do you "
                                  "want to go on with?"),
                               QFileInfo(path_).fileName()),
                        {{QMessageBox::No, tr("&My edits")},
                         {QMessageBox::Yes, tr("The &file")}}) != QMessageBox::Yes) {
        noteEdit();
        return;
    }
    if (original_.size() > largestEdited || path_.endsWith(".ipynb", Qt::CaseInsensitive)) {
        editor_->showListing(path_, {});
    } else if (editor_->isReadOnly() || (!hadEdits && !editor_->document()->isUndoAvailable())) {
        editor_->showCode(original_);
    } else {
        // As an edit, so that Undo brings back what was not saved.
        editor_->selectAll();
        editor_->insertPlainText(original_);
    }
    noteEdit();
}

void CodePane::save() {
    followFile();
    // A file with bytes that could not be read would lose them.
    if (!path_.isEmpty() && !original_.contains(QChar::ReplacementCharacter)) {
        if (isEdited())
            saveAs(path_);
        return;
    }
    const QString suffix =
        path_.isEmpty() ? choice_->currentData().toString() : QFileInfo(path_).suffix();
    openSaveChooser(this, tr("Save the code"), {}, "Solution." + suffix, tr("Source files"),
                    [this](const QString& path) {
                        if (saveAs(path))
                            open(path);
                    });
}

bool CodePane::saveAs(const QString& path) {
    const QString text =
        editor_->toPlainText().replace('\n', original_.contains('\r') ? "\r\n" : "\n");
    if (!attempt(this, [&] { saveFile(path, text.toUtf8()); }))
        return false;
    if (path == path_)
        original_ = text;
    noteEdit();
    return true;
}

SolutionCheck::Code CodePane::handOver() {
    editor_->rememberLines();
    if (path_.isEmpty())
        return {"solution." + choice_->currentData().toString(), editor_->toPlainText()};
    return {path_, isEdited() ? std::optional(editor_->toPlainText()) : std::nullopt};
}

std::optional<Rights> CodePane::askForRights() {
    const std::optional<Rights> rights = trusted_ == path_ ? Rights::Users : rightsToRunWith(this);
    if (rights == Rights::Users)
        trusted_ = path_;
    return rights;
}

void CodePane::startCheck() {
    editor_->setFocus();
    followFile();
    if (const std::optional<Rights> rights = askForRights())
        check_.check(handOver(), *rights);
}

void CodePane::present(const GradeReport* report) {
    const GradeReport shown = report != nullptr ? *report : GradeReport();
    calls_->present(shown);
    if (editor_->isReadOnly())
        editor_->showListing(path_, shown.faultyPlace());
    else
        editor_->mark(shown.faultyPlace().line);
}

} // namespace caniwin
