#include "ui/views/slides/slide_actions.h"

#include "ui/widgets/actions.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/questions.h"

#include <QFileDialog>
#include <QInputDialog>

namespace caniwin {

SlideActions::SlideActions(Document& document, DeckDocument& slides, QWidget* window)
    : QObject(window), add(makeAction(this, "newSlide", tr("&New slide from what is on show"),
                                      QKeySequence("Ctrl+M"))),
      duplicate(makeAction(this, "duplicateSlide", tr("D&uplicate"), QKeySequence("Ctrl+Shift+M"))),
      remove(makeAction(this, "deleteSlide", tr("&Delete"))),
      moveEarlier(makeAction(this, "moveSlideEarlier", tr("Move &earlier"),
                             QKeySequence("Ctrl+Shift+PgUp"))),
      moveLater(
          makeAction(this, "moveSlideLater", tr("Move &later"), QKeySequence("Ctrl+Shift+PgDown"))),
      previous(makeAction(this, "previousSlide", tr("Pre&vious slide"), Qt::Key_PageUp)),
      next(makeAction(this, "nextSlide", tr("Ne&xt slide"), Qt::Key_PageDown)),
      addFromLesson(makeAction(this, "addSlidesFrom", tr("&Add the slides of another lesson…"))),
      rename(makeAction(this, "renameLesson", tr("Title of the le&sson…"))), document_(document),
      slides_(slides), window_(window) {
    const auto on = [this](QAction* action, const std::function<void()>& act) {
        connect(action, &QAction::triggered, this, [this, act] { attempt(window_, act); });
    };
    on(add, [this] {
        slides_.addWhatIsOnShow();
        emit added();
    });
    on(duplicate, [this] {
        document_.finishTyping();
        slides_.insert({slides_.slideAt(slides_.current())});
    });
    on(remove, [this] { slides_.removeCurrent(); });
    on(moveEarlier, [this] { slides_.move(slides_.current(), slides_.current() - 1); });
    on(moveLater, [this] { slides_.move(slides_.current(), slides_.current() + 1); });
    on(previous, [this] { slides_.select(slides_.current() - 1); });
    on(next, [this] { slides_.select(slides_.current() + 1); });
    on(rename, [this] {
        auto* dialog = named("deckTitle", new QInputDialog(window_));
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->setWindowTitle(tr("Title of the lesson"));
        dialog->setLabelText(
            tr("It heads the handout and the web page. Without one, the first slide's serves."));
        dialog->setTextValue(slides_.title());
        connect(dialog, &QInputDialog::textValueSelected, &slides_, &DeckDocument::setTitle);
        dialog->open();
    });
    on(addFromLesson, [this] {
        if (const QString path = QFileDialog::getOpenFileName(
                window_, tr("Add the slides of a lesson"), {}, tr("Lessons") + " (*.caniwin)");
            !path.isEmpty())
            addSlidesFrom(path);
    });
    connect(&slides, &DeckDocument::changed, this, &SlideActions::follow);
    connect(&document, &Document::mayEditChanged, this, &SlideActions::follow);
    follow();
}

void SlideActions::addTo(QMenu* menu) const {
    menu->addActions({add, duplicate, remove, moveEarlier, moveLater, addFromLesson, rename});
    menu->addSeparator();
    menu->addActions({previous, next});
}

void SlideActions::addSlidesFrom(const QString& path) {
    attempt(window_, [&] { slides_.insert(loadDeck(path).slides); });
}

void SlideActions::follow() const {
    const bool mayEdit = document_.mayEdit();
    const bool hasMany = mayEdit && slides_.count() > 1;
    for (QAction* action : {add, duplicate, addFromLesson, rename})
        action->setEnabled(mayEdit);
    // Even at either end, so that the keys never fall through to the map and change the game.
    for (QAction* action : {remove, previous, next})
        action->setEnabled(hasMany);
    moveEarlier->setEnabled(hasMany && slides_.current() > 0);
    moveLater->setEnabled(hasMany && slides_.current() + 1 < slides_.count());
}

} // namespace caniwin
