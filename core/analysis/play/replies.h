#pragma once

#include "core/solver/solution.h"

#include <QByteArray>

namespace caniwin {

/// Throws a LimitError if the game from there is too large for a table. It solves nothing.
void checkPlayable(const Rules& rules, const Position& start);

/// All that a page with no solver needs to play perfectly as `computer`, from `start`.
///
/// A byte stands for a position that the computer can meet: twice the index in the pool of its
/// pick, plus 1 if it wins. There are no keys, because the reader walks the game in the same order.
/// The walk begins with the positions of the computer's first turn, and each in turn adds those of
/// its next turn, by ascending pick. One that is over or already listed is left out.
QByteArray replyTable(const Solution& solution, const Picks& start, Player computer,
                      const Monitor& monitor = {});

} // namespace caniwin
