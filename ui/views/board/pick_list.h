#pragma once

#include "ui/document/document.h"
#include "ui/widgets/announcement.h"

#include <QListWidget>

namespace caniwin {

/// The line of picks as a row of chips, with the undone ones faint. Choosing one goes back, or on,
/// to the position after it.
class PickList : public FollowingView<QListWidget> {
    Q_OBJECT
public:
    explicit PickList(Document& document);

private:
    void followGame();

    Document& document_;
    /// Of a long line, just the part around the board's position.
    Picks listed_;
    int skipped_ = 0;
};

} // namespace caniwin
