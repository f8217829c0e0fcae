#pragma once

#include "ui/document/deck_document.h"
#include "ui/views/board/play_actions.h"

#include <QTimer>

namespace caniwin {

/// Undo and Redo: of the lesson's edits, or else of picks.
class EditActions : public QObject {
    Q_OBJECT
public:
    EditActions(Document& document, DeckDocument& slides, const PlayActions& play, QWidget* window);

    QAction* const undo;
    QAction* const redo;

protected:
    bool eventFilter(QObject* target, QEvent* event) override;

private:
    void follow();
    /// Tells the history where each gesture of the mouse or the keyboard begins and ends.
    void followGesture(const QEvent& event);
    void travel(void (DeckDocument::*step)(), QAction* ofPicks, const QString& remark);
    bool hasNoUseForUndo(const QWidget& field) const;

    Document& document_;
    DeckDocument& slides_;
    const PlayActions& play_;
    QWidget* window_;
    /// The last key in a line of text made no edit, as in half a condition or an unfinished label.
    bool isDrafting_ = false;
    /// Runs for as long as the wheel is being turned.
    QTimer wheel_;
};

} // namespace caniwin
