#pragma once

#include "ui/document/deck_document.h"

#include <QAction>
#include <QMenu>

namespace caniwin {

/// The commands that change a lesson's slides, which the Slides menu and the strip share.
class SlideActions : public QObject {
    Q_OBJECT

public:
    SlideActions(Document& document, DeckDocument& slides, QWidget* window);

    void addTo(QMenu* menu) const;
    /// Puts another lesson's slides after the current one. A failure is shown.
    void addSlidesFrom(const QString& path);

    QAction* const add;
    QAction* const duplicate;
    QAction* const remove;
    QAction* const moveEarlier;
    QAction* const moveLater;
    QAction* const previous;
    QAction* const next;
    QAction* const addFromLesson;
    QAction* const rename;

signals:
    void added();

private:
    void follow() const;

    Document& document_;
    DeckDocument& slides_;
    QWidget* window_;
};

} // namespace caniwin
