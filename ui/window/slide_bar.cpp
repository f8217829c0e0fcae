#include "ui/window/slide_bar.h"

#include "ui/views/notes/notes_panel.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/controls.h"
#include "ui/window/tabs.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QToolButton>

namespace caniwin {

SlideBar::SlideBar(Document& document, QAction* addSlide, QAction* present) {
    setObjectName("slideBar");
    QLineEdit* title = makeTitleField(document, "slideTitle");
    title->setPlaceholderText(tr("Title of the slide"));
    std::vector<View> views{Layout::All, Layout::Map, Layout::Board};
    QComboBox* shows = makeChoice("slideLayout", tr("What the slide shows"),
                                  {tr("All three views"), tr("Map"), tr("Board")});
    for (const TabKind& kind : tabKinds()) {
        views.emplace_back(kind.tab);
        shows->addItem(kind.tab == Tab::Notes ? tr("Words alone") : tabTitle(kind.tab));
    }
    QToolButton* opensNotes = makeToggle("slideNotesButton", tr("Notes"), tr("The slide's notes"));
    QWidget* notes = makeNotesFields(document, "slide");
    notes->setMaximumHeight(150);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 6);
    layout->addLayout(
        makeRow({title, shows, opensNotes, makeActionButton(addSlide, tr("New slide")),
                 makeActionButton(present, tr("Present"))}));
    layout->addWidget(notes);

    setFocusProxy(title);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);

    notes->hide();
    connect(opensNotes, &QToolButton::toggled, notes, &QWidget::setVisible);
    connect(title, &QLineEdit::returnPressed, this, &SlideBar::entered);
    connect(shows, &QComboBox::activated, this, [&document, views](int index) {
        const View view = views.at(static_cast<std::size_t>(index));
        document.changeAtOnce([&] {
            document.setView(view);
            if (view == View(Tab::Notes))
                document.setTask({});
        });
    });
    const auto follow = [=, &document] {
        const View view =
            document.layout() == Layout::Tabs ? View(document.tab()) : document.layout();
        shows->setCurrentIndex(static_cast<int>(std::ranges::find(views, view) - views.begin()));
        // The Notes tab shows the slide, and its words are typed here.
        if (document.tab() == Tab::Notes && document.mayEdit() &&
            (view == View(Tab::Notes) || view == View(Layout::All)))
            opensNotes->setChecked(true);
    };
    for (const auto signal : {&Document::layoutChanged, &Document::tabChanged})
        connect(&document, signal, this, follow);
}

} // namespace caniwin
