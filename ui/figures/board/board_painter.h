#pragma once

#include "ui/figures/board/board_layout.h"

class QPainter;

namespace caniwin {

/// What only the screen adds to a board.
struct BoardCues {
    /// In place of "First player to pick", such as "Your pick".
    QString turn;
    /// In place of the verdict while there is no solution.
    QString whyUnsolved;
    /// Picks that might come next, shown faintly.
    Picks preview;
    std::optional<int> hint;
    /// The tile that Enter would pick.
    std::optional<int> cursor;
    /// How far the last pick has landed, from 0 to 1.
    double landing = 1;
};

void drawBoard(QPainter& painter, const BoardContent& content, const BoardLayout& layout,
               const Style& style, const BoardCues& cues = {});

/// "wins in 5", "loses": for the player who picks.
QString pickValueText(const Value& value);

} // namespace caniwin
