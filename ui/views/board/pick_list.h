#pragma once

#include "ui/document/document.h"

#include <QListWidget>

namespace caniwin {

/// The line of picks as a row of chips, with the undone ones faint. Choosing one goes back, or on,
/// to the position after it.
class PickList : public QListWidget {
    Q_OBJECT
public:
    explicit PickList(Document& document);

private:
    void followGame();

    Document& document_;
    Picks listed_;
};

} // namespace caniwin
