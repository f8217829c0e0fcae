#include "ui/window/edit_actions.h"

#include "core/io/text.h"
#include "ui/widgets/actions.h"

#include <QAbstractSpinBox>
#include <QApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPointer>

namespace caniwin {

EditActions::EditActions(Document& document, DeckDocument& slides, const PlayActions& play,
                         QWidget* window)
    : QObject(window), undo(makeAction(this, "undoEdit", {}, QKeySequence::Undo)),
      redo(makeAction(this, "redoEdit", {})), document_(document), slides_(slides), play_(play),
      window_(window) {
    redo->setShortcuts({QKeySequence("Ctrl+Shift+Z"), QKeySequence("Ctrl+Y")});
    connect(undo, &QAction::triggered, this, [this] {
        document_.finishTyping();
        const QString name = slides_.undoName();
        travel(&DeckDocument::undo, play_.undo,
               name.isEmpty() ? tr("There was no edit to undo, so a pick was taken back.")
                              : phrase(tr("Undid %1.", "%1 is a message of Edits"), name));
    });
    connect(redo, &QAction::triggered, this, [this] {
        const QString name = slides_.redoName();
        travel(&DeckDocument::redo, play_.redo,
               name.isEmpty() ? name : phrase(tr("Redid %1.", "%1 is a message of Edits"), name));
    });
    connect(&slides, &DeckDocument::historyChanged, this, &EditActions::follow);
    connect(&slides, &DeckDocument::historyChanged, this, [this] { isDrafting_ = false; });
    connect(&document, &Document::mayEditChanged, this, &EditActions::follow);
    for (const QAction* ofPicks : {play.undo, play.redo})
        connect(ofPicks, &QAction::enabledChanged, this, &EditActions::follow);
    follow();

    wheel_.setSingleShot(true);
    wheel_.setInterval(1'000);
    connect(&wheel_, &QTimer::timeout, &slides, &DeckDocument::endGesture);
    // A press in the window may be released in a menu or a dialog.
    qApp->installEventFilter(this);
}

void EditActions::follow() {
    const bool isEditing = document_.mayEdit();
    const bool undoesEdit = isEditing && !slides_.undoName().isEmpty();
    const bool putsPickBack = isEditing && slides_.hasTakenBackPicks();
    const bool redoesEdit = isEditing && !slides_.redoName().isEmpty();
    undo->setEnabled(undoesEdit || play_.undo->isEnabled());
    redo->setEnabled(redoesEdit || putsPickBack || play_.redo->isEnabled());
    undo->setText(undoesEdit
                      ? phrase(tr("&Undo %1", "%1 is a message of Edits"), slides_.undoName())
                  : undo->isEnabled() ? tr("&Undo a pick")
                                      : tr("&Undo"));
    redo->setText(redoesEdit
                      ? phrase(tr("&Redo %1", "%1 is a message of Edits"), slides_.redoName())
                  : redo->isEnabled() ? tr("&Redo a pick")
                                      : tr("&Redo"));
}

void EditActions::travel(void (DeckDocument::*step)(), QAction* ofPicks, const QString& remark) {
    if (!document_.mayEdit()) {
        ofPicks->trigger();
        return;
    }
    const QPointer<QWidget> focused = window_->focusWidget();
    const std::size_t slide = slides_.current();
    (slides_.*step)();
    // Typing goes on where it was.
    if (focused && focused->isVisible() && slide == slides_.current())
        focused->setFocus();
    if (!remark.isEmpty())
        document_.say(remark);
}

bool EditActions::hasNoUseForUndo(const QWidget& field) const {
    if (!document_.mayEdit())
        return false;
    if (const auto* text = qobject_cast<const QPlainTextEdit*>(&field))
        return !text->document()->isUndoAvailable() && !text->document()->isRedoAvailable();
    if (const auto* line = qobject_cast<const QLineEdit*>(&field))
        return !isDrafting_ || !line->isUndoAvailable();
    return qobject_cast<const QAbstractSpinBox*>(&field) != nullptr;
}

void EditActions::followGesture(const QEvent& event) {
    switch (event.type()) {
    case QEvent::KeyPress:
    case QEvent::KeyRelease:
        if (static_cast<const QKeyEvent&>(event).isAutoRepeat())
            return;
        break;
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonRelease:
        break;
    case QEvent::Wheel:
        if (!wheel_.isActive())
            slides_.beginGesture();
        wheel_.start();
        return;
    default:
        return;
    }
    wheel_.stop();
    if (event.type() == QEvent::KeyPress || event.type() == QEvent::MouseButtonPress)
        slides_.beginGesture();
    else
        slides_.endGesture();
}

bool EditActions::eventFilter(QObject* target, QEvent* event) {
    if (!target->isWidgetType())
        return false;
    followGesture(*event);
    if ((event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress) ||
        static_cast<QWidget*>(target)->window() != window_)
        return false;
    const auto* pressed = static_cast<QKeyEvent*>(event);
    if (!(undo->shortcuts() + redo->shortcuts())
             .contains(QKeySequence(pressed->keyCombination()))) {
        if (event->type() == QEvent::KeyPress && !pressed->text().isEmpty() &&
            qobject_cast<QLineEdit*>(target) != nullptr)
            isDrafting_ = true;
        return false;
    }
    // A field's own history knows nothing of slides, so it serves only for text that is in none.
    if (!hasNoUseForUndo(*static_cast<QWidget*>(target)))
        return false;
    event->ignore();
    return true;
}

} // namespace caniwin
