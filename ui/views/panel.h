#pragma once

#include "ui/document/document.h"

#include <QWidget>

class QToolButton;

namespace caniwin {

/// A view of the document. It sits on a card of the theme's background, and paints none itself.
/// Give it a focus proxy: the window moves the keyboard there.
class Panel : public QWidget {
    Q_OBJECT
public:
    Panel(Document& document, View place) : document_(document), place_(place) {}

    View place() const { return place_; }

    /// The catalogue's figures of its place, the one on show first.
    virtual std::vector<NamedFigure> figures() const;

    /// For while it has too little room for them.
    void setControlsPutAway(bool arePutAway);

protected:
    Document& document() const { return document_; }
    /// Shows only while answers are hidden and may be revealed.
    QToolButton* makeRevealButton(const char* name, const QString& tip);
    /// Holds controls, and is hidden while presenting.
    QWidget* makeControlRow(QLayout* controls);

private:
    void showControlRows();

    Document& document_;
    View place_;
    std::vector<QWidget*> controlRows_;
    bool areControlsPutAway_ = false;
};

} // namespace caniwin
