#include "ui/views/notes/notes_panel.h"

#include "ui/views/widgets/controls.h"

#include <QLineEdit>
#include <QPlainTextEdit>

namespace caniwin {

NotesPanel::NotesPanel(Document& document) : Panel(document) {
    setObjectName("notesPanel");
    auto* title = new QLineEdit;
    title->setObjectName("lessonTitle");
    title->setAccessibleName("Lesson title");
    title->setPlaceholderText("Lesson title");
    title->setMaxLength(static_cast<int>(limits::lessonFileBytes));
    auto* notes = new QPlainTextEdit;
    notes->setObjectName("lessonNotes");
    notes->setAccessibleName("Lesson notes");
    notes->setPlaceholderText("Notes for the class. The first paragraph shows above the map, and "
                              "File → Save keeps them with the game and the views.");
    notes->setTabChangesFocus(true);
    QVBoxLayout* layout = makePanelLayout(this);
    layout->addWidget(title);
    layout->addWidget(notes);
    setFocusProxy(title);

    // The editors tidy some characters, so each text is taken from them only when it is edited.
    connect(title, &QLineEdit::textEdited, this,
            [&document](const QString& text) { document.setNotes(text, document.notes()); });
    connect(notes, &QPlainTextEdit::textChanged, this,
            [&document, notes] { document.setNotes(document.title(), notes->toPlainText()); });
    const auto follow = [&document, title, notes] {
        const QSignalBlocker quiet(notes);
        if (title->text() != document.title())
            title->setText(document.title());
        if (notes->toPlainText() != document.notes())
            notes->setPlainText(document.notes());
    };
    connect(&document, &Document::notesChanged, this, follow);
    follow();
}

NotesStrip::NotesStrip(Document& document) {
    setObjectName("notesStrip");
    QLabel* words = makeLabel();
    words->setObjectName("notesStripWords");
    words->setTextFormat(Qt::RichText);
    words->setWordWrap(true);
    words->setMinimumWidth(1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 0, 6, 6);
    layout->addWidget(words);

    const auto follow = [this, &document, words] {
        const auto shortened = [](const QString& text, qsizetype longest) {
            return (text.size() > longest ? text.left(longest) + "…" : text).toHtmlEscaped();
        };
        const QString title = shortened(document.title().trimmed(), 100);
        const QString notes = shortened(document.notes().trimmed().section('\n', 0, 0), 360);
        words->setText(title.isEmpty() ? notes : "<b>" + title + "</b>&nbsp;&nbsp; " + notes);
        setHidden(title.isEmpty() && notes.isEmpty());
    };
    connect(&document, &Document::notesChanged, this, follow);
    follow();
}

} // namespace caniwin
