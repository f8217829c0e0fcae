#pragma once

#include "ui/document/document.h"
#include "ui/figures/figure.h"

#include <QWidget>

namespace caniwin {

/// A view of the document. It sits on a card of the theme's background, and paints none itself.
/// Give it a focus proxy: the window moves the keyboard there.
class Panel : public QWidget {
    Q_OBJECT
public:
    explicit Panel(Document& document, QWidget* parent = nullptr)
        : QWidget(parent), document_(document) {}

    /// What it offers for export as things stand, the one on show first. Asked of hidden panels
    /// too.
    virtual std::vector<NamedFigure> figures() const { return {}; }

protected:
    Document& document() const { return document_; }

private:
    Document& document_;
};

} // namespace caniwin
