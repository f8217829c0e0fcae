#pragma once

#include "core/game/position.h"

#include <set>

namespace caniwin {

enum class TreeForm : std::uint8_t {
    Every,    ///< Every pick.
    Strategy, ///< One pick for the winner, all for the loser.
    Merged,   ///< Orders of picks that lead to the same position meet in one node.
};

constexpr auto namesOf(TreeForm /*tag*/) {
    return std::to_array<Named<TreeForm>>({{TreeForm::Every, "every"},
                                           {TreeForm::Strategy, "strategy"},
                                           {TreeForm::Merged, "merged"}});
}

/// What the user has made of the game tree. A node is named by the picks that lead to it.
struct TreeState {
    /// Empty while the root follows the board.
    std::optional<Picks> root;
    TreeForm form = TreeForm::Every;
    /// The root always shows its children, whether or not it is listed.
    std::set<Picks> expanded;
    bool showsMasks = false;
    bool isOutline = false;
    /// In place of `expanded`: every node to this many picks below the root.
    std::optional<int> depth = {};
    bool marksRepeats = false;

    bool operator==(const TreeState&) const = default;
};

} // namespace caniwin
