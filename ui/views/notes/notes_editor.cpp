#include "ui/views/notes/notes_editor.h"

#include "core/io/text.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QMimeData>

namespace caniwin {

class NotesEditor::Field : public QPlainTextEdit {
public:
    explicit Field(NotesEditor& editor) : editor_(editor) {}

protected:
    /// In a block of code Tab indents, and Shift+Tab still leaves.
    bool focusNextPrevChild(bool isNext) override {
        const bool isInCode = toPlainText().left(textCursor().position()).count("```") % 2 == 1;
        return !(isNext && isInCode) && QPlainTextEdit::focusNextPrevChild(isNext);
    }

    void keyPressEvent(QKeyEvent* event) override {
        if (event->key() == Qt::Key_Tab && event->modifiers() == Qt::NoModifier)
            insertPlainText("    ");
        else
            QPlainTextEdit::keyPressEvent(event);
    }

    void insertFromMimeData(const QMimeData* source) override {
        const QString pasted = source->text();
        if (document()->characterCount() + pasted.size() <= 2 * partLength) {
            QPlainTextEdit::insertFromMimeData(source);
            return;
        }
        const QTextCursor place = textCursor();
        editor_.takePart(toPlainText().replace(
            place.selectionStart(), place.selectionEnd() - place.selectionStart(), pasted));
        editor_.showPart();
    }

private:
    NotesEditor& editor_;
};

NotesEditor::NotesEditor(const char* name, const QString& label, const QString& placeholder)
    : field_(named(name, new Field(*this))),
      part_(makeNumberField("notesPart", tr("Part of the long notes"), 1, 1)) {
    field_->setAccessibleName(label);
    field_->setPlaceholderText(placeholder);
    field_->setTabChangesFocus(true);
    // The lesson's history serves, and knows which slide the words were on.
    field_->setUndoRedoEnabled(false);
    QVBoxLayout* layout = makeColumn(this);
    layout->addWidget(field_);
    layout->addWidget(part_, 0, Qt::AlignRight);
    setFocusProxy(field_);
    // The field tidies some characters, so the text is taken from it only when it is edited.
    connect(field_, &QPlainTextEdit::textChanged, this,
            [this] { takePart(field_->toPlainText()); });
    connect(part_, &QSpinBox::valueChanged, this, &NotesEditor::showPart);
    showPart();
}

void NotesEditor::setText(const QString& text) {
    const QString last = std::exchange(text_, text);
    if (last == text)
        return;
    showPart();
    // After an undo, typing goes on where the words changed.
    const auto sameEnd =
        std::mismatch(text.rbegin(), text.rend(), last.rbegin(), last.rend()).first - text.rbegin();
    QTextCursor cursor = field_->textCursor();
    cursor.setPosition(static_cast<int>(std::clamp<qsizetype>(
        text.size() - sameEnd - start_, 0, field_->document()->characterCount() - 1)));
    if (field_->hasFocus())
        field_->setTextCursor(cursor);
}

void NotesEditor::takePart(const QString& part) {
    text_.replace(start_, std::exchange(length_, part.size()), part);
    emit edited(text_);
}

void NotesEditor::showPart() {
    const QSignalBlocker quietField(field_);
    const QSignalBlocker quietPart(part_);
    part_->setMaximum(static_cast<int>(std::max<qsizetype>(text_.size() - 1, 0) / partLength) + 1);
    setWordsAround(part_, phrase(tr("Part %1 of %2"), "%1", part_->maximum()));
    part_->setVisible(part_->maximum() > 1);
    const auto startOf = [this](qsizetype part) {
        const qsizetype start = std::min(part * partLength, text_.size());
        return start < text_.size() && text_[start].isLowSurrogate() ? start + 1 : start;
    };
    start_ = startOf(part_->value() - 1);
    length_ = startOf(part_->value()) - start_;
    field_->setPlainText(text_.mid(start_, length_));
}

} // namespace caniwin
