#pragma once

#include "ui/document/deck_document.h"

#include <QTimer>

namespace caniwin {

/// Watches the mouse and keyboard, to tell the history where each gesture begins and ends.
class GestureWatch : public QObject {
public:
    GestureWatch(DeckDocument& slides, QObject* parent);

protected:
    bool eventFilter(QObject* target, QEvent* event) override;

private:
    void follow(const QEvent& event);

    DeckDocument& slides_;
    /// Runs for as long as the wheel is being turned.
    QTimer wheel_;
};

} // namespace caniwin
