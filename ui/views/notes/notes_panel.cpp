#include "ui/views/notes/notes_panel.h"

#include "ui/publish/lesson/slide_layout.h"
#include "ui/views/export/page_preview.h"
#include "ui/views/notes/notes_editor.h"
#include "ui/widgets/controls.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QPushButton>
#include <QTimer>

namespace caniwin {

namespace {

/// Whether the notes are Markdown, and what of them the slide will not show.
QLayout* makeMarkupRow(Document& document, const NotesEditor* notes, const QByteArray& name) {
    auto* markdown = named(name + "Markdown", new QCheckBox(QObject::tr("Markdown")));
    markdown->setToolTip(QObject::tr("*emphasis*, **bold**, `code`, lists that start with - or 1., "
                                     "and code between lines of ```"));
    auto* remark = new ElidedLabel(QByteArray(name + "NotesRemark"));
    auto* pause = new QTimer(remark);
    pause->setSingleShot(true);
    pause->setInterval(150);
    QObject::connect(pause, &QTimer::timeout, remark, [remark, &document] {
        const Slide slide = document.slide();
        QStringList problems = warningsAboutWords(slide);
        std::ranges::transform(problems, problems.begin(), sentence);
        setRole(remark, problems.isEmpty() ? TextRole::Muted : TextRole::Problem);
        remark->setText(!problems.isEmpty() ? paragraph(problems.mid(0, 5))
                        : slide.markup == Markup::Plain &&
                                slide.shownNotes() != slide.notes.trimmed()
                            ? QObject::tr("Only the first line of plain notes shows on the slide.")
                            : QString());
    });
    QObject::connect(&document, &Document::slideChanged, pause, [pause, &document] {
        if (document.mayEdit())
            pause->start();
    });

    // Empty notes have nothing to keep as it was typed, so they start as Markdown.
    const auto follow = [markdown, &document] {
        markdown->setChecked(document.markup() == Markup::Markdown || document.notes().isEmpty());
    };
    const auto chosen = [markdown] {
        return markdown->isChecked() ? Markup::Markdown : Markup::Plain;
    };
    QObject::connect(markdown, &QCheckBox::clicked, &document, [=, &document] {
        const Markup markup = chosen();
        document.setMarkup(markup);
        markdown->setChecked(markup == Markup::Markdown);
    });
    QObject::connect(notes, &NotesEditor::edited, &document, [=, &document](const QString& text) {
        const Markup markup = chosen();
        document.changeAtOnce([&] {
            document.setNotes(document.title(), text);
            document.setMarkup(markup);
        });
        markdown->setChecked(markup == Markup::Markdown);
    });
    QObject::connect(&document, &Document::notesChanged, markdown, follow);
    follow();
    return makeRow({markdown, remark});
}

} // namespace

QLineEdit* makeTitleField(Document& document, const char* name) {
    auto* title = named(name, new QLineEdit(document.title()));
    title->setAccessibleName(QObject::tr("Title"));
    title->setPlaceholderText(QObject::tr("Title"));
    title->setMaxLength(NotesEditor::partLength);
    QObject::connect(title, &QLineEdit::textEdited, &document, [&document](const QString& text) {
        document.setNotes(text, document.notes());
    });
    QObject::connect(&document, &Document::notesChanged, title, [&document, title] {
        if (title->text() != document.title())
            title->setText(document.title());
    });
    // This also clears the history that the field's own menu offers.
    QObject::connect(&document, &Document::restored, title,
                     [&document, title] { title->setText(document.title()); });
    return title;
}

QWidget* makeNotesFields(Document& document, const QByteArray& name) {
    auto* notes = new NotesEditor(
        QByteArray(name + "Notes"), QObject::tr("Notes for the class"),
        QObject::tr("Notes for the class. A line goes above the view, and more goes beside it."));
    auto* secret = new NotesEditor(
        QByteArray(name + "PrivateNotes"), QObject::tr("Private notes"),
        QObject::tr("Private notes, for the presenter's window. The class never sees them."));
    auto* uncover =
        named(name + "ShowPrivateNotes", new QPushButton(QObject::tr("Show private notes")));
    auto* fields = new QWidget;
    QVBoxLayout* column = makeColumn(fields, 3);
    column->addLayout(makeRow({notes, secret, uncover}), 1);
    column->addLayout(makeMarkupRow(document, notes, name));
    fields->setFocusProxy(notes);

    QObject::connect(secret, &NotesEditor::edited, &document, &Document::setPrivateNotes);
    const auto follow = [=, &document] {
        notes->setText(document.notes());
        const bool isCovered = document.coversPrivateNotes();
        uncover->setVisible(isCovered);
        secret->setHidden(isCovered);
        // Not merely hidden: a screen reader or a stray key must not find them either.
        secret->setText(isCovered ? QString() : document.privateNotes());
    };
    QObject::connect(&document, &Document::notesChanged, fields, follow);
    QObject::connect(uncover, &QPushButton::clicked, fields,
                     [&document] { document.setCoversPrivateNotes(false); });
    follow();
    return fields;
}

NotesPanel::NotesPanel(Document& document)
    : LazyPanel(document, Tab::Notes),
      preview_(makeNamed<PagePreview>("notesPreview", tr("The slide, as it is projected"))) {
    setObjectName("notesPanel");
    QLineEdit* title = makeTitleField(document, "lessonTitle");
    QVBoxLayout* fields = makeColumn(nullptr);
    fields->addWidget(title);
    fields->addWidget(makeNotesFields(document, "lesson"));
    editors_ = makeControlRow(fields);
    editors_->setFocusProxy(title);
    QVBoxLayout* layout = makePanelLayout(this);
    layout->addWidget(editors_);
    layout->addWidget(preview_);
    setEditedElsewhere(false);

    // What was typed into a challenge's slide would go with it.
    connect(&document, &Document::mayEditChanged, this,
            [this, &document] { editors_->setDisabled(!document.mayEdit()); });
    connect(&document, &Document::slideChanged, this, &NotesPanel::markStale);
    connect(&pictures_, &SlidePictures::drawn, this, [this, &document] {
        if (const QImage picture = pictures_.of(document.slide()); !picture.isNull())
            preview_->showContents(picture, {});
    });
}

void NotesPanel::setEditedElsewhere(bool isElsewhere) {
    const bool isPresenting = !document().showsControls();
    editors_->setHidden(isElsewhere || isPresenting);
    preview_->setHidden(!isElsewhere || isPresenting);
    setFocusProxy(editors_->isHidden() ? nullptr : editors_);
    markStale();
}

void NotesPanel::refresh() {
    if (!preview_->isHidden())
        pictures_.want({document().slide()});
}

} // namespace caniwin
