#include "ui/window/lesson_frame.h"

#include "core/io/maths.h"
#include "ui/publish/lesson/prose.h"
#include "ui/views/notes/notes_panel.h"
#include "ui/views/practice/task_area.h"
#include "ui/views/present/slide_screen.h"
#include "ui/views/slides/slide_actions.h"
#include "ui/views/slides/slide_strip.h"
#include "ui/widgets/controls.h"
#include "ui/window/slide_bar.h"
#include "ui/window/workspace.h"

namespace caniwin {
namespace {

/// Shows the slide's title and notes above the map, whatever the tab. Hidden while both are empty.
QWidget* makeNotesStrip(Document& document, QWidget* parent) {
    auto* strip = named("notesStrip", new QWidget(parent));
    QLabel* words = makeWrappedLabel("notesStripWords");
    words->setTextFormat(Qt::RichText);
    words->setMinimumWidth(1);
    strip->setLayout(makeRow({words}));
    strip->layout()->setContentsMargins(6, 0, 6, 6);

    const auto follow = [=, &document] {
        const auto shortened = [](const QString& text, qsizetype longest) {
            return htmlOfSetText(text.size() > longest ? text.left(longest) + "…" : text);
        };
        const QString title = shortened(setMaths(document.title().trimmed()), 100);
        const Prose prose(document.notes().left(1'000).trimmed(), document.markup());
        const QString notes =
            prose.blocks.empty() ? QString() : shortened(prose.blocks.front().text(), 360);
        words->setText(title.isEmpty() ? notes : "<b>" + title + "</b>&nbsp;&nbsp; " + notes);
        strip->setHidden(title.isEmpty() && notes.isEmpty());
    };
    QObject::connect(&document, &Document::notesChanged, strip, follow);
    follow();
    return strip;
}

} // namespace

LessonFrame::LessonFrame(Document& document, DeckDocument& slides, const Presentation& presentation,
                         const SlideActions& actions, QAction* present, Workspace* workspace,
                         TaskArea* tasks)
    : strip_(new SlideStrip(document, slides)),
      sides_(new QBoxLayout(QBoxLayout::LeftToRight, this)) {
    auto* bar = new SlideBar(document, actions.add, present);
    // The words hide themselves while there are none, so this holds them.
    auto* words = new QWidget;
    words->setLayout(makeRow({makeNotesStrip(document, words)}));
    auto* column = new QVBoxLayout;
    column->setSpacing(0);

    column->addWidget(words);
    column->addWidget(bar);
    column->addWidget(new SlideScreen(document, presentation, tasks), 1);

    sides_->setSpacing(2);
    sides_->addWidget(strip_);
    sides_->addLayout(column, 1);
    strip_->addActions({actions.add, actions.duplicate, actions.remove, actions.moveEarlier,
                        actions.moveLater, actions.addFromLesson});

    const auto follow = [=, this, &document, &slides] {
        const bool isEditingMany = slides.count() > 1 && document.mayEdit();
        strip_->setVisible(isEditingMany);
        bar->setVisible(isEditingMany);
        if (auto* notes = workspace->findChild<NotesPanel*>())
            notes->setEditedElsewhere(slides.count() > 1);
        const int margin = document.showsControls() ? 8 : 0;
        sides_->setContentsMargins(margin, 0, margin, 0);
        words->setVisible(!isEditingMany && document.showsControls());
    };
    connect(&slides, &DeckDocument::changed, this, follow);
    connect(&document, &Document::mayEditChanged, this, follow);
    connect(&document, &Document::showsControlsChanged, this, follow);
    follow();

    const auto focusSlide = [this, workspace, &document] {
        // Digits are picks, so the keyboard must not land where they would be typed as text.
        const bool takesText = document.showsControls() &&
                               (document.tab() == Tab::Notes || document.tab() == Tab::Cases);
        if (document.layout() == Layout::All)
            workspace->focus(takesText ? Layout::Board : Layout::Tabs);
        else if (document.layout() == Layout::Tabs && takesText && strip_->isVisible())
            strip_->setFocus();
        else
            workspace->focus(document.layout());
    };
    connect(&document, &Document::restored, this, [this, bar, workspace, focusSlide] {
        // After an undo, typing goes on.
        const QWidget* focus = window()->focusWidget();
        const bool isInNotes =
            bar->isVisible() && bar->isAncestorOf(focus) && focus->inherits("QPlainTextEdit");
        if (isVisible() && !strip_->hasFocus() && !isInNotes && !workspace->hasGuests())
            focusSlide();
    });
    connect(bar, &SlideBar::entered, this, focusSlide);
    connect(&actions, &SlideActions::added, bar, qOverload<>(&QWidget::setFocus));
}

void LessonFrame::resizeEvent(QResizeEvent* /*event*/) {
    // The panels need a thousand pixels.
    const bool isWide = width() >= 1'200;
    sides_->setDirection(isWide ? QBoxLayout::LeftToRight : QBoxLayout::BottomToTop);
    strip_->setOrientation(isWide ? Qt::Vertical : Qt::Horizontal);
}

} // namespace caniwin
