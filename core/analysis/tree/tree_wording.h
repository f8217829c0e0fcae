#pragma once

#include "core/analysis/tree/game_tree.h"
#include "core/game/answers.h"
#include "core/io/text.h"

/// What the drawing, the outline and DOT say about a tree.
namespace caniwin {

/// "Every pick", "Winning strategy", "Merged".
QString formTitle(TreeForm form);

/// "3 → 8", with the middle of a long line left out; "Start" for no picks.
QString picksText(const Picks& picks);

/// "1st in 7", "2nd won": the verdict in the room that a node has.
QString shortVerdict(const TreeNode& node);
/// "in 7", "won": for a small node, whose colour names the player.
QString shortestVerdict(const TreeNode& node);

/// "A" to "Z", then "AA": what the nodes of one repeated position have in common.
QString repeatName(int group);

/// With unlimited copies nothing is ever used up.
bool hasMasks(const Rules& rules);

/// The used numbers as bits, the smallest at the right. With several copies the digits count them.
/// Empty where there are no masks.
QString maskText(const Rules& rules, const Position& position);

/// "3 → 8: running total 11. First player to pick. Second player wins in 6 picks."
QString describeNode(const Shown<GameTree>& tree, NodeId id);

/// "5,000 nodes" or "25,000 edges": the limit that cut the tree short.
QString limitReached(const GameTree& tree);

/// "56 nodes; merging saved 45", and whether the limit was reached.
QString treeSummary(const GameTree& tree);

} // namespace caniwin
