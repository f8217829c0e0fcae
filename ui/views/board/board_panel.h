#pragma once

#include "ui/views/board/board_view.h"
#include "ui/views/board/play_actions.h"
#include "ui/views/panel.h"

namespace caniwin {

class BoardNote;

/// The board with its players, its list of picks and its buttons.
class BoardPanel : public Panel {
    Q_OBJECT
public:
    BoardPanel(Document& document, Challenge& challenge, const PlayActions& actions);

    BoardView& view() const { return *view_; }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* makeSeatRow(const PlayActions& actions);

    BoardView* view_;
    BoardNote* note_;
};

} // namespace caniwin
